"""Fonts in a PDF: subset by HarfBuzz, addressed by glyph, and mapped back to the text as typed."""

from __future__ import annotations

import hashlib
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
CMAP_BLOCK = 100


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


class EmbeddedFont:
    def __init__(self, file: FontFile, name: str, pdf: PdfFile) -> None:
        self.name, self.reference = name, pdf.reserve()
        self._file, self._pdf = file, pdf
        self._texts: dict[int, str] = {}
        self._used: set[int] = set()

    def encode(self, word: Word, size: float | None = None) -> str:
        """The inside of a TJ array. A word with raised marks needs its `size` in points."""
        parts = []
        starts = sorted({glyph.cluster for glyph in word.glyphs})
        ends = dict(zip(starts, [*starts[1:], len(word.text)], strict=True))
        for start, group in groupby(word.glyphs, key=lambda glyph: glyph.cluster):
            glyphs, text = list(group), word.text[start : ends[start]]
            shown = "".join(self._glyph(glyph, size) for glyph in glyphs)
            if len(glyphs) > 1 or self._texts.setdefault(glyphs[0].id, text) != text:
                shown = f"]TJ/Span<</ActualText<feff{_utf16(text)}>>>BDC[{shown}]TJ EMC["
            parts.append(shown)
        return "".join(parts).replace("><", "")

    def _glyph(self, glyph: Glyph, size: float | None) -> str:
        self._used.add(glyph.id)
        before = round(-glyph.dx * 1000, 1)
        after = round((self._file.advance(glyph.id) - glyph.advance + glyph.dx) * 1000, 1)
        shown = f"{f' {before:g}' if before else ''}<{glyph.id:04x}>{f'{after:g} ' if after else ''}"
        return f"]TJ {glyph.dy * size:.3f} Ts[{shown}]TJ 0 Ts[" if glyph.dy and size else shown

    def finish(self) -> None:
        pdf, file, used = self._pdf, self._file, sorted(self._used)
        subset = self._subset(used)
        data, is_cff = subset.blob.data, "glyf" not in subset.table_tags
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
        widths = "".join(f"{glyph}[{file.advance(glyph) * 1000:g}]" for glyph in used)
        descendant = pdf.add(
            f"/Type/Font/Subtype/CIDFontType{'0' if is_cff else '2/CIDToGIDMap/Identity'}/BaseFont/{name}"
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
