"""A round piece as the square round it, for those who cut straight."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import cos, pi, sin

from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import Color
from pnp.drawing.effects import Curve, Shadow
from pnp.drawing.geometry import Point
from pnp.drawing.outlines import ellipse, rectangle
from pnp.drawing.primitives import Drawing, Group, Image, Path, Primitive
from pnp.drawing.regions import region_of
from pnp.model.printing import MOST_BLEED

SAMPLES = 12
DEPTH = 0.03  # How far inside the rim its colour is read, as a share of the radius.
VARIED = Color(0, 0, 0, 0)  # Stands for a picture or a gradient.


def squared(drawing: Drawing) -> Drawing:
    """The colour of the rim fills the corners. Art and gradients run on into them as far as they reach."""
    x, y = drawing.box.center
    angles = [2 * pi * (index + 0.5) / SAMPLES for index in range(SAMPLES)]
    rim = [(x + x * (1 - DEPTH) * cos(angle), y + y * (1 - DEPTH) * sin(angle)) for angle in angles]
    colors = Counter(_color_at(drawing.children, point) for point in rim)
    color = colors.most_common(1)[0][0]
    if color is None or color == VARIED:
        return drawing
    ground = Path(rectangle(drawing.box.grown(MOST_BLEED)), color)
    clip = ellipse(drawing.box) if len(colors) == 1 else ()
    return Drawing(drawing.width, drawing.height, (ground, Group(drawing.children, clip=clip)))


def _color_at(parts: Sequence[Primitive], point: Point) -> Color | None:
    """Of the topmost fill. None is bare paper."""
    return next((color for part in reversed(parts) if (color := _color_of(part, point))), None)


def _color_of(part: Primitive, point: Point) -> Color | None:
    if isinstance(part, Drawing):
        return _color_at(part.children, point)
    if isinstance(part, Path) and part.fill and part.fill.alpha and part.outline:
        if region_of(part.outline, part.even_odd).holds(*point):
            return part.fill if part.fill.alpha == 255 else VARIED
    elif isinstance(part, Image) and part.box.holds(*point):
        return VARIED
    elif isinstance(part, Group) and not isinstance(part.effect, Curve):
        if part.effect and not isinstance(part.effect, Shadow):
            bounds = bounds_of([part])
            return VARIED if bounds and bounds.holds(*point) else None
        inner = part.transform.undo(*point)
        if not part.clip or region_of(part.clip).holds(*inner):
            return _color_at(part.children, inner)
    return None
