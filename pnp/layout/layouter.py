"""Gives each element its size and its place in a box, and has it drawn."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.geometry import Box, centered, turned
from pnp.drawing.outlines import transformed
from pnp.drawing.primitives import Drawing, Group, Primitive, Slot
from pnp.layout.painting import with_effects
from pnp.model.shape import Shape
from pnp.template.element import ACROSS, DOWN, Assets, Element, Surface

MOST_REMEMBERED = 4_000
NO_SLOT = ("", "no", "false")


class LayoutMemo:
    """What has been worked out for each element. Pieces share it, since they share elements."""

    def __init__(self) -> None:
        self.sizes: dict[tuple[Element, int, float, float], float | None] = {}
        self.parts: dict[tuple[Element, Box, Surface], Sequence[Primitive]] = {}
        self.drawings: dict[tuple[tuple[Element, ...], Box, Surface], Drawing] = {}

    def prune(self) -> None:
        """Most entries serve one piece only. Those that serve many are quickly made again."""
        if len(self.sizes) + len(self.parts) + len(self.drawings) > MOST_REMEMBERED:
            self.sizes.clear()
            self.parts.clear()
            self.drawings.clear()


class BoxLayouter:
    """Lays out one drawing. A result is remembered only if nothing went wrong in it."""

    def __init__(self, assets: Assets, memo: LayoutMemo) -> None:
        self.assets, self._sink, self._memo = assets, assets.sink, memo

    def lay_out(self, elements: tuple[Element, ...], box: Box, surface: Surface) -> Drawing:
        self._memo.prune()
        key = elements, box, surface
        if (drawing := self._memo.drawings.get(key)) is None:
            faults_before = self._sink.fault_count
            if len(elements) == 1 and not elements[0].has_children:
                surface = surface._replace(is_only_element=True)
            drawing = Drawing(box.width, box.height, tuple(self.draw_over(elements, box, surface)))
            if self._sink.fault_count == faults_before:
                self._memo.drawings[key] = drawing
        return drawing

    def natural_size(self, element: Element, axis: int, other: float, scale: float) -> float | None:
        """The size that the element wants along an axis, given the room on the other."""
        if (stated := element.stated_size(axis)) is not None:
            return stated
        key, sizes = (element, axis, other, scale), self._memo.sizes
        if key not in sizes:
            own = 1 - axis if element.is_sideways else axis
            room = (element.stated_size(1 - axis, other) or other) - element.axis_keys[1 - own].margins
            inner = element.measure(self, own, room, scale)
            sizes[key] = None if inner is None else inner + element.axis_keys[own].margins
        return sizes[key]

    def place(self, element: Element, box: Box, scale: float, share: float = 0.0) -> Box:
        """The element's part of a box. `share` places one that has a size and no position: 0.5 centres it."""
        x, width = self.extent_in(element, ACROSS, box.width, box.height, scale, share)
        y, height = self.extent_in(element, DOWN, box.height, width, scale, share)
        return Box(box.x + x, box.y + y, width, height)

    def extent_in(
        self, element: Element, axis: int, whole: float, other: float, scale: float, share: float
    ) -> tuple[float, float]:
        """Where the element starts along one axis of a box, and its size."""
        start, end, center, length, is_natural, _ = element.axis_keys[axis]
        before, after = start.of(whole) if start else 0.0, end.of(whole) if end else 0.0
        size = element.stated_size(axis, whole) if length else None
        if size is None and is_natural:
            size = self.natural_size(element, axis, other, scale)
            size = size and min(size, whole - before - after)
        if size is None:
            size = whole - before - after
        if center:
            return center.of(whole) - size / 2, size
        if start:
            return before, size
        return (whole - after - size if end else (whole - size) * share), size

    def draw_over(self, elements: Sequence[Element], box: Box, surface: Surface) -> list[Primitive]:
        """Each element in its part of the same box, the later ones on top."""
        parts: list[Primitive] = []
        for element in elements:
            parts += self.draw(element, self.place(element, box, surface.scale), surface)
        return parts

    def draw(self, element: Element, box: Box, surface: Surface) -> Sequence[Primitive]:
        key = element, box, surface
        if (parts := self._memo.parts.get(key)) is None:
            faults_before = self._sink.fault_count
            parts = self._draw(element, box.inset(*element.inset) if element.inset else box, surface)
            if self._sink.fault_count == faults_before:
                self._memo.parts[key] = parts
        return parts

    def _draw(self, element: Element, box: Box, surface: Surface) -> list[Primitive]:
        if angle := element.rotate:
            inner = centered(box.center, box.height, box.width) if element.is_sideways else box
            # After a quarter turn the piece's edges still run along the element's, so it can bleed.
            trim = turned(-angle, box.center).box(surface.trim) if surface.trim and angle % 90 == 0 else None
            cut = _turned_shape(surface.cut, -angle) if trim and surface.cut.path else surface.cut
            upright = self._upright(element, inner, surface._replace(trim=trim, cut=cut))
            parts: list[Primitive] = [
                Group(tuple(upright), turned(angle, box.center), origin=element.origin())
            ]
        else:
            parts = self._upright(element, box, surface)
        if element.stamp:
            parts = [Group(tuple(parts), origin=element.origin()._replace(is_stamp=True))]
        if element.slot not in NO_SLOT:
            parts.append(Slot(*box.center, element.slot, element.origin()))
        return parts

    def _upright(self, element: Element, box: Box, surface: Surface) -> list[Primitive]:
        parts = element.draw(self, box, surface)
        if element.shadow or element.stencil or element.opacity < 1 or element.blend != "normal":
            return with_effects(element, parts, box, surface)
        return parts


def _turned_shape(shape: Shape, angle: float) -> Shape:
    return shape._replace(path=transformed(shape.path, turned(angle, (0.5, 0.5))))
