"""Says why a condition is false, by showing the value on each side."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from fractions import Fraction

from pnp.expr.evaluator import Evaluator, Names, bare
from pnp.expr.lists import Verdict
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.scalars import quoted, rounded

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")


def explain(source: str, scope: Names, evaluator: Evaluator) -> str:
    """Such as "spells.count is 7, 2 * values.hand is 8"."""
    source = bare(source)
    return ", ".join(dict.fromkeys(_facts(source, scope, evaluator))) or f"{source} is false"


def _facts(source: str, scope: Names, evaluator: Evaluator) -> Iterator[str]:
    for connective in ("or", "and"):
        if len(parts := _split(source, (connective,), evaluator)) > 1:
            for part in parts:
                if not _value(part, scope, evaluator):
                    yield from _facts(part, scope, evaluator)
            return
    if source.startswith("(") and _value(source[1:-1], scope, evaluator) is not None:
        yield from _facts(source[1:-1].strip(), scope, evaluator)
        return
    for side in _split(source, COMPARISONS, evaluator):
        side = side.removesuffix(" not").removeprefix("not ")
        value = _value(side, scope, evaluator)
        if isinstance(value, Verdict):
            yield f"in {side}, {value.reason}"
        elif value is not None and quoted(value).strip("'") != side.strip("'\""):
            inexact = isinstance(value, Fraction) and rounded(value, 2) != value and value.denominator < 10**9
            exactly = f" ({Fraction(value)})" if isinstance(value, Fraction) and inexact else ""
            yield f"{side} is {quoted(value)}{exactly}"


def _value(source: str, scope: Names, evaluator: Evaluator) -> object:
    try:
        return evaluator.expression(source, scope)
    except (Problem, AlreadyReported):
        return None


def _split(source: str, signs: Collection[str], evaluator: Evaluator) -> list[str]:
    """The source, cut at those signs that stand outside all brackets."""
    parts, depth = [""], 0
    for _, kind, text in list(evaluator.sandbox.lex("{{ " + source + " }}"))[1:-1]:
        if kind == "operator":
            depth += (text in "([{") - (text in ")]}")
        if depth == 0 and kind == "name" and text == "if":
            return [source]
        if depth == 0 and kind != "string" and text in signs:
            parts.append("")
        else:
            parts[-1] += text
    return [part.strip() for part in parts]
