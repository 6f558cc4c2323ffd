"""Fonts in a PDF: subset by HarfBuzz, addressed by glyph, and mapped back to the text as typed."""

from __future__ import annotations

import hashlib
import unicodedata
from itertools import groupby

import uharfbuzz as hb

from pnp.drawing.glyphs import FontFile, Glyph, Word
from pnp.paint.pdf_file import PdfFile

CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""
UNNEEDED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "kern", "vhea", "vmtx", "VORG")
CMAP_BLOCK, LAST_CODE = 100, 0xFFFF


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


class EmbeddedFont:
    def __init__(self, file: FontFile, name: str, pdf: PdfFile) -> None:
        self.name, self.reference = name, pdf.reserve()
        self._file, self._pdf = file, pdf
        self._texts: dict[int, str] = {}  # By code.
        self._glyphs: dict[int, int] = {}  # By code, which is the glyph's number unless it is an alias.
        self._aliases: dict[tuple[int, str], int] = {}
        self._is_cff = "glyf" not in file.face.table_tags

    def encode(self, word: Word, size: float) -> str:
        """The inside of a TJ array, for all but the word's marks. `size` is in points."""
        parts, marks = [], word.marks
        starts = sorted({glyph.cluster for glyph in word.glyphs})
        ends = dict(zip(starts, [*starts[1:], len(word.text)], strict=True))
        for start, group in groupby(word.glyphs, key=lambda glyph: glyph.cluster):
            glyphs, text = [glyph for glyph in group if glyph not in marks], word.text[start : ends[start]]
            # Readers turn right-to-left text round sign by sign, within a glyph too.
            stored = text[::-1] if unicodedata.bidirectional(text[0]) in ("R", "AL") else text
            if not glyphs[1:] and (code := self._code(glyphs[0].id, stored)) is not None:
                parts.append(self._glyph(glyphs[0], code, size))
            else:
                shown = "".join(self._glyph(glyph, glyph.id, size) for glyph in glyphs)
                parts.append(f"]TJ/Span<</ActualText<feff{_utf16(text)}>>>BDC[{shown}]TJ EMC[")
        return "".join(parts).replace("><", "")

    def _code(self, glyph: int, text: str) -> int | None:
        """A code that shows the glyph and copies as the text. Many Arabic letters share one glyph."""
        if self._texts.setdefault(glyph, text) == text:
            return glyph
        spare = self._file.face.glyph_count + len(self._aliases)
        if self._is_cff or spare > LAST_CODE:
            return None
        code = self._aliases.setdefault((glyph, text), spare)
        self._texts[code] = text
        return code

    def _glyph(self, glyph: Glyph, code: int, size: float) -> str:
        self._glyphs[code] = glyph.id
        before = round(-glyph.dx * 1000, 1)
        after = round((self._file.advance(glyph.id) - glyph.advance + glyph.dx) * 1000, 1)
        shown = f"{f' {before:g}' if before else ''}<{code:04x}>{f'{after:g} ' if after else ''}"
        return f"]TJ {glyph.dy * size:.3f} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown

    def finish(self) -> None:
        pdf, file, glyphs, is_cff = self._pdf, self._file, self._glyphs, self._is_cff
        data = self._subset(sorted(glyphs.values())).blob.data
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = f"{tag}+{file.name}"
        program = pdf.add("/Subtype/OpenType" if is_cff else f"/Length1 {len(data)}", data)
        extents = file.font.get_font_extents("ltr")
        ascent, descent = (round(edge * 1000 / file.units) for edge in (extents.ascender, extents.descender))
        descriptor = pdf.add(
            f"/Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-500 {descent} 1500 {ascent}]"
            f"/ItalicAngle 0/Ascent {ascent}/Descent {descent}/CapHeight {round(file.cap_height * 1000)}"
            f"/StemV 80/FontFile{3 if is_cff else 2} {program}"
        )
        widths = "".join(f"{code}[{file.advance(glyph) * 1000:g}]" for code, glyph in sorted(glyphs.items()))
        mapping = "/Identity"
        if self._aliases:
            mapping = " " + pdf.add(
                "", b"".join(glyphs.get(code, 0).to_bytes(2) for code in range(max(glyphs) + 1))
            )
        descendant = pdf.add(
            f"/Type/Font/Subtype/CIDFontType{'0' if is_cff else f'2/CIDToGIDMap{mapping}'}/BaseFont/{name}"
            f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {descriptor}/W[{widths}]"
        )
        pdf.define(
            self.reference,
            f"/Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]/ToUnicode {pdf.add('', self._to_unicode())}",
        )

    def _subset(self, glyphs: list[int]) -> hb.Face:
        request = hb.SubsetInput()
        request.glyph_set.update(glyphs)
        flags = hb.SubsetFlags
        request.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE
        request.flags |= flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
        request.drop_table_tag_set.update([int.from_bytes(tag.encode()) for tag in UNNEEDED_TABLES])
        if self._file.face.has_var_data:
            request.pin_all_axes_to_default(self._file.face)
            if self._file.weight is not None:
                request.pin_axis_location(self._file.face, "wght", self._file.weight)
        return hb.subset(self._file.face, request)

    def _to_unicode(self) -> bytes:
        pairs = [f"<{glyph:04x}> <{_utf16(text)}>\n" for glyph, text in sorted(self._texts.items())]
        blocks = (pairs[start : start + CMAP_BLOCK] for start in range(0, len(pairs), CMAP_BLOCK))
        return CMAP.format("".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)).encode()
