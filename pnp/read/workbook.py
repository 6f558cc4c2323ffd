"""xlsx, xls and ods workbooks: chooses the sheets, and reads each as a card table."""

from __future__ import annotations

import io
import re
import unicodedata
import warnings
import zipfile

from pnp.model import limits
from pnp.model.diagnostics import Problem, Report, suggest
from pnp.model.source import Place, SourceFile
from pnp.read.card_table import filled_rows, read_table
from pnp.read.headings import role_of
from pnp.read.listing import CellFault, Grid, ItemList, ListRequest, Row
from pnp.read.sheets import Sheet, ods_sheets, xls_sheets, xlsx_sheets


def read_items(request: ListRequest, report: Report) -> list[ItemList]:
    sheets, options = _sheets(request), request.options
    grids = [_grid(sheet, request.name, len(sheets) > 1) for sheet in sheets]
    start = Place(SourceFile(request.name), 1)
    if options.sheet:
        named = [grid for grid in grids if grid.title.casefold() == options.sheet.strip().casefold()]
        if not named:
            hint = suggest(options.sheet, [grid.title for grid in grids])
            raise Problem("bad-table", f"{request.name} has no sheet '{options.sheet}'", hint)
        return [ItemList(read_table(named[0], options.columns, report), named[0].title)]
    filled = [grid for grid in grids if filled_rows(grid)]
    decks = [grid for grid in filled if not grid.hidden and filled_rows(grid)[1:]]
    decks = [grid for grid in decks if _is_table(grid)] or decks
    if not decks:
        hint = (
            "put headings such as Name, Count and Text in a sheet's first row, and a card in each row below"
        )
        raise Problem("empty", f"{request.name} has no cards", hint, start)
    for grid in filled:
        if grid not in decks:
            reason = "is hidden" if grid.hidden else "holds no table of cards"
            report.note("skipped-sheet", f"the sheet '{grid.title}' {reason}, and is passed over", start)
    if decks[1:] and not options.every_sheet:
        hint = f"choose one with sheet: beside items:, from {', '.join(grid.title for grid in decks)}"
        raise Problem("missing-key", f"{request.name} has cards on {len(decks)} sheets", hint)
    return [ItemList(read_table(grid, options.columns, report), grid.title) for grid in decks]


def _is_table(grid: Grid) -> bool:
    """Not so a sheet of notes, which has one column and no known heading."""
    rows = [[cell for cell in row.cells if cell] for row in filled_rows(grid)]
    return any(cells[1:] or role_of(cells[0]) for cells in rows)


def _sheets(request: ListRequest) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # Of features that do not bear on the cells.
            if not request.data.startswith(b"PK"):
                return list(xls_sheets(request.data))
            archive = zipfile.ZipFile(io.BytesIO(request.data))
            if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
                message = f"{request.name} unpacks to over {limits.UNPACKED_BYTES // 2**20} MB"
                raise Problem("limit", message, "save the cards' sheet alone")
            is_ods = "content.xml" in archive.namelist()
            return list(ods_sheets(archive) if is_ods else xlsx_sheets(request.data, archive))
    except Problem:
        raise
    except Exception as fault:  # The libraries raise all manner of things at a damaged file.
        message = f"{request.name} is damaged, is locked with a password, or is no workbook"
        raise Problem("unreadable-file", message, "open it, and save it again as xlsx, ods or CSV") from fault


def _grid(sheet: Sheet, name: str, one_of_several: bool) -> Grid:
    """A cell that is merged down over several rows counts in each."""
    cells, last = sheet.cells, max(sheet.cells, default=0)
    for row, column, last_row in sheet.merges:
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
    file = SourceFile(f"{name}[{sheet.title}]" if one_of_several else name, tuple(lines))
    return Grid(file, rows, sheet.title.strip() or "Cards", sheet.hidden)


def _clean(text: str) -> str:
    return text if type(text) is CellFault else unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
