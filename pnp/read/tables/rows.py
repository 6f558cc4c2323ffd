"""A grid to a table: names its columns, and passes over the rows that are no cards."""

from __future__ import annotations

import re
from collections import Counter

from pnp.model.diagnostics import CommonCause, Problem, Report
from pnp.model.formatted import Format, FormattedText, without
from pnp.model.scalars import DECIMAL_COMMA, typed_cell
from pnp.model.source import Node, Span
from pnp.read.list_request import ListRequest
from pnp.read.tables.heading_row import column_letters, split_at_headings
from pnp.read.tables.table import CellFault, CellGrid, ListTable, Row
from pnp.read.tables.words import field_of

BLANKS = " \t\n\xa0\u2007\u202f\u200b\ufeff\u3000"
ERROR_CELL = re.compile(
    r"#(DIV/0!|N/A|NV|NAME\?|NULL!|NUM!|REF!|VALUE!|WERT!|BEZUG!|SPILL!|ERROR!)|Err:5\d\d"
)
TOTAL = re.compile(r"(grand |sub)?(totals?|totaux|sum|summe|gesamt\w*|somme|suma)( cards)?\W*", re.IGNORECASE)
THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
NO_CARDS = "put headings such as Name, Count and Text in the first row, and a card in each row below"


def trimmed(grid: CellGrid) -> CellGrid:
    """Without empty rows, and without the spaces round each cell."""
    rows = (
        Row(line, [c if type(c) is CellFault else c.strip(BLANKS) for c in row]) for line, row in grid.rows
    )
    return grid._replace(rows=[row for row in rows if any(row.cells)])


def table_of(grid: CellGrid, request: ListRequest, report: Report) -> ListTable:
    grid = trimmed(grid)
    header, body = split_at_headings(grid, request, report) if grid.rows else (Row(1, []), [])
    header, body = _with_pictures(header, body, grid, report)
    body = [row for row in body if not _repeats(row, header, grid, report)]
    _require_rows(body, grid, request)
    used = sorted({index for row in (header, *body) for index, cell in enumerate(row.cells) if cell})
    headings = _headings(header, used, body, grid, report)
    body = [Row(line, [cells[i] if i < len(cells) else "" for i in used]) for line, cells in body]
    if not request.use.table:
        body = _without_total(body, headings, grid, report)
        body = _without_sections(body, headings, grid, report)
    body = _without_hidden(body, grid, request, report)
    _require_rows(body, grid, request)
    if request.use.has_layout and grid.is_sheet:
        _drop_column_formats(body)
    _warn_of_thousands_separators(body, grid, report)
    hidden = {heading for index, heading in zip(used, headings, strict=True) if index in grid.hidden_columns}
    columns = list(zip(used, headings, strict=True))
    return ListTable(
        headings, [_entry(row, columns, grid, report) for row in body], grid.span(header), hidden
    )


def _require_rows(body: list[Row], grid: CellGrid, request: ListRequest) -> None:
    if not body and request.use.table:
        hint = "put headings in the first row, and the data below"
        raise Problem("empty", f"{grid.file.name} has no rows", hint, Span(grid.file, 1))
    if not body:
        raise Problem("empty", f"{grid.file.name} has no cards", NO_CARDS, Span(grid.file, 1))


def _with_pictures(header: Row, body: list[Row], grid: CellGrid, report: Report) -> tuple[Row, list[Row]]:
    """A picture that lies on a sheet goes into its cell if that column is free, and else is its row's art."""
    if not grid.pictures:
        return header, body
    headings, rows = list(header.cells), {row.line: list(row.cells) for row in body}
    worded = {index for row in body for index, cell in enumerate(row.cells) if cell}
    for line, pictures in sorted(grid.pictures.items()):
        for column, name in sorted(pictures):
            span, heading = Span(grid.file, line), "".join(headings[column : column + 1])
            if not heading or (column in worded and field_of(heading) not in ("art", "front", "back")):
                if "art" not in map(field_of, headings):
                    headings += [*[""] * (max(worded, default=0) + 1 - len(headings)), "Art"]
                column = [field_of(known) for known in headings].index("art")
            elif line > header.line:
                rows.setdefault(line, [])
            if line not in rows:
                hint = "to make it a card's art, move its top left corner into that card's row"
                report.note("sheet-picture", "a picture lies on this row, which is no card", span, hint)
            elif any(rows[line][column : column + 1]):
                message = "a picture on this row is left out, since the row has art already"
                report.warning("sheet-picture", message, span, "move it to its own card's row, or delete it")
            else:
                rows[line] += [""] * (column + 1 - len(rows[line]))
                rows[line][column] = name
    return Row(header.line, headings), [Row(*row) for row in sorted(rows.items())]


def _repeats(row: Row, header: Row, grid: CellGrid, report: Report) -> bool:
    if row.cells != header.cells or len(row.cells) < 2:
        return False
    report.note("skipped-row", "this row repeats the headings, and is not a card", grid.span(row))
    return True


def _headings(header: Row, used: list[int], body: list[Row], grid: CellGrid, report: Report) -> list[str]:
    at, headings = grid.span(header), []
    for index in used:
        heading = " ".join(header.cells[index].split()) if index < len(header.cells) else ""
        headings.append(heading or f"Column {column_letters(index)}")
        if heading or index in grid.hidden_columns:
            continue
        row = next(row for row in body if any(row.cells[index : index + 1]))
        if index >= len(header.cells) and not grid.is_sheet:
            message = (
                f"this row has more cells than there are headings: '{row.cells[index][:40]}' is left over"
            )
            hint = "put a cell that holds the separator in double quotes, or add a heading"
            report.error("bad-table", message, grid.span(row), hint)
        else:
            hint = f"give it a heading, or empty it; its first entry is in row {row.line}"
            report.warning("no-heading", f"column {column_letters(index)} has no heading", at, hint)
    uses = Counter(heading.casefold() for heading in headings)
    if repeated := dict.fromkeys(f"'{heading}'" for heading in headings if uses[heading.casefold()] > 1):
        message = f"several columns have the same heading: {', '.join(repeated)}"
        hint = "give each column a heading of its own; if this row is a card, add a row of headings above it"
        raise Problem("repeated-key", message, hint, at)
    return headings


def _without_total(body: list[Row], headings: list[str], grid: CellGrid, report: Report) -> list[Row]:
    if len(body) < 2:
        return body
    last, at = body[-1].cells, grid.span(body[-1])
    words = [cell for cell in last if cell and isinstance(typed_cell(cell), str)]
    if len(words) > 1 or (words and not TOTAL.fullmatch(words[0])):
        return body
    # Unlabelled, it is a total only if it is blank where all the cards have words.
    gap = any(
        not cell and all(row.cells[i][:1].isalpha() for row in body[:-1]) for i, cell in enumerate(last)
    )
    agrees = [_is_sum(cell, [row.cells[i] for row in body[:-1]], headings[i]) for i, cell in enumerate(last)]
    if any(agrees) and (words or (gap and len(body) > 2)):
        hint = "if it is a card, move it above another"
        report.note("skipped-row", "this row is the total of those above, and is not a card", at, hint)
        return body[:-1]
    if words:
        hint = "if it is a total, correct or delete it"
        report.warning(
            "total-row", "this row is not the sum of those above, so it prints as a card", at, hint
        )
    return body


def _is_sum(cell: str, above: list[str], heading: str) -> bool:
    numbers = [number for number in map(typed_cell, above) if not isinstance(number, str)]
    blanks = above.count("") if field_of(heading) == "count" else 0  # An empty count is one card.
    return bool(cell) and typed_cell(cell) in (sum(numbers), sum(numbers) + blanks)


def _without_sections(body: list[Row], headings: list[str], grid: CellGrid, report: Report) -> list[Row]:
    """A row with one cell is a section's title if it is merged across, or is a word where a count belongs."""
    lone = [row for row in body if sum(map(bool, row.cells)) == 1]
    if len(headings) < 2 or len(lone) == len(body):
        return body
    counts = [index for index, heading in enumerate(headings) if field_of(heading) == "count"]
    counts = [index for index in counts if any(row.cells[index].isdigit() for row in body)]
    titles = set()
    for row in lone:
        title, span = "".join(row.cells), grid.span(row)
        is_word = any(row.cells[index] for index in counts) and sum(map(str.isalpha, title)) > 1
        if type(next(filter(None, row.cells))) is not CellFault and (
            is_word or row.line in grid.banner_lines
        ):
            titles.add(row.line)
            message = f"'{title[:40]}' is a section's title, and is not a card"
            report.add("note", "skipped-row", message, span, "", item=span, common=CommonCause(grid.file))
        elif row.cells[0] and len(headings) > 2 and len(lone) * 2 <= len(body):
            message = f"'{title[:40]}' has nothing else in its row, and prints as a card"
            hint = "if it is a section's title, delete it, or give it a count of 0"
            report.add("note", "lone-cell", message, span, hint, grid.file, span)
    return [row for row in body if row.line not in titles]


def _without_hidden(body: list[Row], grid: CellGrid, request: ListRequest, report: Report) -> list[Row]:
    """Hidden rows print unless the game says otherwise, since a filter hides rows too."""
    if request.options.skip_hidden_rows:
        return [row for row in body if row.line not in grid.hidden_lines]
    hint = "to leave hidden rows out, write hidden_rows: skip beside items:"
    if request.use.bare:
        hint += " (pnp new DIR --from FILE makes a game.yaml)"
    for span in (grid.span(row) for row in body if row.line in grid.hidden_lines):
        report.add(
            "note", "hidden-row", "this row is hidden, and prints all the same", span, hint, grid.file, span
        )
    return body


def _drop_column_formats(body: list[Row]) -> None:
    """Bold or italic that runs through a whole column styles the sheet. The game's layout styles the card."""
    for index in range(len(body[0].cells) if len(body) > 1 else 0):
        shared = Format.BOLD | Format.ITALIC
        for cell in (row.cells[index] for row in body if row.cells[index]):
            for format in set(cell.formats) if type(cell) is FormattedText else {Format.PLAIN}:
                shared &= format
        if shared:
            for row in body:
                row.cells[index] = without(row.cells[index], shared)


def _warn_of_thousands_separators(body: list[Row], grid: CellGrid, report: Report) -> None:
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
        report.warning("ambiguous-number", message, Span(grid.file, line), hint)


def _entry(row: Row, columns: list[tuple[int, str]], grid: CellGrid, report: Report) -> Node:
    span, cells = grid.span(row), {}
    for (column, heading), cell in zip(columns, row.cells, strict=True):
        if type(cell) is CellFault or (cell[:1] in "#E" and ERROR_CELL.fullmatch(cell)):
            message = f"the cell under '{heading}' shows {cell}"
            hint = "mend or recalculate it in a spreadsheet program, and save the file again"
            report.add("error", "bad-cell", message, span, hint, (grid.file, heading, str(cell)), span)
            cell = ""
        cells[heading] = Node(cell, Span(grid.file, row.line, column, row.line, column + 1), True)
    return Node(cells, span, True)
