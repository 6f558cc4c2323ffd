"""Writes one sheet with formats, hidden parts and pictures as xlsx, xls or ods."""

import io
import struct
import zipfile
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

import openpyxl
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.utils import get_column_letter


@dataclass
class Sheet:
    """A cell is a value, or a list of runs such as ("two", "bold"). Rows and columns count from 0."""

    rows: list
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()
    pictures: dict = field(default_factory=dict)  # PNG files by row and column.
    merged_rows: tuple = ()  # Across the first three columns.

    def cells(self):
        return ((y, x, cell) for y, row in enumerate(self.rows) for x, cell in enumerate(row))


def repacked(data, change):
    """The zip file, with `change(name, bytes)` done to each member. It may return a mapping of new ones."""
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            changed = change(name, source.read(name))
            for each, content in (changed if isinstance(changed, dict) else {name: changed}).items():
                copy.writestr(each, content)
    return out.getvalue()


def xlsx(sheet):
    fonts = {"": {}, "bold": {"b": True}, "italic": {"i": True}, "struck": {"strike": True}}
    fonts |= {"raised": {"vertAlign": "superscript"}, "lowered": {"vertAlign": "subscript"}}
    book = openpyxl.Workbook()
    page = book.active
    for y, x, cell in sheet.cells():
        if isinstance(cell, list) and len(cell) == 1:
            page.cell(y + 1, x + 1, cell[0][0]).font = openpyxl.styles.Font(**fonts[cell[0][1]])
        elif isinstance(cell, list):
            page.cell(y + 1, x + 1, CellRichText([TextBlock(InlineFont(**fonts[f]), t) for t, f in cell]))
        else:
            page.cell(y + 1, x + 1, cell)
    for y in sheet.hidden_rows:
        page.row_dimensions[y + 1].hidden = True
    for x in sheet.hidden_columns:
        page.column_dimensions[get_column_letter(x + 1)].hidden = True
    for (y, x), data in sheet.pictures.items():
        page.add_image(Image(io.BytesIO(data)), f"{get_column_letter(x + 1)}{y + 1}")
    for y in sheet.merged_rows:
        page.merge_cells(f"A{y + 1}:C{y + 1}")
    book.save(out := io.BytesIO())
    return out.getvalue()


def _drawing_record(kind, body, head=0):
    return struct.pack("<HHI", head, kind, len(body)) + body


def _record(kind, body):
    parts = [body[start : start + 8000] for start in range(0, len(body), 8000)]
    return b"".join(struct.pack("<HH", 0x3C if n else kind, len(part)) + part for n, part in enumerate(parts))


def xls(sheet):
    fonts = {"": "bold off", "bold": "bold on", "italic": "italic on", "struck": "struck_out on"}
    fonts |= {"raised": "escapement superscript", "lowered": "escapement subscript"}
    book = xlwt.Workbook()
    page = book.add_sheet("Cards")
    for y, x, cell in sheet.cells():
        if y in sheet.merged_rows:
            page.write_merge(y, y, 0, 2, cell)
        elif isinstance(cell, list) and len(cell) == 1:
            page.write(y, x, cell[0][0], xlwt.easyxf(f"font: {fonts[cell[0][1]]}"))
        elif isinstance(cell, list):
            page.write_rich_text(y, x, [(text, xlwt.easyfont(fonts[format])) for text, format in cell])
        else:
            page.write(y, x, cell)
    for y in sheet.hidden_rows:
        page.row(y).hidden = True
    for x in sheet.hidden_columns:
        page.col(x).hidden = True
    store = shapes = b""
    for number, ((y, x), data) in enumerate(sheet.pictures.items(), 1):
        store += _drawing_record(0xF007, bytes(36) + _drawing_record(0xF01E, bytes(17) + data))
        shapes += _drawing_record(0xF00B, struct.pack("<HI", 0x4104, number), 0x13)
        shapes += _drawing_record(0xF010, struct.pack("<9H", 0, x, 0, y, 0, x + 1, 0, y + 1, 0))
    if store:  # xlwt writes no drawings, so they go in beside records that it does write.
        usual = book._Workbook__useselfs_rec()
        book._Workbook__useselfs_rec = lambda: usual + _record(0xEB, _drawing_record(0xF001, store, 0xF))
        page._Worksheet__bmp_rec = _record(0xEC, _drawing_record(0xF004, shapes, 0xF))
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(sheet):
    styles = {
        "bold": 'fo:font-weight="bold"',
        "italic": 'fo:font-style="italic"',
        "struck": 'style:text-line-through-style="solid"',
        "raised": 'style:text-position="super 58%"',
        "lowered": 'style:text-position="sub 58%"',
    }

    def cell(y, x, value):
        runs = value if isinstance(value, list) else [("" if value is None else str(value), "")]
        text = "".join(f'<text:span text:style-name="{format}">{escape(t)}</text:span>' for t, format in runs)
        frame = f'<draw:frame><draw:image xlink:href="Pictures/{y}-{x}.png"/></draw:frame>'
        span = ' table:number-columns-spanned="3"' if y in sheet.merged_rows else ""
        return f"<table:table-cell{span}>{frame * ((y, x) in sheet.pictures)}<text:p>{text}</text:p></table:table-cell>"

    def shown(hidden):
        return 'table:visibility="collapse"' if hidden else ""

    table = "".join(f"<table:table-column {shown(x in sheet.hidden_columns)}/>" for x in range(9))
    for y, row in enumerate(sheet.rows):
        cells = "".join(cell(y, x, value) for x, value in enumerate([*row, *[None] * 4]))
        table += f"<table:table-row {shown(y in sheet.hidden_rows)}>{cells}</table:table-row>"
    names = {n: n for n in ("office", "table", "text", "style")} | {
        "fo": "xsl-fo-compatible",
        "draw": "drawing",
    }
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"' for n, v in names.items())
    defined = "".join(
        f'<style:style style:name="{n}"><style:text-properties {p}/></style:style>' for n, p in styles.items()
    )
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces} xmlns:xlink="http://www.w3.org/1999/xlink">{defined}<office:body>'
            f'<office:spreadsheet><table:table table:name="Cards">{table}</table:table></office:spreadsheet>'
            "</office:body></office:document-content>",
        )
        for (y, x), data in sheet.pictures.items():
            archive.writestr(f"Pictures/{y}-{x}.png", data)
    return out.getvalue()
