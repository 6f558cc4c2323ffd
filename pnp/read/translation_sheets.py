"""A translator's spreadsheet to rows, and the spelling of its cells."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from typing import NamedTuple

from pnp.model.diagnostics import Problem, Report
from pnp.model.source import SourceFile, Span
from pnp.read.decoding import read_text
from pnp.read.item_lists import WORKBOOK_SIGNATURES
from pnp.read.tables.delimited import rows_of
from pnp.read.tables.table import CellFault, Row
from pnp.read.tables.workbook import read_sheets
from pnp.read.translations import Entry

HEADINGS = ("Source", "Translation", "Status", "Previous source", "Note", "Place", "Comment", "Id")
HEADING = re.compile(r"([a-z ]+?)\s*(?:\(([\w-]+)\))?")
ROW_ID = re.compile(r"t([0-9a-f]{10})-([0-9a-f]{8})(s?)")
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet program takes for a formula, a number, a date, a time or a truth value.
NOT_TEXT = re.compile(
    rf"'*\s*(?:[-=+@].*|true|false|(?=.*\d)(?:[\d\W]|(?<=\d)e|[ap]m|{MONTH}(?![a-z]))++)",
    re.IGNORECASE | re.DOTALL,
)
UNSTORABLE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")
TITLE_ROWS = 20


class SheetRow(NamedTuple):
    span: Span
    source: str
    text: str
    status: str | None  # None if the column was deleted.
    comment: str
    source_mark: str  # The rest is from the row's id, and tells how it went out.
    text_mark: str
    was_stale: bool


class TranslationSheet(NamedTuple):
    language: str  # As its heading names it, if it does.
    rows: list[SheetRow]
    has_more: bool  # Whether someone has added a column or a sheet.


def in_cell(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", str.__str__(text))
    return unicodedata.normalize("NFC", UNSTORABLE.sub(" ", text)).strip("\n")


def mark_of(text: str, length: int = 10) -> str:
    return hashlib.sha256(in_cell(text).encode(errors="replace")).hexdigest()[:length]


def text_mark(text: str) -> str:
    """Programs trim spaces, which is no translator's change."""
    return mark_of(text.strip(), 8)


def source_mark(entry: Entry) -> str:
    return mark_of(f"{entry.context}|{entry.source}" if entry.context else entry.source)


def row_id(entry: Entry) -> str:
    """It finds the entry again, and tells whether the translator has changed the row."""
    return f"t{source_mark(entry)}-{text_mark(entry.text)}{'s' if entry.fuzzy else ''}"


def guarded(text: str) -> str:
    """CSV has no types, so an apostrophe keeps a cell text."""
    return "'" + text if NOT_TEXT.fullmatch(text) else text


def read_translation_sheet(data: bytes, name: str, report: Report) -> TranslationSheet:
    if data.startswith(WORKBOOK_SIGNATURES):
        file, tables = SourceFile(name), []
        for sheet in read_sheets(data, name):
            if sheet.fault:
                raise sheet.fault
            rows = sorted(sheet.cells.items())
            tables.append([Row(n + 1, [row.get(i, "") for i in range(max(row) + 1)]) for n, row in rows])
    else:
        text, start, _ = read_text(data, name, report)
        file, tables = start.file, [rows_of(str(text), start.file)]
    found = [read for table in tables if (read := _sheet(table, file, report))]
    if not found:
        hint = "send out a sheet from pnp translate --to, and leave its first row as it is"
        raise Problem("bad-table", f"{name} has no columns Source and Translation", hint, Span(file, 1))
    if len({sheet.language for sheet in found}) > 1:
        raise Problem(
            "bad-table", f"{name} has sheets in several languages", "save each alone", Span(file, 1)
        )
    has_more = found[0].has_more or sum(map(bool, tables)) > 1
    return TranslationSheet(found[0].language, [row for sheet in found for row in sheet.rows], has_more)


def _sheet(table: list[Row], file: SourceFile, report: Report) -> TranslationSheet | None:
    for number, (line, cells) in enumerate(table[:TITLE_ROWS]):
        titles = {i: title for i, cell in enumerate(cells) if (title := HEADING.fullmatch(_keyword(cell)))}
        columns = {title[1]: index for index, title in titles.items()}
        if "source" in columns and "translation" in columns:
            if sum(title[1] == "translation" for title in titles.values()) > 1:
                hint = "keep one, and delete or rename the others"
                raise Problem("bad-table", "two columns are called Translation", hint, Span(file, line))
            ours = {columns.get(heading.lower()) for heading in HEADINGS}
            has_more = any(cell and i not in ours for row in table for i, cell in enumerate(row.cells))
            rows = [found for row in table[number + 1 :] if (found := _row(row, columns, file, report))]
            return TranslationSheet(titles[columns["translation"]][2] or "", rows, has_more)
    return None


def _row(row: Row, columns: dict[str, int], file: SourceFile, report: Report) -> SheetRow | None:
    span = Span(file, row.line)
    cells = {name: row.cells[index] for name, index in columns.items() if index < len(row.cells)}
    if isinstance(fault := cells.get("translation"), CellFault):
        message = f"this translation shows {fault}, and was left out"
        report.warning("bad-cell", message, span, "type an apostrophe before text that starts with =, + or -")
        return None
    source, text, status, comment, id = (
        _unguarded(in_cell(cells.get(name, "")))
        for name in ("source", "translation", "status", "comment", "id")
    )
    if not text.strip() and not comment.strip():
        return None
    marks = ROW_ID.fullmatch(id.strip().lower())
    old_source, old_text, stale = marks.groups() if marks else ("", "", "")
    if text_mark("'" + text) == old_text:
        text = "'" + text  # The apostrophe was the text's own.
    state = _keyword(status) if "status" in columns else None
    return SheetRow(span, source, text, state, comment, old_source, old_text, bool(stale))


def _keyword(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().strip().rstrip(".:")


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and NOT_TEXT.fullmatch(text) else text
