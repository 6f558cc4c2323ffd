"""A component's items in an expansion: those of each base, as later games change them, and then its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pnp.model.records import Heritage, ItemRecord
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.component_list import ComponentList
from pnp.resolve.expansions.chain import EDIT_KEYS, ListLayer
from pnp.resolve.expansions.item_edits import edit_items
from pnp.resolve.items import Draft, ListToDraft
from pnp.resolve.mentions import Mentions


class InheritedLists:
    """In a game that extends none, `layers` is empty, and nothing here changes anything."""

    def __init__(
        self, layers: Sequence[ListLayer], keys: ComponentKeys, mentions: Mentions, chosen_layout: str
    ) -> None:
        self._layers, self._keys, self._mentions, self._chosen_layout = layers, keys, mentions, chosen_layout
        self._layer_of: dict[int, int] = {}  # By the identity of a base's list.
        self._removed: set[ItemRecord] = set()
        self.fields: frozenset[str] = frozenset()  # Those that the bases' items have.
        for key in [key for key in EDIT_KEYS if key in keys.nodes]:
            message = f"{key}: is for a component of the game that this one extends"
            keys.resolver.report.error(
                "unknown-key", message, keys.nodes[key].span, "edit the items themselves"
            )

    def read(self) -> list[ListToDraft]:
        lists = []
        for number, layer in enumerate(self._layers[:-1]):
            keys = ComponentKeys(self._keys.id, layer.component, self._keys.scope, self._keys.resolver)
            for found in ComponentList(keys, layer.folder, self._mentions, self._chosen_layout).read(None):
                items = self._layers[-1].folder.pinned(found.listed.items, layer.folder)
                lists.append(found._replace(listed=replace(found.listed, items=items)))
                self._layer_of[id(lists[-1].listed)] = number
        return lists

    def edit(self, drafts: list[Draft]) -> None:
        """Removed items stay until `kept`, so that the others keep their numbers."""
        own, keys = len(self._layers) - 1, self._keys
        if own < 1:
            return
        self.fields = frozenset(key for draft in drafts if self._layer(draft) < own for key in draft.record)
        for number, layer in enumerate(self._layers):
            earlier = [d for d in drafts if self._layer(d) < number and d.record not in self._removed]
            self._removed |= edit_items(earlier, layer.edits, keys.id, keys.kind, keys.resolver)

    def kept(self, drafts: list[Draft]) -> list[Draft]:
        """Each game numbers its own items, so that a new card does not change the number on every old one."""
        if not self._layers:
            return drafts
        depths = [len(layer.folder.layers) - 1 for layer in self._layers]
        totals, counted = Counter(map(self._layer, drafts)), Counter[int]()
        for draft in drafts:
            layer = self._layer(draft)
            counted[layer] += 1
            draft.record.heritage = Heritage(depths[layer], counted[layer], totals[layer])
        return [draft for draft in drafts if draft.record not in self._removed]

    def _layer(self, draft: Draft) -> int:
        return self._layer_of.get(id(draft.origin), len(self._layers) - 1)
