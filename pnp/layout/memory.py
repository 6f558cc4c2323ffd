"""Lets a live preview keep the artwork of items that an edit cannot have changed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from pnp.drawing.primitives import Drawing
from pnp.model import limits
from pnp.model.game import Component, Item
from pnp.model.records import ItemRecord
from pnp.model.scalars import show
from pnp.resolve.game import Resolved

# What a remembered drawing may read, besides its item: each is part of what must be the same.
GAME_NAMES = ("values", "game", "is_color")
COMPONENT_FACTS = ("id", "name", "kind", "title", "shape")

Kept = tuple[tuple[Drawing, ...], Drawing | None, str]  # Faces, back and hash.


class Watched(Mapping[str, Any]):
    """Names, which tell the memory of each use of one that it does not compare."""

    def __init__(self, names: Mapping[str, Any], compared: Collection[str], memory: Memory) -> None:
        self._names, self._compared, self._memory = names, compared, memory

    def __getitem__(self, name: str) -> Any:
        self._memory.strays += name not in self._compared
        return self._names[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Memory:
    def __init__(self) -> None:
        self.strays = 0
        self.unsure = False  # Something that items share, such as an icon, read what is not compared.
        self._setting = ""
        self._files: dict[Path, object] = {}
        self._earlier: dict[str, Kept] = {}
        self._kept: dict[str, Kept] = {}
        self._keys: dict[Item, str] = {}
        self._read: dict[str, set[str]] = {}

    def begin(self, resolved: Resolved) -> None:
        """Start on a new reading of the game. All is forgotten unless only items have changed."""
        game, folder = resolved.game, resolved.folder
        dice = [item.fields for c in game.components if c.kind == "die" for item in c.items]
        listed = [folder.files_in(name) for name in ("layouts", "icons", "fonts")]
        setting = repr((_nodes(game.look), listed)) + _described(
            (*map(resolved.scope.get, GAME_NAMES), *dice)
        )
        if "{{" in repr(_nodes([game.look["colors"], game.look["styles"]])):  # They may read any item.
            setting += _described(tuple(item.fields for c in game.components for item in c.items))
        same_files = all(folder.stamp(path) == stamp for path, stamp in self._files.items())
        if setting != self._setting or "\0item" in setting or self.unsure or not same_files:
            self._kept, self._files, self._read = {}, {}, {}
        self._setting, self.unsure, self._earlier, self._kept, self._keys = setting, False, self._kept, {}, {}
        self._files.update((path, folder.stamp(path)) for path in listed[-1])
        folder.stamps = self._files  # From here on, what is read is the layouts' and not the data's.
        for component in game.components:
            self._list(component)

    def _list(self, component: Component) -> None:
        if not component.items:
            return
        record, layouts = component.items[0].record, {}
        record.read |= self._read.get(component.id, set())
        self._read[component.id] = record.read
        facts = repr((component.id, component.kind, component.title, component.shape, component.two_sided))
        facts += repr(list(record.blanks))
        for item in component.items:
            if (pair := (id(item.layout), id(item.back))) not in layouts:
                layouts[pair] = repr(_nodes((item.layout, item.back)))
            if not item.broken and "\0item" not in (fields := _described(item.fields)):
                self._keys[item] = f"{facts}{layouts[pair]}{item.size}{item.has_bleed}{fields}"

    def recall(self, item: Item) -> Kept | None:
        if kept := self._earlier.get(self._keys.get(item, "")):
            self._kept[self._keys[item]] = kept
        return kept

    def keep(self, item: Item, kept: Kept) -> None:
        if item in self._keys:
            self._kept[self._keys[item]] = kept

    def forget(self, item: Item) -> None:
        self._kept.pop(self._keys.get(item, ""), None)


def _nodes(value: Any) -> Any:
    """Nodes without their places."""
    value = getattr(value, "value", value)
    if isinstance(value, Mapping):
        return {key: _nodes(entry) for key, entry in value.items()}
    return [_nodes(entry) for entry in value] if isinstance(value, tuple | list) else value


def _described(value: Any, depth: int = 0) -> str:
    if isinstance(value, str | int):
        return f"{type(value).__name__}{value!s}{getattr(show(value), 'formats', '')}\0"
    if isinstance(value, ItemRecord) or depth > limits.NESTING:
        return "\0item"  # It leads anywhere, so it never counts as the same.
    if isinstance(value, Mapping):
        cells = getattr(value, "cells", value)
        return (
            "{"
            + "".join([f"{getattr(k, 'label', k)}:{_described(v, depth + 1)}" for k, v in cells.items()])
            + "}"
        )
    if isinstance(value, tuple):
        return "[" + "".join([_described(entry, depth + 1) for entry in value]) + "]"
    return f"{value!r}{show(value)}"
