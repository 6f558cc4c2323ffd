"""One list of items: written in place, or read from a file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pnp.expr.evaluator import has_expression
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.game import ItemSource
from pnp.model.keys import as_choice, mapping_of, text_of
from pnp.model.picture import is_address
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ItemList, ListOptions, ListUse, RemoteList, as_headings
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.keys import LIST_KEYS

T = TypeVar("T")
UseWith = Callable[[Mapping[str, Node]], ListUse]  # What the game does with a list that has these defaults.


class ListPart:
    """`node` is the component itself, or one entry under its `from:`. `nodes` holds the keys that apply."""

    def __init__(
        self, node: Node, nodes: Mapping[str, Node], keys: ComponentKeys, folder: Folder, use_with: UseWith
    ) -> None:
        self._node, self._nodes, self._folder, self._use_with = node, nodes, folder, use_with
        self._id, self._scope, self._resolver = keys.id, keys.scope, keys.resolver
        self._report = keys.resolver.report
        self.list = ItemList(node)
        self._file, self._encoding = "", ""

    @property
    def defaults(self) -> dict[str, Node]:
        return mapping_of(self._nodes["defaults"], "defaults") if "defaults" in self._nodes else {}

    def read(self, given: ItemList | None = None) -> ItemList:
        """`given` is a list that has been read already."""
        if "items" not in self._nodes:
            raise AlreadyReported
        items = self._nodes["items"]
        if given or (isinstance(items.value, str) and items.value):
            self.list = given or self._read_items(items)
            return self.list
        for key in [key for key in LIST_KEYS if key in self._nodes]:
            message = f"{key}: is for items that come from a file"
            self._report.error("unknown-key", message, self._nodes[key].span, "remove it")
        return ItemList(items)

    def item_source(self) -> ItemSource:
        """As far as the list has been read by now."""
        items = self._nodes.get("items", Node("", self._node.span))
        file = (self._file or items.value) if isinstance(items.value, str) else ""
        read = None if self.list.items is self._node else self.list.items
        return ItemSource(
            component=self._node,
            file=file,
            encoding=self._encoding,
            items=read if file else items,
            keys=self.list.keys,
            layout=self.list.layout,
            attached=self._folder.attached,
        )

    def remote_list(self) -> RemoteList | None:
        """What pnp pull needs, if the items' file has an address."""
        items, url = self._nodes.get("items"), self._key("url", _as_url, "")
        if url and items and isinstance(items.value, str) and items.value:
            with self._report.catching(items.span):
                file, span = self._resolver.text(items, self._scope, "items"), self._nodes["url"].span
                return RemoteList(self._id, file, url, span, self._options(), self._use_with(self.defaults))
        return None

    def _key(self, key: str, convert: Callable[[Any], T], default: T) -> T:
        if node := self._nodes.get(key):
            with self._report.catching(node.span):
                return convert(self._resolver.value(node, self._scope, key))
        return default

    def _read_items(self, node: Node) -> ItemList:
        name = ""
        try:
            name = self._resolver.text(node, self._scope, "items")
            path = self._folder.find(name)
            self._file, self._encoding = self._folder.name_of(path), self._key("encoding", show, "")
            options, use = self._options(), self._use_with(self.defaults)
            return read_lists(path, self._folder, self._report, options, use)[0]
        except Problem as problem:
            problem.span = problem.span or node.span
            if is_address(name):
                problem.hint = "write items: cards.csv, and the address beside it as url:; then run pnp pull"
            elif problem.code == "missing-file" and "url" in self._nodes:
                problem.hint = "pnp pull downloads it"
            raise

    def _options(self) -> ListOptions:
        columns = mapping_of(self._nodes["columns"], "columns") if "columns" in self._nodes else {}
        return ListOptions(
            self._key("encoding", show, ""),
            self._key("sheet", lambda title: (show(title),), ()),
            {field: self._heading(heading) for field, heading in columns.items()},
            self._key("headings", as_headings, None),
            self._key("hidden_rows", lambda value: as_choice(value, ("print", "skip")), "") == "skip",
        )

    def _heading(self, node: Node) -> str:
        text = text_of(node, "a heading")
        return show(self._resolver.value(node, self._scope, "columns")) if has_expression(text) else text


def _as_url(value: Any) -> str:
    if not is_address(show(value)):
        hint = "copy the whole link from the browser, from https:// on"
        raise Problem("wrong-type", f"url: needs a web address, not '{show(value)}'", hint)
    return show(value).strip()
