"""Turns a list that the editor cannot save, such as a workbook, into a CSV file that it can."""

from __future__ import annotations

import csv
import io
import re
from itertools import groupby
from pathlib import PurePosixPath

from pnp.model.diagnostics import Problem
from pnp.model.file_names import portable_name
from pnp.model.formatted import Format, runs_of
from pnp.model.game import Game, ItemSource
from pnp.model.scalars import typed_cell
from pnp.model.source import Node
from pnp.project.editing.files import Changes, GameFiles
from pnp.project.editing.item_table import (
    SETTINGS,
    ItemTable,
    component_path,
    entries_of,
    fields_of,
    holds_expression,
    item_source_of,
    item_table,
    key_of,
    unreadable,
)
from pnp.project.editing.new_files import add_picture, unused_name
from pnp.read.edits.text_file import TextFile
from pnp.read.edits.yaml_values import Change, set_values

FORMULA = re.compile(r"\s*[=+@-]+\s*[^\s=+@-]")
# A spreadsheet takes a cell that starts with this for text. Unlike an apostrophe, pnp does not print it.
ZERO_WIDTH_SPACE = "\u200b"
KEYS_OF_OLD_FILE = ("sheet", "hidden_rows", "encoding")
MARKS = {Format.BOLD: "**", Format.ITALIC: "*", Format.BOLD | Format.ITALIC: "***"}
PROSE = ("text", "flavor", "back_text")


def convert_to_csv(files: GameFiles, game: Game, component_id: str) -> Changes:
    """A CSV file with the same items, any pictures from inside the old file, and `items:` pointed at it."""
    source, table = item_source_of(game, component_id), item_table(files, game, component_id)
    _require_convertible(source, table)
    changes: Changes = {}
    titles = {column.key: column.title for column in table.columns if column.headings or column.key == "name"}
    rows = [list(titles.values())]
    for entry, row in zip(entries_of(source), table.rows, strict=True):
        fields, cells = fields_of(entry), []
        for key in titles:
            text = row.cells[key].source
            if text in source.attached:
                picture = source.attached[text]
                added, text = add_picture(files, f"{component_id}-{picture.name}", picture.read_bytes())
                changes.update(added)
            elif key in fields and fields[key].literal and key != "name":
                text = _with_markup(str(fields[key].value), key)
            cells.append(text)
        rows.append(cells)
    stem = component_id if "sheet" in fields_of(source.component) else PurePosixPath(source.file).stem
    name = unused_name(files, "", portable_name(stem.lstrip(".")), ".csv")
    holder = source.component.span.file.name
    file = TextFile.of(files.read(holder), holder)
    path = component_path(file, source)
    settings = [((*path, *steps), value) for steps, value in _settings(source, table, name)]
    return {**changes, name: _csv_bytes(rows), holder: file.encoded(set_values(file.text, settings))}


def _require_convertible(source: ItemSource, table: ItemTable) -> None:
    if table.url:
        raise Problem("bad-edit", f"{table.file} cannot be converted", table.read_only)
    if table.format not in ("workbook", "other"):
        raise Problem("bad-edit", f"{table.file} needs no converting", table.read_only or "edit it as it is")
    if fields_of(source.component)["items"].literal:
        raise Problem("bad-edit", f"{table.file} is a list with no game", "make a game folder for it first")
    if not table.rows:
        raise unreadable(table)
    for key, node in (pair for entry in entries_of(source) for pair in fields_of(entry).items()):
        if key == SETTINGS or not isinstance(node.value, str) or holds_expression(node):
            message = f"'{key}' at {node.span} is a list or is computed, which a CSV file cannot hold"
            raise Problem("bad-edit", message, f"keep {table.file}, and edit it in a text editor")


def _settings(source: ItemSource, table: ItemTable, name: str) -> list[Change]:
    """The changes to the component. Keys of other lists are not read as headings are, so some are pinned."""
    keys: dict[str, Node] = dict(fields_of(source.component))
    settings: list[Change] = [(("items",), name)]
    settings += [((key,), None) for key in KEYS_OF_OLD_FILE if key in keys]
    if "headings" in keys:
        settings.append((("headings",), "1"))
    if source.layout == "dvorak" and "layout" not in keys:
        settings.append((("layout",), source.layout))
    for column in table.columns if table.format == "other" else ():
        if column.headings and key_of(column.title) != column.key:
            settings.append((("columns", column.key), column.title))
    return settings


def _with_markup(text: str, key: str) -> str:
    """Bold and italic become markup. A field that is all in one format stays plain, so that it compares."""
    runs = [(words, format & (Format.BOLD | Format.ITALIC)) for words, format in runs_of(text)]
    if len({format for _, format in runs}) == 1 and key not in PROSE:
        return "".join(words for words, _ in runs)
    parts = []
    for format, alike in groupby(runs, lambda run: run[1]):
        mark, words = MARKS.get(format, ""), "".join(words for words, _ in alike)
        parts.append(re.sub(r"\S(.*\S)?", rf"{mark}\g<0>{mark}", words))
    return "".join(parts)


def _csv_bytes(rows: list[list[str]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    # In a lone column, a sign that is not quoted could be taken for the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if len(rows[0]) == 1 else csv.QUOTE_MINIMAL)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    is_negative = cell.startswith("-") and not isinstance(typed_cell(cell), str)
    return ZERO_WIDTH_SPACE + cell if FORMULA.match(cell) and not is_negative else cell
