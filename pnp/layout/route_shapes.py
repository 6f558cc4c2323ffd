"""The geometry of a route: its curve, its lanes, where it meets a place, and its spaces."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, degrees, dist, pi, sin, tan, tau

from pnp.drawing.geometry import Point, between, centered, turned
from pnp.drawing.outlines import Outline, polygon, rectangle, transformed
from pnp.drawing.regions import Region

CURVE_STEPS = 48
HALVINGS = 16


def _to_the_left(point: Point, start: Point, end: Point, distance: float) -> Point:
    """As seen on the way from start to end."""
    share = distance / (dist(start, end) or 1.0)
    return point[0] + (end[1] - start[1]) * share, point[1] - (end[0] - start[0]) * share


def curve(start: Point, end: Point, bend: float) -> list[Point]:
    """Its middle lies `bend` to the left of the straight line."""
    if not bend:
        return [start, end]
    handle = _to_the_left(between(start, end, 0.5), start, end, 2 * bend)
    shares = (step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
    return [between(between(start, handle, t), between(handle, end, t), t) for t in shares]


def beside(line: Sequence[Point], distance: float) -> list[Point]:
    last = len(line) - 1
    return [
        _to_the_left(point, line[max(n - 1, 0)], line[min(n + 1, last)], distance)
        for n, point in enumerate(line)
    ]


def outside(line: Sequence[Point], start: Region, end: Region) -> list[Point]:
    """The part of the line between two outlines. It is empty if they overlap."""
    return _leaving(_leaving(line, start)[::-1], end)[::-1]


def _leaving(line: Sequence[Point], region: Region) -> list[Point]:
    first = next((n for n, point in enumerate(line) if not region.holds(*point)), None)
    if not first:
        return [] if first is None else list(line)
    inner, outer = line[first - 1], line[first]
    for _ in range(HALVINGS):
        middle = between(inner, outer, 0.5)
        inner, outer = (middle, outer) if region.holds(*middle) else (inner, middle)
    return [outer, *line[first:]]


def clearances(ways: Sequence[tuple[Point, Point, float]]) -> list[float]:
    """How far from a place's centre each of its routes comes clear of the two beside it.

    A way is the centre, the next point of the route, and half of the route's width.
    """
    angles = [atan2(after[1] - center[1], after[0] - center[0]) for center, after, _ in ways]
    order = sorted(range(len(ways)), key=angles.__getitem__)
    found = [0.0] * len(ways)
    for one, other in pairwise([*order, order[0]] if order[1:] else ()):
        if 0 < (angle := (angles[other] - angles[one]) % tau) < pi / 2:
            for own, rival in ((one, other), (other, one)):
                found[own] = max(found[own], ways[rival][2] / sin(angle) + ways[own][2] / tan(angle))
    return found


class Walk:
    """Finds points by their distance along a line."""

    def __init__(self, line: Sequence[Point]) -> None:
        self._line = line
        self._walked = list(accumulate((dist(*pair) for pair in pairwise(line)), initial=0.0))
        self.length = self._walked[-1]

    def at(self, distance: float) -> Point:
        index = min(max(bisect_left(self._walked, distance), 1), len(self._line) - 1)
        before, after = self._walked[index - 1 : index + 1]
        return between(self._line[index - 1], self._line[index], (distance - before) / (after - before or 1))

    def trimmed(self, first: float, last: float) -> list[Point]:
        """Without so much at its start and at its end."""
        end = self.length - last
        kept = [point for point, at in zip(self._line, self._walked, strict=True) if first < at < end]
        return [self.at(first), *kept, self.at(end)]

    def spaces(self, count: int, width: float, gap: float) -> list[tuple[Point, Outline]]:
        """Each with its centre. There is a gap at both ends too."""
        pitch, found = (self.length - gap) / count, []
        for number in range(count):
            start, end = self.at(gap + number * pitch), self.at((number + 1) * pitch)
            center = between(self.at(gap / 2 + (number + 0.5) * pitch), between(start, end, 0.5), 0.5)
            angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
            shape = rectangle(centered(center, dist(start, end), width), width / 5)
            found.append((center, transformed(shape, turned(angle, center))))
        return found

    def arrowhead(self, distance: float, size: float) -> Outline:
        tip, neck = self.at(distance + size / 2), self.at(distance - size / 2)
        return polygon([tip, *(_to_the_left(neck, neck, tip, side * size / 2) for side in (-1, 1))])
