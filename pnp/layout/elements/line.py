"""line: a line through points, a rule, or an arrow."""

from __future__ import annotations

from math import atan2, cos, sin

from pnp.drawing.geometry import Box, around
from pnp.drawing.outlines import polygon, polyline
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.bleed import bled_line
from pnp.layout.cuts import Cuttable
from pnp.layout.figures import Points, as_points, points_in
from pnp.layout.painting import own_color, painted
from pnp.model.diagnostics import Problem
from pnp.model.scalars import show
from pnp.template.element import ACROSS, Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed

RULES = {"across": "0,50% 100%,50%", "down": "50%,0 50%,100%"}


@keyed
class LineElement(Cuttable):
    """`points` are worked out from `course`."""

    course: object = key(
        "any", "its points; or across or down, for a rule through the middle", default="across", main=True
    )
    arrow: bool = key("flag", "yes ends it in an arrowhead", default=False)
    points: Points = ()

    def prepare(self, assets: Assets) -> Element:
        if self.cut == "hole":
            raise Problem("wrong-type", "a line cannot be a hole", "write cut: slit, or use a polygon")
        return self.replace(points=as_points(RULES.get(show(self.course), self.course)))

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        """A rule is as thick as its stroke."""
        return self.stroke_width if self.course == ("down" if axis == ACROSS else "across") else None

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        points = points_in(box, self.points)
        if self.cut != "none":
            return self.cut_along(polyline(points))
        if not self.arrow:
            return self.stroked(polyline(bled_line(points, surface)), around(points))
        (px, py), (x, y) = points[-2:]
        angle, size = atan2(y - py, x - px), 1.2 + 2.5 * self.stroke_width
        barbs = [(x - size * cos(angle + side), y - size * sin(angle + side)) for side in (-0.5, 0.5)]
        neck = x - 0.8 * size * cos(angle), y - 0.8 * size * sin(angle)
        paint, origin, box = self.stroke or self.text_style.color, self.origin(), around(points)
        head = Path(polygon([(x, y), *barbs]), own_color(paint), origin=origin)
        shaft = self.stroked(polyline([*points[:-1], neck]), box)
        return shaft + painted([head], paint, box.grown(self.stroke_width / 2), origin)
