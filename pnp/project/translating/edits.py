"""Edits of a translation: in its PO file, or in a card list's column for the language."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.model.diagnostics import Problem
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.game import Game
from pnp.model.translation import Message
from pnp.project.editing import joined_items
from pnp.project.editing.files import Changes, GameFiles
from pnp.project.editing.item_table import item_table
from pnp.project.languages import LanguageCell, language_cells
from pnp.project.translating.working_file import WorkingFile
from pnp.read.edits.po_entries import with_translation


def cells_by_source(game: Game, language: str) -> dict[str, list[LanguageCell]]:
    cells: dict[str, list[LanguageCell]] = {}
    for cell in language_cells(game, language):
        if cell.language == language:
            cells.setdefault(cell.source, []).append(cell)
    return cells


def set_in_file(
    working: WorkingFile, messages: Sequence[Message], key: tuple[str, str], text: str
) -> Changes:
    """The file is brought up to date too, as by pnp translate, so that it holds what the page has shown."""
    merged = working.merged_with(messages)
    if not any(entry.key == key for entry in merged.current):
        raise _gone()
    current = [with_translation(entry, text) if entry.key == key else entry for entry in merged.current]
    return {working.po.file.name: working.bytes_of(merged._replace(current=current))}


def cell_to_edit(beside: Sequence[LanguageCell], is_lacking: bool) -> LanguageCell | None:
    """Of the cells beside one source. While some item lacks a translation of it, that item comes first."""
    return next((cell for cell in beside if bool(cell.text.strip()) != is_lacking), None)


def set_in_list(
    files: GameFiles, game: Game, beside: Sequence[LanguageCell], is_lacking: bool, text: str
) -> Changes:
    """Cells beside the same source change together, unless they translate it differently on purpose."""
    if not (shown := cell_to_edit(beside, is_lacking)):
        raise _gone()
    alike = (cell for cell in beside if cell._replace(row=shown.row) == shown)
    table = item_table(files, game, shown.component)
    typed = [(cell.row, cell.key, text) for cell in alike]
    return joined_items.set_cells(files, table, typed, shown.file.lower().endswith(YAML_SUFFIXES))


def _gone() -> Problem:
    hint = "it has been changed meanwhile; translate it as it is now"
    return Problem("stale-edit", "the game no longer has this text", hint)
