"""The shape and the size of each of a component's pieces."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from math import sqrt
from typing import Any, NamedTuple, TypeVar

from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, suggest
from pnp.model.game import Component
from pnp.model.length import LENGTH, as_mm, as_size
from pnp.model.scalars import as_flag, quoted, show
from pnp.model.shape import HEX, ROUND, Shape
from pnp.model.source import Node
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.items import Draft
from pnp.resolve.keys import KINDS
from pnp.resolve.shapes import SizedShape, as_figure

T = TypeVar("T")
KEYS = ("shape", "size", "corners")
# A tuck box's allowances, in millimetres.
CARD_THICKNESS, SLEEVED_THICKNESS, SLEEVE_ROOM, BOX_ROOM, BOX_DEPTH_ROOM = 0.32, 0.6, 3.0, 1.5, 1.0


class _Size(NamedTuple):
    sides: tuple[float, ...]
    is_one_length: bool = False


class PieceSizes:
    """`others` are the components made so far, with None for any that is broken."""

    def __init__(self, keys: ComponentKeys, others: Mapping[str, Component | None]) -> None:
        self._keys, kind = keys, KINDS[keys.kind]
        self._for_each = {key: node for key, node in keys.nodes.items() if key in KEYS and _reads_item(node)}
        self._figure = self._shared("shape", self._as_figure, self._as_figure(kind.shapes[0]))
        self._usual = _Size(self._size_of_box(others)) if keys.kind == "box" else self._as_size(kind.size)
        if keys.kind == "divider":
            self._usual = _Size(self._size_of_divider(others, self._usual.sides))
        self._size = self._shared("size", self._as_size, self._usual)
        self._corners = self._shared("corners", _as_radius, 0.0)
        if not self._size.sides and "size" not in self._for_each:
            raise AlreadyReported

    @property
    def shape_name(self) -> str:
        return self._figure.shape.name

    def of(self, draft: Draft) -> tuple[Shape, tuple[float, ...]]:
        """An item's shape and size."""
        figure = self._own("shape", self._as_figure, self._figure, draft)
        size = self._own("size", self._as_size, self._size, draft)
        if not size.sides:
            raise Problem("missing-key", "this box has no size", "give it one", draft.record.span)
        shape, sides = figure.shape, self._sides(figure, size)
        if shape.name == "hex" and shape.path and (sides[0] > sides[1]) != (figure.width > figure.height):
            shape = shape._replace(name="polygon")  # A hex is known to point along its longer side.
        if figure.has_proportions and max(sides) > limits.LENGTH_MM:
            message, hint = (
                f"the piece is over {limits.LENGTH_MM} mm",
                "a polyomino's size is that of one square",
            )
            raise Problem("limit", message, hint, draft.record.span)
        corners = self._own("corners", _as_radius, self._corners, draft)
        return shape._replace(corners=corners) if corners and shape != ROUND else shape, sides

    def _sides(self, figure: SizedShape, size: _Size) -> tuple[float, ...]:
        width, height = size.sides[:2]
        if figure.shape == HEX and width == height:
            return width, width * 2 / sqrt(3)
        if not size.is_one_length:
            if size is not self._usual or not figure.has_proportions:
                return size.sides
            width = min(width / figure.width, height / figure.height)
        return width * figure.width, width * figure.height

    def _shared(self, key: str, convert: Callable[[Any], T], default: T) -> T:
        return default if key in self._for_each else self._keys.read(key, convert, default)

    def _own(self, key: str, convert: Callable[[Any], T], shared: T, draft: Draft) -> T:
        """From the item's own key, or else the component's expression. An empty value leaves it as usual."""
        resolver = self._keys.resolver
        assert draft.record.span
        for node in filter(None, (draft.settings.get(key), self._for_each.get(key))):
            with resolver.report.catching(node.span):
                if (value := resolver.value(node, draft.scope, key)) == "":
                    continue
                # What an expression gives is most likely a slip in the item's row.
                with resolver.report.catching(draft.record.span if _reads_item(node) else node.span):
                    return convert(value)
            break
        return shared

    def _as_figure(self, value: Any) -> SizedShape:
        return as_figure(value, KINDS[self._keys.kind].shapes)

    def _as_size(self, value: Any) -> _Size:
        sides = as_size(value)
        if (len(sides) == 3) != (self._keys.kind == "box"):
            hint = "a box has width x height x depth; any other piece has width x height"
            raise Problem("wrong-type", f"'{show(value)}' does not suit a {self._keys.kind}", hint)
        return _Size(sides, bool(LENGTH.fullmatch(show(value).strip().lower())))

    def _size_of_box(self, others: Mapping[str, Component | None]) -> tuple[float, ...]:
        if "holds" not in self._keys.nodes:
            if "size" in self._keys.nodes:
                return ()
            raise Problem(
                "missing-key",
                f"the box '{self._keys.id}' has no size",
                "add holds: with a deck's id, or size:",
            )
        deck, sleeved = self._deck(others), self._keys.read("sleeved", as_flag, False)
        room = BOX_ROOM + (SLEEVE_ROOM if sleeved else 0.0)
        width, height = (max(item.size[side] for item in deck.items) + room for side in (0, 1))
        stack = deck.count * (SLEEVED_THICKNESS if sleeved else CARD_THICKNESS)
        return width, height, stack + BOX_DEPTH_ROOM

    def _size_of_divider(
        self, others: Mapping[str, Component | None], card: tuple[float, ...]
    ) -> tuple[float, ...]:
        if "holds" in self._keys.nodes:
            card = tuple(max(item.size[side] for item in self._deck(others).items) for side in (0, 1))
        room = SLEEVE_ROOM if self._keys.read("sleeved", as_flag, False) else 0.0
        return card[0] + room, card[1] + room

    def _deck(self, others: Mapping[str, Component | None]) -> Component:
        name = self._keys.read("holds", show, "")
        decks = {id: other for id, other in others.items() if other and other.kind == "card" and other.items}
        if name != self._keys.id and name in others and others[name] is None:
            raise AlreadyReported
        if name not in decks:
            raise Problem(
                "undefined",
                f"there is no deck '{name}'",
                suggest(name, decks),
                self._keys.nodes["holds"].span,
            )
        return decks[name]


def _reads_item(node: Node) -> bool:
    return isinstance(node.value, str) and bool(re.search(r"(?s)\{\{.*\bitem\b", node.value))


def _as_radius(value: Any) -> float:
    if (radius := as_mm(value)) < 0:
        raise Problem("wrong-type", f"corners cannot be {quoted(value)}", "give their radius, like 3mm")
    return radius
