"""Values that print as they were typed, and count as exact numbers where they are numbers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.model.formatted import Format, FormattedText
from pnp.model.worded import Worded, together_with

Number = int | Fraction
NUMBER = re.compile(r"[+-]?(?:[0-9]{1,200}(?:\.[0-9]{1,200})?|\.[0-9]{1,200})")
DECIMAL_COMMA = re.compile(r"[+-]?(?:0,[0-9]{3}|[0-9]{1,200},(?:[0-9]{1,2}|[0-9]{4,200}))")
SHIFTED = Format.RAISED | Format.LOWERED
KEEP_THEIR_TYPE = (FormattedText, Worded)
TRUTH_WORDS = {"yes": True, "true": True, "no": False, "false": False}


class TypedInt(int):
    """A whole number with a spelling of its own: 007, +3."""

    text: str

    def __str__(self) -> str:
        return self.text


class TypedDecimal(Fraction):
    """A decimal with a spelling of its own: 1.10."""

    text: str

    def __str__(self) -> str:
        return self.text


class TruthWord(str):
    """yes, no, true or false: text on a card, a truth value in a condition."""

    def __bool__(self) -> bool:
        return TRUTH_WORDS[self.lower()]

    def __eq__(self, other: object) -> bool:
        return bool(self) is other if isinstance(other, bool) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class FieldText(str):
    """Text that was typed into an item's field, where a number may have been meant."""


class CellText(FieldText):
    """Text from a spreadsheet or a wiki, which a rulebook must not take for Markdown."""


def spelled(number: Number, text: str) -> Number:
    """The number, printing as `text`."""
    result = TypedInt(number) if isinstance(number, int) else TypedDecimal(number)
    result.text = text
    return result


def typed(text: str) -> str | Number:
    """The value that some typed text stands for."""
    if type(text) is FormattedText and any(format & SHIFTED for format in text.formats):
        return text  # Ten to the third is not 103.
    if NUMBER.fullmatch(text):
        if "." in text:
            return spelled(Fraction(text), text)
        number = int(text)
        return number if str(number) == text and type(text) is not FormattedText else spelled(number, text)
    return TruthWord(text) if len(text) < 6 and text.lower() in TRUTH_WORDS else text


def typed_cell(text: str) -> str | Number:
    """As `typed`, for a spreadsheet's cell: 1,5 is a number too. 1,500 could be two, so it stays text."""
    if "," in text and DECIMAL_COMMA.fullmatch(text):
        return spelled(Fraction(text.replace(",", ".")), text)
    value = typed(text)
    return CellText(text) if type(value) is str else value


def simplest(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def rounded(number: Number, digits: int = 0) -> Number:
    """Round with halves going away from zero, as people do."""
    scale = Fraction(10) ** digits
    size = floor(abs(Fraction(number)) * scale + Fraction(1, 2)) / scale
    return simplest(-size if number < 0 else size)


def fixed(number: Number, digits: int) -> str:
    """The number with exactly so many decimals."""
    scaled = int(rounded(number * 10**digits))
    figures = str(abs(scaled)).rjust(digits + 1, "0")
    return ("-" if scaled < 0 else "") + (f"{figures[:-digits]}.{figures[-digits:]}" if digits else figures)


def show(value: Any) -> str:
    """How any value prints."""
    if isinstance(value, str):
        return value if isinstance(value, KEEP_THEIR_TYPE) else str.__str__(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | TypedDecimal):
        return str(value)
    if isinstance(value, Fraction | float):
        return fixed(Fraction(value), 2).rstrip("0").rstrip(".")
    if isinstance(value, list | tuple | range):
        return together_with(", ", list(map(show, value)))
    if isinstance(value, Mapping):
        if own := getattr(value, "shown_as", ""):
            return str(own)
        for key in ("name", "label"):
            if key in value:
                return show(value[key])
        return together_with(", ", [together_with(": ", [show(key), show(it)]) for key, it in value.items()])
    return "" if value is None else str(value)


def some_of(names: Sequence[str], most: int = 6, between: str = ", ") -> str:
    """A list as a message shows it: a, b and 3 more."""
    rest = len(names) - most
    return between.join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def shortened(text: str, longest: int) -> str:
    """A longer text is cut to that length, and gets an ellipsis."""
    return text[:longest] + ("…" if len(text) > longest else "")


def quoted(value: Any) -> str:
    """A value as a message shows it."""
    text = shortened(show(value), 100)
    if isinstance(value, list | tuple | range):
        return f"[{text}]"
    return "empty" if not text else f"'{text}'" if isinstance(value, str) else text


def as_number(value: Any) -> Number:
    if isinstance(value, int | Fraction):
        return value
    if isinstance(value, str) and not isinstance(number := typed(value.strip()), str):
        return number
    if isinstance(value, Mapping) and "value" in value:
        return as_number(value["value"])
    hint = "write digits, such as 3 or 1.5"
    if value == "":
        hint = (
            "fill it in, or let empty count as 0: (item.cost or 0) in an expression, or defaults: {cost: 0}"
        )
    elif isinstance(value, FieldText) and not re.fullmatch(r"\d+ ?([-–] ?\d+|\+)", value):
        hint += ", with no unit or separator of thousands; to repeat a text, use repeat(text, n) | join"
    elif re.fullmatch(r"\d+ ?([-–] ?\d+|\+)", show(value)):
        hint += "; for the players, use game.min_players or game.max_players"
    raise Problem("wrong-type", f"a number is needed, not {quoted(value)}", hint)


def as_whole(value: Any, least: int = 0) -> int:
    number = as_number(value)
    if number.denominator != 1 or number < least:
        message = f"a whole number of {least} or more is needed, not {quoted(value)}"
        raise Problem("wrong-type", message, f"write a number such as {least + 2}")
    return int(number)


def as_flag(value: Any) -> bool:
    if isinstance(value, str) and value and value.lower() not in TRUTH_WORDS:
        raise Problem("wrong-type", f"yes or no is needed, not {quoted(value)}", "write yes or no")
    return bool(typed(value) if isinstance(value, str) else value)


def as_list(value: Any) -> tuple[Any, ...]:
    if isinstance(value, tuple):
        return value
    if isinstance(value, list | range):
        return tuple(value)
    if isinstance(value, str) and not value:
        return ()
    raise Problem("wrong-type", f"a list is needed, not {quoted(value)}", "write it like [a, b, c]")


def without_case_or_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(sign for sign in letters if not unicodedata.combining(sign))
