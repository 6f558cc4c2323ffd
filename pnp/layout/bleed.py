"""Runs shapes that touch the trim on into the bleed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import hypot

from pnp.drawing.geometry import Box, Point, around
from pnp.drawing.outlines import CLOSE, Outline, Step, flattened, hexagon, polygon, rectangle
from pnp.template.element import Surface

TOUCH = 0.02
OVERLAP = 0.01  # Of a strip with its shape, so that no seam shows.


@lru_cache(maxsize=1024)
def bled_box(box: Box, surface: Surface) -> Box:
    if (trim := surface.trim) is None:
        return box
    gaps = (box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom, box.x - trim.x)
    if min(gaps) >= TOUCH:
        return box
    return box.inset(*(min(0.0, -surface.bleed - gap) if gap < TOUCH else 0.0 for gap in gaps))


def _outward(point: Point, trim: Box) -> Point:
    """Which edges the point lies on, as a direction out of the piece."""
    x, y = point
    return (
        (abs(x - trim.right) < TOUCH) - (abs(x - trim.x) < TOUCH),
        (abs(y - trim.bottom) < TOUCH) - (abs(y - trim.y) < TOUCH),
    )


@lru_cache(maxsize=1024)
def bleed_strips(outline: Outline, surface: Surface) -> tuple[Outline, ...]:
    """A strip of bleed for each straight side of the outline that lies along the trim."""
    if (trim := surface.trim) is None:
        return ()
    strip_for = _strip_of_hexagon if surface.shape == "hex" else _strip_of_box
    return tuple(
        filter(None, (strip_for(start, end, trim, surface) for start, end in _straight_sides(outline)))
    )


def _straight_sides(outline: Outline) -> Iterator[tuple[Point, Point]]:
    start = here = (0.0, 0.0)
    steps: list[Step] = []
    for step in outline:  # A fill closes every contour.
        steps += [CLOSE, step] if step[0] == "M" else [step]
    for verb, numbers in [*steps[1:], CLOSE]:
        end = (numbers[-2], numbers[-1]) if numbers else start
        if verb in "LZ" and here != end:
            yield here, end
        start, here = (end if verb == "M" else start), end


def _strip_of_box(start: Point, end: Point, trim: Box, surface: Surface) -> Outline:
    (ax, ay), (bx, by) = _outward(start, trim), _outward(end, trim)
    if (ax and ax == bx) or (ay and ay == by):
        return rectangle(bled_box(around([start, end]).grown(OVERLAP), surface))
    return ()


def _strip_of_hexagon(start: Point, end: Point, trim: Box, surface: Surface) -> Outline:
    """It widens away from the centre, so that the strips of two sides meet at their corner."""
    corners = flattened(hexagon(trim))[0]
    for edge in pairwise([*corners, corners[0]]):
        if max(_distance(start, *edge), _distance(end, *edge)) < TOUCH:
            (x, y), reach = trim.center, _distance(trim.center, *edge)
            inner, outer = 1 - OVERLAP / reach, 1 + surface.bleed / reach
            spots = (start, inner), (end, inner), (end, outer), (start, outer)
            return polygon((x + (px - x) * factor, y + (py - y) * factor) for (px, py), factor in spots)
    return _strip_of_box(start, end, trim, surface)


def _distance(point: Point, first: Point, second: Point) -> float:
    """From the line through two points."""
    (x, y), (ax, ay), (bx, by) = point, first, second
    return abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / hypot(bx - ax, by - ay)


def bled_line(points: list[Point], surface: Surface) -> list[Point]:
    """A line whose ends run on past the trim that they touch."""
    points, trim, reach = list(points), surface.trim, surface.bleed
    for end, before in ((0, 1), (-1, -2)):
        (x, y), (px, py) = points[end], points[before]
        if trim and any(_outward((x, y), trim)) and (length := hypot(x - px, y - py)):
            points[end] = (x + (x - px) * reach / length, y + (y - py) * reach / length)
    return points
