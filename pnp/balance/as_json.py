"""A deck's figures as `pnp stats --json` gives them. Nothing is cut short here."""

from __future__ import annotations

from typing import Any

from pnp.balance.cost_fit import Costs
from pnp.balance.figures import DeckStats
from pnp.balance.moves import moves_between
from pnp.balance.tallies import CrossTable, Tally
from pnp.model.scalars import Number

Data = dict[str, Any]
DIGITS = 6


def deck_data(deck: DeckStats) -> Data:
    now, cost = deck.now, deck.plan.cost
    tallies = {tally.field.key: _tally(tally) for tally in now.tallies}
    moves = moves_between(deck.before, now) if deck.before else None
    return {
        "id": deck.id,
        "title": deck.title,
        "copies": now.copies,
        "different": len(now.cards),
        "fields": {
            field.key: {"kind": field.kind, **tallies.get(field.key, {})} for field in deck.plan.fields
        },
        "table": now.table and _table(now.table),
        "cost": cost and cost.key,
        **_costs(now.costs or Costs(None, "the deck has no cost field" if now.cards else "no cards", [])),
        "beaten": [
            {"name": found.card.name, "by": found.by.name, "better_in": [f.key for f in found.better_in]}
            for found in now.beaten
        ],
        "moved": None if moves is None else [move._asdict() for move in moves],
    }


def _plain(number: Number | float) -> float:
    near = round(float(number), DIGITS)
    return int(near) if near.is_integer() else near


def _tally(tally: Tally) -> Data:
    summary = tally.summary._asdict() if tally.summary else {}
    return {"counts": tally.counts, **{name: _plain(number) for name, number in summary.items()}}


def _table(table: CrossTable) -> Data:
    """With only the pairs of values that occur."""
    counts: dict[str, dict[str, int]] = {value: {} for value in table.down.counts}
    for (row, column), copies in table.counts.items():
        counts[row][column] = copies
    return {"down": table.down.field.key, "across": table.across.field.key, "counts": counts}


def _costs(costs: Costs) -> Data:
    left_out = [{"name": card.name, "reason": reason} for card, reason in costs.left_out]
    if (fit := costs.fit) is None:
        return {"fit": None, "no_fit": costs.why_not, "left_out": left_out}
    weights = [
        {**w.term._asdict(), "weight": _plain(w.value), "error": _plain(w.error), "cards": w.cards}
        for w in fit.weights
    ]
    cards = [
        {
            "name": priced.card.name,
            "cost": _plain(priced.cost),
            "fitted": _plain(priced.fitted),
            "gap": _plain(priced.gap),
            "has_unseen": priced.has_unseen,
        }
        for priced in fit.cards
    ]
    data = {
        "constant": _plain(fit.constant),
        "weights": weights,
        "explained": _plain(fit.explained),
        "typical_gap": _plain(fit.typical_gap),
        "redundant": [term.name for term in fit.redundant],
        "rare": fit.rare,
        "cards": cards,
    }
    return {"fit": data, "no_fit": None, "left_out": left_out}
