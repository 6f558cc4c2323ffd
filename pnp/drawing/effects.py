"""What a group can do to its children. Without its effect, a group is a fair flat likeness of itself."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, Point, Transform

BLEND_MODES = (
    "normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
    "hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity",
)  # fmt: skip


class Stop(NamedTuple):
    offset: float
    color: Color


Stops = tuple[Stop, ...]  # In order, from offset 0 to offset 1.


@dataclass(frozen=True, slots=True)
class Gradient:
    """Paints the children with a gradient, in place of their own colour.

    Before `transform`, a linear one runs from x = 0 to x = 1, and a radial one from (0, 0) to a radius of 1.
    """

    stops: Stops
    transform: Transform
    is_radial: bool = False

    @property
    def is_opaque(self) -> bool:
        return all(stop.color.alpha == 255 for stop in self.stops)

    def color_at(self, x: float, y: float) -> Color:
        x, y = self.transform.undo(x, y)
        return color_among(self.stops, hypot(x, y) if self.is_radial else x)


@dataclass(frozen=True, slots=True)
class Fade:
    """Lays the children, as one picture, on what is behind them."""

    opacity: float = 1.0
    blend: str = "normal"


@dataclass(frozen=True, slots=True)
class Shadow:
    """The children's shape in one colour, behind them or inside them. A text's outline has only a spread."""

    color: Color
    dx: float = 0.0
    dy: float = 0.0
    blur: float = 0.0  # As in CSS: twice the standard deviation.
    spread: float = 0.0
    is_inner: bool = False


@dataclass(frozen=True, slots=True)
class Blur:
    """Shows only the children's shape, blurred. With `inverted_in`, it shows the rest of that box instead."""

    color: Color
    radius: float
    inverted_in: Box | None = None


@dataclass(frozen=True, slots=True)
class Curve:
    """Bends a line of text: its x is the distance along these points, and its y is the distance from them."""

    points: tuple[Point, ...]


def color_among(stops: Stops, offset: float) -> Color:
    if offset <= 0:
        return stops[0].color
    for before, after in pairwise(stops):
        if offset < after.offset:
            return after.color.mixed(before.color, (offset - before.offset) / (after.offset - before.offset))
    return stops[-1].color


def mean_color(stops: Stops) -> Color:
    """The gradient as one flat colour."""
    sums = [0.0] * 4
    for before, after in pairwise(stops):
        for channel in range(4):
            sums[channel] += (
                (before.color[channel] + after.color[channel]) / 2 * (after.offset - before.offset)
            )
    return Color(*map(round, sums))
