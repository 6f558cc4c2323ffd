"""An arrow from one box to another, straight or bent."""

from __future__ import annotations

from math import dist, radians, tan
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point, length_of
from pnp.drawing.outlines import Outline, polygon, polyline

STEPS, HEAD, SHORTEST = 120, 3.4, 11.0
# How much of each box the arrow keeps out of. Between near neighbours it starts further in.
KEPT_CLEAR = (1.0, 0.7, 0.4, 0.0)


class ArrowShape(NamedTuple):
    shaft: Outline
    head: Outline
    middle: Point
    normal: Point  # A unit step aside from its middle: outwards from a bend, or else upwards.
    length: float
    points: list[Point]


def arrow_between(start: Box, end: Box, bend: float) -> ArrowShape:
    """It sets out `bend` degrees to the left of the straight way. The boxes' centres must differ."""
    (ax, ay), (bx, by) = start.center, end.center
    lift, span = tan(radians(bend)) / 2, dist(start.center, end.center)
    cx, cy = (ax + bx) / 2 + (by - ay) * lift, (ay + by) / 2 - (bx - ax) * lift
    curve = [
        (_quadratic(ax, cx, bx, step / STEPS), _quadratic(ay, cy, by, step / STEPS))
        for step in range(STEPS + 1)
    ]
    for share in KEPT_CLEAR:
        boxes = [_shrunk(box, share).grown(0.8) for box in (start, end) if share]
        points = [point for point in curve if not any(box.holds(*point) for box in boxes)]
        if length_of(points) >= SHORTEST:
            break
    tip, size = points[-1], min(HEAD, length_of(points) / 2)
    shaft = [point for point in points if dist(point, tip) >= size] or points[:1]
    x, y = shaft[-1]
    dx, dy = (tip[0] - x) * 0.48, (tip[1] - y) * 0.48
    side = 1 if bend > 0 or (not bend and bx >= ax) else -1
    return ArrowShape(
        polyline(shaft if bend else [shaft[0], shaft[-1]]),
        polygon([tip, (x - dy, y + dx), (x + dy, y - dx)]),
        points[len(points) // 2],
        (side * (by - ay) / span, -side * (bx - ax) / span),
        length_of(points),
        points,
    )


def _quadratic(start: float, handle: float, end: float, t: float) -> float:
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * handle + t * t * end


def _shrunk(box: Box, share: float) -> Box:
    across, down = box.width * (1 - share) / 2, box.height * (1 - share) / 2
    return box.inset(down, across, down, across)
