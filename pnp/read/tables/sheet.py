"""One sheet of a workbook, as the reader of each kind of workbook fills it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.formatted import Format, from_runs
from pnp.read.tables.number_formats import Doubtful
from pnp.read.tables.table import CellFault

LAST_ROW, LAST_COLUMN = 2**20, 2**14  # As in Excel.
UNCALCULATED = CellFault("a formula that was never calculated")
DAMAGED = "open it, and save it again as xlsx, ods or CSV"
# A picture that starts lower in its row than this share of the row's height was meant for the next.
LOW_IN_ROW = 0.75


class Merge(NamedTuple):
    row: int
    column: int
    last_row: int
    last_column: int


class CellWarning(NamedTuple):
    """A cell that may not print as the sheet shows it."""

    row: int
    code: str
    message: str
    hint: str


@dataclass(slots=True)
class Worksheet:
    """Rows and columns count from 0."""

    title: str
    hidden: bool
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[tuple[int, int, bytes]] = field(default_factory=list)  # Row, column and the file's bytes.
    doubts: list[CellWarning] = field(default_factory=list)
    fault: Problem | None = None  # Why it cannot be read.
    size: int = 0

    def put(self, row: int, column: int, text: str, format: Format = Format.PLAIN) -> None:
        if not text:
            return
        self.size += 1
        if self.size > limits.CELLS or row > LAST_ROW:
            raise self.too_large()
        if type(text) is Doubtful:
            message = f"pnp cannot show the format {text.format_code} as the sheet does, and prints '{text}'"
            self.doubts.append(
                CellWarning(row, "cell-format", message, "choose a simpler format, or type it as text")
            )
        if format and type(text) is not CellFault:
            text = from_runs([(text, format)])
        self.cells.setdefault(row, {})[column] = text

    def too_large(self) -> Problem:
        message = f"the sheet '{self.title}' has over {limits.CELLS:,} cells"
        return Problem("limit", message, "delete the rows that are not cards")

    def doubt_formula(self, row: int, result: str) -> None:
        message = f"a formula's saved result is {result}, and it may never have been calculated"
        self.doubts.append(
            CellWarning(row, "bad-cell", message, "open the file in a spreadsheet program, and save it again")
        )


def text_format(bold: object, italic: object, struck: object, raised: object, lowered: object) -> Format:
    facts = {
        Format.BOLD: bold,
        Format.ITALIC: italic,
        Format.STRUCK: struck,
        Format.RAISED: raised,
        Format.LOWERED: lowered,
    }
    return Format(sum(format for format, holds in facts.items() if holds))
