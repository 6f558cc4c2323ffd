"""A piece larger than the paper, as overlapping tiles."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import BLACK, WHITE
from pnp.drawing.geometry import IDENTITY, Box, Transform, around, centered, into, moved
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.impose.grid import printable
from pnp.impose.seams import NARROWEST, OVERLAP, crossed_by, obstacles_in, place_seams, tile_count
from pnp.impose.sheet import Batch, Piece, Placement, Sheet, Tile, Tiling
from pnp.model.component_printing import Seams
from pnp.model.diagnostics import Problem
from pnp.model.printing import MOST_BLEED, PrintOptions
from pnp.model.shape import RECT

CAPTION = 16.0  # The band below a tile, for its label and the map.
EDGE = 4.0  # Room round a tile for its marks.
LONG_OUTLINE = 50  # A path of more steps is stored once, however many tiles show it.

Cell = tuple[int, int]  # A tile's row and column.


class Cuts(NamedTuple):
    """How a side is divided: tile n runs from starts[n] to ends[n]."""

    starts: Sequence[float]
    ends: Sequence[float]

    def touching(self, low: float, high: float) -> range:
        """The tiles that show some of this stretch, if only in their bleed."""
        return range(bisect_right(self.ends, low - MOST_BLEED), bisect_left(self.starts, high + MOST_BLEED))


def tile_area(options: PrintOptions) -> Box:
    return printable(options).inset(EDGE, EDGE, CAPTION + EDGE, EDGE)


def plan_tiles(whole: Drawing, given: Seams, options: PrintOptions) -> Tiling:
    """The fewest sheets; then the seams that spoil least; then upright."""
    area, sides = tile_area(options), whole.box[2:]
    rooms = {0: (area.width, area.height), 90: (area.height, area.width)}
    if min(area.width, area.height) < OVERLAP + 2 * NARROWEST:
        hint = "choose a larger --paper, or a smaller --margin"
        raise Problem("too-large", "the paper's margins leave too little room for tiles", hint)
    counts = {turn: prod(map(tile_count, sides, room, given)) for turn, room in rooms.items()}
    obstacles, tilings = obstacles_in(whole), []
    for turn in [turn for turn in rooms if counts[turn] == min(counts.values())]:
        x, y = (place_seams(sides[axis], rooms[turn][axis], given[axis], obstacles, axis) for axis in (0, 1))
        crossed = (*crossed_by(x, obstacles, 0), *crossed_by(y, obstacles, 1))
        tilings.append(Tiling(whole.box, Seams(tuple(x), tuple(y)), turn, crossed))
    return min(tilings, key=lambda tiling: sum(obstacle.cost for obstacle in tiling.crossed))


def tile_sheets(piece: Piece, batch: Batch, options: PrintOptions) -> Iterator[Sheet]:
    """Each tile runs on under the next one to its right and below, which is cut at its left and top."""
    whole = piece.front
    tiling = plan_tiles(piece.in_color or whole, batch.seams, options)
    across, down, turn = _cuts(whole.width, tiling.seams.x), _cuts(whole.height, tiling.seams.y), tiling.turn
    columns, rows = len(across.starts), len(down.starts)
    mirrored = Cuts(*([whole.width - x for x in reversed(edges)] for edges in (across.ends, across.starts)))
    fronts = _by_tile(whole.children, IDENTITY, across, down)
    backs = _by_tile(piece.back.children if piece.back else (), IDENTITY, mirrored, down)
    for row, column in product(range(rows), range(columns)):
        window = around([(across.starts[column], down.starts[row]), (across.ends[column], down.ends[row])])
        behind = window._replace(x=whole.width - window.right)
        back = piece.back and _window(backs[row, columns - 1 - column], behind)
        part = Piece(_window(fronts[row, column], window), back, piece.owner)
        box = centered(tile_area(options).center, *(window[:1:-1] if turn else window[2:]))
        joins = _joins(window, column < columns - 1, row < rows - 1)
        yield Sheet(
            batch.stock,
            placements=[Placement(part, box, turn, box.grown(options.bleed), RECT)],
            blocks=[[box]],
            tile=Tile(tiling, row, column, window),
            guides=[Group(tuple(joins), into(box, window.width, window.height, turn))],
        )


def _cuts(side: float, seams: Sequence[float]) -> Cuts:
    return Cuts([0.0, *seams], [*(seam + OVERLAP for seam in seams), side])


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
