"""Rounds the corners of an outline."""

from __future__ import annotations

from itertools import pairwise
from math import atan2, dist, tan

from pnp.drawing.geometry import Point
from pnp.drawing.outlines import CLOSE, Outline, Step, flattened

STRAIGHT = 1e-3  # In radians.


def filleted(outline: Outline, radius: float) -> Outline:
    """Each outward corner between two straight sides becomes an arc, which takes at most half of a side.

    Inward corners stay sharp, so that tiles still fit into each other.
    """
    contours: list[list[Step]] = []
    for step in outline:
        if step[0] == "M":
            contours.append([])
        if step != CLOSE:
            contours[-1].append(step)
    is_clockwise = sum(map(_signed_area, flattened(outline))) > 0
    return tuple(step for contour in contours for step in _contour(contour, radius, is_clockwise))


def _signed_area(points: list[Point]) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(points, [*points[1:], points[0]], strict=True)) / 2


def _end(step: Step) -> Point:
    return step[1][-2], step[1][-1]


def _contour(contour: list[Step], radius: float, is_clockwise: bool) -> Outline:
    closed = [*contour, ("L", _end(contour[0]))]
    sides = [step for before, step in pairwise(closed) if _has_length(before, step)]
    steps: list[Step] = []
    for index, side in enumerate(sides):
        after, arc = sides[(index + 1) % len(sides)], None
        if side[0] == after[0] == "L":
            arc = _arc(_end(sides[index - 1]), _end(side), _end(after), radius, is_clockwise)
        steps += arc or [side]
    return (("M", _end(steps[-1])), *steps, CLOSE) if steps else ()


def _has_length(before: Step, step: Step) -> bool:
    return step[0] == "C" or dist(_end(before), _end(step)) > 1e-6


def _arc(start: Point, corner: Point, end: Point, radius: float, is_clockwise: bool) -> list[Step] | None:
    (x, y), first, second = corner, dist(start, corner), dist(corner, end)
    ax, ay, bx, by = (
        (x - start[0]) / first,
        (y - start[1]) / first,
        (end[0] - x) / second,
        (end[1] - y) / second,
    )
    turn = atan2(ax * by - ay * bx, ax * bx + ay * by) * (1 if is_clockwise else -1)
    if turn < STRAIGHT:
        return None
    reach = min(radius * tan(turn / 2), first / 2, second / 2)
    rest = reach - 4 / 3 * tan(turn / 4) * reach / tan(turn / 2)  # From the corner to each Bézier handle.
    handles = x - ax * rest, y - ay * rest, x + bx * rest, y + by * rest
    return [("L", (x - ax * reach, y - ay * reach)), ("C", (*handles, x + bx * reach, y + by * reach))]
