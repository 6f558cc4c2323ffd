"""Text to glyphs through HarfBuzz, with fallback. Each distinct word is shaped once."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Sequence
from itertools import groupby

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from pnp.drawing.glyphs import Font, Glyph, Word
from pnp.model.diagnostics import Problem
from pnp.text.fonts import FontLibrary

# Optional ligatures are off, so that "office" copies out of the PDF as typed.
# Figures are lining, as numbers on cards are read at a glance.
FEATURES = {"liga": False, "clig": False, "lnum": True}
SMALL_CAPS_FEATURES = {**FEATURES, "smcp": True}
Voice = tuple[str, bool, bool, float]  # Family, bold, italic, tracking.


class MissingGlyph(Problem):
    def __init__(self, sign: str) -> None:
        self.sign = sign
        name = f"U+{ord(sign):04X} {unicodedata.name(sign, '')}".strip()
        hint = "install a font that has it, or put one in the game's fonts folder; Noto has all scripts"
        if unicodedata.category(sign) == "Cc":
            hint = "it is an invisible control character: type the text again"
        shown = f"'{sign}' ({name})" if sign.isprintable() else name
        super().__init__("missing-glyph", f"no font has {shown}", hint)


class Shaper:
    def __init__(self, fonts: FontLibrary) -> None:
        self.fonts = fonts
        self._words: dict[tuple[str, Voice, bool], tuple[Word, ...]] = {}
        self._shaped: dict[tuple[Font, str, float, bool, str], Word] = {}

    def words(self, text: str, voice: Voice, right_to_left: bool = False) -> tuple[Word, ...]:
        """The text in reading order, as one word for each font that it takes."""
        key = text, voice, right_to_left
        if key not in self._words:
            self._words[key] = tuple(
                self.word(font, part, voice[3], right_to_left) for font, part in self._by_font(text, voice)
            )
        return self._words[key]

    def needs_no_fallback(self, text: str, voice: Voice) -> bool:
        return self.fonts.font(*voice[:3]).typeface.characters.issuperset(text) and text.isprintable()

    def _by_font(self, text: str, voice: Voice) -> list[tuple[Font, str]]:
        family, bold, italic, _ = voice
        first = self.fonts.font(family, bold, italic)
        if self.needs_no_fallback(text, voice):
            return [(first, text)] if text else []
        chosen: list[tuple[Font, str]] = []
        for cluster in graphemes(text, True):
            signs = "".join(sign for sign in cluster if not _needs_no_glyph(sign))
            if not signs and chosen:
                font: Font | None = chosen[-1][0]
            elif unicodedata.category(cluster[0]) == "Cc":
                font = None
            elif first.typeface.characters.issuperset(signs):
                font = first
            else:
                font = self.fonts.fallback(signs, bold, italic)
            if font is None:
                raise MissingGlyph(
                    next((s for s in signs if not self.fonts.fallback(s, bold, italic)), signs[-1])
                )
            chosen.append((font, cluster))
        return [(font, "".join(c for _, c in run)) for font, run in groupby(chosen, key=lambda pair: pair[0])]

    def has_small_caps(self, font: Font, text: str) -> bool:
        """Whether the font has a small capital for each lower-case letter of the text."""
        return all(
            self.word(font, sign, case="small").glyphs[0].id != self.word(font, sign).glyphs[0].id
            for sign in set(text)
            if self.has_capital(font, sign)
        )

    def has_capital(self, font: Font, sign: str) -> bool:
        return sign.upper() != sign and font.typeface.characters.issuperset(sign.upper())

    def word(
        self, font: Font, text: str, tracking: float = 0.0, right_to_left: bool = False, case: str = ""
    ) -> Word:
        """`case` is small for the font's small capitals, or upper. Either way the word copies as typed."""
        key = font, text, tracking, right_to_left, case
        if key not in self._shaped:
            self._shaped[key] = self._shape(*key)
        return self._shaped[key]

    def _shape(self, font: Font, text: str, tracking: float, right_to_left: bool, case: str) -> Word:
        buffer, typeface = hb.Buffer(), font.typeface
        buffer.add_codepoints([ord(sign) for sign in (text.upper() if case == "upper" else text)])
        typed_at: Sequence[int] = range(len(text))
        if case == "upper":  # One letter may become two, as ß does.
            typed_at = [index for index, sign in enumerate(text) for _ in sign.upper()]
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = font.language
        buffer.guess_segment_properties()
        hb.shape(typeface.font, buffer, SMALL_CAPS_FEATURES if case == "small" else FEATURES)
        units, spacing = typeface.units, 0.0 if right_to_left else tracking
        glyphs = tuple(
            Glyph(
                info.codepoint,
                at.x_advance / units + (spacing if at.x_advance else 0.0),
                at.x_offset / units,
                at.y_offset / units,
                typed_at[info.cluster],
            )
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        )
        encoded = json.dumps([text, tracking, right_to_left] if tracking or right_to_left else text)
        if case:
            encoded = json.dumps([text, tracking, right_to_left, case])
        return Word(text, font, glyphs, sum([glyph.advance for glyph in glyphs]), encoded)


def _needs_no_glyph(sign: str) -> bool:
    """Spaces, joiners and variation selectors, which HarfBuzz handles in any font."""
    invisible = unicodedata.category(sign) in ("Zs", "Cf") and not "\u0600" <= sign <= "\u08ff"
    return invisible or "\ufe00" <= sign <= "\ufe0f" or "\U000e0100" <= sign <= "\U000e01ef"
