"""group: elements laid over one another."""

from __future__ import annotations

from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Group, Primitive
from pnp.layout.base_elements import Container
from pnp.template.element import Element, Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class GroupElement(Container):
    """It is as large as the child that reaches furthest."""

    design_size: tuple[float, ...] | None = key(
        "size", "the size of piece that its contents are written for; on any other they scale", default=None
    )
    zoom: float = 1.0  # Worked out from `design_size`.

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        sizes = [
            (size + _offsets(child, axis)) * self.zoom
            for child in self.children
            if (
                size := layouter.natural_size(
                    child, axis, other / self.zoom - _offsets(child, 1 - axis), scale
                )
            )
            is not None
        ]
        return max(sizes, default=None)

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if self.zoom == 1:
            return layouter.draw_over(self.children, box, surface)
        shrink = moved(0.0, 0.0, 1 / self.zoom)
        surface = surface._replace(
            trim=surface.trim and shrink.box(surface.trim), bleed=surface.bleed / self.zoom
        )
        parts = layouter.draw_over(self.children, shrink.box(box), surface)
        return [Group(tuple(parts), moved(0.0, 0.0, self.zoom), origin=self.origin())]


def _offsets(child: Element, axis: int) -> float:
    placing = child.axis_keys[axis]
    return sum(offset.mm for offset in (placing.start, placing.end) if offset)
