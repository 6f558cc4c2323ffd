"""Puts props on their slots, and packs the rest: an area for the middle, and one for each seat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Point, centered, into, moved
from pnp.drawing.primitives import Slot
from pnp.drawing.walks import slots_of
from pnp.export.table.packing import TableBlock, in_rows, packed
from pnp.export.table.props import Prop, bagged, setting
from pnp.model.diagnostics import suggest

BETWEEN_COPIES, BETWEEN_BLOCKS = 5.0, 14.0
FLAT = ("tile", "deck", "sheet")
LARGE = 100.0  # A thing this long finds its own place, apart from others of its component.

Spot = tuple[int, int]  # A carrier's index among the props, and its slot's.


def areas_of(props: list[Prop], compiled: Compiled, seats: int) -> list[TableBlock]:
    """The middle, and then each seat's area."""
    blocks = blocks_of(props, compiled, seats)
    return [_middle(blocks[0]), *(packed(own, BETWEEN_BLOCKS, 1.7) for own in blocks[1:])]


def blocks_of(props: list[Prop], compiled: Compiled, seats: int) -> list[list[TableBlock]]:
    """Those of the middle, and then of each seat. What lies on a board comes straight after that board."""
    loose, carried = _onto_slots(props, compiled)
    return [list(_blocks([pair for pair in loose if pair[1].seat == n], carried)) for n in range(seats + 1)]


def _middle(blocks: list[TableBlock]) -> TableBlock:
    """The boards together in the centre, and the rest on either side of them."""
    blocks = sorted(blocks, key=lambda block: -block.width * block.height)
    boards = [block for block in blocks if block.props[0].kind == "board"]
    if len(boards) in (0, len(blocks)):
        return packed(blocks, BETWEEN_BLOCKS, 2.2)
    board = packed(boards, BETWEEN_BLOCKS, 2.2)
    halves: tuple[list[TableBlock], list[TableBlock]] = [], []
    for block in blocks:
        if block not in boards:
            min(halves, key=lambda half: sum(b.width * b.height for b in half)).append(block)
    sides = [packed(half, BETWEEN_BLOCKS, 1.0, board.height) for half in halves]
    wing = max(side.width for side in sides) + BETWEEN_BLOCKS
    depth = max(block.height for block in (board, *sides))
    lefts = wing, wing + board.width + BETWEEN_BLOCKS, wing - BETWEEN_BLOCKS - sides[1].width
    rows = zip((board, *sides), lefts, strict=True)
    props = [prop for block, x in rows for prop in block.place(moved(x, (depth - block.height) / 2))]
    return TableBlock(board.width + 2 * wing, depth, props)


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


def _blocks(loose: list[tuple[int, Prop]], carried: dict[int, list[Prop]]) -> Iterator[TableBlock]:
    by_component: dict[object, list[Prop]] = {}
    for index, prop in loose:
        if index in carried or (max(prop.width, prop.height) > LARGE and prop.kind != "sheet"):
            center: Point = prop.width / 2, prop.height / 2
            yield TableBlock(prop.width, prop.height, [replace(prop, center=center), *carried.get(index, ())])
        else:
            by_component.setdefault(prop.component, []).append(prop)
    for props in by_component.values():
        groups = [bagged(copies) for copies in _by_item(props)]
        if len(groups) > 40 or len({(t.width, t.height) for group in groups for t in group}) == 1:
            yield in_rows([prop for group in groups for prop in group], BETWEEN_COPIES)
        else:
            yield packed([in_rows(group, BETWEEN_COPIES) for group in groups], BETWEEN_COPIES, 1.6)
