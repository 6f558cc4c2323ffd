"""One-colour emoji as icons, by their Unicode name."""

from __future__ import annotations

import re
import unicodedata

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, around, moved
from pnp.drawing.outlines import flattened, transformed
from pnp.drawing.primitives import Drawing, Path
from pnp.text.fonts import FontLibrary

EMOJI_FONT = "Noto Emoji"


def emoji_names(fonts: FontLibrary) -> list[str]:
    """A name with a hyphen of its own is left out, as `emoji_icon` reads a hyphen as a space."""
    signs = (sign for sign in fonts.font(EMOJI_FONT).typeface.characters if not sign.isascii())
    names = (unicodedata.name(sign, "") for sign in signs if unicodedata.category(sign)[0] not in "CZ")
    return sorted(name.lower().replace(" ", "_") for name in names if name and "-" not in name)


def emoji_icon(name: str, color: Color, side: float, fonts: FontLibrary) -> Drawing | None:
    try:
        sign = unicodedata.lookup(re.sub("[-_]", " ", name))
    except KeyError:
        return None
    typeface = fonts.font(EMOJI_FONT).typeface
    if sign.isascii() or sign not in typeface.characters:
        return None
    outline = typeface.outline(typeface.font.get_nominal_glyph(ord(sign)))
    if not outline:
        return None
    ink = around(point for contour in flattened(outline) for point in contour)
    target = Box(0, 0, side, side).fitting(ink.width, ink.height)
    scale = target.width / ink.width
    placed = transformed(outline, moved(target.x - ink.x * scale, target.y - ink.y * scale, scale))
    return Drawing(side, side, (Path(placed, color),))
