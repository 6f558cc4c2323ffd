"""The six solids that dice are made as: their faces, and which value goes on which."""

from __future__ import annotations

from functools import cache
from itertools import combinations
from math import atan2, cos, dist, pi, sin, sqrt
from typing import NamedTuple

Spot = tuple[float, float]
Vector = tuple[float, float, float]
FLAT = 1e-6
GOLDEN = (1 + sqrt(5)) / 2
KITE_RISE = (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # Of a d10's waist, so that its kites are flat.


def _ring(count: int, radius: float, z: float, is_offset: bool = False) -> list[Vector]:
    angles = [2 * pi * (step + (0.5 if is_offset else 0.0)) / count for step in range(count)]
    return [(radius * cos(angle), radius * sin(angle), z) for angle in angles]


def _twisted(count: int, radius: float, z: float) -> list[Vector]:
    """A ring, and below it the ring of its opposite corners."""
    return _ring(count, radius, z) + _ring(count, radius, -z, is_offset=True)


def _poles(z: float) -> list[Vector]:
    return [(0.0, 0.0, z), (0.0, 0.0, -z)]


CORNERS = {
    4: [(0.0, 0.0, 0.75 * sqrt(2)), *_ring(3, 1.0, -0.25 * sqrt(2))],
    6: _ring(4, 1.0, sqrt(0.5)) + _ring(4, 1.0, -sqrt(0.5)),
    8: _twisted(3, 1.0, sqrt(0.5)),
    10: _poles(1.0) + _twisted(5, sqrt(1 - KITE_RISE**2), KITE_RISE),
    12: _twisted(5, 1.0, (GOLDEN + 1) / 2) + _twisted(5, GOLDEN, (GOLDEN - 1) / 2),
    20: _poles(sqrt(5) / 2) + _twisted(5, 1.0, 0.5),
}


class Solid(NamedTuple):
    """Faces are in the order of their values, so the first lies opposite the last.

    A d4 is read at its top corner: its corner n has value n, and is the first corner of face n.
    """

    faces: tuple[tuple[int, ...], ...]  # The corners of each, clockwise from outside, starting at its top.
    heights: tuple[float, ...]  # Of each face's middle, above the solid's.
    outline: tuple[Spot, ...]  # Of one face, upright and 1 wide, in the same order.

    def face_outline(self, width: float) -> tuple[Spot, ...]:
        return tuple((x * width, y * width) for x, y in self.outline)


@cache
def solid_with(sides: int) -> Solid:
    corners = CORNERS[sides]
    faces = _hull(corners)
    faces = _by_top_corner(faces) if sides == 4 else _in_opposite_pairs(faces, corners)
    heights = tuple(_middle(face, corners)[2] for face in faces)
    return Solid(tuple(faces), heights, _upright([corners[index] for index in faces[0]]))


def _hull(corners: list[Vector]) -> list[tuple[int, ...]]:
    faces: dict[frozenset[int], tuple[int, ...]] = {}
    for a, b, c in combinations(corners, 3):
        normal = _cross(_minus(b, a), _minus(c, a))
        rises = [_dot(normal, _minus(corner, a)) for corner in corners]
        if max(rises) < FLAT or min(rises) > -FLAT:
            face = tuple(index for index, rise in enumerate(rises) if abs(rise) < FLAT)
            faces[frozenset(face)] = _clockwise(face, corners)
    return list(faces.values())


def _clockwise(face: tuple[int, ...], corners: list[Vector]) -> tuple[int, ...]:
    """From the corner that is furthest from the face's middle, which is a kite's point."""
    middle = _middle(face, corners)
    top = max(face, key=lambda index: round(dist(corners[index], middle), 6))
    up = _minus(corners[top], middle)
    right = _cross(up, middle)

    def angle(index: int) -> float:
        spoke = _minus(corners[index], middle)
        return (atan2(_dot(spoke, right), _dot(spoke, up)) + FLAT) % (2 * pi)

    return tuple(sorted(face, key=angle))


def _by_top_corner(faces: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    ordered = []
    for top in range(4):
        face = next(face for face in faces if (top + 1) % 4 not in face)
        ordered.append(face[face.index(top) :] + face[: face.index(top)])
    return ordered


def _in_opposite_pairs(faces: list[tuple[int, ...]], corners: list[Vector]) -> list[tuple[int, ...]]:
    """As on real dice, the odd numbers share one half, where high and low ones take turns."""
    middles = {face: _middle(face, corners) for face in faces}
    upper = [face for face in faces if _dot(middles[face], (0.011, 0.003, 1.0)) > 0]
    upper.sort(key=lambda face: round(atan2(middles[face][1], middles[face][0] + FLAT) + FLAT, 3) % (2 * pi))
    places, ordered = list(range(0, len(faces), 2)), list(faces)
    for turn, face in enumerate(upper):
        place = places.pop(-1 if turn % 2 else 0)
        ordered[place] = face
        ordered[-1 - place] = max(faces, key=lambda other: dist(middles[other], middles[face]))
    return ordered


def _upright(face: list[Vector]) -> tuple[Spot, ...]:
    """A square stands on its side, and any other face has its first corner on top."""
    first, second, last = face[0], face[1], face[-1]
    if abs(_dot(_minus(second, first), _minus(last, first))) < FLAT:
        return (0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)
    right = _unit(_minus(second, last))
    down = _unit(_minus(_minus(second, first), _minus(first, last)))
    xs, ys = ([_dot(corner, axis) for corner in face] for axis in (right, down))
    width = max(xs) - min(xs)
    return tuple(
        (round((x - min(xs)) / width, 9), round((y - min(ys)) / width, 9))
        for x, y in zip(xs, ys, strict=True)
    )


def _middle(face: tuple[int, ...], corners: list[Vector]) -> Vector:
    x, y, z = (sum(corners[index][axis] for index in face) / len(face) for axis in range(3))
    return x, y, z


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(a: Vector) -> Vector:
    length = sqrt(_dot(a, a))
    return a[0] / length, a[1] / length, a[2] / length
