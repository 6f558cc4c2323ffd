"""A solid laid flat, with a glue tab for each pair of edges that must meet."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist, radians, tan
from typing import NamedTuple

from pnp.drawing.geometry import IDENTITY, Point, Transform, around, moved, turned
from pnp.model.solids import Solid, solid_with
from pnp.pieces.nets import Edge

TAB_DEPTH, DEEPEST_TAB = 0.2, 8.0  # As a share of a face's width, and in millimetres.
TAB_ANGLE, NARROW_TAB_ANGLE = 45.0, 33.0  # Between two pentagons there are only 36 degrees.
# For each edge of a face, where its number is clear of the face's picture and of the other edges' numbers.
SPOTS = {
    4: [0.5] * 3,
    6: [0.19] * 4,
    8: [0.19] * 3,
    10: [0.3, 0.72, 0.28, 0.7],
    12: [0.19] * 5,
    20: [0.19] * 3,
}
Side = tuple[int, int]  # A face, and which of its edges.


class Seam(NamedTuple):
    """A tab, whose first and last corners are its hinge, and the edge that it is glued under."""

    tab: tuple[Point, ...]
    edge: Edge
    spot: float  # How far along that edge its number stands, as a share.


class DieNet(NamedTuple):
    places: tuple[Transform, ...]  # Each takes an upright face to where it lies.
    hinges: tuple[Edge, ...]
    seams: tuple[Seam, ...]  # In the order of gluing.


def edges_of(corners: Sequence[Point]) -> list[Edge]:
    return list(pairwise([*corners, corners[0]]))


def along(edge: Edge, forward: float, outward: float) -> Point:
    """A point so far along an edge of a clockwise outline, and so far outside it."""
    (ax, ay), (bx, by) = edge
    ux, uy = (bx - ax) / dist(*edge), (by - ay) / dist(*edge)
    return ax + ux * forward + uy * outward, ay + uy * forward - ux * outward


@lru_cache(maxsize=32)
def unfold(sides: int, width: float) -> DieNet:
    """`width` is that of one face. The faces round the solid's waist form a strip."""
    solid = solid_with(sides)
    outline = solid.face_outline(width)
    edges, pairs = edges_of(outline), _meeting_sides(solid)
    places, folded = {0: IDENTITY}, []

    def placed(side: Side) -> Edge:
        start, end = edges[side[1]]
        return places[side[0]].point(*start), places[side[0]].point(*end)

    while len(places) < sides:
        pair = next(pair for pair in pairs if (pair[0][0] in places) != (pair[1][0] in places))
        old, new = pair if pair[0][0] in places else pair[::-1]
        places[new[0]] = _onto(edges[new[1]], placed(old)[::-1])
        folded.append(pair)
    level = _most_compact([placed((face, edge)) for face in places for edge in range(len(edges))])
    places = {face: place.then(level) for face, place in places.items()}

    def gap(pair: tuple[Side, Side]) -> float:
        return round(sum(map(dist, placed(pair[0]), placed(pair[1])[::-1])), 3)

    cut = sorted((pair for pair in pairs if pair not in folded), key=gap)
    # The face that closes the die has no tabs, so that it is simply pressed down on its neighbours'.
    lid = max((side[0] for side in cut[-1]), key=lambda face: sum(face in (a[0], b[0]) for a, b in cut))
    cut.sort(key=lambda pair: lid in (pair[0][0], pair[1][0]))
    depth, angle = min(width * TAB_DEPTH, DEEPEST_TAB), NARROW_TAB_ANGLE if sides == 12 else TAB_ANGLE
    seams = [
        Seam(_tab(placed(tabbed), depth, angle), placed(bare), SPOTS[sides][bare[1]])
        for tabbed, bare in (pair[::-1] if pair[0][0] == lid else pair for pair in cut)
    ]
    hinges = tuple(placed(pair[0]) for pair in folded)
    return DieNet(tuple(places[face] for face in range(sides)), hinges, tuple(seams))


def _meeting_sides(solid: Solid) -> list[tuple[Side, Side]]:
    """The two sides of each edge of the solid, those nearest to its waist first."""
    sides = {
        ends: (face, edge)
        for face, corners in enumerate(solid.faces)
        for edge, ends in enumerate(pairwise([*corners, corners[0]]))
    }
    pairs = [(side, sides[end, start]) for (start, end), side in sides.items() if start < end]
    return sorted(pairs, key=lambda pair: round(abs(sum(solid.heights[face] for face, _ in pair)), 6))


def _direction(edge: Edge) -> float:
    return degrees(atan2(edge[1][1] - edge[0][1], edge[1][0] - edge[0][0]))


def _onto(edge: Edge, target: Edge) -> Transform:
    (x, y), (to_x, to_y) = edge[0], target[0]
    return turned(_direction(target) - _direction(edge), edge[0]).then(moved(to_x - x, to_y - y))


def _most_compact(edges: list[Edge]) -> Transform:
    """The turn that lays the net level, in the least room."""

    def room(turn: Transform) -> tuple[float, float]:
        box = around(turn.point(*start) for start, _ in edges)
        return round(box.width * box.height, 1), round(box.height, 1)

    return min((turned(angle, (0.0, 0.0)) for angle in range(0, 180, 3)), key=room)


def _tab(edge: Edge, depth: float, angle: float) -> tuple[Point, ...]:
    length, slope = dist(*edge), tan(radians(angle))
    taper = min(depth / slope, length * 0.42)
    return edge[0], along(edge, taper, taper * slope), along(edge, length - taper, taper * slope), edge[1]
