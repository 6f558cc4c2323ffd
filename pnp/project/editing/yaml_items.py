"""Writes a table's changes into a YAML list."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.model.diagnostics import Problem
from pnp.project.editing.item_table import ItemTable, TableColumn
from pnp.project.editing.row_changes import CellChange, RowChanges
from pnp.project.editing.typed_text import escaped
from pnp.read.edits.yaml_checks import tree_to_edit
from pnp.read.edits.yaml_lists import insert_entries
from pnp.read.edits.yaml_tree import Value
from pnp.read.edits.yaml_values import Change, set_values
from pnp.read.tables.headings import stem_of

LIST_FIELDS = ("faces",)  # These are lists even before any item has one.


def write_rows(text: str, table: ItemTable, changes: RowChanges) -> str:
    entries: list[Value] = []
    are_bare = bool(table.rows) and all(
        part.kind == "text" for part in tree_to_edit(text).at(table.list_path).children
    )
    for row in changes.new_rows:
        fields = {
            _heading(column, table): _value(typed, column, changes.expression)
            for column, typed in row.items()
            if typed
        }
        entries.append(fields["name"] if are_bare and list(fields) == ["name"] else fields)
    text = set_values(text, list(_cell_changes(text, table, changes.cells, changes.expression)))
    return insert_entries(text, table.list_path, changes.first_new, entries)


def add_column(text: str, table: ItemTable, title: str) -> str:
    """YAML has no row of headings, so the first item gets the key, with nothing in it."""
    if not table.rows:
        raise Problem("bad-edit", "a YAML list keeps its columns in its items", "add an item first")
    heading = _heading(TableColumn(title, title), table)
    path = (*table.list_path, 0)
    first = tree_to_edit(text).at(path)
    if first.kind == "text":
        return set_values(text, [(path, {_name_heading(table): first.data, heading: ""})])
    return set_values(text, [((*path, heading), "")])


def _heading(column: TableColumn, table: ItemTable) -> str:
    """A new column is spelled as expressions name it, unless the list's own keys are not."""
    if column.headings or column in table.columns:
        return column.title
    are_plain = all(stem_of(other.title) == other.title for other in table.columns)
    return stem_of(column.title) if are_plain else column.title


def _name_heading(table: ItemTable) -> str:
    return next((column.title for column in table.columns if column.key == "name"), "name")


def _cell_changes(
    text: str, table: ItemTable, cells: Sequence[CellChange], expression: bool
) -> Iterator[Change]:
    """An emptied cell loses its key, unless its row or its column would then have nothing left."""
    cells = [cell for cell in cells if _differs(cell, expression)]
    if not cells:
        return
    tree = tree_to_edit(text)
    entries = tree.at(table.list_path).children
    uses = Counter(key for entry in entries if entry.kind == "mapping" for key in entry.data)
    sizes = [len(entry.children) for entry in entries]
    bare: dict[int, dict[str, Value]] = {}
    for row, column, typed in cells:
        path, entry = (*table.list_path, row.place), entries[row.place]
        is_expression = expression or (column.key in row.cells and row.cells[column.key].computed)
        value, heading = _value(typed, column, is_expression), _heading(column, table)
        if entry.kind == "text":
            bare.setdefault(row.place, {_name_heading(table): entry.data})[heading] = value
            continue
        merged = tree.merged_keys(entry)
        heading = next((own for own in column.headings if entry.child(own) or own in merged), heading)
        if value == "" and heading not in merged and uses[heading] > 1 and sizes[row.place] > 1:
            uses[heading] -= 1
            sizes[row.place] -= 1
            yield (*path, heading), None
        else:
            yield (*path, heading), value
    for place, fields in bare.items():
        name = fields[_name_heading(table)]
        yield (*table.list_path, place), name if len(fields) == 1 and isinstance(name, str) else fields


def _differs(change: CellChange, expression: bool) -> bool:
    cell = change.row.cells.get(change.column.key)
    return change.text != (cell.source if cell else "") or (expression and bool(change.text))


def _value(typed: str, column: TableColumn, is_expression: bool) -> Value:
    """Brackets make a list only in a column of lists."""
    is_in_brackets = typed.startswith(("[", "{")) and not typed.startswith(("{{", "{%"))
    value: Value = typed
    if is_in_brackets and (column.holds_lists or column.key in LIST_FIELDS):
        try:
            value = tree_to_edit(typed).root.data
        except Problem:
            hint = 'write it like [1, 2, "a, b"]'
            raise Problem("yaml", f"this {column.title} cannot be read as a list", hint) from None
    return value if is_expression else _escaped_throughout(value)


def _escaped_throughout(value: Value) -> Value:
    if isinstance(value, list):
        return list(map(_escaped_throughout, value))
    if isinstance(value, dict):
        return {key: _escaped_throughout(entry) for key, entry in value.items()}
    return escaped(value) if isinstance(value, str) else value
