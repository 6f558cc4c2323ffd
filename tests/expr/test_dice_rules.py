"""Dice rules against a listing of every roll."""

import operator
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.expr.odds import OddsHelpers
from pnp.model.diagnostics import Problem
from pnp.resolve.dice import as_faces

SIGNS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
FACES = st.lists(st.sampled_from([-2, 0, 1, 2, 3, Fraction(5, 2), 10**6]), min_size=1, max_size=4)
TARGETS = st.none() | st.tuples(st.sampled_from(list(SIGNS)), st.integers(-2, 3))
ATTACK = ("blank", "blank", "hit", "hit", "hit hit", "crit")


def odds(pool, **dice):
    listed = [{"name": name, "faces": as_faces(tuple(faces))} for name, faces in dice.items()]
    return OddsHelpers(lambda: listed).of(pool)


def meets(value, target):
    return SIGNS[target[0]](value, target[1])


def rolls_of_one_die(faces, reroll, depth):
    """Each run of rolls that a die can make, with its chance."""
    firsts = Counter(
        second if reroll and meets(first, reroll) else first for first, second in product(faces, faces)
    )
    for face, ways in firsts.items():
        chance = Fraction(ways, len(faces) ** 2)
        if depth and face == max(faces):
            for more, further in rolls_of_one_die(faces, reroll, depth - 1):
                yield [face, *more], chance * further
        else:
            yield [face], chance


@settings(max_examples=300)
@given(
    FACES,
    st.integers(1, 4),
    TARGETS,
    st.integers(0, 2),
    st.sampled_from(["", "kh", "kl", "dh", "dl"]),
    st.integers(0, 4),
    TARGETS,
)
def test_every_mix_of_rules_equals_a_listing_of_the_rolls(faces, dice, reroll, depth, keep, number, success):
    number = min(number, dice)
    depth = 0 if keep and success else depth
    pool = f"{dice} Own"
    pool += f" r{reroll[0]}{reroll[1]}" if reroll else ""
    pool += f"!{depth}" if depth else ""
    pool += f"{keep}{number}" if keep else ""
    pool += f"{success[0]}{success[1]}" if success else ""
    parts = {
        "": slice(None),
        "kh": slice(dice - number, None),
        "kl": slice(number),
        "dh": slice(dice - number),
        "dl": slice(number, None),
    }
    expected = Counter()
    for throw in product(rolls_of_one_die(faces, reroll, depth), repeat=dice):
        kept = [face for run in sorted((run for run, _ in throw), key=sum)[parts[keep]] for face in run]
        total = sum(meets(face, success) for face in kept) if success else sum(kept)
        expected[total] += prod(chance for _, chance in throw)
    assert odds(pool, Own=faces).distribution == expected
    assert odds(f"1 - {pool}", Own=faces).distribution == {1 - total: p for total, p in expected.items()}


def test_the_best_three_of_four():
    totals = Counter(sum(sorted(roll)[1:]) for roll in product(range(1, 7), repeat=4))
    assert odds("4d6kh3").ways == totals
    assert odds("4D6 KH3").mean == Fraction(15869, 1296)


def test_rerolling_for_ever_leaves_the_other_faces():
    assert odds("2d6rr<3").distribution == odds("2d4 + 4").distribution


def test_a_die_explodes_nine_times_unless_told_otherwise():
    assert odds("1d6!").distribution[60] == Fraction(1, 6**10)
    assert odds("1d6!0").distribution == odds("1d6").distribution


def test_one_pool_against_another():
    margins = [max(a, b) + 1 - (c + d - 2) for a, b, c, d in product(range(1, 5), repeat=4)]
    found = odds("2d4kh1 + 1 vs 2 Own - 2", Own=[1, 2, 3, 4])
    assert found.ways == Counter(margins)
    assert found.against() == tuple(
        Fraction(sum(meets(margin, (sign, 0)) for margin in margins), 256) for sign in ">=<"
    )


@pytest.mark.parametrize(
    ("symbols", "counts"),
    [
        ("hit", [0, 1, 2, 2, 3, 1, 0, 0]),
        (":Hit:, star", [0, 1, 2, 3, 3, 1, 0, 0]),
        ("blank", [1, 0, 0, 0, 0, 0, 0, 0]),
        ("near miss", [0, 0, 0, 0, 0, 0, 1, 0]),
        ("★", [0, 0, 0, 0, 0, 0, 0, 2]),
    ],
)
def test_symbols_are_counted(symbols, counts):
    faces = [
        "blank",
        "Hit",
        "2 hit",
        ":hit::hit::star:",
        {"label": 3, "icon": "hit"},
        {"label": "hit", "icon": "hit"},
        "Near miss",
        "★★",
    ]
    expected = Counter(map(sum, product(counts, repeat=2)))
    assert odds(f"2 Own[{symbols}]", Own=faces).ways == expected


@pytest.mark.parametrize("name", ["4d6kh3", "Own!", "Own vs Own", "Own[hit]", "Own r1", "d6>=2"])
def test_a_dies_own_name_wins(name):
    dice = {"Own": [1, 2], name: [70, 90]}
    assert odds(name, **dice).mean == 80
    assert odds(f"2 {name} kh1 vs 5", **dice).mean == 80


def test_large_pools_with_rules():
    assert odds("1000d10>=8").mean == 300
    assert odds("1000d6kh3").distribution[3] == Fraction(1, 6**1000)
    assert odds("100d6kh50").mean + odds("100d6kl50").mean == 350
    assert odds("2d20000kh1").distribution[20000] == Fraction(39999, 20000**2)


def test_the_means_in_the_docs():
    page = (Path(__file__).parents[2] / "docs/odds.md").read_text("utf-8")
    rows = dict(re.findall(r"\| `(.*?)` \| ([\d/]+) \|$", re.sub(r"(?m)^\|[^|]*", "", page), re.MULTILINE))
    assert len(rows) > 8
    assert {pool: str(odds(pool, Attack=ATTACK, Storm=[0, 2, 2, 3, 3, 4]).mean) for pool in rows} == rows


@pytest.mark.parametrize(
    ("pool", "said"),
    [
        ("2d6kh3", "cannot keep 3 dice out of 2"),
        ("4d6k3", "in this order"),
        ("4d6kh3!", "in this order"),
        ("2 Own[hit", "in this order"),
        ("d6rr<7", "never ends"),
        ("3d6!kh2>=4", "all at once"),
        ("5d10 >= 8", "leave out the spaces"),
        ("d6 vs d6 vs d6", "two pools"),
        ("d6 vs", "incomplete"),
        ("2 Own[hti]", "'hit'"),
        ("2 Onw[hit]", "'Own'"),
        ("2d6[hit]", "3d6=6"),
        ("d6!101", "depth of 100"),
        ("d3000!", "20,000 totals"),
        ("1000d6!", "20,000 totals"),
        ("1000d6!>=6", "14,000 bits"),
        ("4d10000kh3", "steps"),
    ],
)
def test_a_wrong_pool_is_explained(pool, said, monkeypatch):
    monkeypatch.setattr("pnp.model.limits.ODDS_STEPS", 500_000)
    with pytest.raises(Problem) as raised:
        odds(pool, Own=ATTACK)
    assert said in f"{raised.value.message} {raised.value.hint}"
