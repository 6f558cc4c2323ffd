"""Sets the table: each player's things at their seat, the rest in the middle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Box, Point, centered, into, moved, turned
from pnp.drawing.primitives import Slot
from pnp.drawing.walks import slots_of
from pnp.export.tts import constants
from pnp.export.tts.packing import Block, in_rows, packed
from pnp.export.tts.props import HAND, Prop, bagged, built_in, props_of, seats_of, setting
from pnp.model.diagnostics import suggest
from pnp.model.words import sentences

BETWEEN_COPIES, BETWEEN_BLOCKS, BETWEEN_AREAS = 5.0, 14.0, 40.0
HAND_WIDTH, HAND_DEPTH = constants.HAND[0] / constants.MM, constants.HAND[2] / constants.MM
FLAT = ("tile", "deck", "sheet")
LARGE = 100.0  # A thing this long finds its own place, apart from others of its component.

Spot = tuple[int, int]  # A carrier's index among the things, and its slot's.


class Hand(NamedTuple):
    color: str
    box: Box
    turn: int


class Tabletop(NamedTuple):
    surface: Box  # Centred on 0, 0.
    props: list[Prop]
    hands: list[Hand]


def set_table(compiled: Compiled, has_rulebook: bool, shuffle: int) -> Tabletop:
    seats, props = seats_of(compiled), props_of(compiled, shuffle)
    title = compiled.world.words.say(sentences.RULES_ON_TABLE, game=compiled.game.name)
    props += [built_in("book", title)] if has_rulebook else []
    held = [prop for prop in props if prop.slot == HAND and prop.seat]
    loose, carried = _onto_slots([prop for prop in props if prop not in held], compiled)
    blocks = [list(_blocks([pair for pair in loose if pair[1].seat == n], carried)) for n in range(seats + 1)]
    areas = [_middle(blocks[0]), *(packed(own, BETWEEN_BLOCKS, 1.7) for own in blocks[1:])]
    across = ceil(seats / 2)
    seat_width = max(HAND_WIDTH, *(area.width for area in areas[1:])) + BETWEEN_AREAS
    seat_depth = max(area.height for area in areas[1:])
    reach = areas[0].height / 2 + (seat_depth + BETWEEN_AREAS if seat_depth else 0.0) + BETWEEN_AREAS / 2
    placed = areas[0].place(moved(-areas[0].width / 2, -areas[0].height / 2))
    hands, colors = [], _seat_colors(props, seats)
    for index, area in enumerate(areas[1:]):  # Clockwise, from the south's right-hand seat.
        turn, row = (0, across) if index < across else (180, seats - across)
        x, side = ((row - 1) / 2 - index % across) * seat_width, turned(turn, (0.0, 0.0))
        top = reach - BETWEEN_AREAS / 2 - seat_depth
        placed += area.place(moved(x - area.width / 2, top).then(side), turn)
        hand = centered(side.point(x, reach + HAND_DEPTH / 2), HAND_WIDTH, HAND_DEPTH)
        hands.append(Hand(colors[index], hand, turn))
        placed += _fanned([prop for prop in held if prop.seat == index + 1], hands[-1])
    width = max(across * seat_width, areas[0].width + BETWEEN_AREAS) + BETWEEN_AREAS
    return Tabletop(centered((0.0, 0.0), width, 2 * (reach + HAND_DEPTH + 10)), placed, hands)


def _seat_colors(props: list[Prop], seats: int) -> list[str]:
    """A seat whose things are named for one colour, such as a Red pawn, takes that colour."""
    named: dict[int, str] = {}
    for seat in range(1, seats + 1):
        names = " ".join(prop.name for prop in props if prop.seat == seat and prop.kind != "deck")
        if len(found := {*names.title().split()} & {*constants.SEAT_COLORS}) == 1:
            named[seat] = found.pop()
    if len(set(named.values())) < len(named):
        named = {}
    rest = (color for color in constants.SEAT_COLORS if color not in named.values())
    return [named.get(seat) or next(rest) for seat in range(1, seats + 1)]


def _fanned(cards: list[Prop], hand: Hand) -> Iterator[Prop]:
    """Side by side, in as many layers as the zone needs."""
    widths = [card.width + BETWEEN_COPIES for card in cards]
    if len(set(widths)) > 1 and sum(widths) <= HAND_WIDTH:  # Each takes only its own width.
        x, y = hand.box.center
        for n, card in enumerate(cards):
            middle = sum(widths[:n]) + widths[n] / 2 - sum(widths) / 2
            yield replace(card, center=(x + middle, y), turn=hand.turn, layer=1)
        return
    step = max(widths, default=1.0)
    across, (x, y) = min(max(int(HAND_WIDTH / step), 1), len(cards)), hand.box.center
    for n, card in enumerate(cards):
        yield replace(
            card,
            center=(x + (n % across - (across - 1) / 2) * step, y),
            turn=hand.turn,
            layer=1 + n // across,
        )


def _middle(blocks: list[Block]) -> Block:
    """The boards together in the centre, and the rest on either side of them."""
    blocks = sorted(blocks, key=lambda block: -block.width * block.height)
    boards = [block for block in blocks if block.props[0].kind == "board"]
    if len(boards) in (0, len(blocks)):
        return packed(blocks, BETWEEN_BLOCKS, 2.2)
    board = packed(boards, BETWEEN_BLOCKS, 2.2)
    halves: tuple[list[Block], list[Block]] = [], []
    for block in blocks:
        if block not in boards:
            min(halves, key=lambda half: sum(b.width * b.height for b in half)).append(block)
    sides = [packed(half, BETWEEN_BLOCKS, 1.0, board.height) for half in halves]
    wing = max(side.width for side in sides) + BETWEEN_BLOCKS
    depth = max(block.height for block in (board, *sides))
    lefts = wing, wing + board.width + BETWEEN_BLOCKS, wing - BETWEEN_BLOCKS - sides[1].width
    rows = zip((board, *sides), lefts, strict=True)
    props = [prop for block, x in rows for prop in block.place(moved(x, (depth - block.height) / 2))]
    return Block(board.width + 2 * wing, depth, props)


def _onto_slots(
    props: list[Prop], compiled: Compiled
) -> tuple[list[tuple[int, Prop]], dict[int, list[Prop]]]:
    """Those that stand free, by index, and those on each carrier, placed from its top left."""
    slots = {
        index: slots_of(compiled.pieces[prop.item].faces[0])
        for index, prop in enumerate(props)
        if prop.item and prop.kind in ("board", "sheet", "tile") and not prop.slot
    }
    on: dict[Spot, list[Prop]] = {}
    loose, spare = [], Counter[tuple[object, ...]]()
    for index, prop in enumerate(props):
        named = [
            (n, k) for n in slots if prop.slot for k, slot in enumerate(slots[n]) if slot.name == prop.slot
        ]
        own = [spot for spot in named if props[spot[0]].seat == prop.seat]
        spots = own or [spot for spot in named if not props[spot[0]].seat] or named
        if prop.slot and not spots and prop.item:
            hint = suggest(prop.slot, {slot.name: 0 for found in slots.values() for slot in found})
            span = prop.item.table["slot" if prop.slot == setting(prop.item, "slot") else "deal"].span
            compiled.report.error("undefined", f"no board has a slot named '{prop.slot}'", span, hint)
        spare[prop.item, prop.seat, prop.slot] += 1
        if not spots or (spots[1:] and spare[prop.item, prop.seat, prop.slot] > len(spots)):
            loose.append((index, prop))
        else:
            on.setdefault(min(spots, key=lambda spot: len(on.get(spot, ()))), []).append(prop)
    carried: dict[int, list[Prop]] = {}
    for (carrier, number), pile in on.items():
        pile = [prop for copies in _by_item(pile) for prop in bagged(copies)]
        carried.setdefault(carrier, []).extend(_on_slot(pile, slots[carrier][number]))
    return loose, carried


def _by_item(props: Sequence[Prop]) -> list[list[Prop]]:
    groups: dict[object, list[Prop]] = {}
    for prop in props:
        groups.setdefault(prop.item if prop.kind != "deck" else prop, []).append(prop)
    return list(groups.values())


def _on_slot(pile: list[Prop], slot: Slot) -> list[Prop]:
    """Flat things are stacked, and others stand side by side."""
    if all(prop.kind in FLAT for prop in pile):
        return [replace(prop, center=(slot.x, slot.y), layer=n) for n, prop in enumerate(pile, 1)]
    block = in_rows([replace(prop, layer=1) for prop in pile], 1.5)
    return block.place(into(centered((slot.x, slot.y), 0, 0), block.width, block.height))


def _blocks(loose: list[tuple[int, Prop]], carried: dict[int, list[Prop]]) -> Iterator[Block]:
    by_component: dict[object, list[Prop]] = {}
    for index, prop in loose:
        if index in carried or (max(prop.width, prop.height) > LARGE and prop.kind != "sheet"):
            center: Point = prop.width / 2, prop.height / 2
            yield Block(prop.width, prop.height, [replace(prop, center=center), *carried.get(index, ())])
        else:
            by_component.setdefault(prop.component, []).append(prop)
    for props in by_component.values():
        groups = [bagged(copies) for copies in _by_item(props)]
        if len(groups) > 40 or len({(t.width, t.height) for group in groups for t in group}) == 1:
            yield in_rows([prop for group in groups for prop in group], BETWEEN_COPIES)
        else:
            yield packed([in_rows(group, BETWEEN_COPIES) for group in groups], BETWEEN_COPIES, 1.6)
