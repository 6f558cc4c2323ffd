"""path: a shape from SVG path data."""

from __future__ import annotations

from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import Outline, transformed
from pnp.drawing.path_data import parse_path
from pnp.drawing.primitives import Primitive
from pnp.drawing.shapes import outline_of
from pnp.layout.figures import ClosedShape
from pnp.model.diagnostics import Problem
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class PathElement(ClosedShape):
    """`outline` is parsed from `data`."""

    data: str = key(
        "text",
        "SVG path data, in millimetres from its box's corner; crossing parts make holes; or piece",
        default="",
        main=True,
    )
    view: tuple[float, ...] | None = key(
        "mms", "the path's own size, or width and height: it is then scaled to its box", default=None
    )
    outline: Outline = ()

    def prepare(self, assets: Assets) -> Element:
        if self.data == "piece":
            return self
        outline = parse_path(self.data)
        if self.view is not None and min(self.view, default=0) <= 0:
            raise Problem(
                "wrong-type", "a path's view must be more than 0", "write view: 24, or view: [40, 20]"
            )
        return self.replace(outline=outline)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if self.data == "piece":
            return self.painted(self._edge(box, surface), surface._replace(trim=None))
        scale = 1.0
        if self.view:
            box = box.fitting(self.view[0], self.view[-1])
            scale = box.width / self.view[0]
        return self.painted(transformed(self.outline, moved(box.x, box.y, scale)), surface, scale)

    def _edge(self, box: Box, surface: Surface) -> Outline:
        """The piece's outline, moved inwards by `inset`. With no inset and no stroke, it bleeds."""
        whole = surface.trim or (box.inset(*(-edge for edge in self.inset)) if self.inset else box)
        inset = max(self.inset or (0.0,))
        bleeds = surface.trim and not inset and not self.stroke and self.cut == "none"
        return outline_of(surface.cut, whole, surface.bleed if bleeds else -inset)
