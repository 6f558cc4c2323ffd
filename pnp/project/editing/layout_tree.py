"""One side of an item as the layout editor shows it: its elements as written, and where they landed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.document.compiled import Compiled
from pnp.layout.elements import ELEMENTS
from pnp.layout.elements.group import GroupElement
from pnp.layout.elements.stack import ColumnElement, RowElement
from pnp.layout.elements.text import TextElement
from pnp.layout.tracing import PlacedElement
from pnp.model.diagnostics import Problem
from pnp.model.game import Component, Item
from pnp.model.length import PT
from pnp.model.source import Node, Span
from pnp.paint.svg_painter import path_data
from pnp.pieces.renderer import back_layout, front_layout
from pnp.pieces.traces import trace_side
from pnp.project.editing.documents import EditedDocument, on_one_line, open_document, value_of
from pnp.project.editing.files import GameFiles
from pnp.read.edits.yaml_tree import KeyPath, path_at
from pnp.template.parsing import keys_of
from pnp.template.stock import STOCK

Data = dict[str, Any]
MOST_NODES = 5_000  # Layouts may use one another many times over.
FLOWS = {GroupElement: "free", TextElement: "free", RowElement: "row", ColumnElement: "column"}


class Side(NamedTuple):
    """`number` counts the item's faces, and then its back."""

    component: Component
    item: Item
    number: int
    is_back: bool
    columns: Mapping[str, str]  # The field of each heading, if its list has headings.

    @property
    def layout(self) -> Node | str:
        return (back_layout if self.is_back else front_layout)(self.component, self.item)


def find_side(compiled: Compiled, key: str, number: int) -> Side:
    """`key` is like cards/ace."""
    for item, rendered in compiled.pieces.items():
        if f"{rendered.component.id}/{item.id}" == key and 0 <= number < len(rendered.sides):
            columns = compiled.game.item_sources[rendered.component.id].keys
            is_back = number >= len(rendered.faces) and rendered.log.ran_onto != "back"
            return Side(rendered.component, item, number, is_back, columns)
    raise Problem("missing-item", f"there is no such side of {key} any more", "choose another piece")


def element_id(file: str, path: KeyPath) -> str:
    return f"{file}#{'/'.join(map(str, path))}"


def kind_of(keys: Iterable[str]) -> str:
    return next((key for key in keys if key in ELEMENTS), "")


def inner_key(kind: str) -> str:
    """The key under which an element of this kind holds others, if it can."""
    keys = keys_of(kind, ELEMENTS[kind]) if kind else {}
    return next((name for name, key in keys.items() if key.kind == "elements"), "")


def layout_tree(files: GameFiles, compiled: Compiled, side: Side) -> Data:
    trace = trace_side(compiled.composer.renderer, side.component, side.item, side.number)
    reader = _TreeReader(files, compiled, trace.placements)
    top = reader.layout(side.layout, ())
    if top is None:
        message = (
            f"{side.item.name} has no layout to edit: it is a finished picture, or its layout cannot be read"
        )
        raise Problem("bad-edit", message, "choose a layout for its component, under Game")
    ids = reader.ids
    return {
        **top,
        "seen": {
            name: found.version
            for name, found in reader.documents.items()
            if not (found.is_stock or found.is_inherited)
        },
        "fields": [name for name in side.item.fields if name not in ("count", "original")],
        "placements": [_placement(found, trace.placements, ids) for found in trace.placements],
        "inks": [
            {"id": id, "path": path_data(ink.outline), "stroke": ink.stroke_width, "clip": ink.clip}
            for ink in trace.inks
            if (id := ids.get(_start(ink.span)))
        ],
    }


def _start(span: Span) -> tuple[str, int, int]:
    return span.file.name, span.line, span.column


def _placement(
    found: PlacedElement, placements: list[PlacedElement], ids: dict[tuple[str, int, int], str]
) -> Data:
    container = placements[found.parent].element if found.parent >= 0 else None
    style = found.element.text_style
    flow = next((flow for kind, flow in FLOWS.items() if isinstance(container, kind)), "cells")
    return {
        "id": ids.get(_start(found.element.span), ""),
        "box": found.box,
        "room": found.room,
        "at": found.at,
        "parent": found.parent,
        "flow": flow if container else "free",
        "inset": found.element.inset or (0, 0, 0, 0),
        "rotate": found.element.rotate,
        "inherited": {"font": style.font, "size": f"{style.size / PT:.3g}", "color": style.color.hex},
    }


class _TreeReader:
    def __init__(self, files: GameFiles, compiled: Compiled, placements: list[PlacedElement]) -> None:
        self._files, self._world, self._count = files, compiled.world, 0
        self._used = {
            _start(p.element.span): used[0] for p in placements if (used := p.element.used_layout())
        }
        self.documents: dict[str, EditedDocument] = {}
        self.ids: dict[tuple[str, int, int], str] = {}

    def layout(self, reference: Node | str, using: tuple[str, ...]) -> Data | None:
        """A list of elements, with the file and the path that it has there."""
        name = reference.value if isinstance(reference, Node) else reference
        node = reference if isinstance(reference, Node) else None
        if isinstance(name, str):
            node, using = None, (*using, name)
            with suppress(Problem):
                node = self._world.layout_file(name).node if name not in using[:-1] else None
        if node is None or node.span.file.name == STOCK:
            return None
        file = node.span.file.name
        if file not in self.documents:
            self.documents[file] = open_document(self._files, file)
        document = self.documents[file]
        is_whole_file = isinstance(name, str) and name not in self._world.game.theme["layouts"]
        path = () if is_whole_file else path_at(document.text, node.span.line, node.span.column, True)
        return self._list(node, file, path, using)

    def _list(self, node: Node | None, file: str, path: KeyPath, using: tuple[str, ...]) -> Data:
        entries = node.value if node and isinstance(node.value, tuple) else ()
        self._count += len(entries)
        nodes = [
            self._element(entry, entry.value, file, (*path, index), using)
            for index, entry in enumerate(entries if self._count <= MOST_NODES else ())
            if isinstance(entry.value, dict)
        ]
        return {"file": file, "path": path, "nodes": nodes}

    def _element(
        self, node: Node, given: dict[str, Node], file: str, path: KeyPath, using: tuple[str, ...]
    ) -> Data:
        id, kind = element_id(file, path), kind_of(given)
        self.ids.setdefault(_start(node.span), id)
        holder, inner = inner_key(kind), None
        if kind == "use":
            inner = self.layout(self._used.get(_start(node.span), str(given[kind].value)), using)
        elif holder and (holder == kind or holder in given):
            inner = self._list(given.get(holder), file, (*path, holder), using)
        values = {key: value_of(child) for key, child in given.items() if key != holder}
        keys = {
            key: {name: on_one_line(part) for name, part in value.items()}
            if isinstance(value, dict)
            else on_one_line(value)
            for key, value in values.items()
        }
        lines = node.span.line, max(node.span.end_line, node.span.line)
        return {
            "id": id,
            "file": file,
            "path": path,
            "kind": kind,
            "keys": keys,
            "lines": lines,
            "inner": inner,
        }
