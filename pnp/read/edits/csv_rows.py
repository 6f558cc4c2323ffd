"""Edits the cells and rows of CSV and TSV text. All other fields keep their spelling.

A row is named by the line on which it starts, and a cell by its column from 0, as in a Span.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from pnp.model.diagnostics import Problem
from pnp.model.scalars import NUMBER
from pnp.model.source import SourceFile
from pnp.read.tables.delimited import SEPARATORS, frame_of, rows_of

HABIT_ROWS = 50  # How many rows show how a column is quoted.


def set_cells(text: str, cells: Iterable[tuple[int, int, str]]) -> str:
    """Each cell is a line, a column and its new text."""
    sheet = _Sheet(text)
    for line, column, value in cells:
        sheet.put(sheet.record_at(line), column, value)
    return sheet.verified()


def insert_rows(text: str, line: int, rows: Iterable[Sequence[str]], before: bool = False) -> str:
    """Adds rows after the row on this line, or before it. They are as wide as that row."""
    sheet = _Sheet(text)
    neighbour = sheet.record_at(line)
    new = []
    for cells in rows:
        new.append(record := _Record([], []))
        for column, value in enumerate([*cells, *[""] * (len(neighbour.fields) - len(cells))]):
            sheet.put(record, column, value)
    index = sheet.records.index(neighbour) + (0 if before else 1)
    sheet.records[index:index] = new
    return sheet.verified()


def duplicate_rows(text: str, lines: Collection[int]) -> str:
    """Puts a copy of each row after it."""
    sheet = _Sheet(text)
    chosen = set(map(sheet.record_at, lines))
    sheet.records = [record for record in sheet.records for _ in range(2 if record in chosen else 1)]
    return sheet.verified()


def delete_rows(text: str, lines: Collection[int]) -> str:
    sheet = _Sheet(text)
    chosen = set(map(sheet.record_at, lines))
    sheet.records = [record for record in sheet.records if record not in chosen]
    return sheet.verified()


def reorder_rows(text: str, lines: Sequence[int]) -> str:
    """These rows take, in this order, the places that they have between them. Other rows stay."""
    sheet = _Sheet(text)
    ordered = list(map(sheet.record_at, dict.fromkeys(lines)))
    chosen, following = set(ordered), iter(ordered)
    sheet.records = [next(following) if record in chosen else record for record in sheet.records]
    return sheet.verified()


def add_column(text: str, heading_line: int, title: str) -> str:
    """Adds a heading after the last filled column. Rows that reach the end of the headings grow with them."""
    sheet = _Sheet(text)
    headings = sheet.record_at(heading_line)
    below = sheet.records[sheet.records.index(headings) :]
    filled = (index for record in below for index, cell in enumerate(record.cells) if cell.strip())
    column, width = max(filled, default=-1) + 1, len(headings.fields)
    sheet.put(headings, column, title)
    for record in below:
        if width <= len(record.fields) <= column and record.fields != [""]:
            sheet.put(record, column, "")
    return sheet.verified()


def cells_by_line(text: str) -> dict[int, list[str]]:
    """The cells of each row that is not empty."""
    return {line: record.cells for line, record in _Sheet(text).by_line.items() if any(record.cells)}


@dataclass(slots=True, eq=False)
class _Record:
    fields: list[str]  # As the file spells them.
    cells: list[str]  # As pnp reads them.


class _Sheet:
    def __init__(self, text: str) -> None:
        start, end, self._separator = frame_of(text)
        body = text[start:end].removesuffix("\n")
        self._head, self._tail = text[:start], text[start + len(body) :]
        read = _read(text)
        for has_quoting in (True, False):
            self._has_quoting = has_quoting
            self.by_line = self._scan(body)
            self.records = list(self.by_line.values())
            if self._filled() == read:
                break
        else:
            raise Problem("bad-table", "the file's quotes are unclear", "save it from a spreadsheet program")
        rows = [record for record in self.records if any(record.cells)]
        self._is_one_column = all(len(record.fields) == 1 for record in rows)
        # The first row is the headings, which some programs quote differently.
        self._samples = [_Record(list(row.fields), list(row.cells)) for row in rows[1:HABIT_ROWS] or rows]
        self._habits: dict[tuple[int, str], tuple[str, bool]] = {}

    def _scan(self, body: str) -> dict[int, _Record]:
        separator = re.escape(self._separator)
        spaces = "" if self._separator == " " else " *+"
        plain = rf"(?P<plain>[^{separator}\n]*)"
        if self._has_quoting:
            content = rf'"(?P<inside>(?:[^"]|"")*+)"[ \xa0]*?|(?!"){plain}'
        else:
            content = f"(?P<inside>){plain}"
        field = re.compile(rf"({spaces}(?:{content}))({separator}|\n)")
        records, record, line = {}, _Record([], []), 1
        for spelled, inside, plain, ending in field.findall(body + "\n"):
            record.fields.append(spelled)
            record.cells.append(inside.replace('""', '"') or plain)
            if ending == "\n":
                records[line] = record
                line += "".join(record.fields).count("\n") + 1
                record = _Record([], [])
        return records

    def _filled(self) -> list[list[str]]:
        return [record.cells for record in self.records if any(record.cells)]

    def record_at(self, line: int) -> _Record:
        if line not in self.by_line:
            raise Problem("bad-edit", f"no row starts on line {line}", "reload, and try again")
        return self.by_line[line]

    def put(self, record: _Record, column: int, value: str) -> None:
        value = re.sub(r"\r+\n|\r", "\n", value)
        if column < 0:
            raise Problem("bad-edit", f"there is no column {column}", "reload, and try again")
        while len(record.fields) <= column:
            record.fields.append(self._spelled("", len(record.fields), "", ""))
            record.cells.append("")
        if value != record.cells[column]:
            record.fields[column] = self._spelled(value, column, record.fields[column], record.cells[column])
            record.cells[column] = value

    def _spelled(self, value: str, column: int, old_field: str, old_value: str) -> str:
        """Like the field that it replaces, or else like its column."""
        spaces, quoted = self._habit(column, _kind_of(value))
        if old_value and value:
            spaces = old_field[: len(old_field) - len(old_field.lstrip(" "))]
            quoted = quoted if self._needs_quotes(old_value) else _is_quoted(old_field)
        if self._has_quoting and (quoted or self._needs_quotes(value)):
            return spaces + '"' + value.replace('"', '""') + '"'
        return spaces + value if value else ""

    def _needs_quotes(self, value: str) -> bool:
        """In a file of one column, any separator could be taken for the file's."""
        special = (SEPARATORS if self._is_one_column else "") + self._separator + '"\n'
        return value.startswith((" ", "```", "sep=")) or any(sign in value for sign in special)

    def _habit(self, column: int, kind: str) -> tuple[str, bool]:
        """The space before such a value in this column, and whether it is quoted without need."""
        if (column, kind) not in self._habits:
            alike = [
                (index, field)
                for record in self._samples
                for index, (field, cell) in enumerate(zip(record.fields, record.cells, strict=True))
                if _kind_of(cell) == kind and not self._needs_quotes(cell)
            ]
            fields = [field for index, field in alike if index == column] or [field for _, field in alike]
            later = [field for record in self._samples for field in record.fields[1:] if field]
            is_spaced = column > 0 and bool(later) and all(field.startswith(" ") for field in later)
            is_quoted = bool(fields) and all(map(_is_quoted, fields))
            self._habits[column, kind] = " " if is_spaced else "", is_quoted
        return self._habits[column, kind]

    def verified(self) -> str:
        """The text, if pnp's reader finds in it the cells that were meant."""
        text = self._head + "\n".join(self._separator.join(row.fields) for row in self.records) + self._tail
        try:
            is_right = _read(text) == self._filled()
        except Problem:
            is_right = False
        if not is_right:
            message = "after this change, the file's rows would be read differently"
            raise Problem("bad-edit", message, "make the change in a spreadsheet program")
        return text


def _read(text: str) -> list[list[str]]:
    rows = rows_of(text, SourceFile("the file", tuple(text.split("\n"))))
    return [row.cells for row in rows if any(row.cells)]


def _kind_of(value: str) -> str:
    return "empty" if not value else "number" if NUMBER.fullmatch(value) else "text"


def _is_quoted(field: str) -> bool:
    return field.lstrip(" ").startswith('"')
