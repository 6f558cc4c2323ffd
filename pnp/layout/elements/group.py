"""group: elements laid over one another."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.base_elements import Container
from pnp.template.element import Element, Layouter, Surface
from pnp.template.keys import keyed


@keyed
class GroupElement(Container):
    """It is as large as the child that reaches furthest."""

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        sizes = [
            size + _offsets(child, axis)
            for child in self.children
            if (size := layouter.natural_size(child, axis, other - _offsets(child, 1 - axis), scale))
            is not None
        ]
        return max(sizes, default=None)

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        return layouter.draw_over(self.children, box, surface)


def _offsets(child: Element, axis: int) -> float:
    placing = child.axis_keys[axis]
    return sum(offset.mm for offset in (placing.start, placing.end) if offset)
