"""What a reader of item lists is asked, and what it gives."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from pnp.model.source import Node


@dataclass(frozen=True, slots=True)
class ListRequest:
    data: bytes
    name: str
    encoding: str = ""
    sheet: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ItemList:
    items: Node
    title: str = ""  # A workbook's sheet.
    layout: str = ""  # The stock layout that suits this kind of list.
    game: Mapping[str, Node] = field(default_factory=dict)  # Keys of a game that the file gives too.
    rules: Node | None = None
