"""CSV and TSV, with whichever separator they were saved with."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from itertools import islice

from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.source import SourceFile, Span
from pnp.read.decoding import read_text
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.tables.items import items_of
from pnp.read.tables.rows import table_of
from pnp.read.tables.table import CellGrid, Row
from pnp.read.tables.words import field_of

SEPARATORS = ",;\t|"
SAMPLE_ROWS = 40
CLOSING_FENCE = re.compile(r"^```\s*\Z", re.MULTILINE)
STATED_SEPARATOR = re.compile(r'"?sep=([^\n"\w])"?[,;\t ]*(?=\n)', re.IGNORECASE)


def read_items(request: ListRequest, report: Report) -> list[ItemList]:
    text, start, _ = read_text(request.data, request.name, report, request.options.encoding)
    assert isinstance(text, str)
    if re.match(r"\s*<(\?xml|html|!doctype|table)", text, re.IGNORECASE):
        hint = "open it in a spreadsheet program, and save it as CSV or xlsx"
        raise Problem("unreadable-file", f"{request.name} is a web page or XML, not a table", hint, start)
    grid = CellGrid(start.file, rows_of(text, start.file))
    return [items_of(table_of(grid, request, report), request, report)]


def frame_of(text: str) -> tuple[int, int, str]:
    """Where the rows start and end, and their separator. What lies before them holds no line end."""
    start, end = 0, len(text)
    if fence := re.match(r"```\w*", text):  # Pasted from a web page or a chat.
        closing = CLOSING_FENCE.search(text, fence.end())
        start, end = fence.end(), closing.start() if closing else end
    if stated := STATED_SEPARATOR.match(text, start, end):
        return stated.end(), end, stated[1]
    sample = text[start:end][:200_000]
    return start, end, max(SEPARATORS, key=lambda candidate: _separator_score(sample, candidate))


def rows_of(text: str, file: SourceFile) -> list[Row]:
    start, end, separator = frame_of(text)
    if text.count(separator, start, end) + text.count("\n", start, end) > limits.CELLS:
        raise Problem("limit", f"{file.name} has over {limits.CELLS:,} cells", "split it", Span(file, 1))
    return _rows(text[start:end], separator, file)


def _separator_score(text: str, separator: str) -> tuple[bool, float, int]:
    """Whether it parts a known heading from others, and how evenly it parts the rows."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = list(islice((row for row in reader if any(row)), SAMPLE_ROWS))
    except csv.Error:
        rows = []
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, times = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
    return any(len(row) > 1 and any(map(field_of, row)) for row in rows[:8]), times, width


def _rows(text: str, separator: str, file: SourceFile) -> list[Row]:
    try:
        return _parsed(text, separator, file)
    except Problem as problem:
        if separator == "\t" and all(line.count('"') % 2 == 0 for line in file.lines):
            return _parsed(text, separator, file, quoted=False)  # Many programs quote nothing between tabs.
        tidied = re.sub(rf'"[ \xa0]+(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
        if tidied == text:
            raise problem
        return _parsed(tidied, separator, file)


def _parsed(text: str, separator: str, file: SourceFile, quoted: bool = True) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=separator != " ",
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as fault:
        cause = "a cell is too long" if "limit" in str(fault) else "its quotes do not pair up"
        hint = 'a cell that starts with " must end with one, and a " inside it is written twice'
        raise Problem("bad-table", f"this row cannot be read: {cause}", hint, Span(file, line)) from None
    return rows
