"""Outlines: sequences of move, line, curve and close steps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pnp.drawing.geometry import Box, Point, Transform

Step = tuple[str, tuple[float, ...]]
Outline = tuple[Step, ...]
Radii = tuple[float, ...]  # Of four corners, clockwise from the top left.
CLOSE: Step = ("Z", ())
KAPPA = 0.5522847498  # How far a Bézier handle reaches, for a quarter circle.


def polyline(points: Iterable[Point]) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), CLOSE)


@lru_cache(maxsize=2048)
def rectangle(box: Box, radius: float | Radii = 0.0) -> Outline:
    if isinstance(radius, tuple):
        top_left, top_right, bottom_right, bottom_left = radius
        across = max(top_left + top_right, bottom_left + bottom_right)
        down = max(top_left + bottom_left, top_right + bottom_right)
        # As in CSS, corners that would overlap all shrink together.
        factor = min(1.0, box.width / (across or 1), box.height / (down or 1))
        return _rounded(box, [(own * factor, own * factor) for own in radius])
    if radius <= 0:
        return polygon(box.corners)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, [(radius, radius)] * 4)


def ellipse(box: Box) -> Outline:
    return _rounded(box, [(box.width / 2, box.height / 2)] * 4)


def _rounded(box: Box, radii: Sequence[Point]) -> Outline:
    """The radii go clockwise from the top left corner."""
    x, y, right, bottom, rest = box.x, box.y, box.right, box.bottom, 1 - KAPPA
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = radii
    return (
        ("M", (x + ax, y)),
        ("L", (right - bx, y)),
        ("C", (right - bx * rest, y, right, y + by * rest, right, y + by)),
        ("L", (right, bottom - cy)),
        ("C", (right, bottom - cy * rest, right - cx * rest, bottom, right - cx, bottom)),
        ("L", (x + dx, bottom)),
        ("C", (x + dx * rest, bottom, x, bottom - dy * rest, x, bottom - dy)),
        ("L", (x, y + ay)),
        ("C", (x, y + ay * rest, x + ax * rest, y, x + ax, y)),
        CLOSE,
    )


def hexagon(box: Box) -> Outline:
    """Pointed at the top in a tall box, and at the sides in a wide one."""
    shares = [(0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25)]
    if box.width > box.height:
        shares = [(y, x) for x, y in shares]
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in shares)


def shape_outline(shape: str, box: Box) -> Outline:
    """The outline of a piece whose shape is rect, round or hex."""
    return ellipse(box) if shape == "round" else hexagon(box) if shape == "hex" else rectangle(box)


def transformed(outline: Outline, transform: Transform) -> Outline:
    a, b, c, d, e, f = transform
    steps = []
    for verb, numbers in outline:
        moved: list[float] = []
        for index in range(0, len(numbers), 2):
            x, y = numbers[index], numbers[index + 1]
            moved += a * x + c * y + e, b * x + d * y + f
        steps.append((verb, tuple(moved)))
    return tuple(steps)


def flattened(outline: Outline, steps: int = 4) -> list[list[Point]]:
    """Each contour as straight lines, with so many for each curve."""
    contours: list[list[Point]] = []
    for verb, numbers in outline:
        if verb == "M":
            contours.append([(numbers[0], numbers[1])])
        elif verb == "L":
            contours[-1].append((numbers[0], numbers[1]))
        elif verb == "C":
            xs, ys = (contours[-1][-1][0], *numbers[::2]), (contours[-1][-1][1], *numbers[1::2])
            contours[-1] += [(_bezier(xs, n / steps), _bezier(ys, n / steps)) for n in range(1, steps + 1)]
    return contours


def _bezier(p: Sequence[float], t: float) -> float:
    return (1 - t) ** 3 * p[0] + 3 * t * (1 - t) ** 2 * p[1] + 3 * t * t * (1 - t) * p[2] + t**3 * p[3]


class OutlinePen:
    """Collects an outline through the pen protocol that fontTools and HarfBuzz draw to."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def moveTo(self, point: Point) -> None:
        self.steps.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.steps.append(("L", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(("C", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        (x, y), (hx, hy) = self.steps[-1][1][-2:], handle
        self.curveTo(
            ((x + 2 * hx) / 3, (y + 2 * hy) / 3), ((end[0] + 2 * hx) / 3, (end[1] + 2 * hy) / 3), end
        )

    def closePath(self) -> None:
        self.steps.append(CLOSE)

    def endPath(self) -> None:
        """An open contour needs no step to end it."""
