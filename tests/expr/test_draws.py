"""Draws against a listing of every hand."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.expr.evaluator import Evaluator
from pnp.model.diagnostics import Problem

CARDS = st.lists(st.fixed_dictionaries(dict.fromkeys("abc", st.booleans())), min_size=1, max_size=9)
NEEDS = st.lists(
    st.tuples(st.sampled_from("abc"), st.integers(0, 2), st.none() | st.integers(0, 3)),
    min_size=1,
    max_size=4,
)


def value(source, **names):
    return Evaluator().expression(source, names)


def share_of_hands(deck, size, needs):
    good = [
        all(
            least <= sum(card[field] for card in hand) <= (size if more is None else least + more)
            for field, least, more in needs
        )
        for hand in combinations(deck, size)
    ]
    return Fraction(sum(good), len(good))


@settings(max_examples=300)
@given(CARDS, st.integers(0, 6), NEEDS, st.integers(1, 2))
def test_needs_that_overlap_equal_a_listing_of_the_hands(deck, hand, needs, per_turn):
    hand = min(hand, len(deck))
    texts = tuple(
        f"{least}{'+' if more is None else f'-{least + more}'}: item.{field}" for field, least, more in needs
    )
    names = {"deck": deck, "needs": texts}
    sizes = [min(hand + turn * per_turn, len(deck)) for turn in range(4)]
    turns = value(f"turn_odds(deck, {hand}, 3, needs, per_turn={per_turn})", **names)
    assert [tuple(turn.values()) for turn in turns] == [
        (turn, size, share_of_hands(deck, size, needs)) for turn, size in enumerate(sizes)
    ]
    assert value(f"draw_odds(deck, {hand}, *needs)", **names) == share_of_hands(deck, hand, needs)


@given(CARDS, st.integers(0, 9))
def test_the_matching_cards_equal_a_listing_of_the_hands(deck, hand):
    hand = min(hand, len(deck))
    found = [sum(card["a"] for card in cards) for cards in combinations(deck, hand)]
    pool = f"draw_pool(deck, {hand}, 'a')"
    shares = {total: Fraction(hands, len(found)) for total, hands in Counter(found).items()}
    assert {row["total"]: row["chance"] for row in value(pool, deck=deck)} == shares
    assert value(f"mean({pool})", deck=deck) == Fraction(sum(found), len(found))
    assert value(f"odds({pool}, exactly=1)", deck=deck) == shares.get(1, 0)
    assert value(f"odds({pool}, 1, at_most=2)", deck=deck) == shares.get(1, 0) + shares.get(2, 0)


def test_two_lands_in_seven_cards():
    assert value("fixed(draw_odds(range(60), 7, '2+: it < lands', lands=24), 4)") == "0.8573"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("draw_odds(range(5), 6, '1: it')", "6 cards cannot be drawn from 5"),
        ("draw_odds(range(5), 2, 'it > 1')", "2+ is at least two"),
        ("draw_odds(range(5), 2)", "no need"),
        ("draw_odds(range(5), 2, '3-1: it')", "write 1-3"),
        ("draw_odds('deck', 2, '1: it')", "without quotes"),
        ("draw_odds([1, ''], 2, '1: it > 0')", "item.cost is number"),
        ("draw_odds(range(2000), 1001, '1: it')", "1,000 cards"),
        ("draw_odds(range(5), 2, repeat('1: it', 21))", "may have 20"),
        ("turn_odds(range(5), 2, 101, '1: it')", "100 at most"),
        ('draw_odds(range(256), 40, each(range(8), \'"9-20: it // 2 ** " ~ it ~ " % 2"\'))', "fewer needs"),
        ("odds('d6')", "needs a total"),
        ("odds('d6', 2, exactly=3)", "cannot go with"),
    ],
)
def test_a_wrong_question_is_explained(source, said, monkeypatch):
    monkeypatch.setattr("pnp.model.limits.ODDS_STEPS", 100_000)
    with pytest.raises(Problem) as raised:
        value(source)
    assert said in f"{raised.value.message} {raised.value.hint}"
