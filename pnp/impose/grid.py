"""The grid that fits the most pieces of one size on a page."""

from __future__ import annotations

from math import ceil, floor
from typing import NamedTuple

from pnp.drawing.geometry import Box
from pnp.impose.sheet import FOOTER, Batch
from pnp.model.printing import PrintOptions

GUTTER = 3.0  # From a fold line to the pieces.
PUNCH_GAP = 3.0  # Between pieces that are not cut with straight lines.
MARK_ROOM = 3.0
SMALL = 30.0  # Tokens and stickers: quickest to cut with no gap at all.
LEAST_MARK_ROOM = 1.3  # The shortest mark that can be seen. Nine poker cards on Letter paper leave just this.
STEP_SHARES = {"hex": (1.0, 0.75), "triangle": (0.5, 1.0)}  # Of a piece's width and height.


class Grid(NamedTuple):
    columns: int
    rows: int
    width: float  # Of a cell, after turning.
    height: float
    gap: float
    turn: int
    pattern: str = ""  # "hex" or "triangle", where such pieces lie edge to edge.

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def steps(self) -> tuple[float, float]:
        """From one column to the next, and from one row to the next."""
        across, down = STEP_SHARES.get(self.pattern, (1.0, 1.0))
        return self.width * across + self.gap, self.height * down + self.gap

    def cell(self, index: int) -> tuple[Box, int]:
        """A piece's box, from the block's top left corner, and its turn."""
        (row, column), (across, down) = divmod(index, self.columns), self.steps
        indent = self.width / 2 if self.pattern == "hex" and row % 2 else 0.0
        turn = 180 if self.pattern == "triangle" and (row + column) % 2 else self.turn
        return Box(indent + column * across, row * down, self.width, self.height), turn

    def extent(self, count: int) -> tuple[float, float]:
        """The width and height of a block of so many pieces."""
        row_ends = (min(count, self.columns) - 1, min(count, 2 * self.columns) - 1)
        return max(self.cell(index)[0].right for index in row_ends), self.cell(count - 1)[0].bottom


def printable(options: PrintOptions) -> Box:
    return Box(0.0, 0.0, *options.page).grown(-options.margin)


def best_grid(batch: Batch, options: PrintOptions, folded: bool) -> Grid | None:
    """The most pieces that leave room for their marks; then room for bleed between them; then upright."""
    area = printable(options)
    width, sides = (area.width / 2 - GUTTER, 1) if folded else (area.width, 2)
    smallest, count = min(batch.pieces[0].front.box[2:]), len(batch.pieces)
    is_rect = batch.shape.name == "rect"
    gap = (
        0.0
        if batch.shares_cuts
        else options.gap
        if options.gap is not None
        else 0.0
        if is_rect
        else PUNCH_GAP
    )

    def grids_within(across: float, down: float) -> list[Grid]:
        """The grid is centred, so what it keeps clear costs both sides."""
        return grids_in((width - sides * across, area.height - 2 * down), batch, gap)

    grids: list[Grid] = []
    for marks in (LEAST_MARK_ROOM, 0.0) if is_rect or batch.shares_cuts else (0.0,):
        with_footer = zip(
            grids_within(marks, marks + FOOTER), grids_within(marks + FOOTER, marks), strict=True
        )
        grids = grids or [grid for pair in with_footer for grid in pair if grid.capacity]
    grids = grids or [grid for grid in grids_within(0.0, 0.0) if grid.capacity]
    if not grids:
        return None
    best = max(grids, key=lambda grid: grid.capacity) if count > 1 else grids[0]
    edge = options.bleed + MARK_ROOM
    if options.gap is None and is_rect and smallest > SMALL and not batch.shares_cuts:
        room = (width - sides * edge, area.height - 2 * (edge + FOOTER))
        roomy = _filled(room, batch, 2 * options.bleed, best.turn)
        if roomy.capacity >= best.capacity:
            return roomy
    # Room for bleed and marks round the block is taken where it costs no page.
    pages = ceil(count / best.capacity) if smallest <= SMALL else 1
    return next((grid for grid in grids_within(edge, edge + FOOTER) if grid.capacity * pages >= count), best)


def grids_in(room: tuple[float, float], batch: Batch, gap: float) -> list[Grid]:
    """One for each way that the pieces may be turned, upright first."""
    turns = [0, 90]
    if pattern := _pattern(batch):  # Its rows need the points at the top.
        front = batch.pieces[0].front
        turns = [90 if pattern == "hex" and front.width > front.height else 0]
    return [_filled(room, batch, gap, turn) for turn in turns]


def _pattern(batch: Batch) -> str:
    return batch.shape.name if batch.shares_cuts and batch.shape.name in STEP_SHARES else ""


def _filled(room: tuple[float, float], batch: Batch, gap: float, turn: int) -> Grid:
    front = batch.pieces[0].front
    width, height = (front.height, front.width) if turn else (front.width, front.height)
    grid = Grid(0, 0, width, height, gap, turn, _pattern(batch))
    across, down = grid.steps
    rows = max(floor((room[1] - height + 1e-6) / down) + 1, 0)
    indent = width / 2 if grid.pattern == "hex" and rows > 1 else 0.0
    columns = max(floor((room[0] - indent - width + 1e-6) / across) + 1, 0)
    if columns >= batch.together:
        columns -= columns % batch.together
    return grid._replace(columns=columns, rows=rows)
