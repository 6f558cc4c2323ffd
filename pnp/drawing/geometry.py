"""Boxes and transforms. x runs right, y runs down, and angles turn clockwise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, dist, radians, sin
from typing import NamedTuple

Point = tuple[float, float]
HAIR = 1e-6


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, top: float, right: float, bottom: float, left: float) -> Box:
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def grown(self, amount: float) -> Box:
        return self.inset(-amount, -amount, -amount, -amount)

    def holds(self, x: float, y: float) -> bool:
        return (
            self.x - HAIR <= x <= self.x + self.width + HAIR
            and self.y - HAIR <= y <= self.y + self.height + HAIR
        )

    def contains(self, other: Box, slack: float = HAIR) -> bool:
        x, y, width, height = other
        is_within_across = self.x - slack <= x and x + width <= self.x + self.width + slack
        return is_within_across and self.y - slack <= y and y + height <= self.y + self.height + slack

    def meets(self, other: Box) -> bool:
        x, y, width, height = other
        meets_across = x < self.x + self.width and self.x < x + width
        return meets_across and y < self.y + self.height and self.y < y + height

    def shared(self, other: Box) -> Box:
        """The part in both boxes. Its width or height is negative where they do not meet."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def fitting(self, width: float, height: float) -> Box:
        """The largest box of those proportions, centred in this one."""
        scale = min(self.width / width, self.height / height)
        return centered(self.center, width * scale, height * scale)


def centered(center: Point, width: float, height: float) -> Box:
    return Box(center[0] - width / 2, center[1] - height / 2, width, height)


def around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Transform(NamedTuple):
    """x' = a x + c y + e, y' = b x + d y + f."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def undo(self, x: float, y: float) -> Point:
        if self is IDENTITY:
            return x, y
        x, y, determinant = x - self.e, y - self.f, self.a * self.d - self.b * self.c or HAIR
        return (self.d * x - self.c * y) / determinant, (self.a * y - self.b * x) / determinant

    def box(self, box: Box) -> Box:
        if self is IDENTITY:
            return box
        return around([self.point(x, y) for x, y in box.corners])

    def then(self, outer: Transform) -> Transform:
        if outer is IDENTITY:
            return self
        return Transform(
            self.a * outer.a + self.b * outer.c,
            self.a * outer.b + self.b * outer.d,
            self.c * outer.a + self.d * outer.c,
            self.c * outer.b + self.d * outer.d,
            *outer.point(self.e, self.f),
        )

    @property
    def scale(self) -> float:
        return 1.0 if self is IDENTITY else float(abs(self.a * self.d - self.b * self.c) ** 0.5)


IDENTITY = Transform()


def moved(x: float, y: float, scale: float = 1.0) -> Transform:
    return Transform(scale, 0.0, 0.0, scale, x, y)


def turned(degrees: float, center: Point) -> Transform:
    c, s = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
    x, y = center
    return Transform(c, s, -s, c, x - c * x + s * y, y - s * x - c * y)


def into(box: Box, width: float, height: float, turn: int = 0) -> Transform:
    """Takes something of that size to the middle of a box, turned, at its own scale."""
    x, y = box.center
    return moved(x - width / 2, y - height / 2).then(turned(turn, box.center) if turn else IDENTITY)


def between(start: Point, end: Point, share: float) -> Point:
    """A share over 1 gives a point beyond the end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def length_of(points: Sequence[Point]) -> float:
    return sum(dist(*pair) for pair in pairwise(points))
