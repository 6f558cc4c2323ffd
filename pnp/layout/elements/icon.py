"""icon: an icon by its name, as large as fits."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.paints import Paint
from pnp.drawing.primitives import Drawing, Primitive
from pnp.layout.painting import outlined, painted
from pnp.layout.proportions import FLIP_HELP, FLIPS, draw_fitted, flipped, size_from_other
from pnp.model.diagnostics import Problem
from pnp.template.element import ACROSS, Assets, Element, Layouter, Surface
from pnp.template.keys import FONT_KEYS, Shadows, key, keyed

ICON_EMS = 1.4


@keyed
class IconElement(Element):
    """With no size, it is a little taller than the text around it."""

    name: str = key("text", "an icon's name; empty draws nothing", default="", main=True)
    color: Paint | None = key("paint", FONT_KEYS["color"].help, default=None)
    outline: Shadows | None = key("outline", FONT_KEYS["outline"].help, default=None)
    flip: str = key("choice", FLIP_HELP, default="none", choices=tuple(FLIPS))
    drawing: Drawing | None = None

    def prepare(self, assets: Assets) -> Element:
        if not (name := self.name.strip(":")):
            return self
        if (drawing := assets.icon(name, self.text_style.color)) is None:
            raise Problem("missing-icon", f"there is no icon '{name}'", assets.icon_hint(name))
        return self.replace(drawing=drawing)

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        if self.drawing is None:
            return 0.0
        ratio = self.drawing.width / self.drawing.height if axis == ACROSS else 1.0
        return size_from_other(self, self.drawing, axis, other) or ICON_EMS * self.text_style.size * ratio

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        origin, style = self.origin(self.name), self.text_style
        parts = flipped(draw_fitted(self.drawing, box, origin), self.flip, box, origin)
        if self.drawing and style.pattern:
            parts = painted(
                parts, style.pattern, box.fitting(self.drawing.width, self.drawing.height), origin
            )
        return outlined(parts, style, origin)
