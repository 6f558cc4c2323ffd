"""What a reader of item lists is asked, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pnp.model.scalars import show
from pnp.model.source import Node, Span
from pnp.read.folder import Folder

# The row that holds the headings, or the headings of a file that has none. None lets pnp find them.
Headings = int | tuple[str, ...] | None


class ListOptions(NamedTuple):
    """The keys that may stand beside `items:`."""

    encoding: str = ""
    sheets: tuple[str, ...] = ()
    columns: Mapping[str, str] = {}  # From a field to its column's heading.
    headings: Headings = None
    skip_hidden_rows: bool = False


class ListUse(NamedTuple):
    """What a game already does with a list, which no guess about its columns may override."""

    bare: bool = True  # The list is built by itself, with no game.yaml.
    kind: str = "card"
    has_layout: bool = False
    has_chosen_layout: bool = False  # From --layout, which reads a list as the stock card does.
    has_back: bool = False
    table: str = ""  # Its name under tables:, if its rows are plain data and no pieces.
    defaults: frozenset[str] = frozenset()
    layout_names: Callable[[str], bool] = lambda field: False
    game_names: Callable[[str], bool] = lambda field: False


class RemoteList(NamedTuple):
    """A component's list that has an address, with all that it takes to read a new copy."""

    component: str
    file: str  # As the game names it. It may not be there yet.
    url: str
    span: Span
    options: ListOptions
    use: ListUse


class ListRequest(NamedTuple):
    data: bytes
    name: str
    options: ListOptions
    use: ListUse
    folder: Folder


@dataclass(frozen=True, slots=True)
class ItemList:
    items: Node
    title: str = ""  # A workbook's sheet, or the key that the list stands under.
    layout: str = ""  # The stock layouts that suit this kind of list.
    back: str = ""
    pictures: Mapping[str, str] = field(default_factory=dict)  # The field whose picture is a side, by side.
    game: Mapping[str, Node] = field(default_factory=dict)  # Keys of a game that the file gives too.
    rules: Node | None = None
    keys: Mapping[str, str] = field(default_factory=dict)  # The key that each heading has in an item.


def as_headings(value: Any) -> Headings:
    """A row's number, none, or the headings as a list or with commas between them."""
    if isinstance(value, tuple | list):
        return tuple(show(heading).strip() for heading in value)
    text = show(value).strip()
    if text.isascii() and text.isdigit():
        return int(text[:9]) or ()
    if text.lower() in ("none", "no", "false"):
        return ()
    return 1 if text.lower() in ("yes", "true") else tuple(part.strip() for part in text.split(","))
