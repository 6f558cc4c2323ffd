"""What `shape:` says, to a Shape and the way in which its size is measured."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

from pnp.drawing.areas import (
    Area,
    area_of,
    area_within,
    box_of,
    crosses_itself,
    joined,
    outline_round,
    parts_of,
)
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import CLOSE, Outline, flattened, hexagon, polygon
from pnp.drawing.path_data import parse_path
from pnp.drawing.shapes import in_unit_box
from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.keys import as_choice
from pnp.model.scalars import quoted, show
from pnp.model.shape import RECT, Shape, regular, through

SAME_SHAPE = {"square": "rect", "oval": "round"}
HEX_LENGTH = 2 / sqrt(3)  # From point to point, if it is 1 from side to side.
NUMBER = r"([+-]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+))%?"
EXAMPLES = "polygon(5), polygon(0 0, 4 0, 0 3), polyomino(X. / XX), path(M0 0 H4 V3 Z) or icon(heart)"
THINNEST = 1e-3  # The shorter side as a share of the longer.


class SizedShape(NamedTuple):
    """A shape, and the width and height that it has for each millimetre of a size that is one length."""

    shape: Shape
    width: float = 1.0
    height: float = 1.0
    has_proportions: bool = False  # It keeps them within its kind's usual size, and does not fill that.


def by_longer_side(shape: Shape, tallness: float) -> SizedShape:
    return SizedShape(shape, 1 / max(tallness, 1.0), min(tallness, 1.0), True)


def _hexagon(width: float, height: float) -> SizedShape:
    """With a path, so that it points the same way in any box."""
    shape, _ = through(flattened(hexagon(Box(0, 0, width, height)))[0], "hex")
    return SizedShape(shape, width, height, True)


def as_figure(value: Any, names: tuple[str, ...]) -> SizedShape:
    if "rect" not in names:
        return SizedShape(Shape(as_choice(value, names)))
    if isinstance(value, str) and "(" in value:
        return _from_function(str(value).strip())
    name = show(value).strip().lower()
    if name not in names:
        hint = suggest(name, names, f"write {', '.join(names)}, {EXAMPLES}")
        raise Problem("wrong-type", f"{quoted(value)} is not a shape", hint)
    if name == "triangle":
        return by_longer_side(*regular(3))
    if name == "hex-flat":
        return _hexagon(HEX_LENGTH, 1.0)
    if name == "hex-pointy":
        return _hexagon(1.0, HEX_LENGTH)
    return SizedShape(Shape(SAME_SHAPE.get(name, name)))


@lru_cache(maxsize=256)
def _from_function(text: str) -> SizedShape:
    name, _, rest = text.partition("(")
    name = name.strip().lower()
    if name not in FUNCTIONS:
        hint = suggest(name, FUNCTIONS, f"write it like {EXAMPLES}")
        raise Problem("wrong-type", f"{quoted(text)} is not a shape", hint)
    if not rest.endswith(")"):
        hint = "end it with ); inside { }, put the whole shape in quotes"
        raise Problem("wrong-type", f"the shape {quoted(text)} has no closing bracket", hint)
    return FUNCTIONS[name](rest[:-1].strip().strip("\"'"))


def _check_count(count: int, what: str) -> None:
    if count > limits.SHAPE_PARTS:
        raise Problem("limit", f"a shape has over {limits.SHAPE_PARTS:,} {what}", "simplify it")


def _polygon(text: str) -> SizedShape:
    found = [re.fullmatch(NUMBER, word) for word in text.replace(",", " ").split()]
    numbers = [float(match[1]) for match in found if match]
    _check_count(len(numbers) // 2, "corners")
    if len(found) == len(numbers) == 1 and numbers[0].is_integer() and numbers[0] >= 3:
        _check_count(sides := int(numbers[0]), "corners")
        return SizedShape(RECT, has_proportions=True) if sides == 4 else by_longer_side(*regular(sides))
    if len(numbers) < max(len(found), 6) or len(numbers) % 2:
        hint = (
            "give three or more sides, like polygon(5), or corners with no unit, like polygon(0 0, 4 0, 0 3)"
        )
        raise Problem("wrong-type", f"{quoted(text)} is not a polygon", hint)
    return _traced("polygon", polygon(zip(numbers[::2], numbers[1::2], strict=True)), text)


def _path(text: str) -> SizedShape:
    outline = parse_path(text)
    _check_count(len(outline), "steps")
    return _traced("path", outline if outline[-1:] == (CLOSE,) else (*outline, CLOSE), text)


def _traced(name: str, outline: Outline, text: str) -> SizedShape:
    """A single contour that does not cross itself is kept as it is, with its curves."""
    contours = flattened(outline)
    if any(map(crosses_itself, contours)):
        hint = "go once round the edge, in order"
        raise Problem("wrong-type", f"the outline {quoted(text)} crosses itself or encloses nothing", hint)
    area = area_of(outline)
    box = _box_of_one_piece(area, text, "make its parts overlap in one outline, or make each an item")
    path = in_unit_box(outline if len(contours) == 1 else outline_round(area), box)
    return by_longer_side(Shape(name, path), box.height / box.width)


def _box_of_one_piece(area: Area, text: str, hint: str) -> Box:
    parts = parts_of(area)
    if len(parts) > 1:
        raise Problem("wrong-type", f"the shape {quoted(text)} would fall into {len(parts)} parts", hint)
    if not parts or min((box := box_of(area))[2:]) < THINNEST * max(box[2:]):
        raise Problem("wrong-type", f"the shape {quoted(text)} encloses nothing", f"write it like {EXAMPLES}")
    return box


def _polyomino(text: str) -> SizedShape:
    """Spaces part rows too, since YAML folds the lines of plain text into one."""
    rows = text.replace("/", " ").split()
    _check_count(sum(map(len, rows)), "squares")
    if not all(re.fullmatch(r"(?:[^\W_]|[#.])+", row) for row in rows) or len(set(map(len, rows))) != 1:
        hint = "write rows of one length, with a letter for a square and a dot for a gap: polyomino(X. / XX)"
        raise Problem("wrong-type", f"{quoted(text)} is not a polyomino", hint)
    squares = [Box(x, y, 1, 1) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."]
    area = joined(area_within(square.corners) for square in squares)
    box = _box_of_one_piece(area, text, "each square must share a side with another")
    is_full = len(squares) == box.width * box.height
    shape = RECT if is_full else Shape("polyomino", in_unit_box(outline_round(area), box))
    return SizedShape(shape, box.width, box.height, True)


def _icon(text: str) -> SizedShape:
    if not text.strip(":"):
        raise Problem("wrong-type", "icon() names no icon", "write it like icon(heart)")
    return SizedShape(Shape("icon", icon=text.strip(":")), has_proportions=True)


FUNCTIONS: dict[str, Callable[[str], SizedShape]] = {
    "polygon": _polygon,
    "polyomino": _polyomino,
    "path": _path,
    "icon": _icon,
}
