"""The room for each line of a text that stays inside one outline, or clear of others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.geometry import Point

Contour = Sequence[Point]
Stretch = tuple[float, float]  # From left to right.
FAR = 1e6


class Room(NamedTuple):
    """Points are in millimetres from the top left of the text's box."""

    width: float
    height: float
    inside: Contour = ()  # It must be convex.
    obstacles: Sequence[Sequence[Contour]] = ()
    clearance: float = 0.0  # Round each obstacle.
    within: Sequence[Contour] | None = None  # In place of `inside`: an outline with bays or holes.

    def between(self, top: float, bottom: float) -> Stretch:
        """The widest stretch that is free all the way from `top` to `bottom`."""
        left, right = 0.0, self.width
        for y in (top, bottom) if self.inside else ():
            start, end = _reach([self.inside], y, y) or (0.0, 0.0)
            left, right = max(left, start), min(right, end)
        reaches = [_reach(each, top - self.clearance, bottom + self.clearance) for each in self.obstacles]
        blocked = [(start - self.clearance, end + self.clearance) for start, end in filter(None, reaches)]
        if self.within is not None:
            blocked += _outside(self.within, top, bottom)
        free = []
        for start, end in sorted(blocked):
            free.append((left, min(start, right)))
            left = max(left, end)
        return max([*free, (left, right)], key=lambda stretch: stretch[1] - stretch[0])


def _outside(contours: Sequence[Contour], top: float, bottom: float) -> list[Stretch]:
    """The stretches that are not inside an outline all the way from `top` to `bottom`."""
    edges = [(contour[index - 1], point) for contour in contours for index, point in enumerate(contour)]
    edges = [
        edge for edge in edges if min(edge[0][1], edge[1][1]) < bottom and max(edge[0][1], edge[1][1]) > top
    ]
    y = (top + bottom) / 2
    crossings = [
        x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges if (y1 < y) != (y2 < y)
    ]
    ends = [-FAR, *sorted(crossings), FAR]
    crossed = filter(None, (_reach([edge], top, bottom) for edge in edges))
    return [*zip(ends[::2], ends[1::2], strict=True), *crossed]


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
