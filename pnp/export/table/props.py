"""A game's items as props on a table: what each becomes, and whose it is."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pnp.document.compiled import Compiled
from pnp.drawing.color import Color
from pnp.drawing.geometry import Point
from pnp.model.diagnostics import Problem
from pnp.model.folds import Screen
from pnp.model.game import Component, Item
from pnp.model.scalars import show
from pnp.model.worded import as_read, source_of
from pnp.model.words import sentences
from pnp.model.words.words import Words
from pnp.template.colors import AUTO_NAMED

HAND = "hand"  # As a slot: the seat's hand zone.
MOST_LOOSE = {"tile": 8, "sheet": 12}  # More copies of one item go in a bag.
MOST_LOOSE_OTHERS = 12
WIDTHS = {"pawn": 16.0, "cube": 12.0, "note": 120.0, "bag": 55.0, "book": 130.0, "d6": 16.0}  # In mm.
DIE_WIDTH = 20.0
PROPORTIONS = {"note": (6.0, 3.6), "book": (4.3, 6.0)}  # Width to depth. The others are square.
MOST_SEATS = 10
SUPPLY_WORDS = {
    r"\b\d*d(4|6|8|10|12|20)s?\b": "d{}",
    r"\b(4|6|8|10|12|20)-sided": "d{}",
    r"\b(die|dice)\b": "d6",
    r"\b(pawn|meeple|figure)s?\b": "pawn",
    r"\b(pencil|pen|paper|notepad)s?\b": "note",
}


@dataclass(frozen=True, slots=True, eq=False)
class Prop:
    """One object. Sizes and places are in millimetres on the table, seen from the south seat."""

    kind: str  # deck, board, sheet, tile, die, bag, book, or what a supply item's `piece` can be.
    component: Component | None
    item: Item | None
    width: float
    height: float
    name: str
    seat: int = 0  # 0 is the middle.
    slot: str = ""
    face_down: bool = False
    cards: Sequence[tuple[Item, int]] = ()  # A deck's, from the top, each with its face's index.
    contents: Sequence[Prop] = ()
    faces: Sequence[int] = ()  # For each side of a die, the index of the item's face.
    color: Color | None = None
    note: str = ""
    center: Point = (0.0, 0.0)
    turn: int = 0  # Clockwise.
    layer: int = 0  # How many things it lies on.


class Program(NamedTuple):
    """What the plan needs to know of the program that it is for."""

    die: Callable[[Component, Item, Compiled], Prop]
    left_out: str  # The code of the note on an item that is not on the table.


def setting(item: Item, key: str, default: Any = None) -> Any:
    return item.table[key].value if key in item.table else default


def seats_of(compiled: Compiled) -> int:
    return min(compiled.game.seats, MOST_SEATS)


def built_in(kind: str, name: str, component: Component | None = None, item: Item | None = None) -> Prop:
    width, (across, deep) = WIDTHS.get(kind, DIE_WIDTH), PROPORTIONS.get(kind, (1.0, 1.0))
    return Prop(kind, component, item, width, width * deep / across, name)


def props_of(compiled: Compiled, program: Program, seats: int, shuffle: int) -> list[Prop]:
    """With fewer `seats` than the game has, what belongs to the others stays in the box."""
    props: list[Prop] = []
    words = compiled.world.words
    for component in compiled.game.components:
        shares = [
            (item, seat, count)
            for item, seat, count in _shares(component, seats_of(compiled))
            if setting(item, "piece") != "none" and seat <= seats
        ]
        for item in (item for item in component.items if setting(item, "piece") == "none"):
            compiled.report.note(
                program.left_out, f"{item.name} is not needed on a virtual table (`piece: none`)", item.span
            )
        if component.kind == "card":
            decks = _decks(component, [share for share in shares if not share[0].first], shuffle, words)
            props += (pile for deck in decks for pile in _dealt_cards(deck, seats))
            props += _further_cards(component, [share for share in shares if share[0].first], words)
            continue
        for item, seat, count in shares:
            slot, down = setting(item, "slot", ""), setting(item, "face") == "down"
            prop = replace(_prop(component, item, compiled, program), seat=seat, slot=slot, face_down=down)
            dealt = [replace(prop, seat=to, slot=onto) for to, onto in _deal(prop, seats, count)]
            props += dealt + [prop] * (count - len(dealt))
    return props


def _deal(prop: Prop, seats: int, count: int) -> list[tuple[int, str]]:
    """The seat and the slot of each copy that `deal:` takes from the rest."""
    assert prop.item
    seatings: list[tuple[int, str]] = []
    for slot, number in setting(prop.item, "deal", {}).items():
        to_all = [(seat, HAND if slot == HAND else "") for seat in range(1, seats + 1)]
        each = to_all if slot in ("seat", HAND) else [(prop.seat, slot)]
        seatings += each * min(number, count + 1)
    if len(seatings) > count:
        message = f"deal: asks for more than the {count} that there are of {prop.name}"
        raise Problem("bad-count", message, "deal fewer", prop.item.table["deal"].span)
    return seatings


def _dealt_cards(deck: Prop, seats: int) -> Iterator[Prop]:
    """From the top, face up: a hand zone hides its cards from the others."""
    seatings = _deal(deck, seats, len(deck.cards))
    for (seat, slot), card in zip(seatings, deck.cards, strict=False):
        single = replace(deck, cards=[card], name=card[0].name, note="")
        yield replace(single, seat=seat, slot=slot, face_down=False)
    if deck.cards[len(seatings) :]:
        yield replace(deck, cards=deck.cards[len(seatings) :])


def bagged(props: list[Prop]) -> list[Prop]:
    """Copies of one item, as they are or in a bag."""
    first = props[0]
    many = len(props) > MOST_LOOSE.get(first.kind, MOST_LOOSE_OTHERS) and first.kind not in ("board", "deck")
    if not first.item or not setting(first.item, "bag", many):
        return props
    bag = built_in("bag", first.name, first.component, first.item)
    return [replace(bag, contents=props, seat=first.seat, color=first.color)]


def _shares(component: Component, seats: int) -> Iterator[tuple[Item, int, int]]:
    """Each item's copies at each seat. With no `seat:`, what comes in one lot for each player is theirs."""
    items, kind = component.items, component.kind
    counts = {item.count for item in items}
    one_each = seats > 1 and len(items) == seats and counts == {1} and kind in ("board", "sheet", "screen")
    for number, item in enumerate(items, 1):
        if kind == "die":
            dealt = all(count % seats == 0 for count in counts)
        else:
            dealt = item.count == seats and (
                kind in ("board", "sheet", "screen", "supply") or len(items) == 1
            )
        seat = setting(item, "seat", number if one_each else "each" if dealt and seats > 1 else "middle")
        if seat == "each":
            each, left = divmod(item.count, seats)
            yield from ((item, n, each) for n in range(1, seats + 1) if each)
            if left:
                yield item, 0, left
        else:
            yield item, 0 if seat == "middle" or seat > seats else seat, item.count


def _decks(
    component: Component, shares: list[tuple[Item, int, int]], shuffle: int, words: Words
) -> Iterator[Prop]:
    piles: dict[tuple[Any, ...], list[Item]] = {}
    for item, seat, count in shares:
        key = seat, setting(item, "slot", ""), setting(item, "face"), item.size
        piles.setdefault(key, []).extend([item] * count)
    for (seat, slot, face, size), cards in piles.items():
        orders = [setting(card, "order", "shuffled") for card in cards]
        varied = len(set(cards)) > 1
        if "listed" not in orders:
            ranks = dict(zip(cards, orders, strict=True))
            # The same game gives the same save.
            random.Random(f"{component.id}{shuffle or ''}").shuffle(cards)
            cards.sort(key=lambda card: 0 if ranks[card] == "shuffled" else ranks[card])
        note = words.say(sentences.SHUFFLE if set(orders) == {"shuffled"} else sentences.DO_NOT_SHUFFLE)
        yield Prop(
            "deck",
            component,
            cards[0],
            size[0],
            size[1],
            component.title if varied else cards[0].name,
            seat,
            slot,
            face == "down" if face else varied,
            cards=[(card, 0) for card in cards],
            note=note if varied else "",
        )


def _further_cards(component: Component, shares: list[tuple[Item, int, int]], words: Words) -> Iterator[Prop]:
    """They lie face up beside the deck, so that nobody is dealt the second half of a text."""
    piles: dict[tuple[int, tuple[float, ...]], list[tuple[Item, int]]] = {}
    for item, seat, count in shares:
        piles.setdefault((seat, item.size), []).extend([(item, 0)] * count)
    for (seat, size), cards in piles.items():
        name = words.say(sentences.CONTINUED, title=component.title)
        note = words.say(sentences.ABOUT_CONTINUED)
        yield Prop("deck", component, cards[0][0], size[0], size[1], name, seat, cards=cards, note=note)


def _prop(component: Component, item: Item, compiled: Compiled, program: Program) -> Prop:
    if component.kind == "die":
        return program.die(component, item, compiled)
    if component.kind == "box":
        return replace(
            built_in("bag", item.name, component, item), color=compiled.world.theme.palette.color("accent")
        )
    if component.kind != "supply":
        kind = component.kind if component.kind in ("board", "sheet") else "tile"
        wings = 2 * item.fold.wings if isinstance(item.fold, Screen) else 0.0
        return Prop(kind, component, item, item.size[0] + wings, item.size[1], item.name)
    found = ((kind, re.search(words, source_of(item.name).lower())) for words, kind in SUPPLY_WORDS.items())
    guess = next((kind.format(*match.groups()) for kind, match in found if match), "cube")
    kind = setting(item, "piece", guess)
    note = as_read(show(item.fields.get("note") or item.fields.get("text")))
    return replace(built_in(kind, item.name, component, item), color=tint(item, compiled), note=note)


def felt(accent: Color) -> Color:
    """The colour of the table's cloth."""
    return accent.mixed(Color(58, 62, 66), 0.22)


def tint(item: Item, compiled: Compiled) -> Color | None:
    """Its `color`, or a colour that its name holds."""
    named = [
        f"auto {word}" for word in re.findall(r"\w+", source_of(item.name).lower()) if word in AUTO_NAMED
    ]
    for text in filter(None, [show(item.fields.get("color")), *named]):
        try:
            return compiled.world.theme.palette.color(text)
        except Problem:
            continue
    return None


def face_name(face: Any, words: Words) -> str:
    return (
        words.say(sentences.BLANK_FACE)
        if face["blank"]
        else as_read(show(face["label"])) or show(face["icon"])
    )
