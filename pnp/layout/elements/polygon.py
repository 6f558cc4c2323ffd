"""polygon: a shape through points, a regular polygon, or a star."""

from __future__ import annotations

from math import cos, pi, sin

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import polygon
from pnp.drawing.primitives import Primitive
from pnp.layout.figures import ClosedShape, Points, as_points, points_in
from pnp.model import limits
from pnp.model.length import Length
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class PolygonElement(ClosedShape):
    """`points` are worked out from `corners`."""

    corners: object = key(
        "any", "its points, like 0,0 100%,0 50%,100%; or a number of equal sides", default="", main=True
    )
    star: float | None = key(
        "number", "makes a star, whose inner corners lie at this share of the radius", default=None
    )
    points: Points = ()

    def prepare(self, assets: Assets) -> Element:
        if not (isinstance(self.corners, int) and 3 <= self.corners <= limits.ELEMENTS):
            return self.replace(points=as_points(self.corners))
        radii = ([0.5] if self.star is None else [0.5, self.star / 2]) * self.corners
        angles = [2 * pi * index / len(radii) for index in range(len(radii))]
        points = [
            (Length(0, 0.5 + radius * sin(angle)), Length(0, 0.5 - radius * cos(angle)))
            for radius, angle in zip(radii, angles, strict=True)
        ]
        return self.replace(points=points)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        return self.painted(polygon(points_in(box, self.points)), surface)
