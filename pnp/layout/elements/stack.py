"""row and column: elements side by side, sharing out the room."""

from __future__ import annotations

from math import inf
from typing import ClassVar

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.base_elements import Container
from pnp.layout.shrinking import largest_scale
from pnp.template.element import ACROSS, DOWN, Layouter, Surface
from pnp.template.keys import key, keyed
from pnp.text.lines import SHARES, SLACK

ALIGN_HELP, VALIGN_HELP = "where its elements stand across", "where its elements stand down"
ALIGNS, VALIGNS = ("left", "center", "right"), ("top", "middle", "bottom")


@keyed
class Stack(Container):
    """Elements one after another along `axis`. `whole` is the room along it, and `other` the room across."""

    axis: ClassVar[int]

    gap: float = key("mm", "room between its elements", default=0.0)
    align: str = key("choice", ALIGN_HELP, default="", choices=ALIGNS)
    valign: str = key("choice", VALIGN_HELP, default="", choices=VALIGNS)

    @property
    def _gaps(self) -> float:
        return self.gap * max(len(self.children) - 1, 0)

    def _needs(
        self, layouter: Layouter, whole: float, other: float, scale: float
    ) -> tuple[list[float], list[float]]:
        """The size that each child needs, and the share of what is left that each takes."""
        axis, sizes, shares = self.axis, [], []
        for child in self.children:
            size, grow = child.stated_size(axis, whole), child.grow
            # In a row, text that grows takes what is left, and wraps.
            if size is None and not (grow and axis == ACROSS and whole != inf):
                size = layouter.natural_size(child, axis, other, scale)
            sizes.append(size or 0.0)
            shares.append(grow or float(size is None))
        return sizes, shares

    def _share_out(self, layouter: Layouter, whole: float, other: float, scale: float) -> list[float]:
        (sizes, shares), room = self._needs(layouter, whole, other, scale), whole - self._gaps
        if sum(sizes) > room + SLACK:
            return self._squeezed(whole, sizes, sum(sizes) - room)
        for index, child in enumerate(self.children):
            if (wanted := child.wanted(self.axis, other)) is not None:
                sizes[index], shares[index] = min(wanted, sizes[index] + room - sum(sizes)), 0.0
        growing = {index: share for index, share in enumerate(shares) if share > 0}
        while growing:  # One that needs more than its share keeps its size, and the others share the rest.
            spare = room - sum([size for index, size in enumerate(sizes) if index not in growing])
            unit = spare / sum(growing.values())
            content = {index: share for index, share in growing.items() if sizes[index] <= unit * share}
            if len(content) == len(growing):
                return [
                    unit * growing[index] if index in growing else size for index, size in enumerate(sizes)
                ]
            growing = content
        return sizes

    def _squeezed(self, whole: float, sizes: list[float], excess: float) -> list[float]:
        """Takes the excess from the largest children whose size is not stated."""
        flexible = {
            index for index, child in enumerate(self.children) if child.stated_size(self.axis, whole) is None
        }
        running = [index for index in sorted(flexible) if self.children[index].is_running]
        if self.axis == DOWN and sum(sizes[index] for index in running) >= excess:
            sizes = list(sizes)
            for index in reversed(running):  # What a text that runs on gives up goes to the next side.
                taken = min(sizes[index], excess)
                sizes[index], excess = sizes[index] - taken, excess - taken
            return sizes
        ordered = sorted((sizes[index] for index in flexible), reverse=True)
        if self.axis == DOWN and ordered and ordered[0] > excess:
            largest = sizes.index(ordered[0])  # One text is at fault, so the others keep their room.
            return [size - excess if index == largest else size for index, size in enumerate(sizes)]
        total = 0.0
        for count, (size, next_size) in enumerate(zip(ordered, [*ordered[1:], 0.0], strict=False), 1):
            total += size
            if (cap := (total - excess) / count) >= next_size:
                return [min(size, cap) if index in flexible else size for index, size in enumerate(sizes)]
        return sizes

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        if axis == self.axis:
            sizes, shares = self._needs(layouter, inf, other, scale)
            return None if sizes and all(shares) and not any(sizes) else sum(sizes) + self._gaps
        rooms = [inf] * len(self.children)
        if self.axis == ACROSS and other != inf:
            rooms = self._share_out(layouter, other, inf, scale)
        across = [
            layouter.natural_size(child, axis, room, scale)
            for child, room in zip(self.children, rooms, strict=True)
        ]
        return max([size for size in across if size is not None], default=None if across else 0.0)

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        axis = self.axis
        whole, other = (box.width, box.height) if axis == ACROSS else (box.height, box.width)
        along, across = (self.align, self.valign) if axis == ACROSS else (self.valign, self.align)
        room = whole - self._gaps

        def fits(scale: float) -> bool:
            return sum(self._needs(layouter, whole, other, scale)[0]) <= room + SLACK

        if (
            axis == DOWN
            and not self.is_running
            and (scale := largest_scale(surface.scale, fits)) != surface.scale
        ):
            surface = surface._replace(scale=scale)
        sizes = self._share_out(layouter, whole, other, surface.scale)
        spare, gap = room - sum(sizes), self.gap
        if spare < -2 * SLACK and sizes:
            what = "row" if axis == ACROSS else "column"
            return self.overflowing(layouter, what, axis, whole - spare, box, surface)
        if along == "spread":
            gap += spare / max(len(sizes) - 1, 1)
        pen, share = box[axis] + spare * SHARES.get(along, 0.0), SHARES.get(across, 0.5)
        parts: list[Primitive] = []
        for child, size in zip(self.children, sizes, strict=True):
            offset, extent = layouter.extent_in(child, 1 - axis, other, size, surface.scale, share)
            if axis == ACROSS:
                cell = Box(pen, box.y + offset, size, extent)
            else:
                cell = Box(box.x + offset, pen, extent, size)
            parts += layouter.draw(child, cell, surface)
            pen += size + gap
        return parts


@keyed
class RowElement(Stack):
    """From left to right."""

    axis: ClassVar[int] = ACROSS
    align: str = key("choice", ALIGN_HELP, default="", choices=(*ALIGNS, "spread"))


@keyed
class ColumnElement(Stack):
    """From top to bottom. If it is crowded, all its text shrinks together."""

    axis: ClassVar[int] = DOWN
    valign: str = key("choice", VALIGN_HELP, default="", choices=(*VALIGNS, "spread"))
