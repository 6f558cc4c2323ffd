"""The sheets of an xlsx workbook, through openpyxl."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.formatted import Format, from_runs
from pnp.read.tables.number_formats import shown
from pnp.read.tables.sheet import DAMAGED, LAST_COLUMN, LAST_ROW, UNCALCULATED, Merge, Worksheet, text_format
from pnp.read.tables.table import CellFault
from pnp.read.tables.xlsx_pictures import Package

STRICT = b"http://purl.oclc.org/ooxml/"
# Strict Open XML differs from the usual kind in its namespaces.
STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
IMAGE_FORMULA = re.compile(r'(?:_xlfn\.)?IMAGE\(\s*"([^"]+)"', re.IGNORECASE)
EAST_ASIAN_DATES = (*range(27, 37), *range(50, 59))  # Built-in formats that differ by country.
# openpyxl lacks the semicolons of the accounting format, and the colon of this time.
FORMAT_CODES = BUILTIN_FORMATS | {
    44: r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)',
    47: "mm:ss.0",
}
FILLED_CELL = re.compile(rb"<v>[^<]|<is>")


class _SheetParser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's parser, which here also tells of a cell's formula and of a picture in the cell."""

    def parse_cell(self, element: Element) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        cell["formula"] = None if formula is None else formula.text or ""
        cell["is_text"] = element.get("t") == "str" and element.find(VALUE_TAG) is not None
        cell["picture"] = element.get("vm")
        return cell


def xlsx_sheets(archive: ZipFile) -> Iterator[Worksheet]:
    reader = ExcelReader(
        _transitional(archive), read_only=True, data_only=True, keep_links=False, rich_text=True
    )
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    book = _XlsxBook(reader)
    for entry, relation in reader.parser.find_sheets():
        sheet = Worksheet(entry.name, entry.state != "visible")
        try:
            if "chartsheet" not in relation.Type:
                book.fill(sheet, relation.target)
        except Problem as problem:
            sheet.fault = problem
        except Exception:  # The library raises all manner of things at a damaged sheet.
            sheet.fault = Problem("unreadable-file", f"the sheet '{sheet.title}' is damaged", DAMAGED)
        yield sheet


def _transitional(archive: ZipFile) -> Any:
    """The workbook's file, with Strict Open XML turned into the kind that openpyxl reads."""
    if "_rels/.rels" not in archive.namelist() or STRICT not in archive.read("_rels/.rels"):
        return archive.fp
    with ZipFile(converted := io.BytesIO(), "w") as copy:
        for name in archive.namelist():
            data = archive.read(name)
            if name.endswith((".xml", ".rels")):
                data = STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", data)
                data = data.replace(b' conformance="strict"', b"")
            copy.writestr(name, data)
    return converted


def _font_format(font: Any) -> Format:
    return text_format(
        font.b, font.i, font.strike, font.vertAlign == "superscript", font.vertAlign == "subscript"
    )


class _XlsxBook:
    def __init__(self, reader: Any) -> None:
        self._reader, self._book, self._package = reader, reader.wb, Package(reader.archive)
        self._style = cache(self._read_style)
        # Programs that do not calculate store 0, and ask the spreadsheet program to do it on opening.
        self._is_stale = self._package.asks_for_calculation(reader.parser.workbook_part_name)

    def _read_style(self, number: int) -> tuple[str, Format]:
        """A cell style's number format and text format."""
        if number >= len(self._book._cell_styles):
            return "General", Format.PLAIN
        style = self._book._cell_styles[number]
        if style.numFmtId >= BUILTIN_FORMATS_MAX_SIZE:
            code = self._book._number_formats[style.numFmtId - BUILTIN_FORMATS_MAX_SIZE]
        elif style.numFmtId in EAST_ASIAN_DATES:
            code = f"[number {style.numFmtId}]yyyy-mm-dd"
        else:
            code = FORMAT_CODES.get(style.numFmtId, "General")
        return code, _font_format(self._book._fonts[style.fontId])

    def fill(self, sheet: Worksheet, path: str) -> None:
        # Counting takes a moment, where parsing up to the limit would take many seconds.
        if len(FILLED_CELL.findall(self._reader.archive.read(path))) > limits.CELLS:
            raise sheet.too_large()
        formulas: dict[tuple[int, int], Any] = {}
        with self._reader.archive.open(path) as source:
            parser = _SheetParser(source, self._reader.shared_strings, data_only=True, rich_text=True)
            for _, cells in parser.parse():
                for cell in cells:
                    if cell["value"] is not None or cell["formula"] is not None:
                        self._put(sheet, cell, formulas)
        zeros = [place for place, result in formulas.items() if result in (0, "0") and self._is_stale]
        for row, column in zeros:
            if len(zeros) == len(formulas):
                sheet.put(row, column, UNCALCULATED)
            else:
                sheet.doubt_formula(row, "0")
        for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
            left, top, right, bottom = range_boundaries(merged.ref)
            sheet.merges.append(Merge(top - 1, left - 1, bottom - 1, right - 1))
        rows = {int(number) - 1: facts for number, facts in parser.row_dimensions.items()}
        sheet.hidden_rows = {row for row, facts in rows.items() if facts.get("hidden") in ("1", "true")}
        for facts in parser.column_dimensions.values():
            if facts.get("hidden") in ("1", "true"):
                sheet.hidden_columns.update(range(int(facts["min"]) - 1, min(int(facts["max"]), LAST_COLUMN)))
        heights = {row: float(facts["ht"]) for row, facts in rows.items() if "ht" in facts}
        sheet.pictures += self._package.floating_pictures(path, heights)

    def _put(self, sheet: Worksheet, cell: dict[str, Any], formulas: dict[tuple[int, int], Any]) -> None:
        row, column, value, formula = cell["row"] - 1, cell["column"] - 1, cell["value"], cell["formula"]
        if row > LAST_ROW:
            raise ValueError("too many rows")
        code, format = self._style(cell["style_id"] or 0)
        if picture := self._package.picture_in_cell(cell["picture"], formula or ""):
            sheet.pictures.append((row, column, picture))
        elif address := IMAGE_FORMULA.match(formula or ""):
            sheet.put(row, column, address[1])
        elif value is None:
            sheet.put(row, column, "" if cell["is_text"] else UNCALCULATED)
        elif cell["data_type"] == "e":
            sheet.put(row, column, CellFault(value))
        elif isinstance(value, CellRichText):
            runs = [
                (part, format) if isinstance(part, str) else (part.text, _font_format(part.font))
                for part in value
            ]
            sheet.put(row, column, from_runs((unescape(text), own) for text, own in runs))
        else:
            if formula is not None:
                formulas[row, column] = value
            value = unescape(value) if isinstance(value, str) else value
            sheet.put(row, column, shown(value, code, self._book.epoch), format)
