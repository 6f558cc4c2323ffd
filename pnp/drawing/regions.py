"""Tells whether a point lies inside an outline."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point, around
from pnp.drawing.outlines import Outline, flattened

CORE_MARGIN = 0.15  # Of the shorter side. It keeps a core clear of round corners.


class Region(NamedTuple):
    """`core` is a box that no edge crosses, so most points need no walk along the edges."""

    contours: list[list[Point]]
    box: Box
    core: Box | None
    even_odd: bool

    def holds(self, x: float, y: float) -> bool:
        if self.core and self.core.holds(x, y):
            return True
        winding = 0
        for contour in self.contours:
            x1, y1 = contour[-1]
            for x2, y2 in contour:
                if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                    winding += 1 if y2 > y1 else -1
                x1, y1 = x2, y2
        return bool(winding % 2 if self.even_odd else winding)


@lru_cache(maxsize=2048)
def region_of(outline: Outline, even_odd: bool = False) -> Region:
    contours = flattened(outline)
    box = around(point for contour in contours for point in contour)
    region, core = Region(contours, box, None, even_odd), box.grown(-CORE_MARGIN * min(box.width, box.height))
    is_clear = all(_stays_outside(contour, core) for contour in contours)
    return region._replace(core=core) if is_clear and region.holds(*core.center) else region


def _stays_outside(contour: list[Point], box: Box) -> bool:
    """Whether each edge lies wholly to one side of the box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return all(
        max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom
        for (x1, y1), (x2, y2) in zip(contour, [*contour[1:], contour[0]], strict=True)
    )
