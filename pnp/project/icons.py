"""pnp icons: searches the icons that come with pnp, and writes a contact sheet."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.document.contact_sheet import draw_contact_sheet
from pnp.drawing.color import BLACK
from pnp.drawing.primitives import Drawing
from pnp.model.diagnostics import UsageError
from pnp.paint.pdf import paint_pdf
from pnp.pieces.emoji import emoji_icon, emoji_names
from pnp.pieces.game_icons import game_icon, game_icon_authors
from pnp.pieces.icon_search import search_icons, similar_icons, words_in
from pnp.pieces.icons import CANVAS, MOST_HINTS, path_icon
from pnp.project.manifest import is_from_a_build
from pnp.project.options import print_options
from pnp.project.writing import write_files
from pnp.template.stock import stock_section
from pnp.text.fonts import FontLibrary

LONGEST_TITLE = 60


class FoundIcons(NamedTuple):
    names: list[str]  # Best matches first.
    sheet: Path


def find_icons(search: Sequence[str], out: Path | None, paper: str | None) -> FoundIcons:
    """`out` is a folder, or the sheet's own name if it ends in .pdf."""
    size, fonts = print_options(None, {"paper": paper}).page, FontLibrary()
    words = list(dict.fromkeys(word for text in search for word in words_in(text)))
    known = list(dict.fromkeys([*stock_section("icons"), *game_icon_authors(), *emoji_names(fonts)]))
    icons = {name: icon for name in search_icons(words, known) if (icon := _drawing(name, fonts))}
    if not icons:
        similar = similar_icons(" ".join(words), known)[:MOST_HINTS]
        hint = "names are in English: try a plainer word, such as sword, tree or coin"
        hint = f"did you mean {', '.join(similar)}?" if similar else hint
        raise UsageError(f"no icon has '{' '.join(search)}' in its name; {hint}")
    # Only ASCII words can have matched, and the others may have no glyphs.
    subject = " ".join(word for word in words if word.isascii())[:LONGEST_TITLE].strip()
    title, sheet = f"Icons: {subject}", out or Path("output")
    if sheet.suffix.lower() != ".pdf":
        sheet /= f"icons-{subject.replace(' ', '-')}.pdf"
    data = paint_pdf(draw_contact_sheet(title, icons, size, fonts), title)
    write_files(sheet.parent, "icons", {sheet.name: data}, tidy=False, is_ours=is_from_a_build)
    return FoundIcons(list(icons), sheet)


def _drawing(name: str, fonts: FontLibrary) -> Drawing | None:
    if node := stock_section("icons").get(name):
        return path_icon(node, BLACK)
    return game_icon(name, BLACK, CANVAS) or emoji_icon(name, BLACK, CANVAS, fonts)
