"""The fonts of a page, cut down to the letters that it uses."""

from __future__ import annotations

import io
import re
from collections import defaultdict
from typing import NamedTuple

import uharfbuzz as hb

from pnp.drawing.glyphs import Font, FontId, open_font
from pnp.export.html.tags import data_address
from pnp.text.fonts import FontLibrary

FALLBACK = "pnp-fallback"
ALWAYS = " -\u2010"  # The browser adds a hyphen where it breaks a word.
LICENCE_NAMES = (0, 13, 14)  # A font's copyright, its licence and the licence's address.
RESTRICTED, EMBEDDING_BITS = 0x2, 0xE  # In the fsType of its OS/2 table.


class WebFace(NamedTuple):
    family: str
    id: FontId
    bold: bool
    italic: bool


class WebFonts:
    """A font from this computer is only named, since nothing says that it may be handed on."""

    def __init__(self, library: FontLibrary) -> None:
        self._library = library
        self._families: dict[str, str] = {}
        self._signs: dict[tuple[str, bool, bool], set[str]] = defaultdict(set)

    def stack(self, family: str) -> str:
        """The value of font-family."""
        installed = re.sub(r"[^\w -]", "", family)
        return f'{self._name(family)},"{installed}",{FALLBACK},system-ui,sans-serif'

    def use(self, family: str, bold: bool, italic: bool, text: str) -> None:
        self._signs[family, bold, italic].update(text)

    def css(self) -> str:
        faces: dict[WebFace, set[str]] = defaultdict(set)
        for (family, bold, italic), signs in self._signs.items():
            font = self._library.font(family, bold, italic)
            faces[_face(self._name(family), font, bold, italic)].update(signs, ALWAYS)
            for sign in sorted(signs - font.typeface.characters):
                if sign.isprintable() and (other := self._library.fallback(sign, bold, italic)):
                    faces[_face(FALLBACK, other, bold, italic)].add(sign)
        return "".join(_font_face(face, signs) for face, signs in faces.items() if self._may_embed(face.id))

    def _name(self, family: str) -> str:
        return self._families.setdefault(family, f"pnp-{len(self._families)}")

    def _may_embed(self, id: FontId) -> bool:
        rights = int.from_bytes(open_font(id).face.reference_table("OS/2").data[8:10])
        return self._library.is_supplied(id.path) and rights & EMBEDDING_BITS != RESTRICTED


def _face(family: str, font: Font, bold: bool, italic: bool) -> WebFace:
    """The browser imitates a bold or an italic that the family lacks, as the PDF does."""
    return WebFace(family, font.id, bold and not font.embolden, italic and not font.slant)


def _font_face(face: WebFace, signs: set[str]) -> str:
    points = sorted(map(ord, signs))
    covers = ",".join(f"U+{point:X}" for point in points)
    return (
        f"@font-face{{font-family:{face.family};font-weight:{700 if face.bold else 400};"
        f"font-style:{'italic' if face.italic else 'normal'};"
        + (f"unicode-range:{covers};" if face.family == FALLBACK else "")
        + f"src:url({data_address('font/woff', _woff(face.id, points))})}}\n"
    )


def _woff(id: FontId, points: list[int]) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    face, request = open_font(id).face, hb.SubsetInput()
    request.unicode_set.update(points)
    request.name_id_set.update(LICENCE_NAMES)
    request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DOWNGRADE_CFF2
    if face.has_var_data:
        request.pin_all_axes_to_default(face)
        if id.weight is not None:
            request.pin_axis_location(face, "wght", id.weight)
    tables, packed = SFNTReader(io.BytesIO(hb.subset(face, request).blob.data)), io.BytesIO()
    writer = SFNTWriter(packed, len(tables.tables), tables.sfntVersion, "woff")
    for name in tables.tables:
        writer[name] = tables[name]
    writer.close()
    return packed.getvalue()
