"""The signs before callouts' titles. They are lines, so that low ink keeps them."""

from __future__ import annotations

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, Point, moved
from pnp.drawing.outlines import Outline, ellipse, polygon, polyline
from pnp.drawing.primitives import Group, Path

CANVAS, PEN = 24.0, 2.3


def _line(*points: Point) -> Outline:
    return polyline(points)


def _dot(x: float, y: float) -> Outline:
    return ellipse(Box(x - 0.25, y - 0.25, 0.5, 0.5))


RING = ellipse(Box(1.5, 1.5, 21, 21))
OCTAGON = polygon([(8, 1.5), (16, 1.5), (22.5, 8), (22.5, 16), (16, 22.5), (8, 22.5), (1.5, 16), (1.5, 8)])
SIGNS: dict[str, Outline] = {
    "note": (*RING, *_dot(12, 7.2), *_line((12, 11.5), (12, 17))),
    "tip": (
        *ellipse(Box(5, 1.5, 14, 14)),
        *_line((9, 15), (9, 19), (15, 19), (15, 15)),
        *_line((10.5, 22.5), (13.5, 22.5)),
    ),
    "important": (
        *polygon([(2.5, 2.5), (21.5, 2.5), (21.5, 21.5), (2.5, 21.5)]),
        *_line((12, 7), (12, 12.5)),
        *_dot(12, 16.8),
    ),
    "warning": (*polygon([(12, 2), (23, 21.5), (1, 21.5)]), *_line((12, 9.5), (12, 13.5)), *_dot(12, 17.4)),
    "caution": (*OCTAGON, *_line((8.5, 8.5), (15.5, 15.5)), *_line((15.5, 8.5), (8.5, 15.5))),
    "example": (*RING, *polygon([(9.8, 8), (16.2, 12), (9.8, 16)])),
}


def callout_sign(kind: str, box: Box, color: Color) -> Group:
    return Group((Path(SIGNS[kind], None, color, PEN, round=True),), moved(box.x, box.y, box.width / CANVAS))
