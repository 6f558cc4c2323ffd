"""The quick way of running expressions must agree with Jinja's own."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from readback import Built

import pnp
from pnp.expr.direct import NeedsJinja
from pnp.expr.evaluator import Evaluator
from pnp.model.diagnostics import Problem
from pnp.model.records import Record
from pnp.model.scalars import show, typed

SCOPE = {"n": 3, "word": "ab", "off": typed("no"), "row": Record({"a": typed("1.50"), "b": (1, 2)})}
LEAVES = st.sampled_from(
    ["n", "word", "off", "row.a", "row.b", "row.c", "gone", "0", "0.1", "'x'", "''", "true"]
)
FORMS = [
    *(
        f"({{}} {sign} {{}})"
        for sign in ("+", "-", "*", "/", "//", "%", "~", "==", "<", ">=", "in", "not in", "and", "or")
    ),
    *("({} if {})", "({} if {} else 7)", "(not {})", "(-{})", "[{}, {}]", "{}[{}]", "({} is defined)"),
    *(
        "({} | default({}))",
        "({} | length)",
        "({} | string)",
        "max({}, {})",
        "max(*{})",
        "round({}, digits={})",
    ),
]
EXPRESSIONS = st.recursive(
    LEAVES, lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner), max_leaves=5
)


def refuse(*_):
    raise NeedsJinja


def outcome(evaluator, source):
    try:
        value = evaluator.template(source, SCOPE)
        return type(value), show(value)
    except Problem as problem:
        return problem.code


@settings(max_examples=500)
@given(EXPRESSIONS, st.sampled_from(["{{ %s }}", "a {{ %s }} b"]))
def test_any_expression(expression, form):
    quick, jinja = Evaluator(), Evaluator()
    jinja._direct.of = refuse
    assert outcome(quick, form % expression) == outcome(jinja, form % expression)


@pytest.mark.parametrize("name", ["eclips", "chip-trade"])
def test_a_whole_game(bundled, monkeypatch, name):
    quick = bundled(name)
    monkeypatch.setattr("pnp.expr.direct.Direct.of", refuse)
    jinja = Built(pnp.build(name, paper="a4").folder)
    assert (jinja.kit.data, jinja.rulebook.data) == (quick.kit.data, quick.rulebook.data)
