from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.expr.evaluator import Evaluator
from pnp.model.diagnostics import Problem
from pnp.model.scalars import show, typed

SCOPE = {"v": {"a": typed("007"), "b": typed("1.10"), "off": typed("no"), "items": 5, "none": ""}, "sum": 4}


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("0.1 + 0.2 == 0.3", "yes"),
        ("7 / 3", "2.33"),
        ("7 / 3 * 3", "7"),
        ("2 / 3 ~ '!'", "0.67!"),
        ("-1 / 1000", "0"),
        ("v.a", "007"),
        ("v.a + 1", "8"),
        ("v.b", "1.10"),
        ("v.b * 2", "2.2"),
        ("[v.a, 1 / 4] | join('/')", "007/0.25"),
        ("'on' if v.off else 'off'", "off"),
        ("v.off == false", "yes"),
        ("v.items", "5"),
        ("sum + sum([1, 2])", "7"),
        ("range(v.a) | length", "7"),
        ("sqrt(49 / 4) == 3.5", "yes"),
        ("[round(0.5), round(-0.5), round(2.675, 2)]", "1, -1, 2.68"),
        ("filter(range(12), 'is_prime(it)')", "2, 3, 5, 7, 11"),
        ("[1, 2] == each([1, 2], 'it')", "yes"),
        ("v.gone | default('-')", "-"),
        ("percent(0.999)", ">99%"),
    ],
)
def test_values(source, printed):
    assert show(Evaluator().expression(source, SCOPE)) == printed


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("{{ nope }}", "undefined"),
        ("a {{ v.nope }}", "undefined"),
        ("{{ [nope] }}", "undefined"),
        ("{{ v.nope > 1 }}", "undefined"),
        ("{{ v.none > 1 }}", "wrong-type"),
        ("{{ 1 / 0 }}", "expression"),
        ("{{ 1 + }}", "expression"),
        ("{{ v.__class__ }}", "undefined"),
        ("{{ ''.format }}", "undefined"),
        ("{{ v | attr('x') }}", "expression"),
        ("{% include 'x' %}", "expression"),
        ("{{ 9 ** (9 ** 9) }}", "limit"),
        ("{{ 'a' * 10 ** 12 }}", "limit"),
        ("{{ range(10 ** 12) }}", "limit"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "limit"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "cycle"),
        ("{{ odds('5000d6', 3) }}", "limit"),
    ],
)
def test_faults(source, code):
    with pytest.raises(Problem) as raised:
        show(Evaluator().template(source, SCOPE))
    assert raised.value.code == code and raised.value.hint


FACES = st.lists(st.integers(-3, 10), min_size=1, max_size=6)


@given(
    FACES,
    st.integers(0, 3),
    FACES,
    st.integers(1, 2),
    st.integers(1, 4),
    st.integers(0, 5),
    st.integers(-5, 25),
)
def test_odds_equal_plain_enumeration(first, m, second, n, sides, constant, target):
    dice = [{"name": "Multi-Core 2", "faces": first}, {"name": "Multi", "faces": second}]
    odds = Evaluator(lambda: dice).odds.of(f"{m} MULTI-core 2 + {n} multi - d{sides} + {constant}")
    totals = [sum(roll) + constant for roll in product(*[first] * m, *[second] * n, range(-sides, 0))]
    assert odds.distribution == {
        total: Fraction(ways, len(totals)) for total, ways in Counter(totals).items()
    }
    assert odds.mean == Fraction(sum(totals), len(totals))
    assert odds.at_least(target) == Fraction(sum(total >= target for total in totals), len(totals))
