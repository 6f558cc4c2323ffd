"""The two forms that a list takes on its way to items: a grid of cells, and then a table with headings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from pnp.model.source import Node, SourceFile, Span


class CellFault(str):
    """A cell that shows an error, or a formula with no result."""


class Row(NamedTuple):
    line: int
    cells: list[str]


class CellGrid(NamedTuple):
    """A sheet's cells, as it shows them. Columns count from 0."""

    file: SourceFile
    rows: list[Row]
    is_sheet: bool = False
    hidden_columns: Set[int] = frozenset()
    hidden_lines: Set[int] = frozenset()
    banner_lines: Set[int] = frozenset()  # Rows that are one cell, merged across several columns.
    pictures: Mapping[int, Sequence[tuple[int, str]]] = {}  # By line: each one's column and file name.

    def span(self, row: Row) -> Span:
        return Span(self.file, row.line)


class ListTable(NamedTuple):
    """Entries that map headings to cells. One from YAML may be a bare name instead."""

    headings: Sequence[str]
    entries: Sequence[Node]
    span: Span
    hidden: Set[str] = frozenset()
    keyed: bool = False  # Its headings are the keys of a YAML or JSON file.

    def column(self, heading: str) -> list[Node]:
        """The filled cells under a heading."""
        cells = (entry.value.get(heading) for entry in self.entries if isinstance(entry.value, dict))
        return [cell for cell in cells if cell and cell.value != ""]
