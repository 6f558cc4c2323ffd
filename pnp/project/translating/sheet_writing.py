"""Entries as a spreadsheet for a translator. Every cell is text."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

from pnp.model.diagnostics import Problem
from pnp.project.translating.merging import places_of, state_of
from pnp.read.translation_sheets import HEADINGS, guarded, in_cell, row_id
from pnp.read.translations import Entry

WIDTHS = (55, 55, 13, 36, 36, 20, 24, 24)  # In letters, for each of the headings.
LONGEST_CELL = 32_767  # Excel's limit.
FILLS = {"untranslated": "FFF6D6", "stale": "FFDFC7"}


def sheet_bytes(entries: Sequence[Entry], language: str, suffix: str) -> bytes:
    headings = [f"{title} ({language})" if title == "Translation" else title for title in HEADINGS]
    rows = [headings, *map(_cells, entries)]
    return _workbook(rows, language) if suffix == ".xlsx" else _csv(rows)


def _cells(entry: Entry) -> list[str]:
    state, notes, comments = state_of(entry), "\n".join(entry.notes), "\n".join(entry.comments)
    previous = entry.previous if entry.fuzzy else ""
    texts = (entry.source, entry.text, state, previous, notes, places_of(entry), comments, row_id(entry))
    return [in_cell(text) for text in texts]


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel takes a file without the mark for a code page.


def _workbook(rows: list[list[str]], language: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    if any(len(text) > LONGEST_CELL for row in rows for text in row):
        message = f"a text has over {LONGEST_CELL:,} letters, which is more than a workbook's cell holds"
        raise Problem("limit", message, "send the PO file instead")
    book = Workbook()
    sheet = book.active
    sheet.title = language
    wrapped = Alignment(wrap_text=True, vertical="top")
    fills = {state: PatternFill("solid", fgColor=color) for state, color in FILLS.items()}
    bold, muted = Font(name="Calibri", size=11, bold=True), Font(name="Calibri", size=9, color="666666")
    for line, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(line, column, text or None)
            # An empty cell has the format too, so that 007 or 1/2 stays as the translator types it.
            cell.data_type, cell.number_format, cell.alignment = "s" if text else "n", "@", wrapped
            if line == 1:
                cell.font = bold
            elif HEADINGS[column - 1] in ("Note", "Place", "Id"):
                cell.font = muted
            elif HEADINGS[column - 1] == "Translation" and (fill := fills.get(row[HEADINGS.index("Status")])):
                cell.fill = fill
    for column, width in enumerate(WIDTHS, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
