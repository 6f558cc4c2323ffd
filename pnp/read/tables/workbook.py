"""xlsx, xls and ods workbooks: each sheet that has cells is offered as a deck."""

from __future__ import annotations

import io
import re
import unicodedata
import warnings
import zipfile
from functools import partial

from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.formatted import from_runs, runs_of
from pnp.model.source import SourceFile, Span
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.tables.decks import Candidate, choose_decks
from pnp.read.tables.rows import NO_CARDS, table_of
from pnp.read.tables.sheet import DAMAGED, Worksheet
from pnp.read.tables.table import CellFault, CellGrid, ListTable, Row


def read_items(request: ListRequest, report: Report) -> list[ItemList]:
    sheets, candidates = read_sheets(request.data, request.name), []
    for sheet in sheets:
        if sheet.cells or sheet.fault or request.options.sheets:
            name = f"{request.name}[{sheet.title}]" if sheets[1:] else request.name
            read = partial(_table, sheet, name, request)
            candidates.append(
                Candidate(sheet.title.strip() or "Cards", Span(SourceFile(name), 1), read, sheet.hidden)
            )
    if not candidates:
        raise Problem("empty", f"{request.name} has no cards", NO_CARDS)
    return choose_decks(candidates, request, report, "sheet")


def read_sheets(data: bytes, name: str) -> list[Worksheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # Of features that do not bear on the cells.
            if not data.startswith(b"PK"):
                from pnp.read.tables.xls import xls_sheets

                return list(xls_sheets(data))
            archive = zipfile.ZipFile(io.BytesIO(data))
            _check_size(archive, name)
            if "content.xml" in archive.namelist():
                from pnp.read.tables.ods import ods_sheets

                return list(ods_sheets(archive))
            from pnp.read.tables.xlsx import xlsx_sheets

            return list(xlsx_sheets(archive))
    except Problem:
        raise
    except Exception as fault:  # The libraries raise all manner of things at a damaged file.
        message = f"{name} is damaged, is locked with a password, or is no workbook"
        raise Problem("unreadable-file", message, DAMAGED) from fault


def _check_size(archive: zipfile.ZipFile, name: str) -> None:
    """XML takes far more time and memory than a picture of its size, so it has a lower limit."""
    entries, hint = archive.infolist(), "save the cards' sheet alone"
    if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES:
        raise Problem("limit", f"{name} unpacks to over {limits.UNPACKED_BYTES // 2**20} MB", hint)
    if (
        sum(entry.file_size for entry in entries if entry.filename.endswith(".xml"))
        > limits.UNPACKED_XML_BYTES
    ):
        message = f"the sheets of {name} unpack to over {limits.UNPACKED_XML_BYTES // 2**20} MB"
        raise Problem("limit", message, hint)


def _table(sheet: Worksheet, name: str, request: ListRequest, report: Report) -> ListTable:
    if sheet.fault:
        raise sheet.fault
    grid = _grid(sheet, name, request)
    for row, code, message, hint in sheet.doubts:
        span = Span(grid.file, row + 1)
        report.add("warning", code, message, span, hint, (name, message.partition(", and")[0]), span)
    return table_of(grid, request, report)


def _grid(sheet: Worksheet, name: str, request: ListRequest) -> CellGrid:
    """A cell that is merged down over several rows counts in each."""
    cells, last = sheet.cells, max(sheet.cells, default=0)
    for row, column, last_row, _ in sheet.merges:
        for below in range(row + 1, min(last_row, last) + 1) if column in cells.get(row, ()) else ():
            if below in cells:
                cells[below][column] = cells[row][column]
    if sum(max(row) + 1 for row in cells.values()) > limits.CELLS:
        raise Problem("limit", f"{name} has over {limits.CELLS:,} cells", "save the cards' sheet alone")
    rows = [
        Row(n + 1, [_clean(row.get(i, "")) for i in range(max(row) + 1)]) for n, row in sorted(cells.items())
    ]
    lines = [""] * (last + 1)
    for line, texts in rows:
        lines[line - 1] = " | ".join(texts).replace("\n", " ")
    pictures: dict[int, list[tuple[int, str]]] = {}
    for row, column, data in sheet.pictures:
        pictures.setdefault(row + 1, []).append((column, request.folder.attach(request.name, data)))
    return CellGrid(
        SourceFile(name, tuple(lines)),
        rows,
        is_sheet=True,
        hidden_columns=sheet.hidden_columns,
        hidden_lines={row + 1 for row in sheet.hidden_rows},
        banner_lines={merge.row + 1 for merge in sheet.merges if merge.last_column > merge.column},
        pictures=pictures,
    )


def _clean(text: str) -> str:
    if type(text) is CellFault or (type(text) is str and text.isascii() and "\r" not in text):
        return text
    runs = runs_of(text.replace("\r\n", "\n"))
    return from_runs(
        (unicodedata.normalize("NFC", re.sub("\r", "\n", words)), format) for words, format in runs
    )
