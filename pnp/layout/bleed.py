"""Runs shapes that touch the trim on into the bleed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist, hypot

from pnp.drawing.areas import Area, area_of, area_within, joined, outline_round
from pnp.drawing.geometry import Box, Point, around, centered
from pnp.drawing.outlines import CLOSE, Outline, Step, flattened, hexagon, polygon, rectangle
from pnp.drawing.shapes import stretched
from pnp.template.element import Surface

TOUCH = 0.02
MOST_SIDES = 200  # An outline with more is a traced curve, along which no side of an element lies.
SHARPEST = 0.02  # Keeps the mitre of a needle-sharp corner finite.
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
    if surface.cut.path:
        return _strips_of_shape(outline, trim, surface)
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


def _strips_of_shape(outline: Outline, trim: Box, surface: Surface) -> tuple[Outline, ...]:
    """Each strip is mitred where the piece has a corner, and leaves the piece itself alone."""
    edge = stretched(surface.cut.path, trim)
    sides, strips = list(_straight_sides(edge)), []
    if len(sides) > MOST_SIDES:
        return ()
    piece = area_of(edge)
    normals = {side: _outward_normal(*side, piece) for side in sides}
    ending, starting = ({side[end]: normals[side] for side in sides} for end in (1, 0))
    for start, end in _straight_sides(outline):
        for first, second in sides:
            if max(_distance(start, first, second), _distance(end, first, second)) >= TOUCH:
                continue
            length, normal = dist(first, second), normals[first, second]
            ux, uy = (second[0] - first[0]) / length, (second[1] - first[1]) / length
            low, high = sorted((x - first[0]) * ux + (y - first[1]) * uy for x, y in (start, end))
            low, high = max(low, 0.0), min(high, length)
            if high - low < TOUCH:
                continue
            near, far = [], []
            for along, other in (
                (low, ending.get(first, normal) if low < TOUCH else normal),
                (high, starting.get(second, normal) if high > length - TOUCH else normal),
            ):
                x, y, (dx, dy) = first[0] + ux * along, first[1] + uy * along, _mitre(normal, other)
                near.append((x - dx * OVERLAP, y - dy * OVERLAP))
                far.append((x + dx * surface.bleed, y + dy * surface.bleed))
            strips.append(area_of(polygon([*near, *reversed(far)])))
    if not strips:
        return ()
    return tuple(filter(None, [outline_round(joined(strips).difference(piece.buffer(-OVERLAP)))]))


def _outward_normal(start: Point, end: Point, piece: Area) -> Point:
    length = dist(start, end)
    x, y = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    beside = centered(((start[0] + end[0]) / 2 + x * TOUCH, (start[1] + end[1]) / 2 + y * TOUCH), 1e-4, 1e-4)
    return (-x, -y) if piece.contains(area_within(beside.corners)) else (x, y)


def _mitre(one: Point, two: Point) -> Point:
    """The step that leads 1 mm away from both of two sides, given their normals."""
    share = 1 / max(1 + one[0] * two[0] + one[1] * two[1], SHARPEST)
    return (one[0] + two[0]) * share, (one[1] + two[1]) * share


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
