"""The table for one number of players: seats, hands, and everything in its place."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.document.compiled import Compiled
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.walks import slots_of
from pnp.export.job import ExportJob
from pnp.export.table.areas import blocks_of
from pnp.export.table.props import HAND, Program, Prop, felt, props_of
from pnp.export.vtt import routines
from pnp.export.vtt.assets import PackedImages
from pnp.export.vtt.cards import PlacedCards, add_cards, card_holder
from pnp.export.vtt.pieces import PieceMaker, die_prop
from pnp.export.vtt.seating import HAND_BOX, SEAT_HEIGHT, SEAT_WIDTH, TABLE, seated
from pnp.export.vtt.slots import add_slots
from pnp.export.vtt.widgets import CARDS, CLOTH, HOLDERS, OUTLINED, SMALL_PIECES, Widgets
from pnp.model.words import sentences

PROGRAM = Program(die_prop, "not-exported")
HAND_MARGIN, LEAST_HAND_HEIGHT = 6, 30.0
SEAT = "font-size: 14px; border-width: 3px; box-sizing: border-box; overflow: hidden; cursor: pointer"


def set_table(
    job: ExportJob, plan: Compiled, players: int, maker: PieceMaker, assets: PackedImages
) -> Widgets:
    """Faults in the `table:` keys go to the report of `plan`."""
    props, words = props_of(plan, PROGRAM, players, 0), job.compiled.world.words
    held = [prop for prop in props if prop.slot == HAND and prop.seat]
    seating = seated(blocks_of([p for p in props if not (p.slot == HAND and p.seat)], plan, players))
    widgets = Widgets(seating.scale, assets)
    cloth_color = felt(job.compiled.world.theme.palette.color("accent"))
    cloth = widgets.add("cloth", TABLE, layer=CLOTH, movable=False, css=f"background: {cloth_color.hex}")
    widgets.label(
        HAND_BOX, f"{words.say(sentences.TAKE_A_SEAT)}\n{words.say(sentences.TABLE_HELP)}", 20, layer=CLOTH
    )
    cards: list[PlacedCards] = []
    for number, area in enumerate(seating.seats, 1):
        own = [prop for prop in held if prop.seat == number]
        hand = _add_seat(job, widgets, number, area, props, cloth_color)
        cards += [PlacedCards(prop, hand, widgets.box_of(prop)) for prop in own if prop.cards]
        _fill_hand(widgets, maker, hand, own)
    for prop, carried in _with_their_loads(seating.props):
        box = widgets.box_of(prop)
        if prop.kind == "deck":
            cards.append(PlacedCards(prop, card_holder(widgets, box, int(not prop.face_down), None), box))
            continue
        piece = maker.add(widgets, prop, box)
        if prop.item and prop.kind in ("board", "sheet", "tile"):
            slots = slots_of(job.compiled.pieces[prop.item].faces[0])
            for load, holder in add_slots(widgets, piece, slots, carried):
                if load.kind == "deck":
                    cards.append(PlacedCards(load, holder, widgets.box_of(load)))
                else:
                    parent = widgets.by_id[holder].get("parent") if load.kind == "bag" else holder
                    maker.add(widgets, load, widgets.box_of(load), parent)
    if deal := add_cards(job, widgets, cards):
        widgets.by_id[cloth]["gameStartRoutine"] = routines.once(deal)
    return widgets


def _fill_hand(widgets: Widgets, maker: PieceMaker, hand: str, held: Sequence[Prop]) -> None:
    """With what is not a card, to the right of the cards."""
    keys, cards = widgets.by_id[hand], sum(len(prop.cards) for prop in held)
    for place, prop in enumerate((prop for prop in held if not prop.cards), cards):
        x, y = (
            HAND_BOX.x + keys["dropOffsetX"] + place * keys["stackOffsetX"],
            HAND_BOX.y + keys["dropOffsetY"],
        )
        piece = maker.add(widgets, prop, widgets.box_of(prop)._replace(x=x, y=y), hand)
        widgets.by_id[piece].update(keys["onEnter"])


def _with_their_loads(props: Sequence[Prop]) -> list[tuple[Prop, list[Prop]]]:
    """Each thing that lies on the table itself, and those that lie on it."""
    groups: list[tuple[Prop, list[Prop]]] = []
    for prop in props:
        if prop.layer:
            groups[-1][1].append(prop)
        else:
            groups.append((prop, []))
    return groups


def _add_seat(
    job: ExportJob, widgets: Widgets, number: int, area: Box, props: Sequence[Prop], cloth_color: Color
) -> str:
    """Gives its hand. A hand belongs to the seat and not to a name, so it can be dealt before anyone sits."""
    if area.height > 2 * SEAT_HEIGHT:
        widgets.add("area", area.grown(6), layer=CLOTH, movable=False, css=OUTLINED, borderRadius=8)
    seat = widgets.add(
        "seat",
        Box(area.center[0] - SEAT_WIDTH / 2, area.y, SEAT_WIDTH, SEAT_HEIGHT),
        type="seat",
        index=number,
        display="playerName",
        displayEmpty=job.compiled.world.words.say(sentences.SIT_HERE, number=number),
        css=SEAT,
    )
    held = [prop for prop in props if prop.slot == HAND and prop.seat == number]
    count = sum(len(prop.cards) or 1 for prop in held)
    at = widgets.box(seat)
    label = widgets.label(Box(at.right - 24, at.y + 4, 20, 18), count, 12)
    widgets.by_id[label]["css"] += "; background: #222a33; border-radius: 4px"
    # In a hand, the largest card is as tall as the hand.
    sized = [prop for prop in props if prop.kind == "deck"] + held
    width = max((prop.width for prop in sized), default=LEAST_HAND_HEIGHT) * widgets.scale
    height = max([LEAST_HAND_HEIGHT, *(prop.height for prop in sized)]) * widgets.scale
    times = round(min((HAND_BOX.height - 2 * HAND_MARGIN) / height, 3.0), 2)
    room, step = HAND_BOX.width - width * times, width * times + 4
    fan = routines.fan(label, room, step)
    hand = widgets.add(
        "hand",
        HAND_BOX,
        type="holder",
        layer=HOLDERS,
        onlyVisibleForSeat=seat,
        css=f"background: {cloth_color.mixed(Color(0, 0, 0), 0.7).hex}; border-color: #ffffff40",
        dropTarget=[CARDS, SMALL_PIECES],
        dropOffsetX=round(HAND_MARGIN + width * (times - 1) / 2, 2),
        dropOffsetY=round(HAND_MARGIN + height * (times - 1) / 2, 2),
        stackOffsetX=round(min(step, room / max(count, 1)), 2),
        onEnter={"scale": times},
        onLeave={"scale": 1},
        enterRoutine=[*routines.turn_cards(1), *fan],
        leaveRoutine=[*routines.turn_cards(0), *fan],
        hidePlayerCursors=True,
    )
    widgets.by_id[seat]["hand"] = hand
    return hand
