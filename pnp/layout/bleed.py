"""Runs shapes that touch the trim on into the bleed."""

from __future__ import annotations

from functools import lru_cache
from math import hypot

from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import CLOSE, Outline, Step
from pnp.model.printing import MOST_BLEED

BLEED = MOST_BLEED  # Pages clip it to what is asked for.
TOUCH = 0.02


@lru_cache(maxsize=1024)
def bled_box(box: Box, trim: Box | None) -> Box:
    if trim is None:
        return box
    gaps = (box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom, box.x - trim.x)
    if min(gaps) >= TOUCH:
        return box
    return box.inset(*(min(0.0, -BLEED - gap) if gap < TOUCH else 0.0 for gap in gaps))


def _outward(point: Point, trim: Box) -> Point:
    """Which edges the point lies on, as a direction out of the piece."""
    x, y = point
    return (
        (abs(x - trim.right) < TOUCH) - (abs(x - trim.x) < TOUCH),
        (abs(y - trim.bottom) < TOUCH) - (abs(y - trim.y) < TOUCH),
    )


@lru_cache(maxsize=1024)
def bleed_strips(outline: Outline, trim: Box | None) -> tuple[Box, ...]:
    """A strip of bleed for each straight side of the outline that lies along the trim."""
    if trim is None:
        return ()
    strips = []
    start = here = (0.0, 0.0)
    steps: list[Step] = []
    for step in outline:  # A fill closes every contour.
        steps += [CLOSE, step] if step[0] == "M" else [step]
    for verb, numbers in [*steps[1:], CLOSE]:
        end = (numbers[-2], numbers[-1]) if numbers else start
        (ax, ay), (bx, by) = _outward(here, trim), _outward(end, trim)
        if verb in "LZ" and here != end and ((ax and ax == bx) or (ay and ay == by)):
            left, top = min(here[0], end[0]), min(here[1], end[1])
            strips.append(
                bled_box(Box(left, top, abs(here[0] - end[0]), abs(here[1] - end[1])).grown(0.01), trim)
            )
        start, here = (end if verb == "M" else start), end
    return tuple(strips)


def bled_line(points: list[Point], trim: Box | None) -> list[Point]:
    """A line whose ends run on past the trim that they touch."""
    points = list(points)
    for end, before in ((0, 1), (-1, -2)):
        (x, y), (px, py) = points[end], points[before]
        if trim and any(_outward((x, y), trim)) and (length := hypot(x - px, y - py)):
            points[end] = (x + (x - px) * BLEED / length, y + (y - py) * BLEED / length)
    return points
