"""Fonts and shaped words, as a drawing refers to them. Measures are in ems."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from pnp.drawing.geometry import Transform
from pnp.drawing.outlines import Outline, OutlinePen, transformed

SLANT = 0.2  # For a family with no italic.
MOST_OPEN_FONTS = 256
EMBOLDEN = 0.03  # The stroke, in ems, for a family with no bold.


class FontId(NamedTuple):
    """Names one font in a file, at one weight if it is variable."""

    path: Path
    number: int = 0  # Within a collection.
    weight: float | None = None
    digest: str = ""  # Of the file. It is empty for a bundled font, which changes only with pnp.


class Typeface:
    """An opened font: its measures, its outlines and HarfBuzz's handles. No drawing holds one."""

    def __init__(self, id: FontId) -> None:
        path, index, weight, _ = id
        self.path, self.weight = path, weight
        self.face = hb.Face(hb.Blob(path.read_bytes()), index)
        self.font = hb.Font(self.face)
        if weight is not None:
            self.font.set_variations({"wght": weight})
        self.units: int = self.face.upem
        self._outlines: dict[int, Outline] = {}

    @cached_property
    def name(self) -> str:
        name = "".join(
            c for c in self.face.get_name(6) or self.path.stem if (c.isascii() and c.isalnum()) or c == "-"
        )
        return (name or "Font") + (f"-{self.weight:.0f}" if self.weight else "")

    @cached_property
    def characters(self) -> frozenset[str]:
        # A dingbat font lists its signs in the private area, and answers for plain letters too.
        return frozenset(
            map(chr, (*self.face.unicodes, *filter(self.font.get_nominal_glyph, range(33, 256))))
        )

    @cached_property
    def cap_height(self) -> float:
        glyph = self.font.get_nominal_glyph(ord("H"))
        return float(self.font.get_glyph_extents(glyph).y_bearing / self.units) if glyph else 0.7

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int) -> Outline:
        """With y running down from the baseline."""
        if glyph not in self._outlines:
            pen = OutlinePen()
            self.font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = transformed(
                tuple(pen.steps), Transform(1 / self.units, 0, 0, -1 / self.units)
            )
        return self._outlines[glyph]


@lru_cache(maxsize=MOST_OPEN_FONTS)
def open_font(id: FontId) -> Typeface:
    return Typeface(id)


@dataclass(frozen=True)
class Font:
    """A font as text is set in it. Bold and italic are imitated for a family that lacks them."""

    id: FontId
    language: str = "en"  # Some letters have another form in another language.
    embolden: bool = False
    slant: bool = False

    def __hash__(self) -> int:
        return hash(self.encoded)

    @property
    def typeface(self) -> Typeface:
        return open_font(self.id)

    @cached_property
    def cap_height(self) -> float:
        return self.typeface.cap_height

    @cached_property
    def encoded(self) -> str:
        """The font as JSON, which is the same on every computer."""
        path, number, weight, digest = self.id
        return json.dumps([path.name, number, weight, digest, self.language, self.embolden, self.slant])


class Glyph(NamedTuple):
    id: int
    advance: float
    dx: float
    dy: float  # Upward.
    cluster: int  # Where the characters that it stands for start in the word's text.


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A stretch of text in one font, shaped into glyphs."""

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]  # From left to right.
    width: float
    encoded: str  # As JSON: all that is needed, besides the font, to shape it again.

    @property
    def marks(self) -> list[Glyph]:
        """The accents, dots and points that sit on another glyph of their cluster."""
        marks = [glyph for glyph in self.glyphs if not glyph.advance]
        return marks and [m for m in marks if any(g.advance and g.cluster == m.cluster for g in self.glyphs)]
