"""A shaped word as PDF text: glyph numbers with their kerning, and what each glyph copies as."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.drawing.glyphs import Glyph, Typeface, Word

# A use is a glyph's number, a space, and the text that it stands for, if it stands for any by itself.
Use = str
# A glyph's code in a PDF is its number. These are the exceptions; None means that no code is free.
Aliases = Mapping[Use, int | None]


class EncodedWord(NamedTuple):
    shown: str  # The inside of a TJ array, for all but the word's marks.
    uses: frozenset[Use]


def utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


def encode_word(word: Word, size: float, aliases: Aliases) -> EncodedWord:
    """`size` is in points."""
    parts, uses, marks, typeface = [], [], word.marks, word.font.typeface
    starts = sorted({glyph.cluster for glyph in word.glyphs})
    ends = dict(zip(starts, [*starts[1:], len(word.text)], strict=True))
    for start, group in groupby(word.glyphs, key=lambda glyph: glyph.cluster):
        glyphs, text = [glyph for glyph in group if glyph not in marks], word.text[start : ends[start]]
        if len(glyphs) == 1:
            # Readers turn right-to-left text round sign by sign, within a glyph too.
            stored = text[::-1] if unicodedata.bidirectional(text[0]) in ("R", "AL") else text
            uses.append(f"{glyphs[0].id} {stored}")
            if (code := aliases.get(uses[-1], glyphs[0].id)) is not None:
                parts.append(_shown(glyphs[0], code, size, typeface))
                continue
        uses += [f"{glyph.id} " for glyph in glyphs]
        shown = "".join(_shown(glyph, glyph.id, size, typeface) for glyph in glyphs)
        parts.append(f"]TJ/Span<</ActualText<feff{utf16(text)}>>>BDC[{shown}]TJ EMC[")
    return EncodedWord("".join(parts).replace("><", ""), frozenset(uses))


@lru_cache(maxsize=4096)
def _shown(glyph: Glyph, code: int, size: float, typeface: Typeface) -> str:
    before = round(-glyph.dx * 1000, 1)
    after = round((typeface.advance(glyph.id) - glyph.advance + glyph.dx) * 1000, 1)
    shown = f"{f' {before:g}' if before else ''}<{code:04x}>{f'{after:g} ' if after else ''}"
    return f"]TJ {glyph.dy * size:.3f} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown
