"""Turns a value from the data into the type that its key needs."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pnp.model.diagnostics import Problem
from pnp.model.length import LENGTH, Length, as_length, as_mm, as_picture_bleed, as_size
from pnp.model.scalars import as_flag, as_list, as_number, as_whole, quoted, show
from pnp.template.paint_syntax import as_position

SHARES_OF_PIECE = ("edges", "mm", "mms", "points")  # In these kinds, 100% is the piece's shorter side.
LARGEST_NUMBER = 10**6
SMALLEST_FACTOR = 0.01
NARROWING_WORDS = {"yes": 0.8, "true": 0.8, "no": 1.0, "false": 1.0}
FILLED_UP = {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1), 4: (0, 1, 2, 3)}  # Which is used where.


def without_percentages(value: object, whole: float) -> object:
    """One length or several, with each percentage given in millimetres."""
    if not isinstance(value, str | tuple) or "%" not in show(value):
        return value
    parts = value if isinstance(value, tuple) else show(value).split()
    lengths = tuple(f"{as_length(part).of(whole):.4f}mm" if "%" in show(part) else part for part in parts)
    return lengths if len(lengths) > 1 else lengths[0]


def _at_least(least: float, size: float, value: object) -> float:
    if size < least:
        raise Problem("wrong-type", f"{quoted(value)} is too small here", "use a larger length")
    return size


def _several_mm(value: object) -> tuple[float, ...]:
    return tuple(map(as_mm, value if isinstance(value, tuple) else show(value).split()))


def _edges(value: object) -> tuple[float, ...]:
    lengths = _several_mm(value)
    if len(lengths) not in FILLED_UP:
        hint = "give one length for all sides, [down, across], or [top, right, bottom, left]"
        raise Problem("wrong-type", f"{quoted(value)} has {len(lengths)} lengths", hint)
    return tuple(lengths[index] for index in FILLED_UP[len(lengths)])


def _extent(value: object) -> Length | str:
    if value == "auto":
        return "auto"
    length = as_length(value)
    _at_least(0.0, min(length), value)
    return length


def _number(value: object) -> float:
    return float(max(min(as_number(value), LARGEST_NUMBER), -LARGEST_NUMBER))


def _share(value: object, least: float, most: float, hint: str) -> float:
    """From 0.8 or 80%."""
    try:
        share = as_length(value).share if "%" in show(value) else _number(value)
    except Problem as problem:
        raise Problem(problem.code, problem.message, hint) from None
    if not least <= share <= most:
        raise Problem("wrong-type", f"{quoted(value)} is not between {least:g} and {most:g}", hint)
    return share


def _narrowing(value: object) -> float:
    word = show(value).lower()
    if word in NARROWING_WORDS:
        return NARROWING_WORDS[word]
    return _share(value, 0.3, 1.0, "write the least width of the letters, like 80%")


def _four_lengths(value: object) -> tuple[Length, ...]:
    """One to four lengths, filled up to four as CSS does."""
    lengths = [as_length(part) for part in (value if isinstance(value, tuple) else _words(value))]
    if not 1 <= len(lengths) <= 4:
        raise Problem("wrong-type", f"{quoted(value)} has {len(lengths)} lengths", "give one to four")
    return tuple(lengths[index] for index in FILLED_UP[len(lengths)])


def _words(value: object) -> list[object]:
    is_one = not isinstance(value, str) or LENGTH.fullmatch(value.strip().lower())
    return [value] if is_one else [*show(value).split()]


def _names(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise Problem("wrong-type", f"names are needed, not {quoted(value)}", "write them like {title: Draw}")
    return value


# By the kind of key. Colours, fonts and styles depend on the game, so the theme converts those.
CONVERSIONS: dict[str, Callable[[object], object]] = {
    "any": lambda value: value,
    "bleed": as_picture_bleed,
    "count": lambda value: as_whole(value, 1),
    "edges": _edges,
    "ems": lambda value: _share(value, 0.0, 10.0, "write 0.5 or 50% for half the text's size"),
    "extent": _extent,
    "factor": lambda value: _share(value, SMALLEST_FACTOR, 1 / SMALLEST_FACTOR, "write it like 1.5, or 150%"),
    "flag": as_flag,
    "length": as_length,
    "lengths": _four_lengths,
    "list": as_list,
    "mm": lambda value: _at_least(0.0, as_mm(value), value),
    "mms": lambda value: tuple(_at_least(0.0, length, value) for length in _several_mm(value)),
    "names": _names,
    "narrowing": _narrowing,
    "number": _number,
    "position": as_position,
    "share": lambda value: _share(value, 0.0, 1.0, "write it like 0.8, or 80%"),
    "size": as_size,
    "points": lambda value: _at_least(0.1, as_mm(value, "pt"), value),
}
