"""A sheet's cells to items: finds the headings, and passes over what is no card."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from pnp.model.diagnostics import Problem, Report
from pnp.model.records import Heading
from pnp.model.scalars import DECIMAL_COMMA, typed_cell
from pnp.model.source import Node, Place
from pnp.read.headings import assign_fields, role_of
from pnp.read.listing import CellFault, Grid, Row

BLANKS = " \t\n\xa0\u2007\u202f\u200b\ufeff\u3000"
ERROR_CELL = re.compile(
    r"#(DIV/0!|N/A|NV|NAME\?|NULL!|NUM!|REF!|VALUE!|WERT!|BEZUG!|SPILL!|ERROR!)|Err:5\d\d"
)
TOTAL = re.compile(r"(grand |sub)?(totals?|totaux|sum|summe|gesamt\w*|somme|suma)( cards)?\W*", re.IGNORECASE)
THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
MOST_TITLE_ROWS = 20


def filled_rows(grid: Grid) -> list[Row]:
    rows = (
        Row(line, [c if type(c) is CellFault else c.strip(BLANKS) for c in row]) for line, row in grid.rows
    )
    return [row for row in rows if any(row.cells)]


def read_table(grid: Grid, chosen: Mapping[str, str], report: Report) -> Node:
    rows = filled_rows(grid)
    first = _header_index(rows, chosen)
    if len(rows) < first + 2:
        hint = "put headings such as Name, Count and Text in the first row, and a card in each row below"
        raise Problem("empty", f"{grid.file.name} has no cards", hint, Place(grid.file, 1))
    header, at = rows[first], Place(grid.file, rows[first].line)
    for row in rows[:first]:
        report.note("skipped-row", "this row, above the headings, is not a card", Place(grid.file, row.line))
    body = [row for row in rows[first + 1 :] if not _repeats(row, header, grid, report)]
    used = sorted({index for row in body for index, cell in enumerate(row.cells) if cell})
    used = sorted({*used, *(index for index, cell in enumerate(header.cells) if cell)})
    headings = _headings(header, used, body, grid, report)
    body = [Row(line, [cells[i] if i < len(cells) else "" for i in used]) for line, cells in body]
    body = _without_total(body, headings, grid, report)
    try:
        fields = assign_fields(headings, [[row.cells[i] for row in body] for i in range(len(used))], chosen)
    except Problem as problem:
        problem.place = at
        raise
    _question_points(body, grid, report)
    hint = "" if chosen else "to choose otherwise, rename a heading, or give columns: in game.yaml"
    report.note("columns", _account(headings, fields), at, hint)
    return Node(tuple(_item(row, fields, headings, grid, report) for row in body), at, literal=True)


def _header_index(rows: Sequence[Row], chosen: Mapping[str, str]) -> int:
    """The first row that is wider than a title, or that is a known heading alone."""
    head = [[cell for cell in row.cells if cell] for row in rows[:MOST_TITLE_ROWS]]
    named = {heading.casefold() for heading in chosen.values()}
    known = [sum(bool(role_of(cell)) or cell.casefold() in named for cell in cells) for cells in head]
    widest = max(map(len, head), default=0)
    for index, cells in enumerate(head):
        beaten = any(later > max(known[index], 1) for later in known[index + 1 :])
        if known[index] and not beaten and all(len(above) <= max(len(cells), 2) for above in head[:index]):
            return index
    return next((index for index, cells in enumerate(head) if len(cells) * 2 > widest), 0)


def _repeats(row: Row, header: Row, grid: Grid, report: Report) -> bool:
    if row.cells != header.cells or len(row.cells) < 2:
        return False
    report.note("skipped-row", "this row repeats the headings, and is not a card", Place(grid.file, row.line))
    return True


def _headings(header: Row, used: list[int], body: list[Row], grid: Grid, report: Report) -> list[str]:
    at, headings = Place(grid.file, header.line), []
    for index in used:
        heading = " ".join(header.cells[index].split()) if index < len(header.cells) else ""
        headings.append(heading or f"Column {_letters(index)}")
        if heading:
            continue
        row = next(row for row in body if any(row.cells[index : index + 1]))
        if index >= len(header.cells) and not grid.title:
            message = (
                f"this row has more cells than there are headings: '{row.cells[index][:40]}' is left over"
            )
            hint = "put a cell that holds the separator in double quotes, or add a heading"
            report.error("bad-table", message, Place(grid.file, row.line), hint)
        else:
            hint = f"give it a heading, or empty it; its first entry is in row {row.line}"
            report.warning("no-heading", f"column {_letters(index)} has no heading", at, hint)
    folded = [heading.casefold() for heading in headings]
    if len(set(folded)) < len(folded):
        repeated = dict.fromkeys(f"'{h}'" for h in headings if folded.count(h.casefold()) > 1)
        message = f"several columns have the same heading: {', '.join(repeated)}"
        raise Problem("repeated-key", message, "give each column a heading of its own", at)
    if not any(map(role_of, headings)) and any(re.fullmatch(r"[\d.,]+|.{60,}", h) for h in headings):
        hint = "if it is a card, add a row of headings above it, such as Name, Count and Text"
        report.warning("no-heading", "this row is taken for the headings, but looks like a card", at, hint)
    return headings


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _without_total(body: list[Row], headings: list[str], grid: Grid, report: Report) -> list[Row]:
    if len(body) < 2:
        return body
    last, at = body[-1].cells, Place(grid.file, body[-1].line)
    words = [cell for cell in last if cell and isinstance(typed_cell(cell), str)]
    if len(words) > 1 or (words and not TOTAL.fullmatch(words[0])):
        return body
    # Unlabelled, it is a total only if it is blank where all the cards have words.
    gap = any(
        not cell and all(row.cells[i][:1].isalpha() for row in body[:-1]) for i, cell in enumerate(last)
    )
    agrees = [_is_sum(cell, [row.cells[i] for row in body[:-1]], headings[i]) for i, cell in enumerate(last)]
    if any(agrees) and (words or (gap and len(body) > 2)):
        report.note("skipped-row", "this row is the total of those above, and is not a card", at)
        return body[:-1]
    if words:
        hint = "if it is a total, correct or delete it"
        report.warning(
            "total-row", "this row is not the sum of those above, so it prints as a card", at, hint
        )
    return body


def _is_sum(cell: str, above: list[str], heading: str) -> bool:
    numbers = [number for number in map(typed_cell, above) if not isinstance(number, str)]
    blanks = above.count("") * (role_of(heading) == "count")  # An empty count is one card.
    return bool(cell) and typed_cell(cell) in (sum(numbers), sum(numbers) + blanks)


def _question_points(body: list[Row], grid: Grid, report: Report) -> None:
    """Where 1,5 is one and a half, 1.200 was probably meant as a thousand and more."""
    doubtful = [
        (line, cell)
        for line, cells in body
        for cell in cells
        if cell[-4:-3] == "." and THOUSANDS.fullmatch(cell)
    ]
    if doubtful and any(DECIMAL_COMMA.fullmatch(cell) for row in body for cell in row.cells):
        line, cell = doubtful[0]
        message = (
            f"{cell} prints as it is, but counts as {float(cell):g}, though this table has decimal commas"
        )
        hint = "write it with no separator of thousands"
        report.warning("ambiguous-number", message, Place(grid.file, line), hint)


def _account(headings: list[str], fields: list[str]) -> str:
    """Which column was taken for what."""
    pairs = list(zip(headings, fields, strict=True))
    parts = [f"'{heading}' is the {field}" for heading, field in pairs if type(field) is not Heading]
    parts += ["cards are named by their number"] * ("name" not in fields)
    own = [f"'{h}' (item.{field})" for h, field in pairs if type(field) is Heading]
    return "; ".join([*parts, *[f"other fields: {', '.join(own)}"] * bool(own)])


def _item(row: Row, fields: list[str], headings: list[str], grid: Grid, report: Report) -> Node:
    place, cells = Place(grid.file, row.line), {}
    for field, heading, cell in zip(fields, headings, row.cells, strict=True):
        if type(cell) is CellFault or (cell[:1] in "#E" and ERROR_CELL.fullmatch(cell)):
            hint = "mend or recalculate it in a spreadsheet program, and save the file again"
            report.error("bad-cell", f"the cell under '{heading}' shows {cell}", place, hint)
            cell = ""
        cells[field] = Node(cell, place, True)
    return Node(cells, place, True)
