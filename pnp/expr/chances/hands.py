"""Counts the hands that can be drawn from a shuffled deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from pnp.expr.chances.effort import Effort, product_steps, require_printable
from pnp.expr.chances.totals import Odds
from pnp.model import limits
from pnp.model.diagnostics import Problem

Kinds = Mapping[tuple[bool, ...], int]  # How many cards meet just these of the conditions.
Tally = tuple[int, ...]  # How many cards of a hand meet each condition.


class Quota(NamedTuple):
    """How many cards of a hand must meet a condition."""

    least: int
    most: int | None = None


def matches_in_hand(matching: int, deck: int, hand: int) -> Odds:
    """The odds of each number of matching cards."""
    outcomes = _all_hands(deck, hand)
    ways = {found: comb(matching, found) * comb(deck - matching, hand - found) for found in range(hand + 1)}
    return Odds({found: count for found, count in ways.items() if count}, outcomes)


def chances_to_meet(
    kinds: Kinds, quotas: Sequence[Quota], hands: Sequence[int], effort: Effort
) -> list[Fraction]:
    """For each size of hand, the chance that it meets all the quotas."""
    deck, largest = sum(kinds.values()), max(hands)
    outcomes = [_all_hands(deck, hand) for hand in hands]
    wanted = {kind: cards for kind, cards in kinds.items() if any(kind)}
    others = deck - sum(wanted.values())
    fillers = [comb(others, taken) for taken in range(largest + 1)]
    good = _good_choices(wanted, quotas, largest, effort)
    return [
        Fraction(sum(ways * fillers[hand - size] for size, ways in good.items() if size <= hand), all_hands)
        for hand, all_hands in zip(hands, outcomes, strict=True)
    ]


def _all_hands(deck: int, hand: int) -> int:
    if hand > deck:
        raise Problem("expression", f"{hand:,} cards cannot be drawn from {deck:,}", f"draw {deck:,} at most")
    if hand > limits.DRAW_CARDS:
        raise Problem("limit", "the draw is too large", f"a draw may have {limits.DRAW_CARDS:,} cards")
    require_printable(deck.bit_length())
    hands = comb(deck, hand)
    require_printable(hands.bit_length())
    return hands


def _good_choices(kinds: Kinds, quotas: Sequence[Quota], largest: int, effort: Effort) -> dict[int, int]:
    """The ways to choose each number of these cards so that all quotas are met, one kind after another."""
    left = [sum(cards for kind, cards in kinds.items() if kind[index]) for index in range(len(quotas))]
    if any(quota.least > min(cards, largest) for quota, cards in zip(quotas, left, strict=True)):
        return {}
    if any(quota.most is not None and quota.most < quota.least for quota in quotas):
        return {}
    by_tally: dict[Tally, Counter[int]] = {(0,) * len(quotas): Counter({0: 1})}
    for kind, cards in sorted(kinds.items(), reverse=True):
        left = [count - cards if meets else count for count, meets in zip(left, kind, strict=True)]
        choices = [comb(cards, taken) for taken in range(min(cards, largest) + 1)]
        bits = max((max(sizes.values()) for sizes in by_tally.values()), default=0).bit_length()
        cost = product_steps(bits, max(choices).bit_length())
        effort.spend(len(choices) * sum(len(sizes) * cost + 2 * len(quotas) for sizes in by_tally.values()))
        before, by_tally = by_tally, {}
        for tally, sizes in before.items():
            for taken, choice in enumerate(choices[: largest - min(sizes) + 1]):
                counts = [count + taken if meets else count for count, meets in zip(tally, kind, strict=True)]
                if (after := _open_tally(counts, quotas, left)) is not None:
                    grown = by_tally.setdefault(after, Counter())
                    for size, ways in sizes.items():
                        if size + taken <= largest:
                            grown[size + taken] += ways * choice
    return sum(by_tally.values(), Counter())


def _open_tally(counts: Sequence[int], quotas: Sequence[Quota], left: Sequence[int]) -> Tally | None:
    """None if a quota can no longer be met. The counts of a quota that can no longer fail are made alike."""
    tally = []
    for count, (least, most), to_come in zip(counts, quotas, left, strict=True):
        if count + to_come < least or (most is not None and count > most):
            return None
        is_safe = count >= least and (most is None or count + to_come <= most)
        tally.append(least if is_safe else count)
    return tuple(tally)
