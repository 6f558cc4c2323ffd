"""Paints as a layout states them, before they have a box to fill."""

from __future__ import annotations

from dataclasses import dataclass
from math import cos, hypot, radians, sin, sqrt

from pnp.drawing.color import Color
from pnp.drawing.effects import Gradient, Stops, mean_color
from pnp.drawing.geometry import Box, Transform
from pnp.drawing.primitives import Drawing
from pnp.model.length import Length

TINY = 1e-3  # A gradient is never shorter than this, so that its transform can be undone.


@dataclass(frozen=True, slots=True)
class LinearPaint:
    """It runs at `angle`, clockwise from up, or else towards `corner`, whose signs say which one that is."""

    stops: Stops
    angle: float = 180.0
    corner: tuple[int, int] | None = None

    @property
    def flat(self) -> Color:
        return mean_color(self.stops)

    def within(self, box: Box) -> Gradient:
        """As in CSS, its ends just touch the box's corners."""
        width, height = max(box.width, TINY), max(box.height, TINY)
        dx, dy = sin(radians(self.angle)), -cos(radians(self.angle))
        if self.corner:
            dx, dy = (
                self.corner[0] * height / hypot(width, height),
                self.corner[1] * width / hypot(width, height),
            )
        length = abs(width * dx) + abs(height * dy)
        (x, y), dx, dy = box.center, round(dx * length, 9), round(dy * length, 9)
        return Gradient(self.stops, Transform(dx, dy, -dy, dx, x - dx / 2, y - dy / 2))


@dataclass(frozen=True, slots=True)
class RadialPaint:
    stops: Stops
    is_circle: bool = False
    extent: str = "farthest-corner"
    center: tuple[Length, Length] = (Length(0.0, 0.5), Length(0.0, 0.5))

    @property
    def flat(self) -> Color:
        return mean_color(self.stops)

    def within(self, box: Box) -> Gradient:
        x, y = self.center[0].of(box.width), self.center[1].of(box.height)
        pick = min if self.extent.startswith("closest") else max
        rx, ry = pick(abs(x), abs(box.width - x)), pick(abs(y), abs(box.height - y))
        if self.is_circle:
            rx = ry = hypot(rx, ry) if self.extent.endswith("corner") else pick(rx, ry)
        elif self.extent.endswith("corner"):
            rx, ry = rx * sqrt(2), ry * sqrt(2)
        at = Transform(max(rx, TINY), 0.0, 0.0, max(ry, TINY), box.x + x, box.y + y)
        return Gradient(self.stops, at, is_radial=True)


@dataclass(frozen=True, slots=True)
class TexturePaint:
    """A picture or an icon, repeated. `tile` is loaded when the element is prepared."""

    name: str
    flat: Color
    width: float | None = None
    gap: float | None = None
    angle: float = 0.0
    tile: Drawing | None = None


Pattern = LinearPaint | RadialPaint | TexturePaint
Paint = Color | Pattern


def flat_color(paint: Paint) -> Color:
    return paint if isinstance(paint, Color) else paint.flat
