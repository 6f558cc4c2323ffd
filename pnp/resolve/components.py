"""One entry under `components` to a Component."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from math import sqrt
from typing import Any, NamedTuple, TypeVar

from pnp.expr.evaluator import Names, has_expression
from pnp.expr.wording import label_of
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, suggest
from pnp.model.game import Component, Item, ItemSource, Setting
from pnp.model.keys import MARKUPS, as_choice, known_keys, mapping_of, text_of
from pnp.model.length import as_picture_bleed, as_size
from pnp.model.picture import is_address, is_picture_name
from pnp.model.records import Entries, Record
from pnp.model.scalars import TRUTH_WORDS, as_flag, show
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ItemList, ListOptions, ListUse, RemoteList, as_headings
from pnp.resolve.ids import content_of, item_ids
from pnp.resolve.items import Draft, draft_items, warn_of_bracketed_text
from pnp.resolve.keys import COMPONENT_KEYS, KINDS, KINDS_WITH, LIST_KEYS, RESERVED_IDS, TABLE_KEYS
from pnp.resolve.layout_choice import LayoutChoice
from pnp.resolve.mentions import Mentions
from pnp.resolve.table_settings import as_table_setting
from pnp.resolve.values import Resolver, texts

T = TypeVar("T")
SAME_SHAPE = {"square": "rect", "oval": "round"}
# A tuck box's allowances, in millimetres.
CARD_THICKNESS, SLEEVED_THICKNESS, SLEEVE_ROOM, BOX_ROOM, BOX_DEPTH_ROOM = 0.32, 0.6, 3.0, 1.5, 1.0


class _SettledItem(NamedTuple):
    """An item whose fields are all worked out, apart from any that are broken."""

    draft: Draft
    fields: dict[str, Any]
    broken: bool


def _each_copy(items: tuple[Item, ...]) -> tuple[Item, ...]:
    if sum(item.count for item in items) > limits.ITEMS:
        raise Problem("limit", f"it has over {limits.ITEMS:,} copies to number", "remove number_copies")
    return tuple(
        replace(item, id=f"{item.id}_copy-{copy}" if copy > 1 else item.id, count=1, copy=copy)
        for item in items
        for copy in range(1, item.count + 1)
    )


class ComponentResolver:
    """Reads a component in two steps: its records, when an expression asks, and then all the rest."""

    def __init__(
        self,
        id: str,
        node: Node,
        scope: Names,
        folder: Folder,
        resolver: Resolver,
        mentions: Mentions,
        layouts: LayoutChoice,
        given: ItemList | None,
    ) -> None:
        self.id, self._node, self._scope, self._folder, self._resolver = id, node, scope, folder, resolver
        self._report = resolver.report
        self._keys: dict[str, Node] = {}
        self._drafts: list[Draft] = []
        self._mentions, self._layouts, self._given = mentions, layouts, given
        self._list = ItemList(node)
        self._file, self._encoding = "", ""
        if not re.fullmatch("[a-z][a-z0-9_]*", id) or id in RESERVED_IDS:
            hint = (
                "use small letters, digits and _, and not values, item or game; title: gives its printed name"
            )
            self._report.error("bad-id", f"'{id}' cannot be a component's id", node.span, hint)
        with self._report.catching(node.span):
            self._keys = known_keys(node, COMPONENT_KEYS, f"the component '{id}'", self._report)
        self.kind = self._read_key("kind", lambda value: as_choice(value, tuple(KINDS)), "")
        self._refuse_unsuited(self._keys)
        self.chosen_layout = layouts.chosen if self.kind == "card" and "layout" not in self._keys else ""

    def _refuse_unsuited(self, keys: Mapping[str, Node]) -> None:
        for key, kinds in KINDS_WITH.items():
            if key in keys and self.kind and self.kind not in kinds:
                hint = f"remove it; it is for {', '.join(kinds)}"
                self._report.error("unknown-key", f"a {self.kind} has no {key}:", keys[key].span, hint)

    def records(self) -> Entries:
        if "items" not in self._keys:
            raise AlreadyReported
        items = self._keys["items"]
        if found := self._given:
            self._list, items = found, found.items
        elif isinstance(items.value, str) and items.value:
            self._list = self._read_items(items)
            items = self._list.items
        else:
            for key in [key for key in LIST_KEYS if key in self._keys]:
                message = f"{key}: is for items that come from a file"
                self._report.error("unknown-key", message, self._keys[key].span, "remove it")
        self._drafts, all_drafted = draft_items(
            items, self._defaults, self.id, self.kind, self._scope, self._resolver
        )
        self._hide_fields()
        if not self._has_layout:
            warn_of_bracketed_text(self._drafts, self._report)
        if not all_drafted:  # Its other items are still checked, but no count or sum over it would be right.
            raise AlreadyReported
        records = Entries(draft.record for draft in self._drafts)
        records.label = self.id
        return records

    def _hide_fields(self) -> None:
        if "hide" not in self._keys or not self._drafts:
            return
        node, first = self._keys["hide"], self._drafts[0].record
        hidden = tuple(texts(node, "hide"))
        for draft in self._drafts:
            draft.record.hidden = hidden
        for name in [name for name in hidden if name not in first]:
            message = f"{self.id} has no field '{name}' to hide"
            self._report.warning("unknown-key", message, node.span, suggest(name, first.blanks))

    def item_source(self) -> ItemSource:
        """As far as the list has been read by now."""
        items = self._keys.get("items", Node("", self._node.span))
        file = (self._file or items.value) if isinstance(items.value, str) else ""
        read = None if self._list.items is self._node else self._list.items
        return ItemSource(
            component=self._node,
            file=file,
            encoding=self._encoding,
            items=read if file else items,
            keys=self._list.keys,
            layout=self._list.layout,
            attached=self._folder.attached,
        )

    @property
    def _defaults(self) -> dict[str, Node]:
        return mapping_of(self._keys["defaults"], "defaults") if "defaults" in self._keys else {}

    @cached_property
    def _has_layout(self) -> bool:
        """Whether the game draws these pieces itself, and not through a stock layout alone."""
        layout = self._keys.get("layout", Node(self.kind, self._node.span))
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
            key: node for key, node in self._keys.items() if key in ("layout", "back", "defaults", "table")
        }
        own.setdefault("layout", Node(self.kind, self._node.span))
        back = own["back"].value if "back" in own else "yes"
        return ListUse(
            bare=False,
            kind=self.kind,
            has_layout=self._has_layout,
            has_chosen_layout=bool(self.chosen_layout),
            has_back=back not in ("yes", "true"),
            defaults=frozenset(self._defaults),
            layout_names=self._mentions.in_layouts([Node(own, self._node.span)]),
            game_names=self._mentions.anywhere,
        )

    def _read_items(self, node: Node) -> ItemList:
        name = ""
        try:
            name = self._resolver.text(node, self._scope, "items")
            path = self._folder.find(name)
            self._file, self._encoding = self._folder.name_of(path), self._read_key("encoding", show, "")
            return read_lists(path, self._folder, self._report, self._list_options(), self._use())[0]
        except Problem as problem:
            problem.span = problem.span or node.span
            if is_address(name):
                problem.hint = "write items: cards.csv, and the address beside it as url:; then run pnp pull"
            elif problem.code == "missing-file" and "url" in self._keys:
                problem.hint = "pnp pull downloads it"
            raise

    def _list_options(self) -> ListOptions:
        columns = mapping_of(self._keys["columns"], "columns") if "columns" in self._keys else {}
        return ListOptions(
            self._read_key("encoding", show, ""),
            self._read_key("sheet", lambda title: (show(title),), ()),
            {field: self._heading(heading) for field, heading in columns.items()},
            self._read_key("headings", as_headings, None),
            self._read_key("hidden_rows", lambda value: as_choice(value, ("print", "skip")), "") == "skip",
        )

    def remote_list(self) -> RemoteList | None:
        """What pnp pull needs, if the items' file has an address."""
        items, url = self._keys.get("items"), self._read_key("url", _as_url, "")
        if url and items and isinstance(items.value, str) and items.value:
            with self._report.catching(items.span):
                file, span = self._resolver.text(items, self._scope, "items"), self._keys["url"].span
                return RemoteList(self.id, file, url, span, self._list_options(), self._use())
        return None

    def _heading(self, node: Node) -> str:
        text = text_of(node, "a heading")
        return show(self._resolver.value(node, self._scope, "columns")) if has_expression(text) else text

    def _read_key(self, key: str, convert: Callable[[Any], T], default: T, draft: Draft | None = None) -> T:
        """A key of the component or, given a draft, of that item."""
        node = (draft.settings if draft else self._keys).get(key)
        if node is None:
            return default
        with self._report.catching(node.span):
            return convert(self._resolver.value(node, draft.scope if draft else self._scope, key))
        return default

    @cached_property
    def _shape(self) -> str:
        shapes = KINDS[self.kind].shapes
        shape = self._read_key("shape", lambda value: as_choice(value, shapes), shapes[0])
        return SAME_SHAPE.get(shape, shape)

    def _size(self, value: Any) -> tuple[float, ...]:
        size = as_size(value)
        if (len(size) == 3) != (self.kind == "box"):
            hint = "a box has width x height x depth; any other piece has width x height"
            raise Problem("wrong-type", f"'{show(value)}' does not suit a {self.kind}", hint)
        return (size[0], size[0] * 2 / sqrt(3)) if self._shape == "hex" and size[0] == size[1] else size

    def _default_size(self, others: Mapping[str, Component | None]) -> tuple[float, ...]:
        if self.kind != "box":
            return self._size(KINDS[self.kind].size)
        if "holds" not in self._keys:
            if "size" in self._keys:
                return ()
            raise Problem(
                "missing-key", f"the box '{self.id}' has no size", "add holds: with a deck's id, or size:"
            )
        name = self._read_key("holds", show, "")
        decks = {id: other for id, other in others.items() if other and other.kind == "card" and other.items}
        if name != self.id and name in others and others[name] is None:
            raise AlreadyReported
        if name not in decks:
            raise Problem(
                "undefined", f"there is no deck '{name}'", suggest(name, decks), self._keys["holds"].span
            )
        sleeved = self._read_key("sleeved", as_flag, False)
        room = BOX_ROOM + (SLEEVE_ROOM if sleeved else 0.0)
        width, height = (max(item.size[side] for item in decks[name].items) + room for side in (0, 1))
        stack = decks[name].count * (SLEEVED_THICKNESS if sleeved else CARD_THICKNESS)
        return width, height, stack + BOX_DEPTH_ROOM

    def component(self, others: Mapping[str, Component | None]) -> Component:
        """`others` are those made so far, with None for any that is broken."""
        if not self.kind:
            raise AlreadyReported
        try:
            self._scope[self.id]
        except AlreadyReported:
            if not self._drafts:
                raise
        size = self._read_key("size", self._size, self._default_size(others))
        if not size:
            raise AlreadyReported
        settled = [entry for entry in map(self._settle, self._drafts) if entry.fields.get("count") != 0]
        identities = [
            entry.fields if entry.draft.named else {**entry.fields, "name": ""} for entry in settled
        ]
        names = [
            self._read_key("id", show, show(fields.get("name", "")), entry.draft)
            for fields, entry in zip(identities, settled, strict=True)
        ]
        ids = item_ids(names, map(content_of, identities))
        items = tuple(self._item(id, size, entry) for id, entry in zip(ids, settled, strict=True))
        if self._read_key("number_copies", as_flag, False):
            items = _each_copy(items)
        if not items:
            hint = "list its pieces under items:, or remove it"
            self._report.warning("empty", f"'{self.id}' has nothing to print", self._node.span, hint)
        return Component(
            id=self.id,
            kind=self.kind,
            title=self._resolver.text(self._keys.get("title"), self._scope, "title", label_of(self.id)),
            items=items,
            span=self._node.span,
            shape=self._shape,
            stock=self._read_key("stock", _stock, KINDS[self.kind].stock),
            note=self._resolver.text(self._keys.get("note"), self._scope, "note"),
            optional=self._read_key("optional", as_flag, False),
            two_sided=self.kind in KINDS_WITH["back"]
            and any(item.back or show(item.fields.get("back_text")) for item in items),
            markup=self._read_key("markup", lambda value: as_choice(value, MARKUPS), ""),
        )

    def _settle(self, draft: Draft) -> _SettledItem:
        fields, broken = {}, False
        stated = Record(draft.stated)
        assert draft.record.span
        for key in draft.record:
            if self.kind == "die" and key == "average" and key not in stated:
                continue
            try:
                value = stated[key] if key in stated else draft.record.peek(key)
                if not self._resolver.settle(value, draft.record.span):
                    raise AlreadyReported
                fields[key] = value
            except AlreadyReported:
                broken = True
        return _SettledItem(draft, fields, broken)

    def _item(self, id: str, size: tuple[float, ...], settled: _SettledItem) -> Item:
        draft, fields, broken = settled
        assert draft.record.span
        self._refuse_unsuited(draft.settings)
        back = self._side("back", draft, fields)
        if self._list.back and not self.chosen_layout and (back is None or back.value == "yes"):
            back = Node(self._list.back, self._node.span)
        layout = self._side("layout", draft, fields)
        is_chosen = layout is None and bool(self.chosen_layout)
        if layout is None and (name := self.chosen_layout or self._list.layout):
            layout = Node(name, self._node.span, literal=is_chosen)
        has_bleed = self._read_key("has_bleed", as_picture_bleed, None)
        if back and isinstance(back.value, str) and back.value.lower() in (*TRUTH_WORDS, "none"):
            back = back._replace(value="yes" if TRUTH_WORDS.get(back.value.lower()) else "")
        return Item(
            id=id,
            name=show(fields.get("name", "")),
            count=fields.get("count", 1),
            fields=fields,
            span=draft.record.span,
            record=draft.record,
            size=self._read_key("size", self._size, size, draft),
            layout=layout,
            has_bleed=self._read_key("has_bleed", as_picture_bleed, has_bleed, draft),
            back=None if back is None or back.value == "" else back,
            table=self._table(draft),
            matching_back=self._layouts.matching_back(layout, is_chosen),
            broken=broken,
        )

    def _side(self, key: str, draft: Draft, fields: dict[str, Any]) -> Node | None:
        """The item's `layout` or `back`. An expression gives a name, or nothing for the usual one."""
        node = draft.settings.get(key) or self._picture(key, draft, fields) or self._keys.get(key)
        if node is None or node.literal or not isinstance(node.value, str) or not has_expression(node.value):
            return node
        assert draft.record.span
        name = self._resolver.text(node, draft.scope, key).strip()
        return Node(name, draft.record.span, literal=True) if name else None

    def _picture(self, side: str, draft: Draft, fields: dict[str, Any]) -> Node | None:
        """The finished picture that the item's list gives for a side."""
        name = show(fields.get(self._list.pictures.get(side, ""))).strip()
        assert draft.record.span
        return (
            Node(name, draft.record.span, literal=True) if is_picture_name(name) or is_address(name) else None
        )

    def _table(self, draft: Draft) -> dict[str, Setting]:
        """The component's keys, and then the item's own. Both may read `item`."""
        settings = {}
        for node in filter(None, (self._keys.get("table"), draft.settings.get("table"))):
            with self._report.catching(node.span):
                for key, child in known_keys(node, TABLE_KEYS, "table", self._report).items():
                    with self._report.catching(child.span):
                        if (value := self._resolver.value(child, draft.scope, key)) != "":
                            settings[key] = Setting(as_table_setting(key, value), child.span)
        return settings


def _stock(value: Any) -> str:
    return as_choice(value, COMPONENT_KEYS["stock"].choices)


def _as_url(value: Any) -> str:
    if not is_address(show(value)):
        hint = "copy the whole link from the browser, from https:// on"
        raise Problem("wrong-type", f"url: needs a web address, not '{show(value)}'", hint)
    return show(value).strip()
