"""Where a component's items come from: one list, or several that `from:` joins."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.game import ItemSource
from pnp.model.keys import known_keys, list_of, mapping_of
from pnp.model.picture import is_picture_name
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.read.list_request import ItemList, ListUse, RemoteList
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.items import ListToDraft
from pnp.resolve.keys import JOIN_KEYS, LIST_KEYS, PART_KEYS
from pnp.resolve.list_part import ListPart
from pnp.resolve.mentions import Mentions


class ComponentList:
    def __init__(self, keys: ComponentKeys, folder: Folder, mentions: Mentions, chosen_layout: str) -> None:
        self._keys, self._folder, self._mentions, self._chosen_layout = keys, folder, mentions, chosen_layout
        self._node, self._report = keys.node, keys.resolver.report
        items = keys.nodes.get("items")
        self._is_joined = items is not None and isinstance(items.value, dict) and "from" in items.value
        self._parts: list[ListPart] = []
        self._has_all_parts = not self._is_joined
        if self._is_joined:
            with self._report.catching(keys.nodes["items"].span):
                self._parts = list(map(self._joined_part, self._joined_entries()))
                self._has_all_parts = True
        else:
            self._parts = [ListPart(keys.node, keys.nodes, keys, folder, self._use)]

    def read(self, given: ItemList | None) -> list[ListToDraft]:
        """`given` is a list that has been read already. One broken file does not hide another's faults."""
        if not self._is_joined:
            return [ListToDraft(self._parts[0].read(given), self._parts[0].defaults)]
        lists, rows = [], 0
        for part in self._parts:
            with self._report.catching(self._keys.nodes["items"].span):
                lists.append(ListToDraft(part.read(), part.defaults))
                rows += len(lists[-1].listed.items.value)
            if rows > limits.ITEMS:
                raise Problem("limit", f"its lists have over {limits.ITEMS:,} rows", "use count: for copies")
        if len(lists) < len(self._parts) or not self._has_all_parts:
            raise AlreadyReported
        return lists

    def item_source(self) -> ItemSource:
        """As far as the lists have been read by now."""
        if not self._is_joined:
            return self._parts[0].item_source()
        parts = tuple(part.item_source() for part in self._parts)
        keys = {heading: key for part in parts for heading, key in part.keys.items()}
        return ItemSource(self._node, "", "", None, keys, "", self._folder.attached, parts)

    def remote_lists(self) -> Iterator[RemoteList]:
        return filter(None, (part.remote_list() for part in self._parts))

    def _joined_entries(self) -> tuple[Node, ...]:
        node = known_keys(self._keys.nodes["items"], JOIN_KEYS, "items", self._report)["from"]
        if url := self._keys.nodes.get("url"):
            hint = "write it beside that file, like from: [{items: promo.csv, url: ...}]"
            raise Problem(
                "unknown-key", "url: is for one file, and these items come from several", hint, url.span
            )
        entries = (node,) if isinstance(node.value, str) and node.value else list_of(node, "from")
        return entries

    def _joined_part(self, entry: Node) -> ListPart:
        """The component's keys go for each of its lists, unless that has its own."""
        if isinstance(entry.value, str):
            entry = Node({"items": entry}, entry.span)
        elif isinstance(entry.value, tuple) or "items" not in entry.value:
            hint = "write a file's name, or {items: promo.csv}; items in place go in {items: [{name: Ace}]}"
            raise Problem("missing-key", "an entry under from: needs 'items'", hint, entry.span)
        own = known_keys(entry, PART_KEYS, "a list under from:", self._report)
        is_file = isinstance(own["items"].value, str) and own["items"].value
        nodes = {key: node for key, node in self._keys.nodes.items() if is_file and key in LIST_KEYS} | own
        defaults = [keys["defaults"] for keys in (self._keys.nodes, own) if "defaults" in keys]
        if defaults:
            nodes["defaults"] = _merged_defaults(defaults)
        return ListPart(entry, nodes, self._keys, self._folder, self._use)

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

    def _use(self, defaults: Mapping[str, Node]) -> ListUse:
        own = {key: node for key, node in self._keys.nodes.items() if key in ("layout", "back", "table")}
        own["defaults"] = Node(dict(defaults), self._node.span)
        own.setdefault("layout", Node(self._keys.kind, self._node.span))
        back = own["back"].value if "back" in own else "yes"
        return ListUse(
            bare=False,
            kind=self._keys.kind,
            has_layout=self.has_layout,
            has_chosen_layout=bool(self._chosen_layout),
            has_back=back not in ("yes", "true"),
            defaults=frozenset(defaults),
            layout_names=self._mentions.in_layouts([Node(own, self._node.span)]),
            game_names=self._mentions.anywhere,
        )


def _merged_defaults(nodes: list[Node]) -> Node:
    """The later wins, field by field, and under pnp: key by key."""
    merged: dict[str, Node] = {}
    for node in nodes:
        for key, child in mapping_of(node, "defaults").items():
            if key == "pnp" and key in merged:
                child = child._replace(value=mapping_of(merged[key], "pnp:") | mapping_of(child, "pnp:"))
            merged[key] = child
    return nodes[-1]._replace(value=merged)
