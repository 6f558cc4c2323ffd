"""Shows what does not fit. Such a piece never prints, but its designer needs to see it."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Group, Origin, Path, Primitive
from pnp.template.element import Assets
from pnp.template.faults import Sink

MARK, MARK_WIDTH = Color(224, 20, 20), 0.5


def marked_overflow(parts: Iterable[Primitive], box: Box, origin: Origin) -> list[Primitive]:
    """The parts as they spill out, and a red frame round the room that they had.

    The checks do not open an inner drawing, so one fault does not bring others with it.
    """
    spilled = Drawing(
        max(box.width, 1.0), max(box.height, 1.0), (Group(tuple(parts), moved(-box.x, -box.y)),)
    )
    frame = Path(rectangle(box), None, MARK, MARK_WIDTH, (1.5, 0.8))
    return [Group((Group((spilled,), moved(box.x, box.y)), frame), origin=origin)]


class Unreported:
    """The same assets, with a sink that nobody reads."""

    def __init__(self, assets: Assets) -> None:
        self.world, self.sink = assets.world, Sink()
        self.icon, self.icon_hint, self.piece_drawing = assets.icon, assets.icon_hint, assets.piece_drawing
