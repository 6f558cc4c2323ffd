"""What xlrd passes over in an Excel 97 file: its pictures, and which cells hold formulas.

The file is a stream of records ([MS-XLS]). Drawings are records of their own inside those ([MS-ODRAW]).
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from struct import unpack_from
from typing import NamedTuple

from xlrd.compdoc import CompDoc

from pnp.read.tables.sheet import LOW_IN_ROW

BEGIN, END, SHEET_ENTRY, FORMULA, CONTINUE, PICTURE_STORE, DRAWING = 0x809, 0x0A, 0x85, 0x06, 0x3C, 0xEB, 0xEC
STORED_PICTURE, SHAPE_OPTIONS, ANCHOR, PICTURE_OPTION = 0xF007, 0xF00B, 0xF010, 0x4104
SIGNATURES = (b"\x89PNG\r\n", b"\xff\xd8\xff")
ROW_PARTS = 256  # An anchor's offset in its row is in these parts.


class SheetRecords(NamedTuple):
    pictures: list[tuple[int, int, bytes]]  # Row, column and the file's bytes.
    formulas: list[tuple[int, int]]


def read_records(data: bytes) -> dict[int, SheetRecords]:
    """By the number that xlrd gives each worksheet."""
    stream, start, length = CompDoc(data, logfile=io.StringIO()).locate_named_stream("Workbook")
    if stream is None:  # Excel 95 or older.
        return {}
    stream = stream[start : start + length]
    book = list(_records(stream, 0))
    store = b"".join(body for kind, body in book if kind == PICTURE_STORE)
    files = [_file_in(body) for kind, _, body in _drawing_records(store) if kind == STORED_PICTURE]
    starts = [unpack_from("<I", body)[0] for kind, body in book if kind == SHEET_ENTRY and body[5] == 0]
    sheets = {}
    for number, offset in enumerate(starts):
        records = list(_records(stream, offset))
        drawing = b"".join(body for kind, body in records if kind == DRAWING)
        formulas = [
            (row, column)
            for kind, body in records
            if kind == FORMULA
            for row, column in [unpack_from("<HH", body)]
        ]
        sheets[number] = SheetRecords(list(_placed(drawing, files)), formulas)
    return sheets


def _records(stream: bytes, offset: int) -> Iterator[tuple[int, bytes]]:
    """Those of one sheet, without the charts inside it. A continuation keeps the kind before it."""
    depth, previous = 0, 0
    while offset + 4 <= len(stream):
        kind, length = unpack_from("<HH", stream, offset)
        depth += (kind == BEGIN) - (kind == END)
        if depth <= 0:
            return
        if kind == CONTINUE and previous in (PICTURE_STORE, DRAWING):
            kind = previous
        if depth == 1:
            yield kind, stream[offset + 4 : offset + 4 + length]
        offset, previous = offset + 4 + length, kind


def _drawing_records(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each one's kind, its number of entries and its body, with containers opened."""
    offset = 0
    while offset + 8 <= len(data):
        head, kind, length = unpack_from("<HHI", data, offset)
        offset += 8
        if head & 0xF != 0xF:
            yield kind, head >> 4, data[offset : offset + length]
            offset += length


def _file_in(stored: bytes) -> bytes:
    """The PNG or JPEG after the record's headers. Any other kind is reported when it is drawn."""
    starts = [start for signature in SIGNATURES if (start := stored.find(signature, 36, 200)) >= 0]
    return stored[min(starts, default=0) :]


def _placed(drawing: bytes, files: list[bytes]) -> Iterator[tuple[int, int, bytes]]:
    number = 0
    for kind, entries, body in _drawing_records(drawing):
        if kind == SHAPE_OPTIONS:
            options = dict(
                unpack_from("<HI", body, 6 * index) for index in range(min(entries, len(body) // 6))
            )
            number = options.get(PICTURE_OPTION, 0)
        elif kind == ANCHOR and 0 < number <= len(files) and len(body) >= 10:
            _, column, _, row, down = unpack_from("<5H", body)
            yield row + 1 if down > LOW_IN_ROW * ROW_PARTS else row, column, files[number - 1]
