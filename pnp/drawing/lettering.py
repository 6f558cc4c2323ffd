"""Glyph runs as plain shapes, for SVG and for pictures of pieces that a search should pass over."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from pnp.drawing.color import Color
from pnp.drawing.curves import Bender
from pnp.drawing.effects import Curve
from pnp.drawing.geometry import Transform
from pnp.drawing.glyphs import EMBOLDEN, SLANT, Font
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot


def placed_glyphs(run: GlyphRun, only_marks: bool = False) -> Iterator[tuple[int, Transform]]:
    """Each glyph that has ink, with the transform from ems to the drawing."""
    font, size, pen = run.words[0].font, run.size, run.x
    lean, typeface = -SLANT * size if font.slant else 0.0, font.typeface
    for word in run.words:
        wanted = word.marks if only_marks else word.glyphs
        for glyph in word.glyphs:
            if (not only_marks or glyph in wanted) and typeface.outline(glyph.id):
                yield (
                    glyph.id,
                    Transform(size, 0.0, lean, size, pen + glyph.dx * size, run.y - glyph.dy * size),
                )
            pen += glyph.advance * size


def glyph_path(font: Font, glyph: int, color: Color) -> Path:
    return Path(font.typeface.outline(glyph), color, color if font.embolden else None, EMBOLDEN)


class Lettering:
    def __init__(self) -> None:
        self._glyphs: dict[tuple[Font, int, Color], Drawing] = {}
        self._drawings: dict[Drawing, Drawing] = {}

    def outlined(self, drawing: Drawing) -> Drawing:
        if drawing not in self._drawings:
            self._drawings[drawing] = Drawing(
                drawing.width, drawing.height, self.outlined_parts(drawing.children)
            )
        return self._drawings[drawing]

    def outlined_parts(self, parts: Iterable[Primitive]) -> tuple[Primitive, ...]:
        return tuple(map(self._convert, parts))

    def _convert(self, part: Primitive) -> Primitive:
        match part:
            case GlyphRun():
                font, glyphs = part.words[0].font, placed_glyphs(part)
                return Group(tuple(Group((self._glyph(font, id, part.color),), at) for id, at in glyphs))
            case Group():
                if isinstance(part.effect, Curve):
                    part = Group(Bender(part.effect).bent(part.children))
                return part._replace(children=self.outlined_parts(part.children))
            case Drawing():
                return self.outlined(part)
            case Path() | Image() | Slot():
                return part
            case _:
                assert_never(part)

    def _glyph(self, font: Font, glyph: int, color: Color) -> Drawing:
        if (font, glyph, color) not in self._glyphs:
            self._glyphs[font, glyph, color] = Drawing(1.0, 1.0, (glyph_path(font, glyph, color),))
        return self._glyphs[font, glyph, color]
