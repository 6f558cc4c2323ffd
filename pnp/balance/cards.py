"""A card as the figures see it, whether it comes from the game or from an earlier kit."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from pnp.model.formatted import FormattedText
from pnp.model.scalars import TRUTH_WORDS, Number, show, simplest, typed_cell

Cell = Number | str | tuple[str, ...]  # An empty cell is "".
DASHES = ("-", "–", "—", "n/a")
LARGEST = 10**12  # A larger number is a code, and no amount.


class Card(NamedTuple):
    name: str
    copies: int
    cells: Mapping[str, Cell]

    def cell(self, field: str) -> Cell:
        return self.cells.get(field, "")


def card_of(name: str, copies: int, fields: Mapping[str, object]) -> Card:
    return Card(one_line(name), copies, {key: cell_of(value) for key, value in fields.items()})


def cell_of(value: object) -> Cell:
    """Numbers lose their spelling, so that 2, 02 and 2.0 are one value."""
    if isinstance(value, list | tuple | range):
        return tuple(filter(None, (one_line(show(entry)) for entry in value))) or ""
    if isinstance(value, Mapping) and "name" not in value and "label" not in value:
        return tuple(one_line(f"{key} {show(entry)}") for key, entry in value.items()) or ""
    text = repr(value) if isinstance(value, float) else show(value).strip()
    number = value if type(value) is Fraction else typed_cell(text.replace("−", "-"))
    if not isinstance(number, str):
        return simplest(Fraction(number)) if -LARGEST < number < LARGEST else text
    if text.lower() in TRUTH_WORDS:
        return "yes" if TRUTH_WORDS[text.lower()] else "no"
    if text.lower() in DASHES:
        return ""
    return text if isinstance(text, FormattedText) else str.__str__(text)


def is_number(cell: Cell) -> bool:
    return not isinstance(cell, str | tuple)


def one_line(text: str) -> str:
    return " ".join(text.split())
