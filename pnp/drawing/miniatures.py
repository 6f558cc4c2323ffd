"""Drawings that are shown small, without the text that nobody could read at that size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import hypot
from typing import assert_never

from pnp.drawing.color import Color
from pnp.drawing.curves import Bender
from pnp.drawing.effects import Curve
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot

SMALL_TEXT = ("bars", "hide", "show")
BAR_HEIGHT = 0.42  # In ems: about that of a small letter.
GREY, GREY_SHARE = 175, 0.6  # A bar is mostly grey, and keeps enough of its text's colour to show.


class Miniatures:
    """Text that would print under `least` mm becomes what `small_text` says."""

    def __init__(self, small_text: str, least: float) -> None:
        self._small_text, self._least = small_text, least - 1e-3
        self._made: dict[tuple[Drawing, float], Drawing] = {}

    def of(self, drawing: Drawing, scale: float) -> Drawing:
        """For printing at that scale. It keeps its own size."""
        if self._small_text == "show":
            return drawing
        key = drawing, round(scale, 4)
        if key not in self._made:
            parts = self._parts(drawing.children, IDENTITY, scale, spare_own=False)
            self._made[key] = Drawing(drawing.width, drawing.height, tuple(parts))
        return self._made[key]

    def within(self, drawing: Drawing, scale: float) -> Drawing:
        """Only the pieces that it shows are changed, and not its own labels."""
        parts = self._parts(drawing.children, IDENTITY, scale, spare_own=True)
        return Drawing(drawing.width, drawing.height, tuple(parts))

    def _parts(
        self, parts: Iterable[Primitive], at: Transform, scale: float, spare_own: bool
    ) -> Iterator[Primitive]:
        tall = hypot(at.c, at.d) * scale  # Narrowed letters keep their height.
        for part in parts:
            match part:
                case GlyphRun():
                    if spare_own or part.size * tall >= self._least:
                        yield part
                    elif self._small_text == "bars" and part.text.strip():
                        yield _bar(part)
                case Group():
                    if isinstance(part.effect, Curve):
                        part = Group(Bender(part.effect).bent(part.children))
                    if inner := tuple(self._parts(part.children, part.transform.then(at), scale, spare_own)):
                        yield part._replace(children=inner)
                case Drawing():
                    yield self.of(part, tall)
                case Path() | Image() | Slot():
                    yield part
                case _:
                    assert_never(part)


def _bar(run: GlyphRun) -> Path:
    height = BAR_HEIGHT * run.size
    box = Box(run.x, run.ink.center[1] - height / 2, run.width, height)
    red, green, blue = (round(GREY * GREY_SHARE + own * (1 - GREY_SHARE)) for own in run.color[:3])
    return Path(rectangle(box, height / 2), Color(red, green, blue, run.color.alpha))
