"""Where black text can print on top of the colour behind it, so that a shifted plate leaves no white rim."""

from __future__ import annotations

import numpy as np

from pnp.drawing.bounds import bounds_of
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import Outline, rectangle
from pnp.drawing.primitives import Path
from pnp.paint.press.flatten import PageCells, PlacedPart

CORNER = 0.3  # The share of its radius by which a round corner cuts into a box.


class InkMap:
    """At most how much cyan, magenta and yellow lies on each part of a page so far."""

    def __init__(self, page: Box, ink_limit: int) -> None:
        self._grid, self._room = PageCells(page), ink_limit / 100 - 1

    def has_room_for_black(self, box: Box) -> bool:
        return bool(self._grid.under(box).max(initial=0) <= self._room)

    def add_picture(self, box: Box, colored: np.ndarray) -> None:
        if not (cells := self._grid.under(box)).size:
            return
        for axis in (0, 1):
            # Each cell takes the most of its block and the next ones, as the two grids do not line up.
            count, last = cells.shape[axis], colored.shape[axis] - 1
            own, reach = np.arange(count) * (last + 1) // count, (last + 1) // count + 2
            near = [colored.take(np.clip(own + step, 0, last), axis) for step in range(-reach, reach + 1)]
            colored = np.maximum.reduce(near)
        np.maximum(cells, colored, out=cells)

    def add_shape(self, leaf: PlacedPart, colored: float) -> None:
        cells = self._grid.under(leaf.box)
        np.maximum(cells, colored, out=cells)
        if hidden := _surely_hidden(leaf):
            inner = hidden.grown(-1 / self._grid.per_mm)
            if min(inner[2:]) > 0:
                self._grid.under(inner)[:] = colored


def _surely_hidden(leaf: PlacedPart) -> Box | None:
    """A box that a panel fills, so that the ink under it no longer counts."""
    part, at = leaf.part, leaf.at
    is_upright = abs(at.a * at.b) + abs(at.c * at.d) < 1e-9
    if not (
        isinstance(part, Path)
        and part.fill
        and part.fill.alpha
        and is_upright
        and (own := _inside_rectangle(part.outline))
    ):
        return None
    hidden = at.box(own)
    for clip in leaf.clips:
        if (inside := _inside_rectangle(clip)) is None:
            return None
        hidden = hidden.shared(inside)
    return hidden


def _inside_rectangle(outline: Outline) -> Box | None:
    if len(outline) > 10 or (box := bounds_of([Path(outline)])) is None:
        return None
    radius = outline[0][1][0] - box.x
    own, wanted = ([n for _, step in steps for n in step] for steps in (outline, rectangle(box, radius)))
    return box.grown(-CORNER * radius) if len(own) == len(wanted) and np.allclose(own, wanted) else None
