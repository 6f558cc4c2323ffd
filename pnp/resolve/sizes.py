"""The shape and the size of each of a component's pieces."""

from __future__ import annotations

from collections.abc import Mapping
from math import sqrt
from typing import Any, NamedTuple

from pnp.model.diagnostics import AlreadyReported, Problem, suggest
from pnp.model.game import Component
from pnp.model.length import LENGTH, as_size
from pnp.model.scalars import as_flag, show
from pnp.model.shape import Shape
from pnp.resolve.component_keys import ComponentKeys
from pnp.resolve.items import Draft
from pnp.resolve.keys import KINDS
from pnp.resolve.shapes import Figure, as_figure

# A tuck box's allowances, in millimetres.
CARD_THICKNESS, SLEEVED_THICKNESS, SLEEVE_ROOM, BOX_ROOM, BOX_DEPTH_ROOM = 0.32, 0.6, 3.0, 1.5, 1.0


class _Size(NamedTuple):
    sides: tuple[float, ...]
    is_one_length: bool = False


class PieceSizes:
    """`others` are the components made so far, with None for any that is broken."""

    def __init__(self, keys: ComponentKeys, others: Mapping[str, Component | None]) -> None:
        self._keys, kind = keys, KINDS[keys.kind]
        self._figure = keys.read("shape", self._as_figure, self._as_figure(kind.shapes[0]))
        usual = _Size(self._size_of_box(others)) if keys.kind == "box" else self._as_size(kind.size)
        self._size = keys.read("size", self._as_size, usual)
        if not self._size.sides:
            raise AlreadyReported

    @property
    def shape_name(self) -> str:
        return self._figure.shape.name

    def of(self, draft: Draft) -> tuple[Shape, tuple[float, ...]]:
        """An item's shape and size."""
        figure, size = self._figure, self._keys.read("size", self._as_size, self._size, draft)
        width, height = size.sides[:2]
        if figure.shape.name == "hex" and width == height:
            return figure.shape, (width, width * 2 / sqrt(3))
        if size.is_one_length:
            return figure.shape, (width * figure.width, width * figure.height)
        return figure.shape, size.sides

    def _as_figure(self, value: Any) -> Figure:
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
        sleeved = self._keys.read("sleeved", as_flag, False)
        room = BOX_ROOM + (SLEEVE_ROOM if sleeved else 0.0)
        width, height = (max(item.size[side] for item in decks[name].items) + room for side in (0, 1))
        stack = decks[name].count * (SLEEVED_THICKNESS if sleeved else CARD_THICKNESS)
        return width, height, stack + BOX_DEPTH_ROOM
