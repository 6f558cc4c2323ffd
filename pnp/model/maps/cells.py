"""Rows and plans to the cells of a map, each with its coordinates and its label."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from pnp.model.diagnostics import Problem
from pnp.model.maps.grids import SHIFTS, MapGrid, Spot
from pnp.model.maps.places import (
    Fields,
    TableRow,
    noting,
    span_of,
    text_in,
    twice,
    unknown_place,
    until_too_many,
    whole_of,
)
from pnp.model.maps.plans import HEXAGON, Planned, legend_fields, plan_cells, require_few
from pnp.model.records import Entries, Pending
from pnp.model.scalars import as_number, quoted, show
from pnp.model.source import Span

LABEL_STYLES = ("B7", "0304")
LABEL = re.compile(r"([A-Za-z]{1,3})(\d{1,4})|(\d\d)(\d\d)|(\d{3})(\d{3})")
FARTHEST = 9_999


class Cell(TableRow):
    grid: MapGrid
    spot: Spot
    labels: Mapping[str, str]  # In each style.
    source: Fields  # The row that it was made from.

    @property
    def shown_as(self) -> str:
        """Most cells of a map have no name."""
        return text_in(self, "name") or text_in(self, "label")

    @property
    def title(self) -> str:
        """As messages call it."""
        name, label = text_in(self, "name"), text_in(self, "label")
        return f"{name} ({label})" if name else label


class Cells(Entries):
    """The cells of one grid."""

    @cached_property
    def by_spot(self) -> dict[Spot, Cell]:
        return {cell.spot: cell for cell in self}

    @cached_property
    def by_name(self) -> dict[str, Any]:
        """By any label, and by a name that only one cell has."""
        named: dict[str, list[Cell]] = {}
        for cell in self:
            named.setdefault(text_in(cell, "name"), []).append(cell)
        found = {label: cell for cell in self for label in cell.labels.values()}
        found |= {text_in(cell, "label"): cell for cell in self}
        return found | {name: cells[0] for name, cells in named.items() if name and len(cells) == 1}

    def is_place(self, number: int) -> bool:
        """A label such as 0304 or 1205 is read as a number."""
        text = show(number)
        return text not in self.by_name and not (text.startswith("0") and LABEL.fullmatch(text))

    def find(self, reference: Any) -> Cell:
        """By label, by name, by [q, r], or by a row that says where it is."""
        if isinstance(reference, Mapping) and text_in(reference, "q"):
            reference = reference["q"], reference.get("r", "")
        elif isinstance(reference, Mapping) and (text_in(reference, "at") or text_in(reference, "row")):
            reference = _spot_of(reference, self[0].grid)
        if isinstance(reference, tuple) and len(reference) == 2:
            if (cell := self.by_spot.get((_coordinate(reference[0]), _coordinate(reference[1])))) is None:
                raise Problem("unknown-place", f"there is no cell at {quoted(reference)}", "give its q and r")
            return cell
        name = show(reference).strip()
        found: Cell | None = self.by_name.get(name) or self.by_name.get(name.upper())
        if found is not None:
            return found
        problem = unknown_place(name, self.by_name, "cell")
        if LABEL.fullmatch(name):
            problem.hint = f"the map runs from {self[0]['label']} to {self[-1]['label']}"
        elif any(text_in(cell, "name") == name for cell in self):
            problem.message, problem.hint = f"several cells are named '{name}'", "give the cell's label"
        raise problem


class MapPlan(NamedTuple):
    text: str
    legend: Fields | None
    span: Span


def as_label_style(value: Any) -> str:
    if (style := show(value).strip().upper()) not in LABEL_STYLES:
        hint = "write B7 for a letter and a number, or 0304 for two numbers"
        raise Problem("wrong-type", f"{quoted(value)} is not a style of label", hint)
    return style


def cells_of(rows: Sequence[Any], grid: MapGrid, style: str, faults: list[Problem]) -> Cells:
    """Some rows of a table keep the labels that they have in all of it."""
    if all(isinstance(row, Cell) for row in rows) and len({row.grid for row in rows}) == 1:
        return rows if isinstance(rows, Cells) else Cells(rows)
    wanted = set(map(id, rows))
    return Cells(c for c in make_cells(None, whole_of(rows), grid, style, faults) if id(c.source) in wanted)


def make_cells(
    plan: MapPlan | None, rows: Sequence[Any], grid: MapGrid, style: str, faults: list[Problem]
) -> Cells:
    """With a plan, the rows add fields to its cells. With none, each row is a cell."""
    require_few(len(rows))
    planned: list[Planned] = []
    if plan:
        grid, planned = plan_cells(plan.text, grid, plan.legend, plan.span)
        require_few(len(planned))
        is_axial = bool(HEXAGON.fullmatch(plan.text.strip()))
    else:
        planned = _placed(rows, grid, faults)
        is_axial = any(text_in(entry.fields, "q") for entry in planned)
    cells = _labelled(planned, grid, style, is_axial)
    if plan and cells:
        _add_fields(cells, rows, faults)
    meanings = map(legend_fields, plan.legend.values()) if plan and plan.legend else ()
    others = (getattr(cell.source, "blanks", ()) for cell in cells[:1])
    blanks = {key: None for fields in (*cells, *meanings, *others) for key in fields}
    for cell in cells:
        cell.blanks, cell.table = blanks, cells
    return cells


def _placed(rows: Sequence[Any], grid: MapGrid, faults: list[Problem]) -> list[Planned]:
    found: dict[Spot, Planned] = {}
    for row in until_too_many(rows, faults):
        with noting(faults, row):
            spot = _spot_of(row, grid)
            if spot in found:
                where = (
                    f"{key} {text_in(row, key)}"
                    for key in ("q", "r", "column", "col", "row")
                    if text_in(row, key)
                )
                raise twice(f"the cell at {', '.join(where) or text_in(row, 'at')}", found[spot].fields)
            found[spot] = Planned(spot, row, span_of(row))
    return list(found.values())


def _spot_of(row: Any, grid: MapGrid) -> Spot:
    if isinstance(row, Mapping):
        if text_in(row, "q") and text_in(row, "r"):
            return _coordinate(row["q"]), _coordinate(row["r"])
        column = text_in(row, "column") or text_in(row, "col")
        if column and text_in(row, "row"):
            number = _letters_number(column) if re.fullmatch("[A-Za-z]{1,3}", column) else _coordinate(column)
            return grid.spot_at(number, _coordinate(row["row"]))
        at = text_in(row, "at")
        # A spreadsheet makes 304 of 0304.
        if match := LABEL.fullmatch(at.zfill(4) if at.isdigit() and len(at) == 3 else at):
            first, second = filter(None, match.groups())
            return grid.spot_at(int(first) if first.isdigit() else _letters_number(first), int(second))
    hint = "give it q and r, or column and row, or a label under at, like B7"
    raise Problem("bad-map", "this row does not say which cell it is", hint)


def _coordinate(value: Any) -> int:
    number = as_number(value)
    if number.denominator != 1 or abs(number.numerator) > FARTHEST:
        hint = f"write a whole number, up to {FARTHEST:,}"
        raise Problem("bad-map", f"{quoted(value)} cannot be a cell's coordinate", hint)
    return int(number)


def _letters_number(letters: str) -> int:
    return (
        (_letters_number(letters[:-1]) * 26 if letters[1:] else 0) + ord(letters[-1].upper()) - ord("A") + 1
    )


def _letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)


def _numbers(spots: list[Spot], grid: MapGrid, is_axial: bool) -> list[tuple[int, int]]:
    """Each cell's column and row. Axial coordinates have no first row, so the map's own top left is 1, 1."""
    if not is_axial:
        return list(map(grid.column_and_row, spots))
    choices = []
    for shifted in SHIFTS:
        pairs = list(map(grid._replace(shifted=shifted).column_and_row, spots))
        left, top = map(min, zip(*pairs, strict=True))
        choices.append([(column - left + 1, row - top + 1) for column, row in pairs])
    return min(choices, key=lambda pairs: max(x for x, _ in pairs) + max(y for _, y in pairs))


def _labelled(planned: list[Planned], grid: MapGrid, style: str, is_axial: bool) -> Cells:
    if not planned:
        return Cells()
    numbers = _numbers([entry.spot for entry in planned], grid, is_axial)
    left, top = map(min, zip(*numbers, strict=True))
    highest = max(number for pair in numbers for number in pair)
    digits = max(2, len(str(highest - min(left, top, 0))))
    cells = []
    for (spot, fields, span), (column, row) in zip(planned, numbers, strict=True):
        across, down = column - min(left, 0), row - min(top, 0)
        labels = {
            "B7": f"{_letters(column - min(left - 1, 0))}{down}",
            "0304": f"{across:0{digits}}{down:0{digits}}",
        }
        cell = Cell({key: Pending(partial(fields.__getitem__, key)) for key in fields}, span)
        ours = {"q": spot[0], "r": spot[1], "column": column, "row": row, "label": labels[style]}
        cell.cells.update({key: value for key, value in ours.items() if not text_in(fields, key)})
        cell.grid, cell.spot, cell.labels, cell.source = grid, spot, labels, fields
        cells.append(cell)
    return Cells(cells)


def _add_fields(cells: Cells, rows: Sequence[Any], faults: list[Problem]) -> None:
    added: dict[Spot, Fields] = {}
    finder = Cells(cells)  # Its names are those from before the rows were added.
    for row in until_too_many(rows, faults):
        with noting(faults, row):
            _spot_of(row, cells[0].grid)
            at = text_in(row, "at")
            cell = finder.find(at.zfill(4) if at.isdigit() else at or row)
            if cell.spot in added:
                raise twice(f"the cell {cell['label']}", added[cell.spot])
            added[cell.spot], cell.span = row, span_of(row)
            for key in row:
                if not isinstance(row[key], str) or row[key] != "" or key not in cell:
                    cell.cells[key] = row[key]
