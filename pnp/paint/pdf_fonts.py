"""Fonts in a PDF: subset by HarfBuzz, addressed by glyph, and mapped back to the text as typed."""

from __future__ import annotations

import hashlib
from collections.abc import Set

import uharfbuzz as hb

from pnp.drawing.glyphs import Typeface
from pnp.paint.pdf_file import PdfFile
from pnp.paint.pdf_words import Aliases, Use, utf16

CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""
UNNEEDED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "kern", "vhea", "vmtx", "VORG")
CMAP_BLOCK, LAST_CODE = 100, 0xFFFF


class EmbeddedFont:
    def __init__(self, typeface: Typeface, pdf: PdfFile) -> None:
        self.reference = pdf.reserve()
        self._typeface, self._pdf = typeface, pdf
        self._texts: dict[int, str] = {}  # By code.
        self._glyphs: dict[int, int] = {}  # By code, which is the glyph's number unless it is an alias.
        self._plain_uses: set[Use] = set()
        self._aliases: dict[Use, int | None] = {}
        self._is_cff = "glyf" not in typeface.face.table_tags

    def add(self, uses: Set[Use]) -> Aliases:
        """Embed these glyphs. One that already copies as other text gets an alias: many Arabic letters do."""
        aliases = {}
        for use in sorted(uses - self._plain_uses):
            number, _, text = use.partition(" ")
            glyph = int(number)
            self._glyphs[glyph] = glyph
            if not text or self._texts.setdefault(glyph, text) == text:
                self._plain_uses.add(use)
                continue
            if use not in self._aliases:
                self._aliases[use] = self._spare_code(glyph, text)
            aliases[use] = self._aliases[use]
        return aliases

    def _spare_code(self, glyph: int, text: str) -> int | None:
        code: int = self._typeface.face.glyph_count + len(self._aliases)
        if self._is_cff or code > LAST_CODE:
            return None
        self._texts[code], self._glyphs[code] = text, glyph
        return code

    def finish(self) -> None:
        pdf, typeface, glyphs, is_cff = self._pdf, self._typeface, self._glyphs, self._is_cff
        data = self._subset(sorted(glyphs.values())).blob.data
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = f"{tag}+{typeface.name}"
        program = pdf.add("/Subtype/OpenType" if is_cff else f"/Length1 {len(data)}", data)
        extents = typeface.font.get_font_extents("ltr")
        ascent, descent = (
            round(edge * 1000 / typeface.units) for edge in (extents.ascender, extents.descender)
        )
        descriptor = pdf.add(
            f"/Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-500 {descent} 1500 {ascent}]"
            f"/ItalicAngle 0/Ascent {ascent}/Descent {descent}/CapHeight {round(typeface.cap_height * 1000)}"
            f"/StemV 80/FontFile{3 if is_cff else 2} {program}"
        )
        widths = "".join(
            f"{code}[{typeface.advance(glyph) * 1000:g}]" for code, glyph in sorted(glyphs.items())
        )
        mapping = "/Identity"
        if any(self._aliases.values()):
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
        if self._typeface.face.has_var_data:
            request.pin_all_axes_to_default(self._typeface.face)
            if self._typeface.weight is not None:
                request.pin_axis_location(self._typeface.face, "wght", self._typeface.weight)
        return hb.subset(self._typeface.face, request)

    def _to_unicode(self) -> bytes:
        pairs = [f"<{glyph:04x}> <{utf16(text)}>\n" for glyph, text in sorted(self._texts.items())]
        blocks = (pairs[start : start + CMAP_BLOCK] for start in range(0, len(pairs), CMAP_BLOCK))
        return CMAP.format("".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)).encode()
