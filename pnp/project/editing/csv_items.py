"""Writes a table's changes into CSV text."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.expr.evaluator import has_expression
from pnp.model.diagnostics import Problem
from pnp.project.editing.item_table import ItemTable, TableColumn
from pnp.project.editing.row_changes import RowChanges
from pnp.read.edits import csv_rows


def write_rows(text: str, table: ItemTable, changes: RowChanges) -> str:
    cells = [cell for cell in changes.cells if cell.text or cell.column.place is not None]
    written = [(cell.column, cell.text) for cell in cells]
    written += [pair for row in changes.new_rows for pair in row.items()]
    if changes.expression and any(has_expression(value) for _, value in written):
        hint = "write it under the component's defaults:, and leave the cell empty"
        raise Problem("bad-edit", "a spreadsheet's cell is only text, and cannot hold an expression", hint)
    text, indexes = _with_columns(text, table, (column for column, _ in written))
    rows = [{indexes[column]: value for column, value in row.items()} for row in changes.new_rows]
    if rows:
        before = changes.first_new < len(table.rows)
        lines = [table.heading_line, *(row.place for row in table.rows)]
        values = [[row.get(index, "") for index in range(max(row) + 1)] for row in rows]
        text = csv_rows.insert_rows(text, lines[changes.first_new + 1 if before else -1], values, before)
    if cells:
        text = csv_rows.set_cells(text, [(cell.row.place, indexes[cell.column], cell.text) for cell in cells])
    return text


def add_column(text: str, table: ItemTable, title: str) -> str:
    if not table.heading_line:
        hint = "give the file a row of headings first"
        raise Problem("bad-edit", f"{table.file} has no headings, so it cannot get one more", hint)
    return csv_rows.add_column(text or "\n", table.heading_line, title)


def _with_columns(
    text: str, table: ItemTable, columns: Iterable[TableColumn]
) -> tuple[str, dict[TableColumn, int]]:
    """The text with any of these columns that it lacked, and the place of each."""
    is_capitalised = all(column.title[:1].isupper() for column in table.columns if column.headings)
    indexes = {}
    for column in dict.fromkeys(columns):
        if column.place is not None:
            indexes[column] = column.place
            continue
        title = column.title[:1].upper() + column.title[1:] if is_capitalised else column.title
        text = add_column(text, table, title)
        indexes[column] = csv_rows.cells_by_line(text)[table.heading_line].index(title)
    return text, indexes
