"""A layouter that notes where each element lands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.geometry import IDENTITY, Box, Transform, centered, moved, turned
from pnp.drawing.primitives import Drawing, Primitive
from pnp.layout.base_elements import Boxed
from pnp.layout.elements.group import GroupElement
from pnp.layout.layouter import BoxLayouter, LayoutMemo
from pnp.template.element import Assets, Element, Surface

NO_EDGES = (0.0, 0.0, 0.0, 0.0)


class PlacedElement(NamedTuple):
    """Its boxes are in the lengths that the layout is written in, and `at` takes them onto the piece."""

    element: Element
    box: Box  # With its inset, and before it is rotated.
    room: Box  # What its distances are measured from.
    at: Transform
    parent: int  # Its container's index among the placements, or -1.
    parts: Sequence[Primitive] = ()  # What it drew.


class Tracer(BoxLayouter):
    """It remembers no drawn element, since each must be seen in each of its places."""

    def __init__(self, assets: Assets) -> None:
        super().__init__(assets, LayoutMemo())
        self.placements: list[PlacedElement] = []
        self.drawing: Drawing | None = None
        self._parent, self._room, self._at = -1, Box(0.0, 0.0, 0.0, 0.0), IDENTITY

    def lay_out(self, elements: tuple[Element, ...], box: Box, surface: Surface) -> Drawing:
        self._room = box
        self.drawing = super().lay_out(elements, box, surface)
        return self.drawing

    def draw(self, element: Element, box: Box, surface: Surface) -> Sequence[Primitive]:
        outer = self._parent, self._room, self._at
        self.placements.append(PlacedElement(element, box, self._room, self._at, self._parent))
        self._parent = index = len(self.placements) - 1
        self._room, self._at = _inside(element, box, self._at)
        self._memo.parts.clear()
        try:
            parts = super().draw(element, box, surface)
            self.placements[index] = self.placements[index]._replace(parts=tuple(parts))
            return parts
        finally:
            self._parent, self._room, self._at = outer


def _inside(element: Element, box: Box, at: Transform) -> tuple[Box, Transform]:
    """The room of an element's children, and what takes that onto the piece."""
    box = box.inset(*element.inset or NO_EDGES)
    if element.rotate:
        at = turned(element.rotate, box.center).then(at)
        box = centered(box.center, box.height, box.width) if element.is_sideways else box
    if isinstance(element, Boxed) and element.padding:
        box = box.inset(*element.padding)
    if isinstance(element, GroupElement) and element.zoom != 1:
        return moved(0.0, 0.0, 1 / element.zoom).box(box), moved(0.0, 0.0, element.zoom).then(at)
    return box, at
