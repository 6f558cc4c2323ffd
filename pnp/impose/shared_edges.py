"""Hexagons and triangles that lie edge to edge: how far each may bleed, and where the long cuts end."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import atan2, degrees, dist

from pnp.drawing.geometry import Point, between, into
from pnp.drawing.outlines import Outline, flattened, polygon, transformed
from pnp.drawing.shapes import outline_of
from pnp.impose.sheet import Placement, Segment
from pnp.model.shape import Shape


def can_share_edges(shape: Shape) -> bool:
    return shape.name in ("hex", "triangle") and not shape.corners


def corners_of(placement: Placement) -> list[Point]:
    drawing = placement.drawing
    at = into(placement.box, drawing.width, drawing.height, placement.turn)
    corners = flattened(transformed(outline_of(Shape(*placement.shape[:2]), drawing.box), at))[0]
    return list({_key(corner): corner for corner in corners}.values())


def bleed_outlines(pieces: Sequence[Sequence[Point]], bleed: float) -> list[Outline]:
    """Each piece, with a strip along every edge that has no neighbour. No strip covers another piece."""
    edges = Counter(_key(_middle(edge)) for corners in pieces for edge in _edges(corners))
    meetings = Counter(_key(corner) for corners in pieces for corner in corners)
    outlines = []
    for corners in pieces:
        center, points = _middle(corners), []
        for start, end in _edges(corners):
            middle = _middle((start, end))
            points.append(start)
            if edges[_key(middle)] > 1:
                continue
            # The strip lies in the empty place beyond the edge, or is mitred at a corner that stands alone.
            beyond = between(center, middle, 2.0)
            share = min(bleed / _distance(center, start, end), 1.0)
            points += [
                between(center, corner, 1 + share)
                if meetings[_key(corner)] == 1
                else between(corner, beyond, share)
                for corner in (start, end)
            ]
        outlines.append(polygon(points))
    return outlines


def line_ends(pieces: Sequence[Sequence[Point]], near: float, far: float) -> Iterator[Segment]:
    """A mark beyond both ends of each straight line that the pieces' edges make."""
    lines: defaultdict[tuple[float, float], list[Point]] = defaultdict(list)
    for corners in pieces:
        for edge in _edges(corners):
            start, end = sorted(edge, key=_key)
            angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
            offset = (start[0] * end[1] - start[1] * end[0]) / dist(start, end)
            lines[_key((angle, offset))] += edge
    for points in lines.values():
        first, last = min(points, key=_key), max(points, key=_key)
        length = dist(first, last)
        for start, end in ((first, last), (last, first)):
            yield between(start, end, 1 + near / length), between(start, end, 1 + far / length)


def _edges(corners: Sequence[Point]) -> Iterator[Segment]:
    return zip(corners, [*corners[1:], corners[0]], strict=True)


def _middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _distance(point: Point, start: Point, end: Point) -> float:
    """From the line through `start` and `end`."""
    area = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
    return abs(area) / dist(start, end)


def _key(point: Point) -> Point:
    """Ignores float noise. The odd shift keeps round sizes away from where rounding tips over."""
    return round(point[0] + 0.00137, 2), round(point[1] + 0.00137, 2)
