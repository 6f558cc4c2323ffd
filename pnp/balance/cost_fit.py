"""Fits a deck's costs to its other numbers and its keywords. Each different card counts once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp.balance.cards import Card
from pnp.balance.fields import Field
from pnp.balance.keywords import Abilities, KeywordFinder
from pnp.balance.least_squares import solve
from pnp.model.scalars import Number, quoted

FEWEST_CARDS, CARDS_PER_WEIGHT = 8, 3
FEWEST_USES = 3  # A rarer keyword would take its cards' whole gap for its weight, and so hide it.
MOST_KEYWORDS = 40


class CostTerm(NamedTuple):
    kind: Literal["number", "empty", "keyword"]  # `empty` is 1 for the cards that lack that number.
    name: str


class Weight(NamedTuple):
    term: CostTerm
    value: float
    error: float
    cards: int

    @property
    def is_clear(self) -> bool:
        """Whether chance is unlikely to have given it its sign."""
        return abs(self.value) > max(2 * self.error, 1e-9)


class Priced(NamedTuple):
    card: Card
    cost: float
    fitted: float
    has_unseen: bool  # It has text or a keyword for which the fit has no weight.

    @property
    def gap(self) -> float:
        """Above 0, the card costs more than its numbers suggest."""
        return self.cost - self.fitted


class Fit(NamedTuple):
    constant: float
    weights: list[Weight]
    explained: float
    typical_gap: float
    cards: list[Priced]  # The most over-costed first.
    redundant: list[CostTerm]  # They follow from other terms.
    rare: list[str]  # Keywords that have no weight.


class Costs(NamedTuple):
    fit: Fit | None
    why_not: str
    left_out: list[tuple[Card, str]]  # Each with the reason.


def fit_costs(cards: Sequence[Card], cost: Field, numbers: Sequence[Field], finder: KeywordFinder) -> Costs:
    usable: list[tuple[Card, Abilities]] = []
    left_out = []
    for card in cards:
        abilities = finder.abilities(card)
        if reason := _why_unusable(card, cost, numbers, abilities):
            left_out.append((card, reason))
        else:
            usable.append((card, abilities))
    values = [_values(card, numbers, abilities) for card, abilities in usable]
    uses = Counter(term for row in values for term in row)
    terms = [CostTerm("number", field.key) for field in numbers] + [
        CostTerm("empty", field.key) for field in numbers
    ]
    terms = [term for term in terms if len({row.get(term, 0) for row in values}) > 1]
    targets = [cost.number(card) or 0 for card, _ in usable]
    needed = max(FEWEST_CARDS, CARDS_PER_WEIGHT * (1 + sum(term.kind == "number" for term in terms)))
    if not usable:
        return Costs(None, "no card has a cost, and another number or a keyword to fit it to", [])
    if len(usable) < needed:
        reason = f"the deck is too small. A fit needs {needed} different cards, and can use {len(usable)}"
        return Costs(None, reason, left_out)
    if len(set(targets)) == 1:
        return Costs(None, "all the cards cost the same", left_out)
    keywords = [term for term, _ in uses.most_common() if term.kind == "keyword"]
    room = min(max(len(usable) // CARDS_PER_WEIGHT - 1 - len(terms), 0), MOST_KEYWORDS)
    common = [term for term in keywords if uses[term] >= FEWEST_USES][:room]
    terms += common
    places = {term: place for place, term in enumerate(terms)}
    rows = [{places[term]: value for term, value in row.items() if term in places} for row in values]
    solution = solve(rows, targets, len(terms))
    if not solution.weights:
        return Costs(None, "the cards differ in no other number, and in no common keyword", left_out)
    priced = []
    for (card, abilities), row, target in zip(usable, rows, targets, strict=True):
        parts = (solution.weights.get(place, 0.0) * value for place, value in row.items())
        has_rare = any(CostTerm("keyword", name) not in places for name in abilities.amounts)
        fitted = solution.constant + sum(parts)
        priced.append(Priced(card, float(target), fitted, abilities.has_other_text or has_rare))
    fit = Fit(
        solution.constant,
        [
            Weight(terms[n], value, solution.errors[n], uses[terms[n]])
            for n, value in solution.weights.items()
        ],
        solution.explained,
        solution.typical_error,
        sorted(priced, key=lambda entry: -round(entry.gap, 9)),
        [term for term in terms if places[term] not in solution.weights and term.kind != "empty"],
        [term.name for term in keywords if term not in places],
    )
    return Costs(fit, "", left_out)


def _why_unusable(card: Card, cost: Field, numbers: Sequence[Field], abilities: Abilities) -> str:
    for field in (cost, *numbers):
        if field.number(card) is None and (field is cost or card.cell(field.key) != ""):
            return f"{field.label} is {quoted(card.cell(field.key))}"
    if not abilities.amounts and numbers and all(field.number(card) is None for field in numbers):
        return "no other number or keyword"
    return ""


def _values(card: Card, numbers: Sequence[Field], abilities: Abilities) -> dict[CostTerm, Number]:
    values: dict[CostTerm, Number] = {CostTerm("keyword", name): n for name, n in abilities.amounts.items()}
    for field in numbers:
        if (number := field.number(card)) is None:
            values[CostTerm("empty", field.key)] = 1
        else:
            values[CostTerm("number", field.key)] = number
    return values
