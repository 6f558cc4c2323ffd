"""What `shape:` says, to a Shape and the way in which its size is measured."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from pnp.model.diagnostics import Problem
from pnp.model.keys import as_choice
from pnp.model.scalars import quoted, show
from pnp.model.shape import Shape, regular

SAME_SHAPE = {"square": "rect", "oval": "round"}
MOST_SIDES = 100


class Figure(NamedTuple):
    """A shape, and the width and height that it has for each millimetre of a size that is one length."""

    shape: Shape
    width: float = 1.0
    height: float = 1.0


def by_longer_side(shape: Shape, tallness: float) -> Figure:
    return Figure(shape, 1 / max(tallness, 1.0), min(tallness, 1.0))


def as_figure(value: Any, names: tuple[str, ...]) -> Figure:
    if "rect" in names and (found := re.fullmatch(r"polygon\(\s*([0-9]{1,9})\s*\)", show(value).strip())):
        if not 3 <= int(found[1]) <= MOST_SIDES:
            raise Problem("wrong-type", f"{quoted(value)} cannot be cut", f"give 3 to {MOST_SIDES} sides")
        return by_longer_side(*regular(int(found[1])))
    name = as_choice(value, names)
    return by_longer_side(*regular(3)) if name == "triangle" else Figure(Shape(SAME_SHAPE.get(name, name)))
