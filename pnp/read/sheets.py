"""The cells of each kind of workbook, as a spreadsheet program shows them."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.read.cell_formats import shown
from pnp.read.listing import CellFault

ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
TABLE, TEXT, OFFICE, STYLE = (ODF % name for name in ("table", "text", "office", "style"))
LAST_ROW = 2**20  # As in Excel.
UNCALCULATED = CellFault("a formula that was never calculated")


@dataclass(slots=True)
class Sheet:
    """Rows and columns count from 0."""

    title: str
    hidden: bool
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # Row, column and last row.
    size: int = 0

    def put(self, row: int, column: int, text: str) -> None:
        if text:
            self.size += 1
            if self.size > limits.CELLS or row > LAST_ROW:
                message = f"the sheet '{self.title}' has over {limits.CELLS:,} cells"
                raise Problem("limit", message, "delete the rows that are not cards")
            self.cells.setdefault(row, {})[column] = text


def xlsx_sheets(data: bytes, archive: ZipFile) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import coordinate_to_tuple
    from openpyxl.utils.escape import unescape

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for source in book.worksheets:
        sheet = Sheet(source.title, source.sheet_state != "visible")
        source.reset_dimensions()  # Some programs state them wrongly.
        for row, cells in enumerate(source.iter_rows()):
            if row > LAST_ROW:
                raise ValueError("too many rows")
            for column, cell in enumerate(cells):
                if cell.value is not None:
                    text = unescape(shown(cell.value, cell.number_format))
                    sheet.put(row, column, CellFault(text) if cell.data_type == "e" else text)
        # Read this way, openpyxl tells of neither merged cells nor formulas with no result.
        xml = archive.read(source._worksheet_path).decode(errors="replace")
        for first, last in re.findall(r'mergeCell ref="(\w+):(\w+)"', xml):
            row, column = coordinate_to_tuple(first)
            sheet.merges.append((row - 1, column - 1, coordinate_to_tuple(last)[0] - 1))
        for name in re.findall(
            r'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>', xml
        ):
            row, column = coordinate_to_tuple(name)
            sheet.put(row - 1, column - 1, UNCALCULATED)
        yield sheet


def xls_sheets(data: bytes) -> Iterator[Sheet]:
    import xlrd

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return CellFault(xlrd.error_text_from_code.get(cell.value, "an error"))
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""
        if cell.ctype == xlrd.XL_CELL_DATE:
            duration = re.search(r"\[[hms]+\]", format, re.IGNORECASE)
            value = timedelta(days=value) if duration else xlrd.xldate_as_datetime(value, book.datemode)
        return shown(value, format)

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for source in book.sheets():
        sheet = Sheet(source.name, bool(source.visibility))
        for row, cells in enumerate(source.get_rows()):
            for column, cell in enumerate(cells):
                sheet.put(row, column, text(cell) if cell.value != "" else "")
        sheet.merges = [(top, left, below - 1) for top, below, left, _ in source.merged_cells]
        yield sheet


def ods_sheets(archive: ZipFile) -> Iterator[Sheet]:
    """An OpenDocument cell holds its text as shown."""
    root = ElementTree.fromstring(archive.read("content.xml"))
    hidden = [
        style.get(f"{STYLE}name")
        for style in root.iter(f"{STYLE}style")
        if any(part.get(f"{TABLE}display") == "false" for part in style)
    ]
    for table in root.iter(f"{TABLE}table"):
        sheet, top = Sheet(table.get(f"{TABLE}name", ""), table.get(f"{TABLE}style-name", "") in hidden), 0
        for row in table.iter(f"{TABLE}table-row"):
            rows, left = int(row.get(f"{TABLE}number-rows-repeated", 1)), 0
            for cell in row:
                columns = int(cell.get(f"{TABLE}number-columns-repeated", 1))
                if text := _ods_cell(cell):
                    for index in range(rows * columns):
                        sheet.put(top + index // columns, left + index % columns, text)
                    if (span := int(cell.get(f"{TABLE}number-rows-spanned", 1))) > 1:
                        sheet.merges.append((top, left, top + span - 1))
                left += columns
            top += rows
        yield sheet


def _ods_cell(cell: ElementTree.Element) -> str:
    text = "\n".join(map(_ods_text, cell.findall(f"{TEXT}p")))
    if any(key.endswith("}value-type") and kind == "error" for key, kind in cell.items()):
        return CellFault(text or "an error")
    if not text and (value := cell.get(f"{OFFICE}value")):
        return shown(float(value), "")
    return text or (
        UNCALCULATED
        if cell.get(f"{TABLE}formula") and not len(cell) and not cell.get(f"{OFFICE}value-type")
        else ""
    )


def _ods_text(element: ElementTree.Element) -> str:
    if element.tag == f"{TEXT}s":
        return " " * min(int(element.get(f"{TEXT}c", 1)), 100)
    own = {f"{TEXT}line-break": "\n", f"{TEXT}tab": " "}.get(element.tag, element.text or "")
    return own + "".join(_ods_text(child) + (child.tail or "") for child in element)
