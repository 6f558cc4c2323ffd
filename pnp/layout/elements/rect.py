"""rect: a rectangle that fills its box."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.paints import Paint
from pnp.drawing.primitives import Primitive
from pnp.layout.base_elements import Rounded, filled_box
from pnp.layout.cuts import Cuttable
from pnp.template.element import Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class RectElement(Rounded, Cuttable):
    """`fill` wins over the main key."""

    paint: Paint | None = key("paint", "its colour, or none", default=None, main=True)
    fill: Paint | None = key("paint", "another way to give its colour", default=None)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        fill, radius = self.fill or self.paint, self.radius_in(box)
        if self.cut != "none":
            return self.cut_along(rectangle(box, radius))
        parts = filled_box(self, box, radius, fill, surface) if fill else []
        return [*parts, *self.stroked(rectangle(box, radius), box)] if self.stroke else parts
