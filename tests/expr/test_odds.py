from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.expr.odds import OddsHelpers
from pnp.model import limits
from pnp.model.diagnostics import Problem

FACES = st.lists(
    st.sampled_from([-7, 0, 1, 2, Fraction(1, 3), Fraction(5, 2), 10**6]), min_size=1, max_size=5
)


def odds(pool, **dice):
    return OddsHelpers(lambda: [{"name": name, "faces": faces} for name, faces in dice.items()]).of(pool)


@given(FACES, FACES)
def test_faces_that_are_fractions_or_far_apart_add_up_exactly(first, second):
    found = odds("3 A - B + 0 B + 0.5", A=first, B=second)
    totals = [a + b + c - d + Fraction(1, 2) for a, b, c, d in product(first, first, first, second)]
    assert list(found.ways.items()) == sorted(Counter(totals).items())
    assert found.ways_or_more == {total: found.at_least(total) * len(totals) for total in totals}


def test_the_most_dice_can_be_rolled():
    most = limits.POOL_DICE
    assert odds(f"{most}d2 + 1").ways == {most + 1 + twos: comb(most, twos) for twos in range(most + 1)}
    assert odds("+".join(["d6"] * most)).mean == Fraction(7, 2) * most


def test_the_most_totals_can_come_up():
    half = limits.POOL_TOTALS // 2
    assert len(odds(f"d{half} + d{half + 1}").ways) == limits.POOL_TOTALS


@pytest.mark.parametrize(
    "pool", ["1001d2", "1000d2 + d2", "d20001", "2d10001", "40 Far", pytest.param("1+" * 3000, id="1+1+…")]
)
def test_a_pool_past_a_limit_is_refused(pool):
    with pytest.raises(Problem) as raised:
        odds(pool, Far=[0, 1, 10**2, 10**4, 10**6, 10**8])
    assert raised.value.code == "limit"
