"""Where a component's items come from: the component itself, or a file."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from pnp.expr.evaluator import has_expression
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.game import ItemSource
from pnp.model.keys import as_choice, mapping_of, text_of
from pnp.model.picture import is_address, is_picture_name
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ItemList, ListOptions, ListUse, RemoteList, as_headings
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.keys import LIST_KEYS
from pnp.resolve.mentions import Mentions


class ComponentList:
    def __init__(self, keys: ComponentKeys, folder: Folder, mentions: Mentions, chosen_layout: str) -> None:
        self._keys, self._folder, self._mentions, self._chosen_layout = keys, folder, mentions, chosen_layout
        self._node, self._scope, self._resolver = keys.node, keys.scope, keys.resolver
        self._report = keys.resolver.report
        self.list = ItemList(keys.node)
        self._file, self._encoding = "", ""

    def read(self, given: ItemList | None) -> Node:
        """The items. `given` is a list that has been read already."""
        if "items" not in self._keys.nodes:
            raise AlreadyReported
        items = self._keys.nodes["items"]
        if given or (isinstance(items.value, str) and items.value):
            self.list = given or self._read_items(items)
            return self.list.items
        for key in [key for key in LIST_KEYS if key in self._keys.nodes]:
            message = f"{key}: is for items that come from a file"
            self._report.error("unknown-key", message, self._keys.nodes[key].span, "remove it")
        return items

    def item_source(self) -> ItemSource:
        """As far as the list has been read by now."""
        items = self._keys.nodes.get("items", Node("", self._node.span))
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

    @property
    def defaults(self) -> dict[str, Node]:
        return mapping_of(self._keys.nodes["defaults"], "defaults") if "defaults" in self._keys.nodes else {}

    @cached_property
    def has_layout(self) -> bool:
        """Whether the game draws these pieces itself, and not through a stock layout alone."""
        layout = self._keys.nodes.get("layout", Node(self._keys.kind, self._node.span))
        if isinstance(layout.value, str):
            return (
                "{{" in layout.value
                or is_picture_name(layout.value)
                or self._mentions.has_layout(layout.value)
            )
        uses = [
            entry.value.get("use") if isinstance(entry, Node) and isinstance(entry.value, dict) else None
            for entry in layout.value
        ]
        return not all(use and not self._mentions.has_layout(str(use.value)) for use in uses)

    def _use(self) -> ListUse:
        own = {
            key: node
            for key, node in self._keys.nodes.items()
            if key in ("layout", "back", "defaults", "table")
        }
        own.setdefault("layout", Node(self._keys.kind, self._node.span))
        back = own["back"].value if "back" in own else "yes"
        return ListUse(
            bare=False,
            kind=self._keys.kind,
            has_layout=self.has_layout,
            has_chosen_layout=bool(self._chosen_layout),
            has_back=back not in ("yes", "true"),
            defaults=frozenset(self.defaults),
            layout_names=self._mentions.in_layouts([Node(own, self._node.span)]),
            game_names=self._mentions.anywhere,
        )

    def _read_items(self, node: Node) -> ItemList:
        name = ""
        try:
            name = self._resolver.text(node, self._scope, "items")
            path = self._folder.find(name)
            self._file, self._encoding = self._folder.name_of(path), self._keys.read("encoding", show, "")
            return read_lists(path, self._folder, self._report, self._options(), self._use())[0]
        except Problem as problem:
            problem.span = problem.span or node.span
            if is_address(name):
                problem.hint = "write items: cards.csv, and the address beside it as url:; then run pnp pull"
            elif problem.code == "missing-file" and "url" in self._keys.nodes:
                problem.hint = "pnp pull downloads it"
            raise

    def _options(self) -> ListOptions:
        columns = mapping_of(self._keys.nodes["columns"], "columns") if "columns" in self._keys.nodes else {}
        return ListOptions(
            self._keys.read("encoding", show, ""),
            self._keys.read("sheet", lambda title: (show(title),), ()),
            {field: self._heading(heading) for field, heading in columns.items()},
            self._keys.read("headings", as_headings, None),
            self._keys.read("hidden_rows", lambda value: as_choice(value, ("print", "skip")), "") == "skip",
        )

    def remote_list(self) -> RemoteList | None:
        """What pnp pull needs, if the items' file has an address."""
        items, url = self._keys.nodes.get("items"), self._keys.read("url", _as_url, "")
        if url and items and isinstance(items.value, str) and items.value:
            with self._report.catching(items.span):
                file, span = self._resolver.text(items, self._scope, "items"), self._keys.nodes["url"].span
                return RemoteList(self._keys.id, file, url, span, self._options(), self._use())
        return None

    def _heading(self, node: Node) -> str:
        text = text_of(node, "a heading")
        return show(self._resolver.value(node, self._scope, "columns")) if has_expression(text) else text


def _as_url(value: Any) -> str:
    if not is_address(show(value)):
        hint = "copy the whole link from the browser, from https:// on"
        raise Problem("wrong-type", f"url: needs a web address, not '{show(value)}'", hint)
    return show(value).strip()
