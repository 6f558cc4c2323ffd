"""Puts the fit of a deck's costs, and its beaten cards, into words and panels."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor, log10

from pnp.balance.beaten import LESS, MORE
from pnp.balance.cost_fit import Costs, CostTerm, Fit, Priced
from pnp.balance.fields import Field
from pnp.balance.figures import DeckStats
from pnp.balance.panels import Listing, Panel, Scatter, Section
from pnp.balance.wording import decimal, signed
from pnp.model.scalars import show, some_of

CAUTION = (
    "This is a hint and not a verdict. It sees numbers and keywords, "
    "and not what a card's text does or how cards play together."
)
MOST_OUTLIERS, MOST_BEATEN, MOST_TICKS = 5, 20, 8
SMALLEST_GAP = 0.005  # A smaller one would print as 0.00.
POOR_FIT = 0.5
UNSEEN = "*"


def cost_section(cost: Field, costs: Costs, deck: DeckStats) -> Section:
    labels = {field.key: field.label for field in deck.plan.fields}
    notes = [CAUTION]
    panels: list[Panel] = []
    if fit := costs.fit:
        notes += _remarks(fit, labels)
        over = [priced for priced in fit.cards if priced.gap >= SMALLEST_GAP][:MOST_OUTLIERS]
        under = [priced for priced in reversed(fit.cards) if priced.gap <= -SMALLEST_GAP][:MOST_OUTLIERS]
        if over:
            panels.append(_outliers("Most over-costed", "they cost more than the fit", cost, over))
        if under:
            panels.append(_outliers("Most under-costed", "they cost less than the fit", cost, under))
        panels += [_scatter(fit, cost, [*over[:1], *under[:1]]), _weights(fit, cost, labels)]
    else:
        notes.append(f"There is no fit: {costs.why_not}.")
    if costs.left_out:
        notes.append(_left_out(costs))
    if deck.now.beaten:
        panels.append(_beaten(deck, labels))
    else:
        notes.append("No card is beaten outright by one with the same text and categories.")
    return Section(f"{cost.label} against the rest", notes, panels)


def _left_out(costs: Costs) -> str:
    by_reason: dict[str, list[str]] = {}
    for card, reason in costs.left_out:
        by_reason.setdefault(reason, []).append(card.name)
    groups = [f"{some_of(names, most=3)} ({reason})" for reason, names in by_reason.items()]
    return f"Left out of the fit: {some_of(groups, between='; ')}."


def _remarks(fit: Fit, labels: Mapping[str, str]) -> Iterator[str]:
    yield (
        f"The fit to {len(fit.cards):,} cards explains {fit.explained:.0%} of how their costs differ. "
        f"A typical gap is {decimal(fit.typical_gap)}, and one of twice that is worth a look."
        + (" That is a poor fit, so its gaps say little." if fit.explained < POOR_FIT else "")
    )
    if fit.redundant:
        names = some_of([_term_label(term, labels) for term in fit.redundant])
        yield f"No weight of their own, as they follow from the others: {names}."
    if fit.rare:
        yield f"Too few priced cards, in the deck or with these, to give them a weight: {some_of(fit.rare)}."


def _term_label(term: CostTerm, labels: Mapping[str, str]) -> str:
    if term.kind == "keyword":
        return term.name
    return labels[term.name] if term.kind == "number" else f"No {labels[term.name]}"


def _outliers(title: str, note: str, cost: Field, cards: Sequence[Priced]) -> Listing:
    rows = [
        [
            f"{priced.card.name} {UNSEEN}" if priced.has_unseen else priced.card.name,
            show(priced.card.cell(cost.key)),
            decimal(priced.fitted),
            signed(priced.gap),
        ]
        for priced in cards
    ]
    if any(priced.has_unseen for priced in cards):
        note += f"; {UNSEEN} has text that the fit cannot see"
    return Listing(title, note, ["Card", cost.label, "Fit", "Gap"], rows, [False, True, True, True])


def _weights(fit: Fit, cost: Field, labels: Mapping[str, str]) -> Listing:
    rows = [["Any card", signed(fit.constant), "", str(len(fit.cards))]]
    for weight in fit.weights:
        label = _term_label(weight.term, labels) + (", each" if weight.term.kind == "number" else "")
        digits = 4 if 0 < abs(weight.value) < 0.1 and weight.is_clear else 2
        error = f"±{decimal(weight.error, digits)}"
        rows.append([label, signed(weight.value, digits), error, str(weight.cards)])
    header = ["For", cost.label, "Error", "Cards"]
    note = "a weight under twice its error may be chance"
    return Listing("What the deck charges", note, header, rows, [False, True, True, True])


def _scatter(fit: Fit, cost: Field, named: Sequence[Priced]) -> Scatter:
    values = [value for priced in fit.cards for value in (priced.cost, round(priced.fitted, 6))]
    least = max(max(values) - min(values), SMALLEST_GAP) / MOST_TICKS
    power = 10.0 ** floor(log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    first = floor(min(values) / step)
    ticks = [round(n * step, 6) for n in range(first, max(ceil(max(values) / step), first + 1) + 1)]
    # Cards that would share a dot are drawn once.
    spots = {(round(p.fitted / step, 2), round(p.cost / step, 2)): p for p in fit.cards if p not in named}
    points = [(priced.fitted, priced.cost, "") for priced in spots.values()]
    points += [(priced.fitted, priced.cost, priced.card.name) for priced in named]
    note = "the fit runs across; cards above the line cost more than it"
    return Scatter(f"{cost.label} against the fit", note, points, ticks)


def _beaten(deck: DeckStats, labels: Mapping[str, str]) -> Listing:
    beaten, better = deck.now.beaten, deck.now.better
    rows = []
    for card, winner, fields in beaten[:MOST_BEATEN]:
        pairs = (f"{f.label} {show(winner.cell(f.key))}, not {show(card.cell(f.key))}" for f in fields)
        rows.append([card.name, winner.name, "; ".join(pairs)])
    notes = ["same text and categories"]
    for direction, word in ((LESS, "less"), (MORE, "more")):
        if names := [labels[key] for key in better if better[key] == direction]:
            notes.append(f"{word} is taken as better for {some_of(names)}")
    if len(beaten) > len(rows):
        notes.append(f"the first {len(rows)} of {len(beaten):,}")
    header = ["Card", "Beaten by", "Which has"]
    return Listing("Beaten outright", "; ".join(notes), header, rows, [False, False, False], is_wide=True)
