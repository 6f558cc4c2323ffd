"""ellipse: a circle or an ellipse that fills its box."""

from __future__ import annotations

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import ellipse
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.base_elements import Stroked
from pnp.layout.bleed import BLEED
from pnp.template.element import Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class EllipseElement(Stroked):
    """`fill` wins over the main key."""

    paint: Color | None = key("color", "its colour, or none", default=None, main=True)
    fill: Color | None = key("color", "another way to give its colour", default=None)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        parts: list[Primitive] = []
        if fill := self.fill or self.paint:
            is_the_trim = surface.shape == "round" and box == surface.trim
            parts.append(Path(ellipse(box.grown(BLEED) if is_the_trim else box), fill, origin=self.origin()))
        return [*parts, self.stroked(ellipse(box))] if self.stroke else parts
