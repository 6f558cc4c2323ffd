"""The languages that a game has translations in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pnp.model.game import Game
from pnp.model.translation import as_language
from pnp.project.editing.item_table import entries_of, fields_of
from pnp.read.catalogs import translated_languages
from pnp.read.folder import Folder
from pnp.resolve.language_columns import USUAL_CODES, LanguageColumns


class LanguageCell(NamedTuple):
    """A cell of a column like text_de."""

    language: str
    source: str  # The text of the cell that it translates.
    text: str
    file: str
    component: str
    row: int
    key: str


def languages_of(game: Game, folder: Folder) -> list[str]:
    """Those with a PO file or with a filled column, but not the one that the game is written in."""
    codes = {
        *translated_languages(folder),
        *(cell.language for cell in language_cells(game) if cell.text.strip()),
    }
    return sorted(code for code in codes if code.lower() != game.source_language.lower().replace("_", "-"))


def language_cells(game: Game, language: str = "") -> Iterator[LanguageCell]:
    """Those of the usual languages, and of this one."""
    columns = LanguageColumns(None, [*USUAL_CODES.split(), language])
    for component, listed in game.item_sources.items():
        entries = (entry for part in listed.parts or [listed] for entry in entries_of(part))
        for row, entry in enumerate(entries):
            fields = fields_of(entry)
            for key, field, code in columns.found_in(fields):
                if field and (source := str.__str__(str(fields[field].value)).rstrip("\n")):
                    file, text = fields[key].span.file.name, str.__str__(str(fields[key].value))
                    yield LanguageCell(as_language(code), source, text, file, component, row, key)
