"""ellipse: a circle or an ellipse that fills its box."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import Outline, ellipse
from pnp.drawing.paints import Paint
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.cuts import Cuttable
from pnp.layout.painting import own_color, painted
from pnp.template.element import Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class EllipseElement(Cuttable):
    """`fill` wins over the main key."""

    paint: Paint | None = key("paint", "its colour, or none", default=None, main=True)
    fill: Paint | None = key("paint", "another way to give its colour", default=None)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if self.cut != "none":
            return self.cut_along(ellipse(box))
        parts: list[Primitive] = []
        if fill := self.fill or self.paint:
            is_the_trim = surface.shape == "round" and box == surface.trim
            outline = ellipse(box.grown(surface.bleed) if is_the_trim else box)
            parts = painted([Path(outline, own_color(fill), origin=self.origin())], fill, box, self.origin())
        return [*parts, *self.stroked(ellipse(box), box)] if self.stroke else parts

    def outline_in(self, box: Box) -> Outline:
        return ellipse(box)
