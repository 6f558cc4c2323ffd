"""Edits of a table of items. Each gives the changes for `GameFiles.apply`, and writes nothing.

A row is named by its index in the table, and a column by its key.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.natural_order import natural_key
from pnp.project.editing import csv_items, yaml_items
from pnp.project.editing.clipboard import pasted_rows
from pnp.project.editing.files import Changes, GameFiles, changed_meanwhile, version_of
from pnp.project.editing.item_table import SETTINGS, EditedRow, ItemTable, TableColumn, key_of
from pnp.project.editing.row_changes import CellChange, RowChanges
from pnp.read.edits import csv_rows, yaml_lists, yaml_values
from pnp.read.edits.text_file import LINE_END, TextFile
from pnp.read.tables.headings import stem_of
from pnp.read.tables.words import field_of, meaning_of

NEW_NAME = "New item"


def set_cells(
    files: GameFiles, table: ItemTable, cells: Iterable[tuple[int, str, str]], expression: bool = False
) -> Changes:
    """Each cell is a row, a key and a text. A key that the table lacks becomes a new column.

    The text prints as it is typed, unless the cell is computed already or `expression` is given.
    """
    texts = {(row, _column(table, key)): LINE_END.sub("\n", text) for row, key, text in cells}
    changes = [CellChange(_row(table, row), column, text) for (row, column), text in texts.items()]
    return _write_rows(files, table, RowChanges(changes, expression=expression))


def add_rows(
    files: GameFiles,
    table: ItemTable,
    index: int,
    rows: Iterable[Mapping[str, str]],
    expression: bool = False,
) -> Changes:
    """The first new row gets this index. An empty row would be no item, so it is given a name."""
    if index != len(table.rows):
        _row(table, index)
    named = next((column for column in table.columns if column.key == "name"), table.columns[0])
    new = [{_column(table, key): text for key, text in row.items() if text.strip()} for row in rows]
    return _write_rows(
        files, table, RowChanges((), [row or {named: NEW_NAME} for row in new], index, expression)
    )


def duplicate_rows(files: GameFiles, table: ItemTable, rows: Iterable[int]) -> Changes:
    """Puts a copy of each row after it."""
    places = [_row(table, row).place for row in rows]
    if table.format == "csv":
        return _edit(files, table, lambda text: csv_rows.duplicate_rows(text, places))
    return _edit(files, table, lambda text: yaml_lists.duplicate_entries(text, table.list_path, places))


def delete_rows(files: GameFiles, table: ItemTable, rows: Iterable[int]) -> Changes:
    places = [_row(table, row).place for row in rows]
    if table.format == "csv":
        return _edit(files, table, lambda text: csv_rows.delete_rows(text, places))
    return _edit(files, table, lambda text: yaml_values.remove_entries(text, table.list_path, places))


def add_column(files: GameFiles, table: ItemTable, title: str) -> Changes:
    column = _column(table, title)
    if column in table.columns:
        raise Problem("repeated-key", f"there is a column '{column.title}' already", "choose another name")
    writer = csv_items.add_column if table.format == "csv" else yaml_items.add_column
    return _edit(files, table, lambda text: writer(text, table, column.title))


def sort_rows(files: GameFiles, table: ItemTable, key: str, descending: bool = False) -> Changes:
    """By what the cells give: numbers before text, and empty cells last. Equal rows keep their order."""
    column = _column(table, key)
    if column not in table.columns:
        raise Problem("bad-edit", f"there is no column '{key}'", "reload, and try again")
    results = {row.place: row.cells[column.key].result.strip() for row in table.rows}
    filled = [place for place, result in results.items() if result]
    order = sorted(filled, key=lambda place: natural_key(results[place]), reverse=descending)
    order += [place for place, result in results.items() if not result]
    if table.format == "csv":
        return _edit(files, table, lambda text: csv_rows.reorder_rows(text, order))
    return _edit(
        files, table, lambda text: yaml_lists.reorder(text, table.list_path, order) if order else text
    )


def paste_rows(files: GameFiles, table: ItemTable, row: int, key: str, text: str) -> Changes:
    """Fills the cells from this one to the right and down, and adds rows at the end as they are needed.

    If the first pasted row is headings, they choose the columns, and those that the table lacks are added.
    """
    if row != len(table.rows):
        _row(table, row)
    pasted = pasted_rows(text)
    columns: Sequence[TableColumn | None]
    if len(pasted) > 1 and _are_headings(pasted[0], table):
        columns = [_column(table, title) if title.strip() else None for title in pasted.pop(0)]
    else:
        first = _column(table, key)
        columns = table.columns[table.columns.index(first) :] if first in table.columns else [first]
    rows = [_by_column(cells, columns) for cells in pasted]
    cells = [
        CellChange(old, column, typed)
        for old, new in zip(table.rows[row:], rows, strict=False)
        for column, typed in new.items()
    ]
    added = [new for new in rows[len(table.rows) - row :] if any(map(str.strip, new.values()))]
    return _write_rows(files, table, RowChanges(cells, added, len(table.rows)))


def _are_headings(cells: list[str], table: ItemTable) -> bool:
    """All of them are columns, or two are. With no rows to go by, one heading that pnp knows is enough."""
    titles = [cell for cell in cells if cell.strip()]
    known = {column for title in titles if (column := _known_column(table, title))}
    return len(known) >= min(len(titles), 2) > 0 or (not table.rows and any(map(field_of, titles)))


def _by_column(cells: list[str], columns: Sequence[TableColumn | None]) -> dict[TableColumn, str]:
    row: dict[TableColumn, str] = {}
    for index, cell in enumerate(cells):
        column = columns[index] if index < len(columns) else None
        if column and column not in row:
            row[column] = cell
        elif cell.strip():
            hint = "add a column for it first, or copy the cells with a heading for each column"
            raise Problem("bad-edit", f"there is no column for the pasted cell '{cell[:40]}'", hint)
    return row


def _known_column(table: ItemTable, name: str) -> TableColumn | None:
    """By its key, by its heading, or by another word for its field."""
    by_key = {column.key: column for column in table.columns}
    by_title = {stem_of(column.title): column for column in reversed(table.columns)}
    meaning = meaning_of(name)
    field = meaning.field if meaning and meaning.certain else ""
    stem = stem_of(name)
    return by_key.get(name) or by_title.get(stem) or by_key.get(stem) or by_key.get(field)


def _column(table: ItemTable, name: str) -> TableColumn:
    """One of the table's, or else a new one."""
    title = " ".join(name.split())
    if column := _known_column(table, title):
        return column
    if not re.search(r"\w", title) or stem_of(title) == SETTINGS:
        raise Problem("bad-edit", f"a column cannot be called '{title}'", "choose another name")
    # In YAML, only a field's own name is sure to mean it, so Qty is written as count.
    meaning = meaning_of(title)
    if table.format == "yaml" and meaning and meaning.certain:
        return TableColumn(meaning.field, meaning.field)
    return TableColumn(key_of(title), title)


def _row(table: ItemTable, index: int) -> EditedRow:
    if not 0 <= index < len(table.rows):
        raise Problem("bad-edit", f"the table has no row {index + 1}", "reload, and try again")
    return table.rows[index]


def _write_rows(files: GameFiles, table: ItemTable, changes: RowChanges) -> Changes:
    if changes.new_rows and len(table.rows) + len(changes.new_rows) > limits.ITEMS:
        raise Problem("limit", f"that would make over {limits.ITEMS:,} items", "use a count for copies")
    writer = csv_items.write_rows if table.format == "csv" else yaml_items.write_rows
    return _edit(files, table, lambda text: writer(text, table, changes))


def _edit(files: GameFiles, table: ItemTable, edit: Callable[[str], str]) -> Changes:
    if table.read_only:
        raise Problem("bad-edit", f"{table.file} cannot be edited here", table.read_only)
    data = files.read(table.file)
    if version_of(data) != table.version:
        raise changed_meanwhile(table.file)
    file = TextFile.of(data, table.file, table.encoding)
    return {table.file: file.encoded(edit(file.text))}
