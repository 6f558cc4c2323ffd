"""Sets the table: each player's things at their seat, the rest in the middle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point, centered, into, moved, turned
from pnp.drawing.primitives import Slot, slots_of
from pnp.export.tts import facts
from pnp.export.tts.packing import Block, in_rows, packed
from pnp.export.tts.things import HAND, Thing, bagged, built_in, seats_of, setting, things_of
from pnp.layout.studio import Studio
from pnp.model.diagnostics import suggest

BETWEEN_COPIES, BETWEEN_BLOCKS, BETWEEN_AREAS = 5.0, 14.0, 40.0
HAND_WIDTH, HAND_DEPTH = facts.HAND[0] / facts.MM, facts.HAND[2] / facts.MM
FLAT = ("tile", "deck", "sheet")
LARGE = 100.0  # A thing this long finds its own place, apart from others of its component.

Spot = tuple[int, int]  # A carrier's index among the things, and its slot's.


class Hand(NamedTuple):
    color: str
    box: Box
    turn: int


class Table(NamedTuple):
    surface: Box  # Centred on 0, 0.
    things: list[Thing]
    hands: list[Hand]


def set_table(studio: Studio, has_rulebook: bool, shuffle: int) -> Table:
    seats, things = seats_of(studio), things_of(studio, shuffle)
    things += [built_in("book", f"{studio.game.name}: rules")] * has_rulebook
    held = [thing for thing in things if thing.slot == HAND and thing.seat]
    loose, carried = _onto_slots([thing for thing in things if thing not in held], studio)
    blocks = [list(_blocks([pair for pair in loose if pair[1].seat == n], carried)) for n in range(seats + 1)]
    areas = [_middle(blocks[0]), *(packed(own, BETWEEN_BLOCKS, 1.7) for own in blocks[1:])]
    across = ceil(seats / 2)
    seat_width = max(HAND_WIDTH, *(area.width for area in areas[1:])) + BETWEEN_AREAS
    seat_depth = max(area.height for area in areas[1:])
    reach = areas[0].height / 2 + (seat_depth + BETWEEN_AREAS) * bool(seat_depth) + BETWEEN_AREAS / 2
    placed = areas[0].placed(moved(-areas[0].width / 2, -areas[0].height / 2))
    hands, colors = [], _seat_colors(things, seats)
    for index, area in enumerate(areas[1:]):  # Clockwise, from the south's right-hand seat.
        turn, row = (0, across) if index < across else (180, seats - across)
        x, side = ((row - 1) / 2 - index % across) * seat_width, turned(turn, (0.0, 0.0))
        top = reach - BETWEEN_AREAS / 2 - seat_depth
        placed += area.placed(moved(x - area.width / 2, top).then(side), turn)
        hand = centered(side.point(x, reach + HAND_DEPTH / 2), HAND_WIDTH, HAND_DEPTH)
        hands.append(Hand(colors[index], hand, turn))
        placed += _fanned([thing for thing in held if thing.seat == index + 1], hands[-1])
    width = max(across * seat_width, areas[0].width + BETWEEN_AREAS) + BETWEEN_AREAS
    return Table(centered((0.0, 0.0), width, 2 * (reach + HAND_DEPTH + 10)), placed, hands)


def _seat_colors(things: list[Thing], seats: int) -> list[str]:
    """A seat whose things are named for one colour, such as a Red pawn, takes that colour."""
    named: dict[int, str] = {}
    for seat in range(1, seats + 1):
        names = " ".join(thing.name for thing in things if thing.seat == seat and thing.kind != "deck")
        if len(found := {*names.title().split()} & {*facts.SEAT_COLORS}) == 1:
            named[seat] = found.pop()
    if len(set(named.values())) < len(named):
        named = {}
    rest = (color for color in facts.SEAT_COLORS if color not in named.values())
    return [named.get(seat) or next(rest) for seat in range(1, seats + 1)]


def _fanned(cards: list[Thing], hand: Hand) -> Iterator[Thing]:
    """Side by side, in as many layers as the zone needs."""
    step = max((card.width for card in cards), default=1.0) + BETWEEN_COPIES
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
    boards = [block for block in blocks if block.things[0].kind == "board"]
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
    things = [thing for block, x in rows for thing in block.placed(moved(x, (depth - block.height) / 2))]
    return Block(board.width + 2 * wing, depth, things)


def _onto_slots(
    things: list[Thing], studio: Studio
) -> tuple[list[tuple[int, Thing]], dict[int, list[Thing]]]:
    """Those that stand free, by index, and those on each carrier, placed from its top left."""
    slots = {
        index: slots_of(studio.artwork(thing.item).faces[0])
        for index, thing in enumerate(things)
        if thing.item and thing.kind in ("board", "sheet", "tile") and not thing.slot
    }
    on: dict[Spot, list[Thing]] = {}
    loose, spare = [], Counter[tuple[object, ...]]()
    for index, thing in enumerate(things):
        named = [
            (n, k) for n in slots if thing.slot for k, slot in enumerate(slots[n]) if slot.name == thing.slot
        ]
        own = [spot for spot in named if things[spot[0]].seat == thing.seat]
        spots = own or [spot for spot in named if not things[spot[0]].seat] or named
        if thing.slot and not spots and thing.item:
            hint = suggest(thing.slot, {slot.name: 0 for found in slots.values() for slot in found})
            place = thing.item.table["slot" if thing.slot == setting(thing.item, "slot") else "deal"].place
            studio.report.error("undefined", f"no board has a slot named '{thing.slot}'", place, hint)
        spare[thing.item, thing.seat, thing.slot] += 1
        if not spots or (spots[1:] and spare[thing.item, thing.seat, thing.slot] > len(spots)):
            loose.append((index, thing))
        else:
            on.setdefault(min(spots, key=lambda spot: len(on.get(spot, ()))), []).append(thing)
    carried: dict[int, list[Thing]] = {}
    for (carrier, number), pile in on.items():
        pile = [thing for copies in _by_item(pile) for thing in bagged(copies)]
        carried.setdefault(carrier, []).extend(_on_slot(pile, slots[carrier][number]))
    return loose, carried


def _by_item(things: Sequence[Thing]) -> list[list[Thing]]:
    groups: dict[object, list[Thing]] = {}
    for thing in things:
        groups.setdefault(thing.item if thing.kind != "deck" else thing, []).append(thing)
    return list(groups.values())


def _on_slot(pile: list[Thing], slot: Slot) -> list[Thing]:
    """Flat things are stacked, and others stand side by side."""
    if all(thing.kind in FLAT for thing in pile):
        return [replace(thing, center=(slot.x, slot.y), layer=n) for n, thing in enumerate(pile, 1)]
    block = in_rows([replace(thing, layer=1) for thing in pile], 1.5)
    return block.placed(into(centered((slot.x, slot.y), 0, 0), block.width, block.height))


def _blocks(loose: list[tuple[int, Thing]], carried: dict[int, list[Thing]]) -> Iterator[Block]:
    by_component: dict[object, list[Thing]] = {}
    for index, thing in loose:
        if index in carried or (max(thing.width, thing.height) > LARGE and thing.kind != "sheet"):
            center: Point = thing.width / 2, thing.height / 2
            yield Block(thing.width, thing.height, [replace(thing, center=center), *carried.get(index, ())])
        else:
            by_component.setdefault(thing.component, []).append(thing)
    for things in by_component.values():
        groups = [bagged(copies) for copies in _by_item(things)]
        if len(groups) > 40 or len({(t.width, t.height) for group in groups for t in group}) == 1:
            yield in_rows([thing for group in groups for thing in group], BETWEEN_COPIES)
        else:
            yield packed([in_rows(group, BETWEEN_COPIES) for group in groups], BETWEEN_COPIES, 1.6)
