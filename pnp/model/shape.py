"""The outline that a piece is cut to, apart from its size. `pnp/drawing/shapes.py` fits it to a box."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, pi, sin
from typing import Any, NamedTuple

Steps = tuple[tuple[str, tuple[float, ...]], ...]  # Move, line, curve and close, as in a drawing's outline.


class Shape(NamedTuple):
    """`name` is rect, round, hex, triangle, polygon, polyomino, path, icon or net.

    A hex is pointed at the top in a tall box, and at the sides in a wide one. A triangle points up.
    """

    name: str = "rect"
    path: Steps = ()  # In a box of 1 by 1. Empty for rect, round, net and the plain hex.
    corners: float = 0.0  # Their radius.
    icon: str = ""  # The name of the icon that gives the path, until the piece is rendered.
    holes: Steps = ()  # These three come from the piece's layouts, and are in the same box as the path.
    slits: Steps = ()
    scores: Steps = ()

    @property
    def mirrored(self) -> Shape:
        """As seen from the back."""
        path, holes, slits, scores = map(_mirrored, (self.path, self.holes, self.slits, self.scores))
        return self._replace(path=path, holes=holes, slits=slits, scores=scores)

    @property
    def is_plain(self) -> bool:
        """Whether its name says all that there is to say."""
        return not any(self[1:])

    @property
    def fills_its_box(self) -> bool:
        return self.name in ("rect", "net") and not (self.corners or self.holes)


def _mirrored(steps: Steps) -> Steps:
    return tuple(
        (verb, tuple(n if index % 2 else 1 - n for index, n in enumerate(numbers))) for verb, numbers in steps
    )


RECT, ROUND, HEX, NET = Shape("rect"), Shape("round"), Shape("hex"), Shape("net")


def through(points: Iterable[tuple[float, float]], name: str = "polygon") -> tuple[Shape, float]:
    """The shape with these corners, in any unit, and its height as a share of its width."""
    xs, ys = zip(*points, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    corners = [
        (round((x - left) / width, 9), round((y - top) / height, 9)) for x, y in zip(xs, ys, strict=True)
    ]
    steps = tuple(("L" if index else "M", corner) for index, corner in enumerate(corners))
    return Shape(name, (*steps, ("Z", ()))), height / width


def regular(sides: int) -> tuple[Shape, float]:
    """A regular polygon that stands on a side, and its height as a share of its width."""
    angles = [pi * (2 * corner + 1) / sides for corner in range(sides)]
    return through([(-sin(a), cos(a)) for a in angles], "triangle" if sides == 3 else "polygon")


def shape_from(stored: Any) -> Shape:
    """A shape that has been through JSON. Older files have only its name."""
    return Shape(stored) if isinstance(stored, str) else Shape(*_as_tuples(stored))


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
