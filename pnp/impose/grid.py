"""The grid that fits the most pieces of one size on a page."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Box
from pnp.impose.sheet import FOOTER, Batch
from pnp.model.printing import PrintOptions

GUTTER = 3.0  # From a fold line to the pieces.
PUNCH_GAP = 3.0  # Between pieces that are not cut with straight lines.
MARK_ROOM = 3.0
SMALL = 30.0  # Tokens and stickers: quickest to cut with no gap at all.


class Grid(NamedTuple):
    columns: int
    rows: int
    width: float  # Of a cell, after turning.
    height: float
    gap: float
    turn: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def extent(self, rows: int) -> tuple[float, float]:
        return self.columns * (self.width + self.gap) - self.gap, rows * (self.height + self.gap) - self.gap


def printable(options: PrintOptions) -> Box:
    return Box(0.0, 0.0, *options.page).grown(-options.margin)


def best_grid(batch: Batch, options: PrintOptions, folded: bool) -> Grid | None:
    """The piece count wins; then room for bleed between pieces; then standing upright."""
    area = printable(options)
    width = area.width / 2 - GUTTER if folded else area.width
    size = batch.pieces[0].front.width, batch.pieces[0].front.height
    gap = options.gap if options.gap is not None else 0.0 if batch.shape.name == "rect" else PUNCH_GAP
    side_band = FOOTER if folded else 2 * FOOTER  # The grid is centred, so a band costs both sides.
    rooms = [(width, area.height - 2 * FOOTER), (width - side_band, area.height)]
    grids = [_filled(room, size, gap, turn, batch) for turn in (0, 90) for room in rooms]
    if not any(grid.capacity for grid in grids):
        grids = [_filled((width, area.height), size, gap, turn, batch) for turn in (0, 90)]
    best = max(grids, key=lambda grid: grid.capacity if len(batch.pieces) > 1 else bool(grid.capacity))
    if not best.capacity:
        return None
    edge, count = 2 * (options.bleed + MARK_ROOM), len(batch.pieces)
    room = (width - edge / (1 + folded), area.height - edge - 2 * FOOTER)
    if options.gap is None and batch.shape.name == "rect" and min(size) > SMALL:
        roomy = _filled(room, size, 2 * options.bleed, best.turn, batch)
        if roomy.capacity >= best.capacity:
            return roomy
    # Room for bleed and marks round the block is taken where it costs no page.
    pages = ceil(count / best.capacity) if min(size) <= SMALL else 1
    framed = (_filled(room, size, gap, turn, batch) for turn in (0, 90))
    return next((grid for grid in framed if grid.capacity * pages >= count), best)


def _filled(
    room: tuple[float, float], size: tuple[float, float], gap: float, turn: int, batch: Batch
) -> Grid:
    width, height = size[::-1] if turn else size
    columns, rows = (
        max(int((room[0] + gap + 1e-6) / (width + gap)), 0),
        max(int((room[1] + gap + 1e-6) / (height + gap)), 0),
    )
    if columns >= batch.together:
        columns -= columns % batch.together
    return Grid(columns, rows, width, height, gap, turn)
