"""A board's slots as holders, on which pieces settle."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist

from pnp.drawing.geometry import Box, centered
from pnp.drawing.primitives import Slot
from pnp.export.table.props import Prop
from pnp.export.vtt import routines
from pnp.export.vtt.cards import card_holder
from pnp.export.vtt.widgets import CARDS, CLEAR, HOLDERS, SMALL_PIECES, Json, Widgets

WIDEST, NARROWEST = 24.0, 3.0  # In mm. A slot is a point, and a piece that touches this square settles.


def add_slots(
    widgets: Widgets, carrier: str, slots: Sequence[Slot], carried: Sequence[Prop]
) -> list[tuple[Prop, str]]:
    """Gives each carried thing with its holder. A slot takes the kind of piece that starts on its like."""
    board, scale = widgets.box(carrier), widgets.scale
    # What lies on a fixed board is not its child, so that it can lie above other things.
    parent = carrier if widgets.by_id[carrier].get("movable", True) else None
    points = [(board.x / scale + slot.x, board.y / scale + slot.y) for slot in slots]
    on: dict[int, list[Prop]] = {}
    takes: dict[str, set[bool]] = {}
    for prop in carried:
        named = [n for n, slot in enumerate(slots) if slot.name == prop.slot] or range(len(slots))
        number = min((dist(points[n], prop.center), n) for n in named)[1]
        on.setdefault(number, []).append(prop)
        takes.setdefault(slots[number].name, set()).add(prop.kind == "deck")
    held = []
    for number, (slot, point) in enumerate(zip(slots, points, strict=True)):
        decks = [prop for prop in on.get(number, ()) if prop.kind == "deck"]
        others = [prop for prop in on.get(number, ()) if prop.kind != "deck"]
        if decks:
            holder = card_holder(
                widgets, widgets.box_of(decks[0]), int(not decks[0].face_down), parent, CLEAR
            )
            held += [(prop, holder) for prop in decks]
        if others or not decks:
            nearest = min((dist(point, other) for other in points if other != point), default=WIDEST)
            side = max(min(nearest * 0.7, WIDEST), NARROWEST) * scale
            kinds = {False} if decks else takes.get(slot.name, {True, False})
            targets = [CARDS if is_card else SMALL_PIECES for is_card in sorted(kinds)]
            box = centered((point[0] * scale, point[1] * scale), side, side)
            holder = _slot(widgets, box, parent, targets)
            held += [(prop, holder) for prop in others]
    return held


def _slot(widgets: Widgets, box: Box, parent: str | None, targets: list[Json]) -> str:
    keys = {"alignChildren": False, "inheritChildZ": True, "enterRoutine": routines.settle()}
    return widgets.add(
        "slot", box, parent, type="holder", layer=HOLDERS, css=CLEAR, dropTarget=targets, **keys
    )
