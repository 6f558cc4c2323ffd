"""Counts the copies of cards by the values of one field, or of two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, product
from typing import NamedTuple

from pnp.balance.cards import Card
from pnp.balance.fields import MOST_STEPS, Field
from pnp.model.scalars import Number, show

EMPTY = ""  # The value of the cards whose cell is empty.


class Summary(NamedTuple):
    """Of the copies that have a number."""

    least: Number
    median: Number
    mean: Number
    most: Number


class Tally(NamedTuple):
    field: Field
    counts: dict[str, int]  # Numbers rise. Other values follow, the commonest first, and EMPTY is last.
    summary: Summary | None


class CrossTable(NamedTuple):
    down: Tally
    across: Tally
    counts: Counter[tuple[str, str]]


def tally(field: Field, cards: Sequence[Card]) -> Tally:
    numbers: Counter[Number] = Counter()
    words: Counter[str] = Counter()
    for card in cards:
        if field.kind == "number" and (number := field.number(card)) is not None:
            numbers[number] += card.copies
        else:
            words.update(dict.fromkeys(values_of(field, card), card.copies))
    counts = _curve(field, numbers)
    for word in sorted(words, key=lambda word: (word == EMPTY, -words[word])):
        counts[word] = counts.get(word, 0) + words[word]
    return Tally(field, counts, _summary(numbers) if numbers.total() else None)


def cross_table(down: Field, across: Field, cards: Sequence[Card]) -> CrossTable:
    counts: Counter[tuple[str, str]] = Counter()
    for card in cards:
        counts.update(dict.fromkeys(product(values_of(down, card), values_of(across, card)), card.copies))
    return CrossTable(tally(down, cards), tally(across, cards), counts)


def values_of(field: Field, card: Card) -> tuple[str, ...]:
    """The values under which a card is counted."""
    if field.kind == "number" and (number := field.number(card)) is not None:
        return (_label(field, number),)
    return field.entries(card) or (EMPTY,)


def _label(field: Field, number: Number) -> str:
    if not field.step:
        return show(number)
    start = number // field.step * field.step
    return f"{show(start)} to <{show(start + field.step)}"


def _curve(field: Field, numbers: Counter[Number]) -> dict[str, int]:
    """A value that no card has is listed too, since a hole in a curve is worth seeing."""
    steps = sorted(numbers)
    if steps and (field.step or all(number.denominator == 1 for number in steps)):
        step = field.step or 1
        first, last = steps[0] // step, steps[-1] // step
        if last - first < min(MOST_STEPS, 3 * len(steps) + 2):
            steps = [index * step for index in range(first, last + 1)]
    counts = {_label(field, number): 0 for number in steps}
    for number, copies in numbers.items():
        counts[_label(field, number)] += copies
    return counts


def _summary(numbers: Counter[Number]) -> Summary:
    rising, total = sorted(numbers), numbers.total()
    reached = list(zip(rising, accumulate(numbers[number] for number in rising), strict=True))
    lower = next(number for number, copies in reached if copies * 2 >= total)
    upper = next(number for number, copies in reached if copies * 2 > total)
    mean = Fraction(sum(number * copies for number, copies in numbers.items()), total)
    return Summary(rising[0], Fraction(lower + upper, 2), mean, rising[-1])
