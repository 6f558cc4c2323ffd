"""One entry under `components` to a Component."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.expr.evaluator import Names, has_expression
from pnp.expr.wording import label_of
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, suggest
from pnp.model.game import Component, Item, ItemSource, Setting
from pnp.model.keys import MARKUPS, RUN_ONS, as_choice, known_keys
from pnp.model.length import as_picture_bleed
from pnp.model.picture import is_address, is_picture_name
from pnp.model.records import Entries, Record
from pnp.model.scalars import TRUTH_WORDS, as_flag, show
from pnp.model.source import Node
from pnp.read.folder import Folder
from pnp.read.list_request import ItemList, RemoteList
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.component_list import ComponentList
from pnp.resolve.component_printing import read_printing
from pnp.resolve.expansions.chain import ListLayer
from pnp.resolve.expansions.inherited_lists import InheritedLists
from pnp.resolve.folds import with_fold
from pnp.resolve.ids import content_of, item_ids
from pnp.resolve.items import Draft, draft_items, warn_of_bracketed_text
from pnp.resolve.keys import COMPONENT_KEYS, KINDS, KINDS_WITH, RESERVED_IDS, TABLE_KEYS
from pnp.resolve.layout_choice import LayoutChoice
from pnp.resolve.mentions import Mentions
from pnp.resolve.sizes import PieceSizes
from pnp.resolve.sorting import sorted_drafts
from pnp.resolve.table_settings import as_table_setting
from pnp.resolve.values import Resolver, texts
from pnp.resolve.where import kept_drafts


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
        layers: Sequence[ListLayer] = (),
    ) -> None:
        self.id, self._node, self._scope, self._resolver = id, node, scope, resolver
        self._report = resolver.report
        self._drafts: list[Draft] = []
        self._layouts, self._given = layouts, given
        if not re.fullmatch("[a-z][a-z0-9_]*", id) or id in RESERVED_IDS:
            hint = (
                "use small letters, digits and _, and not values, item or game; title: gives its printed name"
            )
            self._report.error("bad-id", f"'{id}' cannot be a component's id", node.span, hint)
        self._keys = ComponentKeys(id, node, scope, resolver)
        self.kind = self._keys.kind
        self.chosen_layout = (
            layouts.chosen if self.kind == "card" and "layout" not in self._keys.nodes else ""
        )
        self._source = ComponentList(self._keys, folder, mentions, self.chosen_layout)
        self._inherited = InheritedLists(layers, self._keys, mentions, self.chosen_layout)

    def item_source(self) -> ItemSource:
        return self._source.item_source()

    def remote_lists(self) -> Iterator[RemoteList]:
        return self._source.remote_lists()

    def records(self) -> Entries:
        lists = [*self._inherited.read(), *self._source.read(self._given)]
        self._drafts, all_drafted = draft_items(lists, self.id, self.kind, self._scope, self._resolver)
        if all_drafted:
            self._inherited.edit(self._drafts)
        self._hide_fields()
        if "where" in self._keys.nodes:
            # If it fails, no draft is left to give further faults.
            listed, self._drafts = self._drafts, []
            self._drafts = kept_drafts(listed, self._keys.nodes["where"], self._resolver)
        if "sort" in self._keys.nodes:
            with self._report.catching(self._keys.nodes["sort"].span):
                self._drafts = sorted_drafts(self._drafts, self._keys.nodes["sort"], self._resolver.evaluator)
        self._drafts = self._inherited.kept(self._drafts)
        if not self._source.has_layout:
            warn_of_bracketed_text(self._drafts, self._report)
        if not all_drafted:  # Its other items are still checked, but no count or sum over it would be right.
            raise AlreadyReported
        records = Entries(draft.record for draft in self._drafts)
        records.label = self.id
        return records

    def _hide_fields(self) -> None:
        if "hide" not in self._keys.nodes or not self._drafts:
            return
        node, first = self._keys.nodes["hide"], self._drafts[0].record
        hidden = tuple(texts(node, "hide"))
        for draft in self._drafts:
            draft.record.hidden += hidden
        for name in [name for name in hidden if name not in first]:
            message = f"{self.id} has no field '{name}' to hide"
            self._report.warning("unknown-key", message, node.span, suggest(name, first.blanks))

    def component(self, others: Mapping[str, Component | None]) -> Component:
        """`others` are those made so far, with None for any that is broken."""
        if not self.kind:
            raise AlreadyReported
        try:
            self._scope[self.id]
        except AlreadyReported:
            if not self._drafts:
                raise
        sizes = PieceSizes(self._keys, others)
        settled = [entry for entry in map(self._settle, self._drafts) if entry.fields.get("count") != 0]
        identities = [
            entry.fields if entry.draft.named else {**entry.fields, "name": ""} for entry in settled
        ]
        names = [
            self._keys.read("id", show, show(fields.get("name", "")), entry.draft)
            for fields, entry in zip(identities, settled, strict=True)
        ]
        # Twins are numbered as they are listed, so that sort: changes no id.
        listed = sorted(range(len(settled)), key=lambda index: settled[index].draft.number)
        found = item_ids(
            (names[index] for index in listed), (content_of(identities[index]) for index in listed)
        )
        ids = [id for _, id in sorted(zip(listed, found, strict=True))]
        items = tuple(
            with_fold(self._item(id, sizes, entry), number, self._keys, entry.draft)
            for number, (id, entry) in enumerate(zip(ids, settled, strict=True))
        )
        if self._keys.read("number_copies", as_flag, False):
            items = _each_copy(items)
        if not items:
            hint = "list its pieces under items:, or remove it"
            if "where" in self._keys.nodes:
                hint = f"no item passes the where: at {self._keys.nodes['where'].span}"
            self._report.warning("empty", f"'{self.id}' has nothing to print", self._node.span, hint)
        return Component(
            id=self.id,
            kind=self.kind,
            title=self._resolver.text(self._keys.nodes.get("title"), self._scope, "title", label_of(self.id)),
            items=items,
            span=self._node.span,
            shape=sizes.shape_name,
            stock=self._keys.read("stock", _stock, KINDS[self.kind].stock),
            note=self._resolver.text(self._keys.nodes.get("note"), self._scope, "note"),
            optional=self._keys.read("optional", as_flag, False),
            two_sided=self.kind in KINDS_WITH["back"]
            and self.kind != "standee"  # Its back is folded over.
            and any(item.back or show(item.fields.get("back_text")) for item in items),
            printing=read_printing(self._keys.nodes.get("print"), self._scope, self._resolver),
            markup=self._keys.read("markup", lambda value: as_choice(value, MARKUPS), ""),
            paper_dice=self._keys.read("paper_dice", as_flag, None),
            run_on=self._keys.read("run_on", lambda value: as_choice(value, RUN_ONS), ""),
            inherited_fields=self._inherited.fields,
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

    def _item(self, id: str, sizes: PieceSizes, settled: _SettledItem) -> Item:
        draft, fields, broken = settled
        assert draft.record.span
        self._keys.refuse_unsuited(draft.settings)
        back = self._side("back", draft, fields)
        if draft.origin.back and not self.chosen_layout and (back is None or back.value == "yes"):
            back = Node(draft.origin.back, self._node.span)
        layout = self._side("layout", draft, fields)
        is_chosen = layout is None and bool(self.chosen_layout)
        if layout is None and (name := self.chosen_layout or draft.origin.layout):
            layout = Node(name, self._node.span, literal=is_chosen)
        has_bleed = self._keys.read("has_bleed", as_picture_bleed, None)
        if back and isinstance(back.value, str) and back.value.lower() in (*TRUTH_WORDS, "none"):
            back = back._replace(value="yes" if TRUTH_WORDS.get(back.value.lower()) else "")
        shape, size = sizes.of(draft)
        return Item(
            id=id,
            name=show(fields.get("name", "")),
            count=fields.get("count", 1),
            fields=fields,
            span=draft.record.span,
            record=draft.record,
            size=size,
            shape=shape,
            layout=layout,
            has_bleed=self._keys.read("has_bleed", as_picture_bleed, has_bleed, draft),
            back=None if back is None or back.value == "" else back,
            table=self._table(draft),
            matching_back=self._layouts.matching_back(layout, is_chosen),
            broken=broken,
        )

    def _side(self, key: str, draft: Draft, fields: dict[str, Any]) -> Node | None:
        """The item's `layout` or `back`. An expression gives a name, or nothing for the usual one."""
        node = draft.settings.get(key) or self._picture(key, draft, fields) or self._keys.nodes.get(key)
        if node is None or node.literal or not isinstance(node.value, str) or not has_expression(node.value):
            return node
        assert draft.record.span
        name = self._resolver.text(node, draft.scope, key).strip()
        return Node(name, draft.record.span, literal=True) if name else None

    def _picture(self, side: str, draft: Draft, fields: dict[str, Any]) -> Node | None:
        """The finished picture that the item's list gives for a side."""
        name = show(fields.get(draft.origin.pictures.get(side, ""))).strip()
        assert draft.record.span
        return (
            Node(name, draft.record.span, literal=True) if is_picture_name(name) or is_address(name) else None
        )

    def _table(self, draft: Draft) -> dict[str, Setting]:
        """The component's keys, and then the item's own. Both may read `item`."""
        settings = {}
        for node in filter(None, (self._keys.nodes.get("table"), draft.settings.get("table"))):
            with self._report.catching(node.span):
                for key, child in known_keys(node, TABLE_KEYS, "table", self._report).items():
                    with self._report.catching(child.span):
                        if (value := self._resolver.value(child, draft.scope, key)) != "":
                            settings[key] = Setting(as_table_setting(key, value), child.span)
        return settings


def _stock(value: Any) -> str:
    return as_choice(value, COMPONENT_KEYS["stock"].choices)
