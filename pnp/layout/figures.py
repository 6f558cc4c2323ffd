"""What polygon, line and path share: points, and a fill that follows the text colour."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import Outline
from pnp.drawing.paints import Paint
from pnp.drawing.primitives import Primitive
from pnp.drawing.regions import region_of
from pnp.layout.base_elements import filled
from pnp.layout.cuts import Cuttable
from pnp.model.diagnostics import Problem
from pnp.model.length import Length, as_length
from pnp.model.scalars import quoted, show
from pnp.template.element import Surface
from pnp.template.keys import key, keyed

Points = Sequence[tuple[Length, Length]]


@keyed
class ClosedShape(Cuttable):
    """A closed shape of any outline."""

    fill: Paint | Literal["unset"] | None = key(
        "paint", "its colour; the text colour if it has no stroke", default="unset"
    )

    def painted(self, outline: Outline, surface: Surface, scale: float = 1.0) -> list[Primitive]:
        if self.cut != "none":
            return self.cut_along(outline)
        usual = None if self.stroke else self.text_style.pattern or self.text_style.color
        fill = usual if isinstance(self.fill, str) else self.fill
        box = region_of(outline).box if outline else Box(0.0, 0.0, 0.0, 0.0)
        parts = filled(self, outline, box, fill, surface, even_odd=True) if fill else []
        return [*parts, *self.stroked(outline, box, True, scale)] if self.stroke else parts


def as_points(value: object) -> Points:
    """From [[x, y], …], or from text like "0,0 100%,0 50%,100%"."""
    if isinstance(value, tuple):
        pairs = list(value)
    else:
        pairs = [pair.split(",") for pair in re.sub(r",\s+", ",", show(value)).split()]
    if len(pairs) < 2 or any(not isinstance(pair, list | tuple) or len(pair) != 2 for pair in pairs):
        raise Problem(
            "wrong-type", f"{quoted(value)} is not two or more points", "write them like 0,0 100%,50%"
        )
    return [(as_length(x), as_length(y)) for x, y in pairs]


def points_in(box: Box, points: Points) -> list[Point]:
    return [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in points]
