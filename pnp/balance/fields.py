"""Tells what each field of a deck holds: a number, a category, a list or prose."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from pnp.balance.cards import Card, Cell, is_number, one_line
from pnp.expr.wording import label_of
from pnp.model.picture import is_address, is_picture_name
from pnp.model.scalars import Number, show, simplest

Kind = Literal["number", "category", "list", "prose", "unused"]

# Fields that say nothing of how a card plays.
UNUSED = re.compile(
    r"name|count|original|art|art_.*|artist|illustrator|image|picture"
    r"|flavou?r(_text)?|notes?|comments?|back|back_.*"
)
# Nor do these, unless cards share their values.
TAGS = re.compile(r"id|no|nr|number|index|serial|icon|(card|collector)_(id|no|number)")
PROSE = re.compile(r"(.*_)?(text|rules|description)")
LISTS = re.compile(r"keywords?|tags|traits|abilities|subtypes")
COST = re.compile(r"(.*_)?(cost|price)|mana|cmc|mana_value")
HEX_COLOR = re.compile(r"#[0-9a-fA-F]{3,8}")
SEPARATOR = re.compile(r"\s*[,;|]\s*")
WITH_UNIT = re.compile(r"([$€£¥]?) ?([+-]?[0-9]{1,12}(?:\.[0-9]{1,6})?) ?(%|:?[^\W\d]{1,12}:?)?")
SYMBOLS = re.compile(r"([0-9]{0,3})([A-W]{1,9})")  # X, Y and Z stand for any amount.
LONGEST_CATEGORY, MOST_WORDS, FEW_VALUES = 32, 4, 6
MOST_STEPS = 24  # Of a curve. A wider one is counted in ranges.


class Field(NamedTuple):
    key: str
    kind: Kind
    spelling: Literal["plain", "unit", "symbols"] = "plain"  # Of its numbers: 3, 3 gold, or 2G.
    step: Number = 0  # The width of the ranges in which its curve is counted, if it needs any.

    @property
    def label(self) -> str:
        return one_line(label_of(self.key))

    @property
    def is_counted(self) -> bool:
        return self.kind in ("number", "category", "list")

    def number(self, card: Card) -> Number | None:
        """None for an empty cell, and for one such as X."""
        cell = card.cell(self.key)
        if not isinstance(cell, str | tuple):
            return cell
        if self.spelling == "unit" and (match := WITH_UNIT.fullmatch(show(cell))):
            return simplest(Fraction(match[2]))
        if self.spelling == "symbols" and (match := _symbols(cell)):
            return int(match[1] or 0) + len(match[2])
        return None

    def symbols(self, card: Card) -> str:
        """The letters of a cost such as 2GG."""
        match = _symbols(card.cell(self.key)) if self.spelling == "symbols" else None
        return "".join(sorted(match[2])) if match else ""

    def entries(self, card: Card) -> tuple[str, ...]:
        """The values of a list, or else the cell's one value. An empty cell has none."""
        cell = card.cell(self.key)
        if isinstance(cell, tuple):
            return cell
        text = one_line(show(cell))
        return tuple(filter(None, SEPARATOR.split(text) if self.kind == "list" else [text]))


def fields_of(cards: Sequence[Card]) -> list[Field]:
    keys = dict.fromkeys(key for card in cards for key in card.cells)
    return [field_of(key, cards) for key in keys]


def field_of(key: str, cards: Sequence[Card]) -> Field:
    cells = [cell for card in cards if (cell := card.cell(key)) != ""]
    is_tag = len(set(cells)) == len(cells) and (TAGS.fullmatch(key.lower()) or _is_decoration(cells))
    if not cells or is_tag or UNUSED.fullmatch(key.lower()):
        return Field(key, "unused")
    return _number_field(key, cells, cards) or Field(key, _kind_of_words(key.lower(), cells))


def counted_field(key: str, cards: Sequence[Card]) -> Field:
    """A field that the user names is counted, whatever it holds."""
    cells = [cell for card in cards if (cell := card.cell(key)) != ""]
    is_list = bool(cells) and _kind_of_words(key.lower(), cells) == "list"
    return _number_field(key, cells, cards) or Field(key, "list" if is_list else "category")


def cost_among(fields: Sequence[Field]) -> Field | None:
    named = [field for field in fields if field.kind == "number" and COST.fullmatch(field.key.lower())]
    return min(named, key=lambda field: field.key.lower() != "cost", default=None)


def _is_decoration(cells: Sequence[Cell]) -> bool:
    texts = map(show, cells)
    return all(is_picture_name(text) or is_address(text) or HEX_COLOR.fullmatch(text) for text in texts)


def _symbols(cell: Cell) -> re.Match[str] | None:
    return SYMBOLS.fullmatch(re.sub(r"[{} ]", "", show(cell)))


def _number_field(key: str, cells: Sequence[Cell], cards: Sequence[Card]) -> Field | None:
    """A field is a number if at least half of its filled cells are."""
    words = [cell for cell in cells if isinstance(cell, str)]
    units = Counter((match[1], match[3]) for word in words if (match := WITH_UNIT.fullmatch(word)))
    symbols = [match for word in words if (match := _symbols(word))]
    has_one_unit = len(units) == 1 and all(match[1] and len(match[2]) == 1 for match in symbols)
    field = Field(key, "number")
    if has_one_unit and units.total() > sum(is_number(cell) and cell != 0 for cell in cells):
        field = field._replace(spelling="unit")
    elif COST.fullmatch(key.lower()) and len(symbols) * 2 >= len(cells) and any(m[1] for m in symbols):
        field = field._replace(spelling="symbols")
    numbers = [number for card in cards if (number := field.number(card)) is not None]
    if not numbers or len(numbers) * 2 < len(cells):
        return None
    return field._replace(step=_step_for(numbers))


def _step_for(numbers: Sequence[Number]) -> Number:
    """1, 2 or 5 times a power of ten."""
    if len(set(numbers)) <= MOST_STEPS:
        return 0
    least = Fraction(max(numbers) - min(numbers)) / (MOST_STEPS // 2)
    steps = (factor * Fraction(10) ** power for power in range(-2, 13) for factor in (1, 2, 5))
    return simplest(next(step for step in steps if step >= least))


def _kind_of_words(key: str, cells: Sequence[Cell]) -> Kind:
    if PROSE.fullmatch(key):
        return "prose"
    texts = [show(cell) for cell in cells]
    entries = [entry for text in texts for entry in SEPARATOR.split(text)]
    if any(isinstance(cell, tuple) for cell in cells) or LISTS.fullmatch(key):
        return "list" if all(map(_is_label, entries)) else "prose"
    if len(entries) > len(texts) and all(map(_is_label, entries)) and _repeats(entries):
        return "list"
    return "category" if all(map(_is_label, texts)) and _repeats(texts) else "prose"


def _is_label(text: str) -> bool:
    words = text.split()
    is_sentence = len(words) > 1 and text.endswith((".", "!", "?"))
    return len(text) <= LONGEST_CATEGORY and len(words) <= MOST_WORDS and not is_sentence and "**" not in text


def _repeats(texts: Sequence[str]) -> bool:
    return len(set(texts)) <= max(FEW_VALUES, len(texts) // 2)
