"""piece: an item of the game as it is printed, perhaps with others on its slots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

from pnp.drawing.geometry import Box, Transform, centered, into
from pnp.drawing.miniatures import SMALL_TEXT, Miniatures
from pnp.drawing.primitives import Drawing, Group, Primitive
from pnp.drawing.walks import slots_of
from pnp.layout.proportions import draw_fitted, size_from_other
from pnp.model.diagnostics import Problem, suggest
from pnp.model.records import ItemRecord
from pnp.model.scalars import show
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed
from pnp.text.style import SMALLEST_TEXT

FAN = 2.5  # How far each further piece on one slot is moved.


class Ready:
    """A drawing that pnp gives a layout, which `piece` shows as it would an item."""

    __slots__ = ("_drawing",)

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing  # Expressions cannot reach a name that starts so.


class Put(NamedTuple):
    """A piece on a slot of another."""

    slot: str
    item: ItemRecord
    side: str
    drawing: Drawing
    at: Transform


@keyed
class PieceElement(Element):
    """It is scaled to its box."""

    item: object = key("any", "an item of the game, shown as it is printed", default="", main=True)
    show: str = key("text", "front, back, or the number of a die's face", default="front")
    put: Mapping[str, object] | None = key(
        "names", "for each of its slots by name, the items on it; 'name back' turns them over", default=None
    )
    small_text: str = key(
        "choice", "what becomes of its text where that is under 6 pt", default="show", choices=SMALL_TEXT
    )
    drawing: Drawing | None = None
    on_slots: tuple[Put, ...] = ()

    def prepare(self, assets: Assets) -> Element:
        item = self.item
        base = item._drawing if isinstance(item, Ready) else assets.piece_drawing(item, self.show)
        if self.put is None:
            return self.replace(drawing=base)
        on_slots = tuple(self._put(self.put, base, assets))
        groups = (Group((put.drawing,), put.at, origin=self.origin()) for put in on_slots)
        return self.replace(drawing=Drawing(base.width, base.height, (base, *groups)), on_slots=on_slots)

    def _put(self, put: Mapping[str, object], base: Drawing, assets: Assets) -> Iterator[Put]:
        slots = slots_of(base, deep=True)
        for where, given in put.items():
            name, side = where.removesuffix(" back"), "back" if where.endswith(" back") else "front"
            spots = [slot for slot in slots if slot.name == name]
            if not spots:
                hint = suggest(name, dict.fromkeys(slot.name for slot in slots))
                raise Problem("undefined", f"{show(self.item)} has no slot '{name}'", hint)
            pieces = given if isinstance(given, tuple) else (given,)
            for index, piece in enumerate(pieces):
                layer, spot = divmod(index, len(spots))
                shift = FAN * (layer - (len(pieces) - 1) // len(spots) / 2)
                drawing = assets.piece_drawing(piece, side)
                center = centered((spots[spot].x + shift, spots[spot].y - shift), 0, 0)
                at = into(center, drawing.width, drawing.height)
                yield Put(name, cast(ItemRecord, piece), side, drawing, at)

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        return size_from_other(self, self.drawing, axis, other)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        drawing = self.drawing
        if drawing and self.small_text != "show":
            scale = min(box.width / drawing.width, box.height / drawing.height) * self.text_style.zoom
            drawing = Miniatures(self.small_text, SMALLEST_TEXT).of(drawing, scale)
        return draw_fitted(drawing, box, self.origin())
