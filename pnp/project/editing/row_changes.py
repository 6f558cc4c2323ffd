"""What is to be written into a list's rows, whichever its format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.project.editing.item_table import EditedRow, TableColumn


class CellChange(NamedTuple):
    row: EditedRow
    column: TableColumn
    text: str


class RowChanges(NamedTuple):
    cells: Sequence[CellChange] = ()
    new_rows: Sequence[Mapping[TableColumn, str]] = ()
    first_new: int = 0  # The index of the first new row. Changed cells must lie above them.
    expression: bool = False  # The texts are expressions, even in cells that held none.
