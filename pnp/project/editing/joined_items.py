"""Edits of a table whose rows may come from several lists. Each goes to the list that holds its row."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from pnp.model.diagnostics import Problem
from pnp.project.editing import items
from pnp.project.editing.files import Changes, GameFiles
from pnp.project.editing.item_table import ItemTable

T = TypeVar("T")


def set_cells(
    files: GameFiles, table: ItemTable, cells: Iterable[tuple[int, str, str]], expression: bool = False
) -> Changes:
    def edit(part: ItemTable, own: list[tuple[int, tuple[str, str]]]) -> Changes:
        return items.set_cells(files, part, [(row, *cell) for row, cell in own], expression)

    return _by_part(table, [(row, (key, text)) for row, key, text in cells], edit)


def duplicate_rows(files: GameFiles, table: ItemTable, rows: Iterable[int]) -> Changes:
    return _on_rows(items.duplicate_rows, files, table, rows)


def delete_rows(files: GameFiles, table: ItemTable, rows: Iterable[int]) -> Changes:
    return _on_rows(items.delete_rows, files, table, rows)


def add_rows(files: GameFiles, table: ItemTable, index: int, rows: Iterable[Mapping[str, str]]) -> Changes:
    return items.add_rows(files, *_place_for_new(table, index), rows)


def paste_rows(files: GameFiles, table: ItemTable, row: int, key: str, text: str) -> Changes:
    """Rows past the end of one list are added to it, and never overwrite the next."""
    return items.paste_rows(files, *_place_for_new(table, row), key, text)


def add_column(files: GameFiles, table: ItemTable, title: str) -> Changes:
    """The other lists get it when one of their cells is filled."""
    return items.add_column(files, _place_for_new(table, len(table.rows))[0], title)


def sort_rows(files: GameFiles, table: ItemTable, key: str, descending: bool = False) -> Changes:
    if table.parts:
        hint = f"write sort: {key}{' descending' if descending else ''} in the component"
        raise Problem("bad-edit", "rows cannot move from one file to another", hint)
    return items.sort_rows(files, table, key, descending)


def _locate(table: ItemTable, row: int) -> tuple[int, int]:
    """The number of a row's list, and the row's index in that."""
    index = row
    for number, part in enumerate(table.parts):
        if 0 <= index < len(part.rows):
            return number, index
        index -= len(part.rows)
    raise Problem("bad-edit", f"the table has no row {row + 1}", "reload, and try again")


def _place_for_new(table: ItemTable, row: int) -> tuple[ItemTable, int]:
    """After the last row, that is the end of the last list that can be edited."""
    if not table.parts:
        return table, row
    if row != len(table.rows):
        number, index = _locate(table, row)
        return table.parts[number], index
    part = next((part for part in reversed(table.parts) if not part.read_only), table.parts[-1])
    return part, len(part.rows)


def _on_rows(
    edit: Callable[[GameFiles, ItemTable, list[int]], Changes],
    files: GameFiles,
    table: ItemTable,
    rows: Iterable[int],
) -> Changes:
    return _by_part(
        table, [(row, None) for row in rows], lambda part, own: edit(files, part, [row for row, _ in own])
    )


def _by_part(
    table: ItemTable, targets: list[tuple[int, T]], edit: Callable[[ItemTable, list[tuple[int, T]]], Changes]
) -> Changes:
    if not table.parts:
        return edit(table, targets)
    groups: dict[int, list[tuple[int, T]]] = {}
    for row, target in targets:
        number, index = _locate(table, row)
        groups.setdefault(number, []).append((index, target))
    changes: Changes = {}
    for number, own in groups.items():
        if (part := table.parts[number]).file in changes:
            message = f"these rows are in two lists of {part.file}"
            raise Problem("bad-edit", message, "change the rows of one list at a time")
        changes |= edit(part, own)
    return changes
