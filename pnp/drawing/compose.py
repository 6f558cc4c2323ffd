"""Makes drawings out of other drawings."""

from __future__ import annotations

from pnp.drawing.geometry import Box, into, moved
from pnp.drawing.primitives import Drawing, Group, Origin


def fitted(drawing: Drawing, box: Box, origin: Origin | None = None) -> Group:
    """The drawing, as large as fits in the middle of the box."""
    target = box.fitting(drawing.width, drawing.height)
    return Group((drawing,), moved(target.x, target.y, target.width / drawing.width), origin=origin)


def scaled(drawing: Drawing, factor: float) -> Drawing:
    parts = (Group(drawing.children, moved(0.0, 0.0, factor)),)
    return Drawing(drawing.width * factor, drawing.height * factor, parts)


def framed(drawing: Drawing, width: float, height: float, turn: int = 0) -> Drawing:
    """The drawing, turned, in the middle of a frame. A larger frame shows its bleed."""
    at = into(Box(0.0, 0.0, width, height), drawing.width, drawing.height, turn)
    return Drawing(width, height, (Group((drawing,), at),))
