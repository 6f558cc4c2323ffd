"""A tile's label, and the little map of where it goes."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise, product

from pnp.drawing.color import BLACK, Color
from pnp.drawing.geometry import Box, around, centered, into
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Group, Path, Primitive
from pnp.impose.sheet import Tile, tile_label

# Sets small text in a box; the flag asks for a heading.
Write = Callable[[str, Box, bool], list[Primitive]]
LABEL_WIDTH, MAP_WIDTH = 16.0, 30.0
SMALLEST_CELL = 0.6  # Below this size, the lines of the map would merge.
SMALLEST_NAMED_CELL = (2.4, 1.8)
OWN_CELL = Color(215, 215, 215)


def tile_caption(tile: Tile, band: Box, write: Write) -> list[Primitive]:
    """Both are turned as the tile is, so that all three read the same way up."""
    turn, parts = tile.tiling.turn, list[Primitive]()
    for room in (band._replace(width=LABEL_WIDTH), band._replace(x=band.x + LABEL_WIDTH, width=MAP_WIDTH)):
        box = Box(0.0, 0.0, *(room[:1:-1] if turn else room[2:]))
        line = centered(box.center, box.width, 9.0)
        drawn = tile_map(tile, box, write) if parts else write(tile.label, line, True)
        parts.append(Group(tuple(drawn), into(room, box.width, box.height, turn)))
    return parts


def tile_map(tile: Tile, box: Box, write: Write) -> list[Primitive]:
    """The whole piece in small, with this tile shaded, and each tile's label where there is room."""
    whole, seams = tile.tiling.whole, tile.tiling.seams
    frame = box.fitting(whole.width, whole.height)
    scale = frame.width / whole.width
    xs = [frame.x + x * scale for x in (0.0, *seams.x, whole.width)]
    ys = [frame.y + y * scale for y in (0.0, *seams.y, whole.height)]
    narrowest, lowest = (min(end - start for start, end in pairwise(edges)) for edges in (xs, ys))

    def cell(row: int, column: int) -> Box:
        return around([(xs[column], ys[row]), (xs[column + 1], ys[row + 1])])

    outline, names = rectangle(frame), list[Primitive]()
    for x in xs[1:-1] if frame.width / (len(xs) - 1) >= SMALLEST_CELL else ():
        outline += polyline([(x, frame.y), (x, frame.bottom)])
    for y in ys[1:-1] if frame.height / (len(ys) - 1) >= SMALLEST_CELL else ():
        outline += polyline([(frame.x, y), (frame.right, y)])
    if narrowest >= SMALLEST_NAMED_CELL[0] and lowest >= SMALLEST_NAMED_CELL[1]:
        for row, column in product(range(len(ys) - 1), range(len(xs) - 1)):
            room = cell(row, column)
            names += write(
                tile_label(row, column), centered(room.center, room.width - 0.3, min(lowest, 2.2)), False
            )
    own = cell(tile.row, tile.column)
    shaded = rectangle(centered(own.center, max(own.width, SMALLEST_CELL), max(own.height, SMALLEST_CELL)))
    return [Path(outline, None, BLACK, 0.15), Path(shaded, OWN_CELL if names else BLACK, BLACK, 0.35), *names]
