"""What differs between the figures of two versions of a deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pnp.balance.cost_fit import Priced
from pnp.balance.figures import Figures


class Move(NamedTuple):
    figure: Literal["copies", "mean", "count", "gap"]
    field: str
    value: str  # The value that is counted, or the card whose gap it is.
    before: float | None
    now: float | None


def moves_between(before: Figures, now: Figures) -> list[Move]:
    moves = [Move("copies", "", "", before.copies, now.copies), *_tallies(before, now), *_gaps(before, now)]
    return [move for move in moves if move.before != move.now]


def _tallies(before: Figures, now: Figures) -> Iterator[Move]:
    old, new = ({tally.field.key: tally for tally in figures.tallies} for figures in (before, now))
    for key in {**new, **old}:
        pair = old.get(key), new.get(key)
        old_mean, new_mean = (float(t.summary.mean) if t and t.summary else None for t in pair)
        yield Move("mean", key, "", old_mean, new_mean)
        old_counts, new_counts = (tally.counts if tally else {} for tally in pair)
        for value in {**new_counts, **old_counts}:
            yield Move("count", key, value, old_counts.get(value, 0), new_counts.get(value, 0))


def _gaps(before: Figures, now: Figures) -> Iterator[Move]:
    """Of the cards that were edited. Any edit shifts the gaps of all others a little."""
    old = _by_name(before)
    keys = [tally.field.key for tally in now.tallies]
    for name, priced in _by_name(now).items():
        if name in old and any(old[name].card.cell(key) != priced.card.cell(key) for key in keys):
            yield Move("gap", "", name, round(old[name].gap, 6), round(priced.gap, 6))


def _by_name(figures: Figures) -> dict[str, Priced]:
    """Cards that share a name cannot be told apart, and are left out."""
    cards = figures.costs.fit.cards if figures.costs and figures.costs.fit else []
    uses = Counter(card.name for card in figures.cards)
    return {priced.card.name: priced for priced in cards if uses[priced.card.name] == 1}
