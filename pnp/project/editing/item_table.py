"""A component's items as a table: what each cell says, and what comes of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from pnp.model.diagnostics import Problem, suggest
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.game import Game, Item, ItemSource
from pnp.model.scalars import show
from pnp.model.source import Node, SourceFile
from pnp.project.editing.files import GameFiles, changed_meanwhile, version_of
from pnp.project.editing.typed_text import as_typed, is_computed
from pnp.read.edits.csv_rows import cells_by_line
from pnp.read.edits.text_file import TextFile
from pnp.read.edits.yaml_checks import tree_to_edit
from pnp.read.edits.yaml_spelling import spell_flow
from pnp.read.edits.yaml_tree import KeyPath, Value, path_at
from pnp.read.item_lists import DELIMITED, READERS, WORKBOOK, WORKBOOK_SIGNATURES
from pnp.read.tables.headings import stem_of
from pnp.read.tables.words import field_of

Format = Literal["yaml", "csv", "workbook", "other"]
SETTINGS = "pnp"  # An item's key that holds no field.
READ_ONLY = {
    "workbook": "Saving a workbook would lose its formulas and formats. Convert it to CSV to edit it here.",
    "other": "This kind of list cannot be saved as it is written. Convert it to CSV to edit it here.",
}
NO_LISTS = "There is no list under from: that can be read."
IN_ITS_PROGRAM = "Saving it here would lose its formulas or formats. Edit it in the program that made it."
INHERITED = (
    "These pieces come from the base game. To add to them or change them, name this component in the "
    "expansion's own file, with items:, change: or remove:."
)
PULLED = (
    "This list comes from a shared sheet, and is edited there; pnp pull brings the changes here. "
    "To edit it here instead, remove url: from the component. The sheet: {}"
)


class TableColumn(NamedTuple):
    key: str
    title: str
    headings: tuple[str, ...] = ()  # Each way in which the file spells it. It may not have the column yet.
    place: int | None = None  # Its index in a CSV file.
    holds_lists: bool = False


class TableCell(NamedTuple):
    source: str  # Empty if a default fills it. A list is written in brackets.
    result: str  # In the row's first item.
    computed: bool


class EditedRow(NamedTuple):
    place: int  # Its line in a CSV file, or its index in a YAML list.
    items: tuple[str, ...]
    cells: Mapping[str, TableCell]


@dataclass(frozen=True, slots=True)
class ItemTable:
    file: str
    format: Format
    version: str = ""
    read_only: str = ""  # The reason, if it is.
    columns: tuple[TableColumn, ...] = ()
    rows: tuple[EditedRow, ...] = ()
    encoding: str = ""
    list_path: KeyPath = ()  # In a YAML file.
    heading_line: int = 0  # In a CSV file that has headings.
    url: str = ""  # Of the sheet that the file is pulled from.
    parts: tuple[ItemTable, ...] = ()  # The lists that it joins. Their rows, in turn, are its own.

    @property
    def data(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {
            "file": self.file,
            "version": self.version,
            "versions": {part.file: part.version for part in self.parts or [self] if part.version},
            "format": "pulled" if self.url else self.format,
            "read_only": self.read_only,
            "columns": [{"key": column.key, "title": column.title} for column in self.columns],
            "rows": [
                {
                    "items": list(row.items),
                    "cells": {key: cell._asdict() for key, cell in row.cells.items()},
                    **({"list": origin} if self.parts else {}),
                }
                for part in self.parts or [self]
                for origin in [{"file": part.file, "format": part.format, "read_only": part.read_only}]
                for row in part.rows
            ],
        }


def item_table(files: GameFiles, game: Game, component_id: str) -> ItemTable:
    """Raises a stale-edit Problem if the list's file has changed since the game was read."""
    source = item_source_of(game, component_id)
    items = next((component.items for component in game.components if component.id == component_id), ())
    if _is_joined(source):
        parts = [_table_of(files, game, part, items) for part in source.parts]
        # One list of several cannot be converted.
        parts = [
            replace(p, read_only=IN_ITS_PROGRAM) if p.format in READ_ONLY and not p.url else p for p in parts
        ]
        return _joined(source, parts, items)
    return _table_of(files, game, source, items)


def _is_joined(source: ItemSource) -> bool:
    items = fields_of(source.component).get("items")
    return bool(source.parts) or (
        items is not None and isinstance(items.value, dict) and "from" in items.value
    )


def _joined(source: ItemSource, parts: Sequence[ItemTable], items: Sequence[Item]) -> ItemTable:
    """The rows of several lists, under the columns of them all."""
    by_key: dict[str, TableColumn] = {}
    for column in (*(column for part in parts for column in part.columns), *_default_columns(source)):
        by_key.setdefault(column.key, column)
    by_key.pop(SETTINGS, None)
    by_id = {item.id: item for item in items}
    widened = tuple(_widened(part, by_key, by_id) for part in parts)
    reasons = [f"{part.file}: {part.read_only}" for part in parts if part.read_only]
    return ItemTable(
        ", ".join(dict.fromkeys(part.file for part in parts)),
        "yaml",
        read_only="" if len(reasons) < len(parts) else " ".join(reasons) or NO_LISTS,
        columns=tuple(by_key.values()),
        rows=tuple(row for part in widened for row in part.rows),
        parts=widened,
    )


def _widened(part: ItemTable, columns: Mapping[str, TableColumn], items: Mapping[str, Item]) -> ItemTable:
    """One of the joined lists, with the columns of them all."""
    own = {column.key: column for column in part.columns}
    rows = []
    for row in part.rows:
        made = [items[id] for id in row.items]
        rows.append(
            row._replace(cells={key: row.cells.get(key) or _cell(None, key, made) for key in columns})
        )
    widened = (
        own.get(key) or TableColumn(key, key, holds_lists=each.holds_lists) for key, each in columns.items()
    )
    return replace(part, columns=tuple(widened), rows=tuple(rows))


def _table_of(files: GameFiles, game: Game, source: ItemSource, items: Sequence[Item]) -> ItemTable:
    table = ItemTable(source.file or source.component.span.file.name, "yaml", encoding=source.encoding)
    if source.file:
        table = replace(table, format=_format_of(source.file))
    try:
        table = table if table.format in READ_ONLY else _located(table, source, files)
    except Problem as problem:
        if problem.code == "stale-edit":
            raise
        table = replace(table, read_only=f"{problem.message}; {problem.hint}")
    columns = _columns(source, table)
    rows = _rows(entries_of(source), columns, items, by_line=table.format == "csv")
    url = _url_of(source.file, game)
    if table.read_only and files.bases and files.bases.read(table.file) is not None:
        table = replace(table, read_only=INHERITED)
    read_only = PULLED.format(url) if url else READ_ONLY.get(table.format, table.read_only)
    return replace(table, columns=columns, rows=rows, read_only=read_only, url=url)


def _url_of(file: str, game: Game) -> str:
    """Components may share a file, and any of them may give its address."""
    lists = (part for source in game.item_sources.values() for part in source.parts or [source])
    sharing = (source for source in lists if file and source.file == file)
    urls = (fields_of(source.component).get("url") for source in sharing)
    return next((str(url.value) for url in urls if url), "")


def item_source_of(game: Game, component_id: str) -> ItemSource:
    if component_id not in game.item_sources:
        hint = suggest(component_id, game.item_sources)
        raise Problem("undefined", f"there is no component '{component_id}'", hint)
    return game.item_sources[component_id]


def entries_of(source: ItemSource) -> tuple[Node, ...]:
    return source.items.value if source.items and isinstance(source.items.value, tuple) else ()


def fields_of(entry: Node) -> Mapping[str, Node]:
    """A bare word is a name."""
    if isinstance(entry.value, str):
        return {"name": entry}
    return entry.value if isinstance(entry.value, dict) else {}


def component_path(file: TextFile, source: ItemSource) -> KeyPath:
    span = source.component.span
    _require_as_read(file, span.file)
    path = path_at(file.text, span.line, span.column, innermost=True)
    # An entry under from: starts where its first key does.
    return next((path[: at + 1] for at, step in enumerate(path) if isinstance(step, int)), path)


def _format_of(name: str) -> Format:
    suffix = "." + name.lower().rpartition(".")[2]
    if suffix in YAML_SUFFIXES:
        return "yaml"
    reader = READERS.get(suffix)
    return "csv" if reader == DELIMITED else "workbook" if reader == WORKBOOK else "other"


def _require_as_read(file: TextFile, read: SourceFile) -> None:
    if file.text != "\n".join(read.lines):
        raise changed_meanwhile(file.name)


def _located(table: ItemTable, source: ItemSource, files: GameFiles) -> ItemTable:
    """The table with its file's version, and its place in that file."""
    data = files.read(table.file)
    table = replace(table, version=version_of(data))
    if data.startswith(WORKBOOK_SIGNATURES):
        return replace(table, format="workbook")
    file = TextFile.of(data, table.file, table.encoding)
    if not source.file:
        path = (*component_path(file, source), "items")
        if source.items and source.items.value != "":
            tree = tree_to_edit(file.text)
            tree.nearest((*path, 0))  # Refuses an alias or a merge.
            if tree.at(path).kind != "list":
                raise Problem("wrong-type", "items: is not a list", "start each entry with '- '")
        return replace(table, list_path=path)
    if source.items is None:
        return _emptied_csv(table, file) if table.format == "csv" else _emptied_yaml(table, file, source)
    _require_as_read(file, source.items.span.file)
    entries = entries_of(source)
    if table.format == "csv":
        has_headings = source.items.span.line < entries[0].span.line
        return replace(table, heading_line=source.items.span.line if has_headings else 0)
    if not entries:
        return table
    path = path_at(file.text, entries[0].span.line, entries[0].span.column)[:-1]
    part = tree_to_edit(file.text).at(path)
    is_plain_list = part.kind == "list" and len(part.children) == len(entries) and not entries[0].literal
    return replace(table, list_path=path) if is_plain_list else replace(table, format="other")


def _emptied_csv(table: ItemTable, file: TextFile) -> ItemTable:
    """Nothing but headings, perhaps under a title, is an error to a build and a table to fill here."""
    *titles, (line, cells) = cells_by_line(file.text).items() or [(1, [])]
    if titles and (any(any(row[1:]) for _, row in titles) or not any(map(field_of, cells))):
        raise unreadable(table)
    headings = {index: cell.strip() for index, cell in enumerate(cells) if cell.strip()}
    columns = (TableColumn(key_of(title), title, (title,), index) for index, title in headings.items())
    return replace(table, heading_line=line, columns=tuple({each.key: each for each in columns}.values()))


def _emptied_yaml(table: ItemTable, file: TextFile, source: ItemSource) -> ItemTable:
    """The same goes for an empty list under a key."""
    data = tree_to_edit(file.text).root.data
    keys = [key for key, value in data.items() if value == []] if isinstance(data, dict) else []
    if sheet := fields_of(source.component).get("sheet"):
        keys = [key for key in keys if key.casefold() == str(sheet.value).casefold()]
    if len(keys) != 1:
        raise unreadable(table)
    return replace(table, list_path=(keys[0],))


def unreadable(table: ItemTable) -> Problem:
    return Problem("bad-table", f"the items of {table.file} cannot be read", "mend its errors first")


def key_of(heading: str) -> str:
    """The field that a spreadsheet's heading usually gives."""
    return field_of(heading) or stem_of(heading)


def _columns(source: ItemSource, table: ItemTable) -> tuple[TableColumn, ...]:
    """Those of the list, and then those that only `defaults` fills."""
    entries = [fields_of(entry) for entry in entries_of(source)]
    headings: dict[str, list[str]] = {}
    if any(isinstance(entry.value, str) for entry in entries_of(source)):
        headings["name"] = []
    keys = source.keys or {key: key for fields in entries for key in fields}
    for heading, key in keys.items():
        headings.setdefault(str.__str__(key), []).append(heading)
    with_lists = {
        key for fields in entries for key, node in fields.items() if not isinstance(node.value, str)
    }
    columns = {column.key: column for column in table.columns}
    for key, spellings in headings.items():
        index = entries[0][key].span.column if table.format == "csv" else None
        columns[key] = TableColumn(key, (*spellings, key)[0], tuple(spellings), index, key in with_lists)
    if not columns:
        columns["name"] = TableColumn("name", "name")
    for column in _default_columns(source):
        columns.setdefault(column.key, column)
    return tuple(column for column in columns.values() if column.key != SETTINGS)


def _default_columns(source: ItemSource) -> list[TableColumn]:
    defaults = fields_of(source.component).get("defaults")
    nodes = defaults.value if defaults and isinstance(defaults.value, dict) else {}
    return [TableColumn(key, key, holds_lists=not isinstance(node.value, str)) for key, node in nodes.items()]


def _rows(
    entries: Sequence[Node], columns: Sequence[TableColumn], items: Sequence[Item], by_line: bool
) -> tuple[EditedRow, ...]:
    by_span: dict[object, list[Item]] = {}
    for item in items:
        by_span.setdefault(item.span, []).append(item)
    rows = []
    for index, entry in enumerate(entries):
        made, fields = by_span.get(entry.span, []), fields_of(entry)
        cells = {column.key: _cell(fields.get(column.key), column.key, made) for column in columns}
        rows.append(EditedRow(entry.span.line if by_line else index, tuple(item.id for item in made), cells))
    return tuple(rows)


def _cell(node: Node | None, key: str, items: Sequence[Item]) -> TableCell:
    source, computed = "", False
    if node is not None:
        computed = holds_expression(node)
        value = _value_of(node, keep_escapes=computed)
        source = str.__str__(value).rstrip("\n") if isinstance(value, str) else spell_flow(value)
    if items and key in items[0].fields:
        return TableCell(source, str.__str__(show(items[0].fields[key])), computed)
    return TableCell(source, "" if computed else source, computed)


def holds_expression(node: Node) -> bool:
    if isinstance(node.value, str):
        return not node.literal and is_computed(node.value)
    return any(map(holds_expression, node.value.values() if isinstance(node.value, dict) else node.value))


def _value_of(node: Node, keep_escapes: bool) -> Value:
    if isinstance(node.value, str):
        return node.value if keep_escapes or node.literal else as_typed(node.value)
    if isinstance(node.value, tuple):
        return [_value_of(entry, keep_escapes) for entry in node.value]
    return {key: _value_of(child, keep_escapes) for key, child in node.value.items()}
