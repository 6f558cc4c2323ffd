"""Describes what a piece is made from. A description changes whenever the piece might."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import assert_never

import uharfbuzz

from pnp.model import limits
from pnp.model.bundled import FONTS, TEMPLATES
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.digests import digest
from pnp.model.game import Component, Item
from pnp.model.maps.cells import Cell
from pnp.model.reads import Read
from pnp.model.records import ItemRecord, Record
from pnp.model.scalars import show
from pnp.model.source import Node, SourceFile
from pnp.model.version import VERSION
from pnp.model.worded import Worded
from pnp.template.world import COMPONENT_FACTS, World

OTHER_ITEM = "\1"  # Marks a value that is an item, through which an expression can reach any other.


class Inputs:
    """Builds cache keys. Call it with the read log set aside, or its own reads count as the piece's."""

    def __init__(self, world: World, icon_files: Mapping[str, str]) -> None:
        self._world, self._icon_files = world, icon_files
        self._answers: dict[Read, str] = {}
        self._shared: dict[object, str] = {}  # The part of a key that many items have in common.
        self.source_files: dict[str, SourceFile] = {}  # Of the layouts that have been described.

    @cached_property
    def environment(self) -> str:
        """What any piece may depend on without a read in the log."""
        world, game = self._world, self._world.game
        # Odds remember them.
        dice = [self._describe_component(c.id) for c in game.components if c.kind == "die"]
        icons = [f"{name}{self._describe_node(node)}" for name, node in game.theme["icons"].items()]
        theme = [world.theme.description, *world.theme.fonts.own_digests, repr(self._icon_files), *icons]
        return digest(
            [
                _installation_digest(),
                game.language,
                repr(game.catalog and game.source_language),
                repr(world.words),
                repr(list(world.scope)),
                *theme,
                *map(self._with_reachable_items, dice),
            ]
        )

    def key(self, component: Component, item: Item) -> str:
        """All of an item that its layouts can see."""
        record = item.record
        layouts = [_name_or_id(item.layout), _name_or_id(item.back), item.matching_back]
        alike = (
            component.id,
            *layouts,
            item.size,
            item.shape,
            item.fold,
            item.has_bleed,
            *map(id, record.cells),
        )
        if alike not in self._shared:
            facts = (
                component.id,
                component.kind,
                component.shape,
                component.two_sided,
                component.markup,
                component.run_on,
                item.size,
                item.shape,
                item.fold,
                item.has_bleed,
                item.matching_back,
            )
            nodes = [self._describe_layout(item.layout), self._describe_layout(item.back)]
            self._shared[alike] = digest([repr(facts), *nodes, _keys(record)])
        values = self._with_reachable_items(self._describe_values(record))
        return digest([self._shared[alike], values, str(item.copy)])

    def answer(self, read: Read) -> str:
        """A digest of what the read gives now."""
        if read not in self._answers:
            try:
                self._answers[read] = digest([self._with_reachable_items(self._describe_read(read))])
            except (Problem, AlreadyReported):
                self._answers[read] = "fails"
        return self._answers[read]

    def _describe_read(self, read: Read) -> str:
        world = self._world
        match read.kind:
            case "field":
                return ""  # The key has the item's own fields, and any other item was reached by a name.
            case "number":
                return ""  # The piece's entry holds it.
            case "words":
                found = world.game.catalog and world.game.catalog.find(read.name)
                return repr(found and found.text)
            case "name":
                return self._describe_name(read.name)
            case "fact":
                if read.name == "items":
                    return self._describe_component(read.component)
                return self._describe_value(world.summaries[read.component].get(read.name))
            case "layout":
                node, findings = world.layout_file(read.name)
                return f"{node and self._describe_node(node)}{len(findings)}"
            case "picture":
                picture = world.pictures.find(read.name)
                return f"{picture.digest}{picture.width}x{picture.height}"
            case "piece":
                raise AlreadyReported  # A piece that shows another is never cached.
            case _:
                assert_never(read.kind)

    def _describe_name(self, name: str) -> str:
        world = self._world
        value = world.scope[name]
        if callable(value):  # What a formula reads is in the log too.
            return repr([(signature, node.value) for signature, node in world.formulas.items()])
        if value is world.components:
            facts = [[getattr(c, fact) for fact in COMPONENT_FACTS] for c in world.game.components]
            return f"{facts}{OTHER_ITEM}"
        return self._describe_component(name) if isinstance(value, tuple) else self._describe_value(value)

    def _describe_component(self, id: str) -> str:
        with suppress(AlreadyReported):
            return "".join(
                [_keys(record) + self._describe_values(record) for record in self._world.scope[id]]
            )
        return "fails"

    def _with_reachable_items(self, description: str) -> str:
        """Adds a digest of all items, if the description refers to any item."""
        return description + self._all_items if OTHER_ITEM in description else description

    @cached_property
    def _all_items(self) -> str:
        return digest([self._describe_component(component.id) for component in self._world.game.components])

    def _describe_values(self, record: Record, depth: int = 0) -> str:
        values = []
        for key in record.cells:
            try:
                values.append(self._describe_value(Record.__getitem__(record, key), depth))
            except AlreadyReported:
                values.append("fails")
        return repr(values) + (OTHER_ITEM if any(OTHER_ITEM in value for value in values) else "")

    def _describe_value(self, value: object, depth: int = 0) -> str:
        kind = type(value).__name__
        if isinstance(value, Worded):
            return f"{self._describe_value(value.source)} {self._describe_print(value)}"
        if isinstance(value, str):
            return f"{kind} {getattr(value, 'formats', '')} {value}"
        if isinstance(value, int | Fraction):
            return f"{kind} {value.numerator}/{value.denominator} {self._describe_value(show(value))}"
        if depth > limits.NESTING:
            raise AlreadyReported
        if isinstance(value, ItemRecord):
            return f"{OTHER_ITEM}{value.component} {self._positions.get(value)}"
        if isinstance(value, Cell):
            kind += f"{value.grid}{value.spot}{value.labels}"
        if isinstance(value, Record):
            return f"{kind} {_keys(value)} {self._describe_values(value, depth + 1)}"
        if isinstance(value, Mapping):
            return f"{kind} {self._describe_value(tuple(value.items()), depth + 1)}"
        if isinstance(value, tuple | list):
            entries = [self._describe_value(entry, depth + 1) for entry in value]
            return f"{kind} {list(map(len, entries))} {''.join(entries)}"
        return repr(value)

    def _describe_print(self, value: Worded) -> str:
        try:
            text, reads = value.print()
        except (Problem, AlreadyReported):
            return "fails"
        return f"{self._describe_value(text)} {sorted(reads)}"

    @cached_property
    def _positions(self) -> dict[ItemRecord, int]:
        positions: dict[ItemRecord, int] = {}
        for component in self._world.game.components:
            with suppress(AlreadyReported):
                positions.update((record, n) for n, record in enumerate(self._world.scope[component.id]))
        return positions

    def _describe_layout(self, node: Node | None) -> str:
        """A name's own place does not matter, so that a row may move."""
        return (
            self._describe_node(node)
            if node and not isinstance(node.value, str)
            else repr(node and node.value)
        )

    def _describe_node(self, node: Node) -> str:
        """With its spans, since drawn parts hold those."""
        value, span, literal = node
        self.source_files[span.file.name] = span.file
        if isinstance(value, dict):
            content = "".join([f"{key!r}:{self._describe_node(inner)}" for key, inner in value.items()])
        else:
            content = repr(value) if isinstance(value, str) else "".join(map(self._describe_node, value))
        return f"({span.file.name}{span[1:]}{literal}{content})"


def _name_or_id(node: Node | None) -> object:
    return node and (node.value if isinstance(node.value, str) else id(node.value))


def _keys(record: Record) -> str:
    """A key that came from a column has a label and further names."""
    keys = [(key, getattr(key, "__dict__", None)) for key in record.cells]
    further = (record.aliases, record.hidden) if isinstance(record, ItemRecord) else None
    return repr((keys, list(record.blanks), further))


@cache
def _installation_digest() -> str:
    """This copy of pnp and the libraries beside it. A cache from any other is not used."""
    package = Path(__file__).parent.parent
    stamps = [Path(uharfbuzz.__file__).parent.parent.stat().st_mtime_ns]  # It changes with any install.
    for root in (package, TEMPLATES, FONTS):
        stamps += _times_under(str(root))
    return digest([VERSION, sys.version, repr(stamps)])


def _times_under(folder: str) -> list[int]:
    times = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name != "__pycache__":
            times += _times_under(entry.path) if entry.is_dir() else [entry.stat().st_mtime_ns]
    return times
