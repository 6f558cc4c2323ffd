"""The sheets of an OpenDocument workbook. Each cell holds its text as it is shown."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from pnp.model.diagnostics import Problem
from pnp.model.formatted import Format, Run, from_runs
from pnp.model.length import UNITS
from pnp.read.tables.number_formats import shown
from pnp.read.tables.sheet import (
    DAMAGED,
    LAST_COLUMN,
    LAST_ROW,
    LOW_IN_ROW,
    UNCALCULATED,
    Merge,
    Worksheet,
    text_format,
)
from pnp.read.tables.table import CellFault

ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
TABLE, TEXT, OFFICE, STYLE, DRAW = (ODF % name for name in ("table", "text", "office", "style", "drawing"))
FO, SVG, LINK = ODF % "xsl-fo-compatible", ODF % "svg-compatible", "{http://www.w3.org/1999/xlink}href"
NUMBER = ODF % "datastyle"
STRIKE_STYLE, STRIKE_TYPE = f"{STYLE}text-line-through-style", f"{STYLE}text-line-through-type"
USUAL_ROW_HEIGHT = 4.52
Properties = dict[str, str]


def ods_sheets(archive: ZipFile) -> Iterator[Worksheet]:
    root = ElementTree.fromstring(archive.read("content.xml"))
    shared = (
        [ElementTree.fromstring(archive.read("styles.xml"))] if "styles.xml" in archive.namelist() else []
    )
    styles = {
        style.get(f"{STYLE}name", ""): style
        for part in (*shared, root)
        for style in part.iter(f"{STYLE}style")
    }
    general_formats = {
        code.get(f"{STYLE}name", "")
        for part in (*shared, root)
        for code in part.iter(f"{NUMBER}number-style")
        if all(f"{NUMBER}decimal-places" not in piece.attrib for piece in code)
    }
    book = _OdsBook(archive, styles, general_formats)
    for table in root.iterfind(f".//{OFFICE}spreadsheet/{TABLE}table"):
        hidden = book.properties(table.get(f"{TABLE}style-name")).get(f"{TABLE}display") == "false"
        sheet = Worksheet(table.get(f"{TABLE}name", ""), hidden)
        try:
            book.fill(sheet, table)
        except Problem as problem:
            sheet.fault = problem
        except (ValueError, KeyError):
            sheet.fault = Problem("unreadable-file", f"the sheet '{sheet.title}' is damaged", DAMAGED)
        yield sheet


def _is_hidden(line: Element) -> bool:
    return line.get(f"{TABLE}visibility", "visible") != "visible"


def _millimetres(length: str | None) -> float:
    found = re.fullmatch(r"(-?[\d.]+)(mm|cm|in|pt)", length or "")
    return float(found[1]) * UNITS[found[2]] if found else 0.0


def _format(properties: Properties) -> Format:
    weight, position = properties.get(f"{FO}font-weight", ""), properties.get(f"{STYLE}text-position", "0")
    return text_format(
        weight in ("bold", "600", "700", "800", "900"),
        properties.get(f"{FO}font-style") in ("italic", "oblique"),
        properties.get(STRIKE_STYLE, "none") != "none",
        re.match("super|[1-9]", position),
        re.match("sub|-", position),
    )


class _OdsBook:
    def __init__(self, archive: ZipFile, styles: dict[str, Element], general_formats: set[str]) -> None:
        self._archive, self._styles, self._general_formats = archive, styles, {"", *general_formats}
        self._properties: dict[str | None, Properties] = {None: {}}

    def properties(self, name: str | None) -> Properties:
        """All that a style and its parents say."""
        if name not in self._properties:
            self._properties[name] = {}  # A style may name itself as its parent.
            if (style := self._styles.get(name or "")) is not None:
                own = {key: value for part in (style, *style) for key, value in part.items()}
                if STRIKE_TYPE in own:  # LibreOffice may give a run only this one of the two.
                    own.setdefault(STRIKE_STYLE, own[STRIKE_TYPE])
                self._properties[name] = self.properties(style.get(f"{STYLE}parent-style-name")) | own
        return self._properties[name]

    def fill(self, sheet: Worksheet, table: Element) -> None:
        column_styles: list[str | None] = []
        for column in table.iter(f"{TABLE}table-column"):
            count = min(
                int(column.get(f"{TABLE}number-columns-repeated", 1)), LAST_COLUMN - len(column_styles)
            )
            if _is_hidden(column):
                sheet.hidden_columns.update(range(len(column_styles), len(column_styles) + count))
            column_styles += [column.get(f"{TABLE}default-cell-style-name")] * count
        loose = sorted(
            table.iterfind(f"{TABLE}shapes/{DRAW}frame"), key=lambda f: -_millimetres(f.get(f"{SVG}y"))
        )
        top, depth = 0, 0.0
        for row in table.iter(f"{TABLE}table-row"):
            count = min(int(row.get(f"{TABLE}number-rows-repeated", 1)), LAST_ROW + 1)
            style = self.properties(row.get(f"{TABLE}style-name"))
            height = _millimetres(style.get(f"{STYLE}row-height")) or USUAL_ROW_HEIGHT
            self._fill_row(sheet, row, range(top, top + count), height, column_styles)
            if _is_hidden(row):
                sheet.hidden_rows.update(range(top, top + count) if top in sheet.cells else ())
            else:
                # A picture that is anchored to the page says only how far down the sheet it lies.
                while loose and (down := _millimetres(loose[-1].get(f"{SVG}y")) - depth) <= height * (
                    count - 1 + LOW_IN_ROW
                ):
                    self._put_picture(
                        sheet, loose.pop(), top + max(int(down / height + 1 - LOW_IN_ROW), 0), LAST_COLUMN
                    )
                depth += height * count
            top += count

    def _fill_row(
        self, sheet: Worksheet, row: Element, lines: range, height: float, column_styles: list[str | None]
    ) -> None:
        left = 0
        for cell in row:
            columns = range(left, left + int(cell.get(f"{TABLE}number-columns-repeated", 1)))
            style = cell.get(f"{TABLE}style-name") or next(iter(column_styles[left : left + 1]), None)
            if text := self._cell_text(cell, self.properties(style)):
                for line in lines:
                    for column in columns:
                        sheet.put(line, column, text)
                down, across = (
                    int(cell.get(f"{TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns")
                )
                if down > 1 or across > 1:
                    sheet.merges.append(Merge(lines[0], left, lines[0] + down - 1, left + across - 1))
            for frame in cell.iter(f"{DRAW}frame"):
                is_low = _millimetres(frame.get(f"{SVG}y")) > LOW_IN_ROW * height
                self._put_picture(sheet, frame, lines[0] + 1 if is_low else lines[0], left)
            left = columns.stop

    def _put_picture(self, sheet: Worksheet, frame: Element, row: int, column: int) -> None:
        image = frame.find(f"{DRAW}image")
        if image is None or frame.find(f"{DRAW}object") is not None:  # A chart has a picture of itself.
            return
        if inline := image.findtext(f"{OFFICE}binary-data"):
            sheet.pictures.append((row, column, base64.b64decode(inline)))
        elif (name := image.get(LINK, "")) in self._archive.NameToInfo:
            sheet.pictures.append((row, column, self._archive.read(name)))

    def _cell_text(self, cell: Element, properties: Properties) -> str:
        runs: list[Run] = []
        for paragraph in cell.findall(f"{TEXT}p"):
            runs += [("\n", Format.PLAIN), *self._runs(paragraph, properties)]
        text, value = from_runs(runs[1:]), cell.get(f"{OFFICE}value")
        if any(key.endswith("}value-type") and kind == "error" for key, kind in cell.items()):
            return CellFault(text or "an error")
        is_general = properties.get(f"{STYLE}data-style-name", "") in self._general_formats
        if is_general and value and "." in value and text.replace(",", ".") == value:
            # The file has all 15 digits of 1/3, where the sheet shows only those that fit.
            short = shown(float(value), "").replace(".", "," if "," in text else ".")
            return from_runs([(short, _format(properties))])
        if text or runs:
            return text
        # Programs that do not calculate store no result, or 0.
        if cell.get(f"{TABLE}formula") and (value == "0" or not cell.get(f"{OFFICE}value-type")):
            return UNCALCULATED
        return shown(float(value), "") if value else cell.get(f"{OFFICE}string-value", "")

    def _runs(self, element: Element, properties: Properties) -> Iterator[Run]:
        if element.tag == f"{TEXT}span":
            properties = properties | self.properties(element.get(f"{TEXT}style-name"))
        format = _format(properties)
        if element.tag == f"{TEXT}s":
            yield " " * min(int(element.get(f"{TEXT}c", 1)), 100), format
        yield {f"{TEXT}line-break": "\n", f"{TEXT}tab": " "}.get(element.tag, element.text or ""), format
        for child in element:
            yield from self._runs(child, properties)
            yield child.tail or "", format
