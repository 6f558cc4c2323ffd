"""What a reader of item lists is asked, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.source import Node, SourceFile


class ListOptions(NamedTuple):
    """The keys that may stand beside `items:`."""

    encoding: str = ""
    sheet: str = ""
    columns: Mapping[str, str] = {}  # From a field to its column's heading.
    every_sheet: bool = False


class ListRequest(NamedTuple):
    data: bytes
    name: str
    options: ListOptions
    has_file: Callable[[str], bool]


class Row(NamedTuple):
    line: int
    cells: list[str]


class CellFault(str):
    """A cell that shows an error, or a formula with no result."""


class Grid(NamedTuple):
    """A sheet's cells, as it shows them."""

    file: SourceFile
    rows: list[Row]
    title: str = ""
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class ItemList:
    items: Node
    title: str = ""  # A workbook's sheet.
    layout: str = ""  # The stock layout that suits this kind of list.
    game: Mapping[str, Node] = field(default_factory=dict)  # Keys of a game that the file gives too.
    rules: Node | None = None
