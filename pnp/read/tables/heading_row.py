"""Finds the row that holds a grid's headings, or that it has none."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.diagnostics import CommonCause, Problem, Report
from pnp.model.picture import is_picture_name
from pnp.read.list_request import ListRequest
from pnp.read.tables.table import CellGrid, Row
from pnp.read.tables.words import field_of, meaning_of

MOST_TITLE_ROWS = 20
NUMBER = re.compile(r"[+-]?[\d.,]*\d")
SENTENCE = re.compile(r"\S+( \S+){2,}[.!?]|.{60,}", re.DOTALL)


class Split(NamedTuple):
    header: Row
    body: list[Row]


def split_at_headings(grid: CellGrid, request: ListRequest, report: Report) -> Split:
    """The grid's rows are all filled. Those above the headings are passed over with a note."""
    rows, stated = grid.rows, request.options.headings
    if isinstance(stated, tuple):
        return _without_headings(rows, stated)
    if stated is not None:
        index = next((n for n, row in enumerate(rows) if row.line == stated), None)
        if index is None:
            hint = f"the first row that is filled is {rows[0].line}"
            raise Problem("bad-table", f"row {stated} is empty, and cannot hold the headings", hint)
        return Split(rows[index], rows[index + 1 :])
    index = _below_titles(rows) if request.use.table else _likeliest(grid, request, report)
    if not request.use.table and _looks_like_a_card(rows[index], rows[index + 1 :], request):
        message = f"{grid.file.name} seems to have no headings, so every row prints as a card"
        hint = (
            "add a first row such as Name, Count, Text, or give them with "
            f"{_setting(request, 'Name,Count,Text')}; "
            f"if this row is the headings, {_setting(request, rows[index].line)}"
        )
        report.warning("no-heading", message, grid.span(rows[index]), hint)
        return _without_headings(rows, ())
    for row in rows[:index]:
        hint = f"if it is the headings, say so with {_setting(request, row.line)}"
        message, span = "this row, above the headings, is not a card", grid.span(row)
        report.add(
            "note", "skipped-row", message, span, hint, item=span, common=CommonCause((grid.file, "titles"))
        )
    return Split(_with_groups(rows[index], rows[index - 1]) if index else rows[index], rows[index + 1 :])


def _with_groups(header: Row, above: Row) -> Row:
    """Headings that repeat take the title of their group from the row above, as in Gives Wood."""
    uses, group, headings = Counter(header.cells), "", []
    for column, heading in enumerate(header.cells):
        group = "".join(above.cells[column : column + 1]) or group
        headings.append(f"{group} {heading}" if heading and group and uses[heading] > 1 else heading)
    filled = [heading for heading in headings if heading]
    return Row(header.line, headings) if len(set(filled)) == len(filled) else header


def _setting(request: ListRequest, value: object) -> str:
    return f"--headings {value}" if request.use.bare else f"headings: {value} beside items:"


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _without_headings(rows: list[Row], given: tuple[str, ...]) -> Split:
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    further = [
        f"Column {column_letters(n)}" if n in filled else "" for n in range(len(given), max(filled) + 1)
    ]
    return Split(Row(rows[0].line, [*given, *further]), rows)


def _known(row: Row, request: ListRequest) -> set[str]:
    """The different fields that a row would give as headings."""
    chosen = {heading.casefold(): field for field, heading in request.options.columns.items()}
    return {chosen.get(cell.casefold()) or field_of(cell) for cell in row.cells} - {""}


def _below_titles(rows: list[Row]) -> int:
    """In plain data no word tells the headings, so they are the first row that is wider than a title."""
    widths = [sum(map(bool, row.cells)) for row in rows[:MOST_TITLE_ROWS]]
    return next(n for n, width in enumerate(widths) if width * 2 > max(widths))


def _likeliest(grid: CellGrid, request: ListRequest, report: Report) -> int:
    """The first row that is wider than a title, unless one just below is plainly the headings."""
    head = grid.rows[:MOST_TITLE_ROWS]
    widths = [sum(map(bool, row.cells)) for row in head]
    known = [_known(row, request) for row in head]
    widest = max(widths)
    if widest == 1:
        return int(
            len(head) > 2 and not known[0] and known[1] == {"name"} and head[1].line > head[0].line + 1
        )
    first = next(n for n, width in enumerate(widths) if width * 2 > widest or len(known[n]) > 1)
    if len(known[first]) > 1:
        return first
    for index in range(first + 1, len(head) - 1):
        is_full = widest in widths[first:index]
        numbered = _heads_numbers(head[index], grid.rows[index + 1 :])
        if len(known[index]) > 1 or (known[index] and numbered and not known[first]):
            if not is_full or numbered or len(known[index]) >= min(widths[index], 3):
                return index
            if not known[first]:
                message = f"row {head[first].line} is taken for the headings, and this row prints as a card"
                hint = f"if this row is the headings, say so with {_setting(request, head[index].line)}"
                report.warning("no-heading", message, grid.span(head[index]), hint)
            break
        if widths[first : index + 1].count(widest) > 2:
            break  # The cards have begun.
    return first


def _below(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows[:50] if any(row.cells[column : column + 1])]


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether a word in this row has nothing but numbers under it."""
    columns = (_below(below, n) for n, cell in enumerate(row.cells) if cell and not NUMBER.fullmatch(cell))
    return any(cells and all(map(NUMBER.fullmatch, cells)) for cells in columns)


def _looks_like_a_card(row: Row, below: Sequence[Row], request: ListRequest) -> bool:
    cells, known = [cell for cell in row.cells if cell], _known(row, request)
    named = any(
        request.use.game_names("_".join(cell.lower().split())) for cell in cells if not cell.isdigit()
    )
    certain = {meaning.field for meaning in map(meaning_of, cells) if meaning and meaning.certain}
    if named or request.options.columns or len(known) > 1 or certain & {"name", "count", "text"}:
        return False
    if len(below) > 1 and _heads_numbers(row, below):
        return False
    for column, cell in enumerate(row.cells):
        under = _below(below, column)
        if is_picture_name(cell) or (
            not known and NUMBER.fullmatch(cell) and all(map(NUMBER.fullmatch, under))
        ):
            return True
        is_sentence = SENTENCE.fullmatch(cell) or (cell.endswith((".", "?", "!")) and len(cell) > 4)
        if is_sentence and (
            len(cell) >= 60 or (under and sum(c[-1] == cell[-1] for c in under) * 2 > len(under))
        ):
            return True
    return False
