"""Works out all the figures of one deck."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pnp.balance.beaten import BURDEN, LESS, MORE, Beaten, beaten_cards
from pnp.balance.cards import Card
from pnp.balance.cost_fit import Costs, fit_costs
from pnp.balance.fields import Field
from pnp.balance.keywords import KeywordFinder
from pnp.balance.tallies import CrossTable, Tally, cross_table, tally


class Plan(NamedTuple):
    """How a deck is read. An earlier version of it is read the same way."""

    fields: Sequence[Field]
    cost: Field | None
    table: tuple[Field, Field] | None
    less_is_better: Collection[str]
    finder: KeywordFinder


class Figures(NamedTuple):
    cards: Sequence[Card]
    tallies: list[Tally]
    table: CrossTable | None
    costs: Costs | None  # None without a cost field.
    better: dict[str, int]
    beaten: list[Beaten]

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)


class DeckStats(NamedTuple):
    id: str
    title: str
    plan: Plan
    now: Figures
    before: Figures | None


def figures_of(cards: Sequence[Card], plan: Plan) -> Figures:
    tallies = [tally(field, cards) for field in plan.fields if field.is_counted and cards]
    table = cross_table(*plan.table, cards) if plan.table and cards else None
    if plan.cost is None or not cards:
        return Figures(cards, tallies, table, None, {}, [])
    numbers = [field for field in plan.fields if field.kind == "number" and field.key != plan.cost.key]
    costs = fit_costs(cards, plan.cost, numbers, plan.finder)
    better = {plan.cost.key: LESS, **_directions(numbers, plan.less_is_better, costs)}
    # With nothing but a cost to go by, the cheapest card would beat all others.
    has_substance = any(
        field.kind in ("number", "prose", "list") for field in plan.fields if field != plan.cost
    )
    with_cost = [card for card in cards if plan.cost.number(card) is not None]
    beaten = beaten_cards(with_cost, plan.fields, better) if has_substance else []
    return Figures(cards, tallies, table, costs, better, beaten)


def usual_table(
    fields: Sequence[Field], cost: Field | None, cards: Sequence[Card]
) -> tuple[Field, Field] | None:
    """The first category by the cost, or else the first two fields in which cards differ."""
    varied = [f for f in fields if f.is_counted and len({card.cell(f.key) for card in cards}) > 1]
    varied.sort(key=lambda field: field.kind != "category")
    across = cost if cost in varied else next((field for field in varied if field.kind == "number"), None)
    across = across or (varied[1] if len(varied) > 1 else None)
    down = next((field for field in varied if field != across), None)
    return (down, across) if down and across else None


def _directions(numbers: Sequence[Field], less_is_better: Collection[str], costs: Costs) -> dict[str, int]:
    """A number that clearly makes cards cheaper may be a drawback, so it is not judged."""
    weights = costs.fit.weights if costs.fit else []
    doubtful = {w.term.name for w in weights if w.term.kind == "number" and w.is_clear and w.value < 0}
    directions = {}
    for field in numbers:
        if field.key in less_is_better or BURDEN.fullmatch(field.key.lower()):
            directions[field.key] = LESS
        elif field.key not in doubtful:
            directions[field.key] = MORE
    return directions
