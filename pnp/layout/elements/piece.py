"""piece: an item of the game as it is printed, perhaps with others on its slots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pnp.drawing.geometry import Box, centered, into
from pnp.drawing.primitives import Drawing, Group, Primitive
from pnp.drawing.walks import slots_of
from pnp.layout.proportions import draw_fitted, size_from_other
from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import show
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed

FAN = 2.5  # How far each further piece on one slot is moved.


@keyed
class PieceElement(Element):
    """It is scaled to its box."""

    item: object = key("any", "an item of the game, shown as it is printed", default="", main=True)
    show: str = key("text", "front, back, or the number of a die's face", default="front")
    put: Mapping[str, object] | None = key(
        "names", "for each of its slots by name, the items on it; 'name back' turns them over", default=None
    )
    drawing: Drawing | None = None

    def prepare(self, assets: Assets) -> Element:
        base = assets.piece_drawing(self.item, self.show)
        if self.put is None:
            return self.replace(drawing=base)
        return self.replace(
            drawing=Drawing(base.width, base.height, (base, *self._put(self.put, base, assets)))
        )

    def _put(self, put: Mapping[str, object], base: Drawing, assets: Assets) -> Iterator[Group]:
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
                yield Group((drawing,), into(center, drawing.width, drawing.height), origin=self.origin())

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        return size_from_other(self, self.drawing, axis, other)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        return draw_fitted(self.drawing, box, self.origin())
