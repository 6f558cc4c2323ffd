"""Cards as widgets: each deck in a holder with its buttons, and a fresh deal whenever the game is loaded."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.geometry import Box, centered
from pnp.export.job import ExportJob
from pnp.export.table.props import Prop, setting
from pnp.export.vtt import routines
from pnp.export.vtt.pieces import identity
from pnp.export.vtt.widgets import HOLDERS, OUTLINED, Json, Widgets
from pnp.model.game import Item
from pnp.model.words import sentences

BUTTON, SMALLEST_BUTTON = 22.0, 13.0  # In pixels.
CORNER = 3.0  # In mm.
PILE = {"handleSize": 22, "handleOffset": 6, "handleCSS": "color: #222; font-weight: bold"}


class PlacedCards(NamedTuple):
    prop: Prop
    holder: str
    box: Box  # Of its cards.


def card_holder(widgets: Widgets, box: Box, face: int, parent: str | None, css: str = OUTLINED) -> str:
    keys = {"dropOffsetX": 0, "dropOffsetY": 0, "onEnter": {"activeFace": face}, "inheritChildZ": True}
    return widgets.add("holder", box, parent, type="holder", layer=HOLDERS, css=css, borderRadius=4, **keys)


def add_cards(job: ExportJob, widgets: Widgets, placed: Sequence[PlacedCards]) -> routines.Routine:
    """Gives the routine that shuffles and deals them anew."""
    # Cards that were dealt keep the `item` of the deck that they came from.
    homes = {(pile.prop.item, pile.prop.seat): n for n, pile in enumerate(placed) if _is_deck(pile, widgets)}
    families: dict[int, list[PlacedCards]] = {}
    for number, pile in enumerate(placed):
        source = homes.get((pile.prop.item, pile.prop.seat), homes.get((pile.prop.item, 0), number))
        key = number if pile.prop.cards[1:] else source
        families.setdefault(key, []).append(pile)
    start: routines.Routine = []
    stacks: dict[str, list[tuple[Box, Json]]] = {}
    with_buttons = set()
    for number, family in families.items():
        home = placed[number]
        is_deck, face = _is_deck(home, widgets), int(not home.prop.face_down)
        items = list(dict.fromkeys(item for pile in family for item, _ in pile.prop.cards))
        deck, ranks = _define(job, widgets, home, items, is_deck)
        types = {item: f"card{n}" for n, item in enumerate(items, 1)}
        for pile in family:
            for item, _ in reversed(pile.prop.cards):
                is_up = not pile.prop.face_down or "stackOffsetX" in widgets.by_id[pile.holder]
                card = {"type": "card", "deck": deck, "cardType": types[item], "activeFace": int(is_up)}
                stacks.setdefault(pile.holder, []).append((pile.box, card))
        if is_deck:
            if items[1:]:
                start += routines.deal(
                    home.holder, face, [pile.holder for pile in family if pile is not home]
                )
            if home.holder not in with_buttons:
                with_buttons.add(home.holder)
                _add_buttons(job, widgets, home, can_shuffle=len(set(ranks)) < len(ranks))
    for holder, cards in stacks.items():
        _stack(widgets, holder, cards)
    return start


def _is_deck(pile: PlacedCards, widgets: Widgets) -> bool:
    return len(pile.prop.cards) > 1 and "stackOffsetX" not in widgets.by_id[pile.holder]


def _ranks(home: Prop, items: Sequence[Item]) -> list[int]:
    """By `order`, as whole numbers. Further cards of long texts keep their order too."""
    assert home.component
    orders = [setting(item, "order", "shuffled") for item in items]
    if "listed" in orders or items[0].first:
        places = {item: place for place, item in enumerate(home.component.items)}
        return [places[item] for item in items]
    numbers = [0 if order == "shuffled" else order for order in orders]
    ranks = {number: rank for rank, number in enumerate(sorted(set(numbers)))}
    return [ranks[number] for number in numbers]


def _define(
    job: ExportJob, widgets: Widgets, home: PlacedCards, items: Sequence[Item], is_deck: bool
) -> tuple[str, list[int]]:
    """The program's `deck` is the definition of its cards. They are recalled to its parent."""
    component, ranks, types = home.prop.component, _ranks(home.prop, items), {}
    assert component
    for number, (item, rank) in enumerate(zip(items, ranks, strict=True), 1):
        piece = job.compiled.pieces[item]
        front = widgets.assets.picture(piece.faces[0], piece.shape)
        back = widgets.assets.picture(job.back(component, item) or piece.faces[0], piece.shape.mirrored)
        types[f"card{number}"] = {**identity(component, item), "front": front, "back": back, "rank": rank}
    size = {"width": round(home.box.width, 2), "height": round(home.box.height, 2)}
    radius = round(CORNER * widgets.scale, 1) if job.compiled.pieces[items[0]].shape.fills_its_box else 0
    image = {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}
    deck = widgets.add(
        "deck",
        centered(home.box.center, 1, 1),
        home.holder if is_deck else None,
        type="deck",
        cardDefaults={**size, "enlarge": widgets.enlargement(home.box), "onPileCreation": PILE},
        cardTypes=types,
        faceTemplates=[
            {"radius": radius, "objects": [{**image, "dynamicProperties": {"value": side}}]}
            for side in ("back", "front")
        ],
    )
    return deck, ranks


def _stack(widgets: Widgets, holder: str, cards: Sequence[tuple[Box, Json]]) -> None:
    """From the bottom up: side by side in a hand, and else in a pile."""
    keys, at = widgets.by_id[holder], widgets.box(holder)
    if "stackOffsetX" in keys:
        for number, (box, card) in enumerate(cards):
            x = at.x + keys["dropOffsetX"] + number * keys["stackOffsetX"]
            widgets.add(
                "card", box._replace(x=x, y=at.y + keys["dropOffsetY"]), holder, **(card | keys["onEnter"])
            )
        return
    parent = widgets.add("pile", cards[0][0], holder, type="pile", **PILE) if cards[1:] else holder
    for box, card in cards:
        widgets.add("card", box._replace(x=cards[0][0].x, y=cards[0][0].y), parent, **card)


def _add_buttons(job: ExportJob, widgets: Widgets, deck: PlacedCards, can_shuffle: bool) -> None:
    """Along the deck's lower edge, since a board may have no room beside it."""
    say, holder, box = job.compiled.world.words.say, deck.holder, deck.box
    recall = routines.recall(holder, int(not deck.prop.face_down))
    buttons = [
        ("draw", say(sentences.DRAW_CARD), routines.draw(holder)),
        *([("shuffle", say(sentences.SHUFFLE_DECK), routines.shuffle(holder))] if can_shuffle else []),
        ("recall", say(sentences.RECALL), routines.confirmed(say(sentences.RECALL), recall)),
    ]
    side = max(min(BUTTON, box.width / 3 - 1), SMALLEST_BUTTON)
    left = box.center[0] - len(buttons) * (side + 1) / 2
    for number, (sign, title, routine) in enumerate(buttons):
        place = Box(left + number * (side + 1), box.bottom - side + 4, side, side)
        widgets.button(sign, place, title, routine, widgets.by_id[holder].get("parent"))
