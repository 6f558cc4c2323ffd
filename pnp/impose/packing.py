"""Decides which blocks of pieces share a sheet.

A block takes the top left corner of a free room, and one straight cut divides what is left of that room in
two. So any sheet comes apart into its blocks by cuts that run from edge to edge.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Box
from pnp.impose.grid import GUTTER, MARK_ROOM, Grid, grids_in, printable
from pnp.impose.sheet import FOOTER, Batch, Sheet
from pnp.impose.tiles import tile_area
from pnp.model.printing import PrintOptions

MOST_ROOMS = 60  # Only the largest are kept, so that time grows no faster than the kit.
MANY_LOTS = 40  # Beyond this, one strategy is tried, and not all.


class Lot(NamedTuple):
    """A batch to pack. It has the grid for a sheet of its own, or else it has been tiled."""

    order: int
    batch: Batch
    side: str
    grid: Grid | None
    tiles: Sequence[Sheet] = ()


class SheetBlock(NamedTuple):
    lot: Lot
    grid: Grid
    pieces: int
    box: Box  # From the top left corner of all that the sheet holds.


@dataclass(slots=True)
class SheetPlan:
    """One sheet of paper, which was begun for `host`."""

    host: Lot
    tile: Sheet | None = None
    blocks: list[SheetBlock] = field(default_factory=list)


class FreeRoom(NamedTuple):
    plan: SheetPlan
    box: Box


class Strategy(NamedTuple):
    most_parts: int  # The rooms over which one batch may be spread.
    first_cut: str  # Of a room: level, upright, or whichever leaves the largest room.
    tall_blocks: bool
    by_total_area: bool  # Else the batch with the largest pieces goes first.


STRATEGIES = [
    Strategy(*choices)
    for choices in product((1, 6), ("level", "largest", "upright"), (False, True), (False, True))
]


def pack(lots: Sequence[Lot], options: PrintOptions) -> list[SheetPlan]:
    """For lots of one stock: the fewest sheets that any strategy finds, and then the fewest blocks."""
    strategies = STRATEGIES if 1 < len(lots) <= MANY_LOTS else STRATEGIES[:1]
    return min((_Packer(strategy, options).packed(lots) for strategy in strategies), key=_cost)


def _cost(plans: Sequence[SheetPlan]) -> tuple[int, int, int]:
    blocks = [(plan, block) for plan in plans for block in plan.blocks]
    out_of_place = sum(block.lot.side != plan.host.side or bool(plan.tile) for plan, block in blocks)
    return len(plans), len(blocks), out_of_place


def _area(box: Box) -> float:
    return box.width * box.height


class _Packer:
    def __init__(self, strategy: Strategy, options: PrintOptions) -> None:
        self._strategy, self._options = strategy, options
        self._apart = 2 * (options.bleed + MARK_ROOM)  # Each block keeps its own bleed and marks.
        self._plans: list[SheetPlan] = []
        self._rooms: list[FreeRoom] = []

    def packed(self, lots: Sequence[Lot]) -> list[SheetPlan]:
        for lot in sorted(lots, key=self._turn_of):
            if lot.grid:
                self._add_pieces(lot, lot.grid)
            for tile in lot.tiles:
                self._plans.append(SheetPlan(lot, tile))
                frame = tile_area(self._options)._replace(x=0.0, y=0.0)
                self._keep(self._plans[-1], self._split(frame, *tile.placements[0].box[2:]))
        return self._plans

    def _turn_of(self, lot: Lot) -> tuple[bool, bool, float]:
        """Two-sided pieces go first, since one-sided ones can fill their sheets, and not the reverse."""
        count = len(lot.batch.pieces) if self._strategy.by_total_area else 1
        return not lot.side, not lot.tiles, -count * _area(lot.batch.pieces[0].front.box)

    def _add_pieces(self, lot: Lot, grid: Grid) -> None:
        count = len(lot.batch.pieces)
        count -= self._fill_rooms(lot, grid, count)
        while count:
            taken = min(count, grid.capacity)
            own = (
                self._shaped(grid, taken, lot)
                if self._strategy.tall_blocks or lot.batch.shape.name != "rect"
                else grid
            )
            self._plans.append(SheetPlan(lot))
            self._place(FreeRoom(self._plans[-1], self._frame(lot, own.extent(taken)[1])), lot, own, taken)
            count -= taken

    def _fill_rooms(self, lot: Lot, grid: Grid, count: int) -> int:
        """Puts pieces on sheets that are begun, as far as that saves whole sheets, and says how many."""
        if grid.columns % lot.batch.together:
            return 0
        offers = []
        for room in self._rooms:
            if room.plan.host.side == lot.side or (room.plan.host.side, lot.side) == ("front", ""):
                grids = [g for g in grids_in(room.box[2:], lot.batch, grid.gap) if g.capacity]
                if grids := [g for g in grids if g.columns % lot.batch.together == 0]:
                    offers.append((max(g.capacity for g in grids), room, grids))
        offers.sort(key=lambda offer: -offer[0])
        most = min(sum(offer[0] for offer in offers[: self._strategy.most_parts]), count)
        moved = left = max(count - ceil((count - most) / grid.capacity) * grid.capacity, 0)
        while left:
            enough = [offer for offer in offers if offer[0] >= left]
            capacity, room, grids = offer = min(
                enough or offers[:1],
                key=lambda offer: (offer[1].plan.host.side != lot.side, _area(offer[1].box)),
            )
            offers = [other for other in offers if other is not offer]
            self._rooms = [other for other in self._rooms if other is not room]
            taken = min(capacity, left)
            fitting = next(g for g in grids if g.capacity >= taken)
            self._place(room, lot, self._shaped(fitting, taken, lot), taken)
            left -= taken
        return moved

    def _shaped(self, grid: Grid, count: int, lot: Lot) -> Grid:
        """With rows of even length, so that no piece is left in a row alone."""
        rows = grid.rows if self._strategy.tall_blocks else ceil(count / grid.columns)
        together = lot.batch.together
        return grid._replace(columns=min(ceil(count / rows / together) * together, grid.columns))

    def _frame(self, lot: Lot, host_height: float) -> Box:
        """The room for blocks on a new sheet."""
        area, edge = printable(self._options), max(self._options.bleed, 1.0) + MARK_ROOM - 0.5
        height = area.height - 2 * edge - FOOTER
        beside = edge + (FOOTER if host_height > height else 0.0)  # The footer then runs up the side.
        width = area.width / 2 - GUTTER - beside if lot.side == "fold" else area.width - 2 * beside
        return Box(0.0, 0.0, width, height)

    def _place(self, room: FreeRoom, lot: Lot, grid: Grid, count: int) -> None:
        width, height = grid.extent(count)
        room.plan.blocks.append(SheetBlock(lot, grid, count, room.box._replace(width=width, height=height)))
        in_last_row = count % grid.columns
        if grid.pattern or in_last_row in (0, count):
            self._keep(room.plan, self._split(room.box, width, height))
            return
        # A short last row leaves room beside it, which the cut along its top sets free.
        above = grid.extent(count - in_last_row)[1]
        beside, lower = self._split(room.box, width, above)
        rest = self._split(lower, grid.extent(in_last_row)[0], height - above - self._apart)
        self._keep(room.plan, (beside, *rest))

    def _split(self, room: Box, width: float, height: float) -> tuple[Box, Box]:
        """The room to the right of a block, and the room below it."""
        right, below = room.inset(0, 0, 0, width + self._apart), room.inset(height + self._apart, 0, 0, 0)
        first_cut = self._strategy.first_cut
        if first_cut == "upright" or (first_cut == "largest" and _area(right) > _area(below)):
            return right, below._replace(width=min(width, room.width))
        return right._replace(height=min(height, room.height)), below

    def _keep(self, plan: SheetPlan, boxes: Sequence[Box]) -> None:
        self._rooms += [FreeRoom(plan, box) for box in boxes if min(box.width, box.height) >= 3]
        if len(self._rooms) > MOST_ROOMS:
            self._rooms = sorted(self._rooms, key=lambda room: -_area(room.box))[:MOST_ROOMS]
