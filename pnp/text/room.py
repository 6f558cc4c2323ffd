"""The room for each line of a text that stays inside one outline, or clear of others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.geometry import Point

Contour = Sequence[Point]
Stretch = tuple[float, float]  # From left to right.


class Room(NamedTuple):
    """Points are in millimetres from the top left of the text's box."""

    width: float
    height: float
    inside: Contour = ()  # It must be convex.
    obstacles: Sequence[Sequence[Contour]] = ()
    clearance: float = 0.0  # Round each obstacle.

    def between(self, top: float, bottom: float) -> Stretch:
        """The widest stretch that is free all the way from `top` to `bottom`."""
        left, right = 0.0, self.width
        for y in (top, bottom) if self.inside else ():
            start, end = _reach([self.inside], y, y) or (0.0, 0.0)
            left, right = max(left, start), min(right, end)
        reaches = [_reach(each, top - self.clearance, bottom + self.clearance) for each in self.obstacles]
        free = []
        for start, end in sorted(filter(None, reaches)):
            free.append((left, min(start - self.clearance, right)))
            left = max(left, end + self.clearance)
        return max([*free, (left, right)], key=lambda stretch: stretch[1] - stretch[0])


def _reach(contours: Sequence[Contour], top: float, bottom: float) -> Stretch | None:
    """How far a shape reaches to the left and the right, between two heights."""
    xs = []
    for contour in contours:
        x1, y1 = contour[-1]
        for x2, y2 in contour:
            if top <= y2 <= bottom:
                xs.append(x2)
            xs += [x1 + (y - y1) * (x2 - x1) / (y2 - y1) for y in (top, bottom) if (y1 < y) != (y2 < y)]
            x1, y1 = x2, y2
    return (min(xs), max(xs)) if xs else None
