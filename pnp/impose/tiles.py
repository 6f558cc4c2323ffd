"""A piece larger than the paper, as overlapping tiles."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import BLACK, WHITE
from pnp.drawing.geometry import IDENTITY, Box, Transform, centered, into, moved, turned
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.impose.grid import printable
from pnp.impose.sheet import Batch, Piece, Placement, Sheet, Tile
from pnp.model.printing import MOST_BLEED, PrintOptions
from pnp.model.shape import RECT

OVERLAP = 10.0
CAPTION = 16.0  # The band below a tile, for its label and the map.
EDGE = 4.0  # Room round a tile for its marks.
LONG_OUTLINE = 50  # A path of more steps is stored once, however many tiles show it.
SMALLEST_MAP_CELL = 0.6  # Below this size, the lines of the map would merge.

Cell = tuple[int, int]  # A tile's row and column.


class Cuts(NamedTuple):
    """How a side is divided: tile n starts at starts[n], and each is `length` long."""

    starts: Sequence[float]
    length: float

    def touching(self, low: float, high: float) -> range:
        """The tiles that show some of this stretch, if only in their bleed."""
        first = bisect_right(self.starts, low - MOST_BLEED - self.length)
        return range(first, bisect_left(self.starts, high + MOST_BLEED))


def tile_sheets(piece: Piece, batch: Batch, options: PrintOptions) -> Iterator[Sheet]:
    """Each tile runs on under the next one to its right and below, which is cut at its left and top."""
    area = printable(options).inset(EDGE, EDGE, CAPTION + EDGE, EDGE)
    whole = piece.front

    def counts(turn: int) -> tuple[int, int]:
        room = (area.height, area.width) if turn else (area.width, area.height)
        columns, rows = (
            max(ceil((size - OVERLAP) / (limit - OVERLAP) - 1e-9), 1)
            for size, limit in zip(whole.box[2:], room, strict=True)
        )
        return columns, rows

    turn = min((0, 90), key=lambda turn: counts(turn)[0] * counts(turn)[1])
    columns, rows = counts(turn)
    across, down = _cuts(whole.width, columns), _cuts(whole.height, rows)
    fronts = _by_tile(whole.children, IDENTITY, across, down)
    backs = _by_tile(piece.back.children if piece.back else (), IDENTITY, across, down)
    for row, column in product(range(rows), range(columns)):
        window = Box(across.starts[column], down.starts[row], across.length, down.length)
        behind = window._replace(x=whole.width - window.right)
        back = piece.back and _window(backs[row, columns - 1 - column], behind)
        part = Piece(_window(fronts[row, column], window), back, piece.owner)
        box = centered(area.center, *(window[:1:-1] if turn else window[2:]))
        joins = _joins(window, column < columns - 1, row < rows - 1)
        yield Sheet(
            batch.stock,
            placements=[Placement(part, box, turn, box.grown(options.bleed), RECT)],
            blocks=[[box]],
            tile=Tile(f"{_row_name(row)}{column + 1}", whole.box, columns, rows, window, turn),
            guides=[Group(tuple(joins), into(box, window.width, window.height, turn))],
        )


def _row_name(row: int) -> str:
    return chr(ord("A") + row % 26) * (row // 26 + 1)


def _cuts(side: float, count: int) -> Cuts:
    step = (side - OVERLAP) / count
    return Cuts([index * step for index in range(count)], step + OVERLAP)


def _window(parts: Sequence[Primitive], window: Box) -> Drawing:
    return Drawing(window.width, window.height, (Group(tuple(parts), moved(-window.x, -window.y)),))


def _by_tile(
    parts: Sequence[Primitive], at: Transform, across: Cuts, down: Cuts
) -> defaultdict[Cell, list[Primitive]]:
    """The parts that each tile shows, in painting order.

    Leaving out the rest keeps the file small, and a search from finding text on tiles where it does not show.
    """
    shown: defaultdict[Cell, list[Primitive]] = defaultdict(list)
    for part in parts:
        if isinstance(part, Group) and not part.effect:
            for cell, children in _by_tile(part.children, part.transform.then(at), across, down).items():
                shown[cell].append(part._replace(children=tuple(children)))
        elif bounds := bounds_of([part], exact=False):
            box = at.box(bounds)
            is_long = isinstance(part, Path) and len(part.outline) > LONG_OUTLINE
            stored = _stored_once(part, bounds) if is_long else part
            for cell in product(down.touching(box.y, box.bottom), across.touching(box.x, box.right)):
                shown[cell].append(stored)
    return shown


def _stored_once(part: Primitive, bounds: Box) -> Group:
    """As an inner drawing, which a painter writes once and then refers to."""
    return Group((_window([part], bounds),), moved(bounds.x, bounds.y))


def _joins(window: Box, right: bool, below: bool) -> Iterator[Primitive]:
    """A dashed line where the next tile's edge goes, just inside the strip that it hides."""
    x, y = window.width - OVERLAP + 0.25, window.height - OVERLAP + 0.25
    lines = []
    if right:
        lines.append([(x, -3.0), (x, window.height + 3)])
    if below:
        lines.append([(-3.0, y), (window.width + 3, y)])
    for line in lines:
        yield Path(polyline(line), None, WHITE, 0.4)
        yield Path(polyline(line), None, BLACK, 0.25, (2.0, 1.5))


def tile_map(tile: Tile, box: Box) -> list[Primitive]:
    """The whole piece in small, lying as this tile does, which is dark."""
    turning = turned(tile.turn, tile.whole.center)
    whole = turning.box(tile.whole)
    frame = box.fitting(whole.width, whole.height)._replace(x=box.x)
    at = turning.then(moved(-whole.x, -whole.y)).then(moved(frame.x, frame.y, frame.width / whole.width))
    grid, own = (at.box(part.grown(-OVERLAP / 2)) for part in (tile.whole, tile.window))
    columns, rows = (tile.rows, tile.columns) if tile.turn else (tile.columns, tile.rows)
    outline = rectangle(grid)
    if own.width >= SMALLEST_MAP_CELL:
        for x in (grid.x + column * own.width for column in range(1, columns)):
            outline += polyline([(x, grid.y), (x, grid.bottom)])
    if own.height >= SMALLEST_MAP_CELL:
        for y in (grid.y + row * own.height for row in range(1, rows)):
            outline += polyline([(grid.x, y), (grid.right, y)])
    dark = centered(own.center, max(own.width, SMALLEST_MAP_CELL), max(own.height, SMALLEST_MAP_CELL))
    return [Path(outline, None, BLACK, 0.15), Path(rectangle(dark), BLACK, BLACK, 0.15)]
