"""One entry under `tables` to its rows, which are cells if the table is a map."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from pnp.expr.evaluator import Names
from pnp.expr.scope import Scope
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, at_span
from pnp.model.keys import Key, as_choice, choice, known_keys, list_of, mapping_of, text_of
from pnp.model.maps.cells import MapPlan, as_label_style, make_cells
from pnp.model.maps.grids import SHAPES, SHIFTS, MapGrid
from pnp.model.maps.places import TableRow
from pnp.model.picture import is_address
from pnp.model.records import Entries
from pnp.model.scalars import as_flag, show
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ListOptions, ListUse, RemoteList, as_headings
from pnp.resolve.keys import COMPONENT_KEYS, ENTRY_KEYS, LIST_KEYS
from pnp.resolve.values import Resolver

T = TypeVar("T")
MAP_KEYS = {
    "map": Key("text", "its cells: a rectangle like 12 x 8, hexagon 4, or a picture made of letters"),
    "legend": Key("names", "each letter of the picture, with its kind or its fields"),
    "shape": choice("the shape of its cells", *SHAPES),
    "shifted": choice("the rows of pointy hexes, or columns of flat ones, that are half a cell on", *SHIFTS),
    "diagonals": Key("flag", "yes makes neighbours of squares that share only a corner"),
    "labels": Key("text", "how its cells are labelled: B7 or 0304"),
}
DATA_TABLE_KEYS = {
    "items": Key("items", "the rows: a list, or the name of a file"),
    **{name: COMPONENT_KEYS[name] for name in (*LIST_KEYS, "defaults")},
    **MAP_KEYS,
}


class TableResolver:
    def __init__(self, name: str, node: Node, scope: Names, folder: Folder, resolver: Resolver) -> None:
        self._name, self._node, self._scope = name, node, scope
        self._folder, self._resolver = folder, resolver
        self._use = ListUse(bare=False, has_layout=True, table=name)
        self._keys = {"items": node}
        if isinstance(node.value, dict):
            self._keys = known_keys(node, DATA_TABLE_KEYS, f"the table '{name}'", resolver.report)

    def rows(self) -> Entries:
        if isinstance(self._node.value, dict) and len(self._keys) < len(self._node.value):
            raise AlreadyReported
        if not self._keys.keys() & {"items", "map"}:
            raise Problem("missing-key", "it has no rows", "add items: with a list or a file's name, or map:")
        rows = self._rows_in(self._list())
        if self._keys.keys() & MAP_KEYS:
            rows = self._cells(rows)
        rows.label = f"tables.{self._name}"
        return rows

    def remote_list(self) -> RemoteList | None:
        """What pnp pull needs, if the rows' file has an address."""
        with self._resolver.report.catching(self._node.span):
            if (url := self._key("url", show, "").strip()) and (file := self._file()):
                span = self._keys["url"].span
                if not is_address(url):
                    hint = "copy the whole link from the browser, from https:// on"
                    raise Problem("wrong-type", f"url: needs a web address, not '{url}'", hint, span)
                return RemoteList(self._name, file, url, span, self._options(), self._use)
        return None

    def _key(self, key: str, convert: Callable[[Any], T], default: T) -> T:
        if key not in self._keys:
            return default
        with at_span(self._keys[key].span):
            return convert(self._resolver.value(self._keys[key], self._scope, key))

    def _file(self) -> str:
        items = self._keys.get("items")
        return self._key("items", _file_name, "") if items and isinstance(items.value, str) else ""

    def _options(self) -> ListOptions:
        columns = mapping_of(self._keys["columns"], "columns") if "columns" in self._keys else {}
        return ListOptions(
            self._key("encoding", show, ""),
            self._key("sheet", lambda title: (show(title),), ()),
            {field: text_of(heading, "a heading") for field, heading in columns.items()},
            self._key("headings", as_headings, None),
            self._key("hidden_rows", lambda value: as_choice(value, ("print", "skip")), "") == "skip",
        )

    def _list(self) -> tuple[Node, ...]:
        if not (file := self._file()):
            for key in filter(self._keys.__contains__, LIST_KEYS):
                message = f"{key}: is for rows that come from a file"
                raise Problem("unknown-key", message, "remove it", self._keys[key].span)
            return list_of(self._keys["items"], "items") if "items" in self._keys else ()
        try:
            path = self._folder.find(file)
            found = read_lists(path, self._folder, self._resolver.report, self._options(), self._use)
        except Problem as problem:
            if is_address(file):
                problem.hint = "write items: rows.csv, and the address beside it as url:; then run pnp pull"
            elif problem.code == "missing-file" and "url" in self._keys:
                problem.hint = "pnp pull downloads it"
            raise
        return list_of(found[0].items, "items")

    def _rows_in(self, entries: tuple[Node, ...]) -> Entries:
        defaults = mapping_of(self._keys["defaults"], "defaults") if "defaults" in self._keys else {}
        parted = [self._resolver.settings_of(entry, ENTRY_KEYS) for entry in entries]
        # A field that only some rows have is empty in the others.
        blanks = {key: None for entry, _ in parted for key in _fields_of(entry)}
        rows: list[TableRow] = []
        for entry, settings in parted:
            for row in self._turns(entry, settings, defaults, blanks):
                rows.append(row)
                if len(rows) > limits.ITEMS:
                    raise Problem("limit", f"it has over {limits.ITEMS:,} rows", "look for a slip in a loop")
        table = Entries(rows)
        for row in rows:
            row.table = table
        return table

    def _turns(
        self, entry: Node, settings: Mapping[str, Node], defaults: Mapping[str, Node], blanks: dict[str, None]
    ) -> Iterator[TableRow]:
        own = _fields_of(entry)
        fields = own | {key: node for key, node in defaults.items() if key not in own or own[key].value == ""}
        for turn in self._resolver.turns(settings, self._scope, entry.span):
            row = TableRow({}, entry.span)
            row.blanks = blanks
            scope = turn if "item" in turn else Scope({"item": row}, turn)
            for key, node in fields.items():
                label, is_shared = f"{self._name}'s {key}", node is defaults.get(key)
                row.cells[key] = self._resolver.cell(node, scope, label, entry.span, is_shared)
            if self._resolver.keeps(settings, scope, entry.span):
                yield row

    def _cells(self, rows: Entries) -> Entries:
        grid = MapGrid(
            self._key("shape", lambda value: as_choice(value, SHAPES), "pointy"),
            self._key("shifted", lambda value: as_choice(value, SHIFTS), "even"),
            self._key("diagonals", as_flag, False),
        )
        for key, fits, what in (
            ("diagonals", grid.shape == "square", "shape: square"),
            ("shifted", grid.shape != "square", "hexes"),
            ("legend", "map" in self._keys, "a picture under map:"),
        ):
            if key in self._keys and not fits:
                raise Problem("unknown-key", f"{key}: is for {what}", "remove it", self._keys[key].span)
        plan = None
        if node := self._keys.get("map"):
            text_of(node, "map")
            plan = MapPlan(self._key("map", show, ""), self._key("legend", _legend, None), node.span)
        faults: list[Problem] = []
        cells = make_cells(plan, rows, grid, self._key("labels", as_label_style, "B7"), faults)
        for fault in faults:
            self._resolver.report.problem(fault, self._node.span)
        if faults:
            raise AlreadyReported
        return cells


def _fields_of(entry: Node) -> dict[str, Node]:
    if isinstance(entry.value, tuple):
        raise Problem("wrong-type", "a row cannot be a list", "write it like {name: Oakby}", entry.span)
    return entry.value if isinstance(entry.value, dict) else {"name": entry}


def _file_name(value: Any) -> str:
    if isinstance(value, tuple | Mapping):
        hint = "to make rows from a list, write one row with pnp: {for: entry in that list}"
        raise Problem("wrong-type", "a table's expression must give a file's name", hint)
    return show(value)


def _legend(value: Any) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise Problem("wrong-type", "a legend gives each letter a meaning", "write it like {F: Forest}")
    return value
