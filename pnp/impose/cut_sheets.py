"""Pieces onto sheets. Small batches share a sheet, and each back lies behind its front."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from pnp.drawing.geometry import Box, around, moved
from pnp.drawing.primitives import Group
from pnp.impose.grid import GUTTER, best_grid
from pnp.impose.packing import Lot, SheetBlock, SheetPlan, pack
from pnp.impose.precut import precut_sheets
from pnp.impose.sheet import Batch, LabelSheet, Piece, Placement, Sheet
from pnp.impose.tiles import tile_area, tile_sheets
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.printing import PrintOptions

STOCK_ORDER = ("paper", "label", "card")
HEADROOM = 4.0  # Above the bleed, on a sheet that is not full.


def impose(batches: Iterable[Batch], options: PrintOptions) -> list[Sheet]:
    """Sheets grouped by stock: all that have one side, then all that have two."""
    merged = _merged(batches)
    fronts = _plain_sheets([batch for batch in merged if not batch.labels], options)
    fronts += _label_sheets([batch for batch in merged if batch.labels], options)
    fronts.sort(key=lambda s: (s.side == "front", STOCK_ORDER.index(s.stock), s.side, bool(s.labels)))
    sheets: list[Sheet] = []
    for sheet in fronts:
        if sheet.side == "fold":
            sheet.placements += [_mirrored(placement, options) for placement in sheet.placements]
        sheets += [sheet, _reverse(sheet, options)] if sheet.side == "front" else [sheet]
    _check_length(len(sheets))
    return sheets


def _check_length(pages: int) -> None:
    if pages > limits.PAGES:
        hint = "lower the counts, or check the sizes of the pieces"
        raise Problem("limit", f"the kit has over {limits.PAGES:,} pages of pieces", hint)


def _merged(batches: Iterable[Batch]) -> list[Batch]:
    """Batches that can share a grid, as one."""
    alike: defaultdict[tuple[Batch, Box, bool], list[Piece]] = defaultdict(list)
    for batch in batches:
        first = batch.pieces[0]
        alike[batch._replace(pieces=()), first.front.box, bool(first.back)] += batch.pieces
    return [batch._replace(pieces=pieces) for (batch, _, _), pieces in alike.items()]


def _label_sheets(batches: Sequence[Batch], options: PrintOptions) -> Iterator[Sheet]:
    alike: defaultdict[tuple[LabelSheet | None, str], list[Batch]] = defaultdict(list)
    for batch in batches:
        alike[batch.labels, batch.stock].append(batch)
    for group in alike.values():
        for sheet in precut_sheets(group, options):
            sheet.side = "front" if any(placement.piece.back for placement in sheet.placements) else ""
            yield sheet


def _plain_sheets(batches: Sequence[Batch], options: PrintOptions) -> list[Sheet]:
    by_stock: defaultdict[str, list[Lot]] = defaultdict(list)
    pages = 0
    for order, batch in enumerate(batches):
        side = "front" if batch.pieces[0].back else ""
        if side and options.backs == "fold" and best_grid(batch, options, folded=True):
            side = "fold"
        grid, tiles = best_grid(batch, options, side == "fold"), list[Sheet]()
        if grid:
            pages += len(batch.pieces) // grid.capacity
        else:
            for piece in batch.pieces:
                tiles += tile_sheets(piece, batch, options)
                _check_length(pages + len(tiles))
        pages += len(tiles)
        _check_length(pages)
        by_stock[batch.stock].append(Lot(order, batch, side, grid, tiles))
    plans = [plan for lots in by_stock.values() for plan in pack(lots, options)]
    # Pieces are dealt in the order of the pages, so that a deck reads through.
    plans.sort(key=lambda plan: (plan.host.side == "front", plan.host.order))
    waiting = {order: iter(batch.pieces) for order, batch in enumerate(batches)}
    return [_sheet(plan, waiting, options) for plan in plans]


def _sheet(plan: SheetPlan, waiting: Mapping[int, Iterator[Piece]], options: PrintOptions) -> Sheet:
    sheet = Sheet(plan.host.batch.stock, plan.host.side, groups=len(plan.blocks) + bool(plan.tile))
    left, top = _corner(plan, options)
    if plan.tile:
        (own,) = plan.tile.placements
        box = own.box._replace(x=left, y=top)
        sheet.placements.append(own._replace(box=box, reach=box.grown(options.bleed)))
        sheet.blocks.append([box])
        sheet.guides.append(Group(tuple(plan.tile.guides), moved(left - own.box.x, top - own.box.y)))
        sheet.tile = plan.tile.tile
    for block in sorted(plan.blocks, key=lambda block: block.lot.order):
        pieces = list(islice(waiting[block.lot.order], block.pieces))
        _place_block(sheet, pieces, block, (left + block.box.x, top + block.box.y), options)
    return sheet


def _corner(plan: SheetPlan, options: PrintOptions) -> tuple[float, float]:
    """Where the sheet's contents begin, so that they are centred, or lie along the fold."""
    boxes = [block.box for block in plan.blocks]
    if plan.tile:
        boxes.append(plan.tile.placements[0].box._replace(x=0.0, y=0.0))
    _, _, width, height = around(corner for box in boxes for corner in box.corners)
    if plan.tile:
        x, y = tile_area(options).center
        return x - width / 2, y - height / 2
    middle, top = options.page[0] / 2, (options.page[1] - height) / 2
    grid, count = plan.blocks[0].grid, plan.blocks[0].pieces
    if len(boxes) == 1:  # A last page lines up with the full ones.
        width = grid.extent(grid.capacity)[0]
    if len(boxes) > 1 or count <= grid.capacity - grid.columns:  # Leave the rest of the paper in one piece.
        top = min(top, options.margin + options.bleed + HEADROOM)
    return middle - GUTTER - width if plan.host.side == "fold" else middle - width / 2, top


def _place_block(
    sheet: Sheet,
    pieces: Sequence[Piece],
    block: SheetBlock,
    corner: tuple[float, float],
    options: PrintOptions,
) -> None:
    grid, shape = block.grid, block.lot.batch.shape
    inner = options.bleed if grid.pattern else min(options.bleed, grid.gap / 2)
    outer = options.bleed if shape.name == "rect" else inner
    lattice = len(sheet.placements) + 1 if grid.pattern else 0
    boxes = []
    for index, piece in enumerate(pieces):
        row, column = divmod(index, grid.columns)
        cell, turn = grid.cell(index)
        box = cell._replace(x=corner[0] + cell.x, y=corner[1] + cell.y)
        right = column < grid.columns - 1 and index + 1 < len(pieces)
        neighbours = (row > 0, right, index + grid.columns < len(pieces), column > 0)
        reach = box.inset(*(-inner if near else -outer for near in neighbours))
        if sheet.side == "fold":
            reach = reach._replace(width=min(reach.right, options.page[0] / 2) - reach.x)
        sheet.placements.append(Placement(piece, box, turn, reach, shape, lattice=lattice))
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
    backs = [_mirrored(placement, options) for placement in front.placements if placement.piece.back]
    if options.flip == "short":
        backs = [_half_turned(placement, options) for placement in backs]
    labels = front.labels
    if labels:  # The footer must miss them on this side too.
        whole, (width, height) = labels.whole, options.page
        turned_over = {"y": height - whole.bottom} if options.flip == "short" else {"x": width - whole.right}
        labels = labels._replace(first=labels.first._replace(**turned_over))
    return Sheet(front.stock, "back", backs, labels=labels)
