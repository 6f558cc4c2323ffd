"""A game's PO files, as the game looks translations up in them."""

from __future__ import annotations

from itertools import product

from pnp.model.diagnostics import Report
from pnp.model.source import SourceFile, Span
from pnp.model.translation import LANGUAGE_CODE, TRANSLATIONS, Catalog, Translation, as_language
from pnp.read.folder import Folder


def translated_languages(folder: Folder) -> list[str]:
    """Those that have a PO file."""
    files = [path for path in folder.files_in(TRANSLATIONS) if path.suffix.lower() == ".po"]
    return sorted({as_language(path.stem) for path in files if LANGUAGE_CODE.fullmatch(path.stem)})


def po_name(language: str, folder: Folder) -> str:
    """Weblate and Poedit write pt_BR.po, which serves if there is no pt-BR.po."""
    usual, other = (f"{TRANSLATIONS}/{code}.po" for code in (language, language.replace("-", "_")))
    return other if folder.has(other) and not folder.has(usual) else usual


def load_catalog(language: str, folder: Folder, report: Report) -> Catalog:
    """pt-BR.po needs to hold only what differs from pt.po, and an expansion's file from its base's."""
    from pnp.read.translations import read_catalog

    entries: dict[str, Translation] = {}
    for layer, code in product(folder.layers, dict.fromkeys([language.partition("-")[0], language])):
        name = po_name(code, layer)
        with report.catching(Span(SourceFile(name), 1)):
            if path := layer.optional(name):
                for entry in read_catalog(folder.read(path), folder.name_of(path), report).entries.values():
                    if entry.span and entry.text.strip() and not entry.context:
                        entries[entry.source] = Translation(entry.text, entry.span, entry.fuzzy)
    return Catalog(language, entries, tuple(translated_languages(folder)))
