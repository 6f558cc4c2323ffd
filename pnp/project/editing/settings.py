"""The keys of game.yaml, wherever they are written: a section may stand in a file of its own."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count
from typing import NamedTuple

from pnp.model.keys import as_choice
from pnp.project.editing.documents import Edit, EditedDocument, open_document, parsed, require_consent
from pnp.project.editing.files import GameFiles
from pnp.project.editing.typed_text import escaped
from pnp.read.edits.yaml_tree import KeyPath, Value
from pnp.read.edits.yaml_values import remove, rename_key, set_value, to_yaml
from pnp.resolve.keys import GAME_KEYS, KINDS, RESERVED_IDS
from pnp.resolve.layout_choice import YAML_ENDING

NEAR_THE_TOP = ("version", "players", "tagline", "language", "credits", "values")
FIRST_ITEMS: dict[str, dict[str, Value]] = {
    "card": {"name": "New card", "text": "What it does."},
    "die": {"name": "Die", "faces": ["1", "2", "3", "4", "5", "6"]},
    "dial": {"name": "Dial", "faces": ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]},
    "token": {"name": "1", "count": "10", "icon": "coin", "color": "gold"},
}
FIRST_KEYS: dict[str, dict[str, Value]] = {"token": {"shape": "round"}, "box": {"size": "66mm x 92mm x 20mm"}}


class SettingPlace(NamedTuple):
    document: EditedDocument
    path: KeyPath

    @property
    def value(self) -> Value | None:
        return self.document.at(self.path)


class Settings:
    """Paths here start at the game's top, as if all of it were in one file."""

    def __init__(self, files: GameFiles, game_file: str) -> None:
        self._files, self._top = files, open_document(files, game_file)
        self.documents = {game_file: self._top}  # All that have been opened.

    def place(self, path: KeyPath) -> SettingPlace:
        """Where a key is written, or would be."""
        if not path:
            return SettingPlace(self._top, ())
        document, outer = self.content(path[:-1])
        return SettingPlace(document, (*outer, path[-1]))

    def content(self, path: KeyPath) -> SettingPlace:
        """The same, but in the other file if the key only names one."""
        place = self.place(path)
        name = place.value
        if isinstance(name, str) and YAML_ENDING.search(name) and _may_name_a_file(path):
            if name not in self.documents:
                self.documents[name] = open_document(self._files, name.replace("\\", "/").removeprefix("./"))
            return SettingPlace(self.documents[name], ())
        return place

    def set(self, path: KeyPath, value: Value | None, is_confirmed: bool = False) -> Edit:
        """None removes the key."""
        place, name = self.place(path), ".".join(map(str, path[1:] or path))
        document = place.document
        if not is_confirmed and isinstance(place.value, str):
            require_consent(name, place.value, value)
        if value is not None:
            text = set_value(document.text, place.path, value)
            if document is self._top and path[0] in NEAR_THE_TOP and document.at(path[:1]) is None:
                text = _in_usual_place(document, text, str(path[0]))
            return Edit(f"Set {name}", document.changed_to(text))
        changes = document.changed_to(remove(document.text, place.path)) if place.value is not None else {}
        return Edit(f"Remove {name}", changes)

    def hidden_fields(self, component: str) -> list[str]:
        hidden = self.place(("components", component, "hide")).value or []
        return [str(name) for name in hidden] if isinstance(hidden, list) else [str(hidden)]

    def hide_fields(self, component: str, fields: list[str]) -> Edit:
        hidden: list[Value] = [*fields]
        return self.set(("components", component, "hide"), hidden or None)._replace(label="Hide columns")

    def rename(self, path: KeyPath, name: str) -> Edit:
        document, inner = self.place(path)
        return Edit(f"Rename {path[-1]}", document.changed_to(rename_key(document.text, inner, name)))

    def add_component(self, title: str, kind: str, layout: str, inherited: Iterable[str] = ()) -> Edit:
        """`inherited` are the ids that a base game has taken."""
        kind, taken = as_choice(kind, tuple(KINDS)), self.content(("components",)).value
        id = _free_id(
            title or f"{kind}s", [*(taken if isinstance(taken, dict) else ()), *inherited, *RESERVED_IDS]
        )
        component: dict[str, Value] = {"kind": kind}
        if title and title.lower() != id.replace("_", " "):
            component["title"] = escaped(title)
        component |= FIRST_KEYS.get(kind, {})
        if layout:
            component |= {"layout": layout, "back": "yes"}
        component["items"] = [FIRST_ITEMS.get(kind, {"name": escaped(title) or kind.capitalize()})]
        return self.set(("components", id), component)._replace(label=f"Add {id}", selected=id)


def _in_usual_place(document: EditedDocument, text: str, key: str) -> str:
    """`text` has the new key last. It belongs before the first of the game's keys that usually follows it."""
    order = list(GAME_KEYS)
    later = "|".join(order[order.index(key) + 1 :])
    following = re.search(rf"^(?:#.*\n|\n)*(?:{later}):", document.text, re.MULTILINE)
    data = parsed(text, document.name)
    if not following or not following.start() or not isinstance(data, dict):
        return text
    moved = (
        document.text[: following.start()] + to_yaml({key: data[key]}) + document.text[following.start() :]
    )
    return moved if parsed(moved, document.name) == data else text


def _may_name_a_file(path: KeyPath) -> bool:
    if len(path) == 1:
        return path[0] in GAME_KEYS and GAME_KEYS[str(path[0])].kind == "section"
    return len(path) == 2 and path[0] == "components"


def _free_id(title: str, taken: list[str]) -> str:
    letters = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[a-z0-9]+", letters))[:40].lstrip("0123456789_") or "pieces"
    numbered = (f"{stem}_{number}" for number in count(2))
    return next(id for id in chain([stem], numbered) if id not in taken)
