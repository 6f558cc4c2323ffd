"""A game's PO files, as the game looks translations up in them."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from pnp.model.diagnostics import Report
from pnp.model.source import SourceFile, Span
from pnp.model.translation import LANGUAGE_CODE, TRANSLATIONS, Catalog, Translation, as_language
from pnp.read.folder import Folder

if TYPE_CHECKING:
    from pnp.read.translations import Entry


def translated_languages(folder: Folder) -> list[str]:
    """Those that have a PO file."""
    files = [path for path in folder.files_in(TRANSLATIONS) if path.suffix.lower() == ".po"]
    return sorted({as_language(path.stem) for path in files if LANGUAGE_CODE.fullmatch(path.stem)})


def po_name(language: str, folder: Folder) -> str:
    """Weblate and Poedit write pt_BR.po, which serves if there is no pt-BR.po."""
    usual, other = (f"{TRANSLATIONS}/{code}.po" for code in (language, language.replace("-", "_")))
    return other if folder.has(other) and not folder.has(usual) else usual


def read_entries(language: str, folder: Folder, report: Report) -> list[Entry]:
    """A later entry wins, so pt-BR.po holds only what differs from pt.po, and an expansion from its base."""
    entries: list[Entry] = []
    for layer, code in product(folder.layers, dict.fromkeys([language.partition("-")[0], language])):
        name = po_name(code, layer)
        with report.catching(Span(SourceFile(name), 1)):
            if path := layer.optional(name):
                from pnp.read.translations import read_catalog

                entries += read_catalog(folder.read(path), folder.name_of(path), report).entries.values()
    return entries


def load_catalog(language: str, folder: Folder, report: Report) -> Catalog:
    entries = {
        entry.source: Translation(entry.text, entry.span, entry.fuzzy)
        for entry in read_entries(language, folder, report)
        if entry.span and entry.text.strip() and not entry.context
    }
    return Catalog(language, entries, tuple(translated_languages(folder)))
