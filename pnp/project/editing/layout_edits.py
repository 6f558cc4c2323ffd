"""Changes to a layout's elements. The first change to a stock layout copies it into the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from pnp.drawing.geometry import Box
from pnp.layout.elements import ELEMENTS
from pnp.model.diagnostics import Problem
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.keys import as_choice
from pnp.model.source import Node
from pnp.project.editing.base_files import belongs_to_base
from pnp.project.editing.documents import Edit, on_one_line, open_document, require_consent, typed_value
from pnp.project.editing.files import Changes, GameFiles
from pnp.project.editing.layout_tree import Side, element_id, inner_key, kind_of
from pnp.project.editing.placing import placing_keys
from pnp.project.editing.settings import Settings
from pnp.read.edits import yaml_lists, yaml_values
from pnp.read.edits.text_file import TextFile
from pnp.read.edits.yaml_tree import KeyPath, Value
from pnp.read.tables.headings import stem_of
from pnp.read.tables.words import CERTAIN, meaning_of
from pnp.template.parsing import keys_of
from pnp.template.stock import stock_layouts

STOCK_FIELDS = ("name", "type", "cost", "text", "flavor", "art")  # Every stock card has a place for these.
LIST_KINDS = ("any", "edges", "lengths", "list", "mms", "names", "position", "section", "texts")
# What a new element needs if it is to show. Any other kind starts with just its name.
FIRST_KEYS: dict[str, dict[str, Value]] = {
    "text": {"text": "Text"},
    "rect": {"rect": "accent"},
    "ellipse": {"ellipse": "accent"},
    "polygon": {"polygon": "6", "fill": "accent"},
    "line": {"line": "across"},
    "path": {"path": "M0 24L12 0L24 24Z", "view": "24"},
    "icon": {"icon": "star"},
    "grid": {"grid": [], "columns": "2"},
    "table": {"table": [["A", "1"], ["B", "2"]]},
    "hexes": {"hexes": "4 x 3", "cell": [{"rect": "accent 20%"}]},
    "squares": {"squares": "4 x 3", "cell": [{"rect": "accent 20%"}]},
    "network": {
        "network": [{"name": "A", "x": "25%", "y": "50%"}, {"name": "B", "x": "75%", "y": "50%"}],
        "routes": [{"from": "A", "to": "B"}],
        "place_size": "4",
    },
    "chart": {"chart": [["A", "1"], ["B", "2"]]},
}


class LayoutEditor:
    """Edits one file of the layouts that draw a side."""

    def __init__(self, files: GameFiles, settings: Settings, side: Side, file: str) -> None:
        self._files, self._settings, self._side = files, settings, side
        self._document = open_document(files, file)
        self._text = self._document.text

    def set_keys(self, path: KeyPath, typed: Mapping[KeyPath, str | None], is_confirmed: bool) -> Edit:
        """Each is a key, or a key and a name under it. None removes it."""
        kind = self._kind(path)
        keys, changes = keys_of(kind, ELEMENTS[kind]) if kind else {}, []
        for inner, text in typed.items():
            key, old = keys.get(str(inner[0])), self._document.at((*path, *inner))
            new = None if text is None else typed_value(text, bool(key and key.kind in LIST_KINDS))
            if not is_confirmed:
                require_consent(str(inner[-1]), old, new)
            if new != old:
                changes.append(((*path, *inner), new))
        names = ", ".join(str(inner[-1]) for inner in typed)
        return self._edit(f"Set {names}", yaml_values.set_values(self._text, changes), path)

    def place(
        self, path: KeyPath, room: Box, old: Box, new: Box, flow: str, rotate: str | None, is_confirmed: bool
    ) -> Edit:
        keys = {key: on_one_line(value) for key, value in self._keys(path).items()}
        changes = placing_keys(keys, room, old, new, flow)
        if rotate is not None:
            changes["rotate"] = rotate if rotate != "0" else None
        edit = self.set_keys(path, {(key,): text for key, text in changes.items()}, is_confirmed)
        verb = "Rotate" if rotate is not None else "Move" if old[2:] == new[2:] else "Resize"
        return edit._replace(label=f"{verb} {self._kind(path)}")

    def add(self, list_path: KeyPath, index: int, kind: str, typed: Mapping[str, str], field: str) -> Edit:
        """`field` is the item's field that it shows, if any."""
        kind = as_choice(kind, tuple(ELEMENTS))
        first: dict[str, Value] = FIRST_KEYS.get(kind, {kind: [] if inner_key(kind) == kind else ""})
        text = yaml_lists.insert(self._text, list_path, index, {**first, **typed})
        edit = self._edit(f"Add {kind} element", text, (*list_path, index))
        return self._with_hidden(field, edit) if field else edit

    def _with_hidden(self, field: str, edit: Edit) -> Edit:
        """A field that has got a place of its own must not be listed among the others too."""
        id = self._side.component.id
        hidden = self._settings.hidden_fields(id)
        if field in (*hidden, *STOCK_FIELDS) or self._side.is_back or not self._lists_other_fields():
            return edit
        document, path = self._settings.content(("components", id))
        file = TextFile.of(edit.changes.get(document.name) or document.file.data, document.name)
        text = yaml_values.set_value(file.text, (*path, "hide"), [*hidden, field])
        return edit._replace(changes={**edit.changes, document.name: file.encoded(text)})

    def _lists_other_fields(self) -> bool:
        return any(word in self._text for word in ("other_fields", "others"))

    def remove(self, list_path: KeyPath, indexes: Sequence[int]) -> Edit:
        label = f"Remove {self._kind((*list_path, indexes[0]))} element"
        return self._edit(label, yaml_values.remove_entries(self._text, list_path, indexes), list_path[:-1])

    def duplicate(self, path: KeyPath) -> Edit:
        text = yaml_lists.duplicate(self._text, path)
        return self._edit(f"Duplicate {self._kind(path)}", text, (*path[:-1], int(path[-1]) + 1))

    def move(self, path: KeyPath, list_path: KeyPath, index: int) -> Edit:
        text = yaml_lists.move(self._text, path, list_path, index)
        target, depth = [*list_path, index], len(path) - 1
        if (
            tuple(target[:depth]) == path[:depth]
            and len(target) > depth
            and int(target[depth]) > int(path[-1])
        ):
            target[depth] = int(target[depth]) - 1  # It has left a gap before its new place.
        return self._edit(f"Reorder {self._kind(path)}", text, tuple(target))

    def group(self, list_path: KeyPath, indexes: Sequence[int], kind: str) -> Edit:
        text = yaml_lists.wrap(self._text, list_path, indexes, as_choice(kind, ("group", "row", "column")))
        return self._edit("Group", text, (*list_path, min(indexes)))

    def ungroup(self, path: KeyPath) -> Edit:
        return self._edit("Ungroup", yaml_lists.unwrap(self._text, path, self._kind(path)), path)

    def _keys(self, path: KeyPath) -> dict[str, Value]:
        keys = self._document.at(path)
        if not isinstance(keys, dict):
            raise Problem("bad-edit", "that element is not there any more", "choose it again")
        return keys

    def _kind(self, path: KeyPath) -> str:
        return kind_of(self._keys(path))

    def _edit(self, label: str, text: str, selected: KeyPath) -> Edit:
        if self._document.is_inherited and text != self._text:
            path = PurePosixPath(self._document.name)
            if path.parent.name != "layouts":
                raise belongs_to_base(self._document.name)
            name = f"layouts/{path.name}"  # The expansion's file of that name wins.
            return Edit(label, {name: self._document.file.encoded(text)}, element_id(name, selected))
        if not self._document.is_stock or text == self._text:
            changes = self._document.changed_to(text) if text != self._text else {}
            return Edit(label, changes, element_id(self._document.name, selected))
        name, changes = self._copy()
        return Edit(label, {**changes, name: text.encode()}, element_id(name, selected))

    def _copy(self) -> tuple[str, Changes]:
        """The copy's file, and what else must change for it to be used.

        A component's layout gets the component's name, so that others keep the stock one. A part keeps
        its own name, since the game's file of that name wins.
        """
        stock, side = PurePosixPath(self._document.name).stem, self._side
        key, layout = "back" if side.is_back else "layout", side.layout
        document, path = self._settings.content(("components", side.component.id))
        stated = document.at((*path, key))
        is_shared = all(
            (other.back if side.is_back else other.layout)
            == (side.item.back if side.is_back else side.item.layout)
            for other in side.component.items
        )
        is_top = (layout.value if isinstance(layout, Node) else layout) == stock
        changes: list[tuple[KeyPath, Value | None]] = [
            ((*path, "columns", field), heading)
            for heading, field in self._guessed_columns().items()
            if document.at((*path, "columns", field)) is None
        ]
        if not (is_top and is_shared and stated in (None, "yes", stock)):
            return f"layouts/{stock}.yaml", document.changed_to(
                yaml_values.set_values(document.text, changes)
            )
        name = self._free_name(side.component.id + ("-back" if side.is_back else ""))
        changes.append(((*path, key), name))
        has_matching_back = side.component.two_sided and document.at((*path, "back")) in (None, "yes")
        if not side.is_back and has_matching_back and side.item.matching_back:
            changes.append(((*path, "back"), side.item.matching_back))
        return f"layouts/{name}.yaml", document.changed_to(yaml_values.set_values(document.text, changes))

    def _guessed_columns(self) -> dict[str, str]:
        """pnp guesses less for a game's own layout, so its guesses for the stock one must be written."""
        return {
            heading: str.__str__(field)
            for heading, field in self._side.columns.items()
            if field in CERTAIN
            and field != stem_of(heading)
            and not ((known := meaning_of(heading)) and known.certain)
        }

    def _free_name(self, stem: str) -> str:
        inline = self._settings.content(("layouts",)).value
        taken = [*stock_layouts(), *(inline if isinstance(inline, dict) else ())]
        name, number = stem, 1
        while name in taken or any(self._files.version(f"layouts/{name}{end}") for end in YAML_SUFFIXES):
            number += 1
            name = f"{stem}-{number}"
        return name
