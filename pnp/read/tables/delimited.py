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


def read_items(request: ListRequest, report: Report) -> list[ItemList]:
    text, start, _ = read_text(request.data, request.name, report, request.options.encoding)
    assert isinstance(text, str)
    if re.match(r"\s*<(\?xml|html|!doctype|table)", text, re.IGNORECASE):
        hint = "open it in a spreadsheet program, and save it as CSV or xlsx"
        raise Problem("unreadable-file", f"{request.name} is a web page or XML, not a table", hint, start)
    if text.startswith("```"):  # Pasted from a web page or a chat.
        text = re.sub(r"\A```\w*|^```\s*\Z", "", text, flags=re.MULTILINE)
    if stated := re.match(r'"?sep=([^\n"\w])"?[,;\t ]*(?=\n)', text, re.IGNORECASE):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(SEPARATORS, key=lambda candidate: _separator_score(text[:200_000], candidate))
    if text.count(separator) + text.count("\n") > limits.CELLS:
        raise Problem("limit", f"{request.name} has over {limits.CELLS:,} cells", "split it", start)
    grid = CellGrid(start.file, _rows(text, separator, start.file))
    return [items_of(table_of(grid, request, report), request, report)]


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
