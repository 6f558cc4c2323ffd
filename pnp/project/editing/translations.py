"""Edits of a translation: in its PO file, or in a card list's column for the language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.diagnostics import Problem
from pnp.model.game import Game
from pnp.model.translation import Message
from pnp.project.editing import items
from pnp.project.editing.files import Changes, GameFiles
from pnp.project.editing.item_table import entries_of, fields_of, item_table
from pnp.project.translating.working_file import WorkingFile
from pnp.read.edits.po_entries import with_translation


class LanguageCell(NamedTuple):
    """A cell of a column like text_de."""

    component: str
    row: int
    key: str
    text: str
    file: str


def language_cells(game: Game, language: str) -> dict[str, list[LanguageCell]]:
    """By the source text beside them."""
    ending, found = "_" + language.lower().replace("-", "_"), {}
    cells: dict[str, list[LanguageCell]] = found
    return cells


def set_in_file(working: WorkingFile, messages: Sequence[Message], source: str, text: str) -> Changes:
    """The file is brought up to date too, as by pnp translate, so that it holds what the page has shown."""
    merged = working.merged_with(messages)
    if not any(entry.source == source for entry in merged.current):
        hint = "it has been changed meanwhile; translate it as it is now"
        raise Problem("stale-edit", "the game no longer has this text", hint)
    current = [with_translation(entry, text) if entry.source == source else entry for entry in merged.current]
    return {working.po.file.name: working.bytes_of(merged._replace(current=current))}


def set_in_list(files: GameFiles, game: Game, cells: Sequence[LanguageCell], text: str) -> Changes:
    """Every cell beside that source, in the first list that has it."""
    component = cells[0].component
    typed = [(cell.row, cell.key, text) for cell in cells if cell.component == component]
    table = item_table(files, game, component)
    return items.set_cells(files, table, typed, expression=table.format == "yaml")
