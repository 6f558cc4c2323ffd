"""The sheets of an Excel 97 workbook, through xlrd."""

from __future__ import annotations

import io
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from typing import Any

import xlrd

from pnp.model.formatted import Format, from_runs
from pnp.read.tables.number_formats import shown
from pnp.read.tables.sheet import Merge, Worksheet, text_format
from pnp.read.tables.table import CellFault
from pnp.read.tables.xls_records import SheetRecords, read_records

EPOCHS = (datetime(1899, 12, 30), datetime(1904, 1, 1))
RAISED, LOWERED = 1, 2


def xls_sheets(data: bytes) -> Iterator[Worksheet]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    formats = [
        text_format(
            font.weight > 500,
            font.italic,
            font.struck_out,
            font.escapement == RAISED,
            font.escapement == LOWERED,
        )
        for font in book.font_list
    ]
    records = read_records(data)
    for source in book.sheets():
        sheet = Worksheet(source.name, bool(source.visibility))
        for row, cells in enumerate(source.get_rows()):
            for column, cell in enumerate(cells):
                if cell.value != "":
                    _put(sheet, source, row, column, formats)
        sheet.merges = [
            Merge(top, left, below - 1, right - 1) for top, below, left, right in source.merged_cells
        ]
        sheet.hidden_rows = {row for row, facts in source.rowinfo_map.items() if facts.hidden}
        sheet.hidden_columns = {column for column, facts in source.colinfo_map.items() if facts.hidden}
        pictures, formulas = records.get(source.number, SheetRecords([], []))
        sheet.pictures = pictures
        # Programs that do not calculate store empty text as each result.
        if all(column not in sheet.cells.get(row, ()) for row, column in formulas):
            for row, _ in formulas:
                sheet.doubt_formula(row, "empty")
        yield sheet


def _put(sheet: Worksheet, source: Any, row: int, column: int, formats: list[Format]) -> None:
    book, cell = source.book, source.cell(row, column)
    style = book.xf_list[cell.xf_index]
    if cell.ctype == xlrd.XL_CELL_ERROR:
        sheet.put(row, column, CellFault(xlrd.error_text_from_code.get(cell.value, "an error")))
    elif changes := source.rich_text_runlist_map.get((row, column)):
        units = cell.value.encode("utf-16-le")  # Runs count in these, of which an emoji takes two.
        starts = [(0, style.font_index), *changes, (len(units) // 2, 0)]
        runs = [
            (units[2 * start : 2 * end].decode("utf-16-le", "replace"), formats[font])
            for (start, font), (end, _) in pairwise(starts)
        ]
        sheet.put(row, column, from_runs(runs))
    else:
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        code = book.format_map[style.format_key].format_str or ""
        if cell.ctype == xlrd.XL_CELL_DATE and not code:
            code = f"[number {style.format_key}]yyyy-mm-dd"
        sheet.put(row, column, shown(value, code, EPOCHS[book.datemode]), formats[style.font_index])
