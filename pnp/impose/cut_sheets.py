"""Pieces onto sheets. Small batches share a sheet, and each back lies behind its front."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from pnp.drawing.geometry import Box
from pnp.impose.grid import GUTTER, Grid, best_grid, printable
from pnp.impose.sheet import FOOTER, Batch, Piece, Placement, Sheet
from pnp.impose.tiles import tile_sheets
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.printing import PrintOptions
from pnp.model.shape import Shape

STOCK_ORDER = ("paper", "label", "card")
BETWEEN_BLOCKS = 6.0  # Besides the bleed of both.


def impose(batches: Iterable[Batch], options: PrintOptions) -> list[Sheet]:
    """Sheets grouped by stock: all that have one side, then all that have two."""

    def group_of(batch: Batch) -> tuple[bool, int, str]:
        side = "front" if batch.pieces[0].back else ""
        if side and options.backs == "fold" and best_grid(batch, options, folded=True):
            side = "fold"
        return side == "front", STOCK_ORDER.index(batch.stock), side

    sheets: list[Sheet] = []
    for (_, _, side), group in groupby(sorted(batches, key=group_of), key=group_of):
        for sheet in _fill(_merged(group), side, options):
            sheet.side = side
            if side == "fold":
                sheet.placements += [_mirrored(placement, options) for placement in sheet.placements]
            sheets += [sheet, _reverse(sheet, options)] if side == "front" else [sheet]
            _check_length(sheets)
    return sheets


def _check_length(sheets: Sequence[Sheet]) -> None:
    if len(sheets) > limits.PAGES:
        hint = "lower the counts, or check the sizes of the pieces"
        raise Problem("limit", f"the kit has over {limits.PAGES:,} pages of pieces", hint)


def _merged(batches: Iterable[Batch]) -> list[Batch]:
    """Batches that can share a grid, as one."""
    alike: dict[object, Batch] = {}
    for batch in batches:
        key = batch.pieces[0].front.box, batch.shape, batch.together, batch.may_tile
        alike[key] = batch._replace(pieces=[*alike[key].pieces, *batch.pieces]) if key in alike else batch
    return list(alike.values())


def _fill(batches: Sequence[Batch], side: str, options: PrintOptions) -> list[Sheet]:
    sheets: list[Sheet] = []
    floor = printable(options).bottom - FOOTER - options.bleed
    for batch in batches:
        grid = best_grid(batch, options, side == "fold")
        if grid is None:
            for piece in batch.pieces:
                sheets += tile_sheets(piece, batch, options)
                _check_length(sheets)
            continue
        pieces, start = batch.pieces, 0
        for sheet in [sheet for sheet in sheets if not sheet.tile]:
            top = (
                max(placement.box.bottom for placement in sheet.placements)
                + BETWEEN_BLOCKS
                + 2 * options.bleed
            )
            room = max(int((floor - top + grid.gap) / (grid.height + grid.gap)), 0) * grid.columns
            # A batch starts on a used sheet only where that saves paper.
            if room and ceil(max(len(pieces) - room, 0) / grid.capacity) < ceil(len(pieces) / grid.capacity):
                _place_block(sheet, pieces[:room], batch.shape, grid, top, side, options)
                start = room
                break
        for first in range(start, len(pieces), grid.capacity):
            sheets.append(Sheet(batch.stock))
            rows = min(ceil((len(pieces) - start) / grid.columns), grid.rows)
            top = (options.page[1] - grid.extent(rows)[1]) / 2
            if rows < grid.rows:  # Leave the rest in one piece, for others.
                top = min(top, options.margin + options.bleed + 4)
            _place_block(
                sheets[-1], pieces[first : first + grid.capacity], batch.shape, grid, top, side, options
            )
    return sheets


def _place_block(
    sheet: Sheet,
    pieces: Sequence[Piece],
    shape: Shape,
    grid: Grid,
    top: float,
    side: str,
    options: PrintOptions,
) -> None:
    middle, width = options.page[0] / 2, grid.extent(1)[0]
    left = middle - GUTTER - width if side == "fold" else middle - width / 2
    inner = min(options.bleed, grid.gap / 2)
    outer = options.bleed if shape.name == "rect" else inner
    boxes = []
    for index, piece in enumerate(pieces):
        row, column = divmod(index, grid.columns)
        box = Box(
            left + column * (grid.width + grid.gap),
            top + row * (grid.height + grid.gap),
            grid.width,
            grid.height,
        )
        right = column < grid.columns - 1 and index + 1 < len(pieces)
        neighbours = (row > 0, right, index + grid.columns < len(pieces), column > 0)
        reach = box.inset(*(-inner if near else -outer for near in neighbours))
        if side == "fold":
            reach = reach._replace(width=min(reach.right, middle) - reach.x)
        sheet.placements.append(Placement(piece, box, grid.turn, reach, shape))
        boxes.append(box)
    if shape.name == "rect":
        sheet.blocks.append(boxes)


def _mirrored(placement: Placement, options: PrintOptions) -> Placement:
    """Where the back goes when the paper turns over sideways, or folds down the middle."""
    box, reach = (part._replace(x=options.page[0] - part.right) for part in (placement.box, placement.reach))
    return placement._replace(box=box, reach=reach, turn=-placement.turn % 360, is_back=True)


def _half_turned(placement: Placement, options: PrintOptions) -> Placement:
    width, height = options.page
    box, reach = (
        part._replace(x=width - part.right, y=height - part.bottom)
        for part in (placement.box, placement.reach)
    )
    return placement._replace(box=box, reach=reach, turn=(placement.turn + 180) % 360)


def _reverse(front: Sheet, options: PrintOptions) -> Sheet:
    backs = [_mirrored(placement, options) for placement in front.placements]
    if options.flip == "short":
        backs = [_half_turned(placement, options) for placement in backs]
    return Sheet(front.stock, "back", backs)
