"""The languages that a game has translations in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pnp.model.game import Game
from pnp.model.translation import LANGUAGE_CODE, TRANSLATIONS, as_language
from pnp.project.editing.item_table import entries_of, fields_of
from pnp.read.folder import Folder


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
    stems = (path.stem for path in folder.files_in(TRANSLATIONS) if path.suffix.lower() == ".po")
    codes = {as_language(stem) for stem in stems if LANGUAGE_CODE.fullmatch(stem)}
    codes |= {cell.language for cell in language_cells(game) if cell.text.strip()}
    return sorted(code for code in codes if code.lower() != game.source_language.lower().replace("_", "-"))


def language_cells(game: Game, language: str = "") -> Iterator[LanguageCell]:
    """Those of the usual languages, and of this one."""
    for component, listed in game.item_sources.items():
        for row, entry in enumerate(entries_of(listed)):
            fields = fields_of(entry)
            for key, field, code in [
                (k, k[: -len(language) - 1], language)
                for k in fields
                if language and k.endswith(f"_{language}")
            ]:
                if field in fields and (source := str(fields[field].value).rstrip("\n")):
                    file, text = fields[key].span.file.name, str(fields[key].value)
                    yield LanguageCell(as_language(code), source, text, file, component, row, key)
