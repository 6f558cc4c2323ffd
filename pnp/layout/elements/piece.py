"""piece: an item of the game as it is printed, perhaps with others on its slots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from pnp.drawing.geometry import centered, into
from pnp.drawing.primitives import Drawing, Group, slots_of
from pnp.layout.element import Element, ElementType
from pnp.layout.elements.pictures import draw_fitted, in_proportion
from pnp.model.diagnostics import Problem, suggest
from pnp.model.keys import Key
from pnp.model.scalars import show

FAN = 2.5  # How far each further piece on one slot is moved.


def _prepare(element: Element) -> None:
    args = element.args
    base = element.job.studio.picture_of(args.get("main", ""), args.get("show", "front"))
    element.content = (
        Drawing(base.width, base.height, (base, *_put(element, base))) if "put" in args else base
    )


def _put(element: Element, base: Drawing) -> Iterator[Group]:
    slots = slots_of(base, deep=True)
    put: Mapping[str, Any] = element.args["put"]
    for key, pieces in put.items():
        name, side = (key.removesuffix(" back"), "back") if key.endswith(" back") else (key, "front")
        spots = [slot for slot in slots if slot.name == name]
        if not spots:
            message = f"{show(element.args['main'])} has no slot '{name}'"
            raise Problem("undefined", message, suggest(name, dict.fromkeys(slot.name for slot in slots)))
        pieces = pieces if isinstance(pieces, tuple) else (pieces,)
        for index, piece in enumerate(pieces):
            layer, spot = divmod(index, len(spots))
            shift = FAN * (layer - (len(pieces) - 1) // len(spots) / 2)
            drawing = element.job.studio.picture_of(piece, side)
            center = centered((spots[spot].x + shift, spots[spot].y - shift), 0, 0)
            yield Group((drawing,), into(center, drawing.width, drawing.height))


PIECE = ElementType(
    Key("any", "an item of the game, shown as it is printed"),
    {
        "show": Key("text", "front, back, or the number of a die's face"),
        "put": Key("names", "for each of its slots by name, the items on it; 'name back' turns them over"),
    },
    draw_fitted,
    in_proportion,
    _prepare,
)
