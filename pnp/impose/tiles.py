"""A piece larger than the paper, as overlapping tiles."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from pnp.drawing.color import BLACK, WHITE
from pnp.drawing.geometry import STILL, Box, Transform, centered, into, moved, turned
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Path, Primitive
from pnp.impose.grid import printable
from pnp.impose.sheet import Batch, Piece, Placement, Sheet, Tile
from pnp.model.printing import MOST_BLEED, PrintOptions

OVERLAP = 10.0
CAPTION = 16.0  # The band below a tile, for its label and the map.
EDGE = 4.0  # Room round a tile for its marks.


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
    step_x, step_y = (whole.width - OVERLAP) / columns, (whole.height - OVERLAP) / rows
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    windows = [
        Box(column * step_x, row * step_y, step_x + OVERLAP, step_y + OVERLAP) for row, column in cells
    ]
    for (row, column), window in zip(cells, windows, strict=True):
        behind = window._replace(x=whole.width - window.right)
        part = Piece(_window(whole, window), piece.back and _window(piece.back, behind), piece.owner)
        box = centered(area.center, *(window[:1:-1] if turn else window[2:]))
        joins = _joins(window, column < columns - 1, row < rows - 1)
        yield Sheet(
            batch.stock,
            placements=[Placement(part, box, turn, box.grown(options.bleed), "rect")],
            blocks=[[box]],
            tile=Tile(f"{_row_name(row)}{column + 1}", whole, windows, window, turn),
            guides=[Group(tuple(joins), into(box, window.width, window.height, turn))],
        )


def _row_name(row: int) -> str:
    return chr(ord("A") + row % 26) * (row // 26 + 1)


def _window(whole: Drawing, window: Box) -> Drawing:
    shown = _near(whole.children, STILL, window.grown(MOST_BLEED))
    return Drawing(window.width, window.height, (Group(shown, moved(-window.x, -window.y)),))


def _near(parts: tuple[Primitive, ...], at: Transform, window: Box) -> tuple[Primitive, ...]:
    """Without the text of other tiles, which a search would find though it does not show."""
    return tuple(
        part._replace(children=_near(part.children, part.transform.then(at), window))
        if type(part) is Group
        else part
        for part in parts
        if type(part) is not GlyphRun or min(at.box(part.ink.grown(part.size)).shared(window)[2:]) > 0
    )


def _joins(window: Box, right: bool, below: bool) -> Iterator[Primitive]:
    """A dashed line where the next tile's edge goes, just inside the strip that it hides."""
    x, y = window.width - OVERLAP + 0.25, window.height - OVERLAP + 0.25
    lines = [[(x, -3.0), (x, window.height + 3)]] * right + [[(-3.0, y), (window.width + 3, y)]] * below
    for line in lines:
        yield Path(polyline(line), None, WHITE, 0.4)
        yield Path(polyline(line), None, BLACK, 0.25, (2.0, 1.5))


def tile_map(tile: Tile, box: Box) -> list[Primitive]:
    """The whole piece in small, lying as this tile does, which is dark."""
    turning = turned(tile.turn, tile.whole.box.center)
    whole = turning.box(tile.whole.box)
    frame = box.fitting(whole.width, whole.height)._replace(x=box.x)
    at = turning.then(moved(-whole.x, -whole.y)).then(moved(frame.x, frame.y, frame.width / whole.width))
    cells = [(at.box(window.inset(*[OVERLAP / 2] * 4)), window == tile.window) for window in tile.windows]
    return [Path(rectangle(cell), BLACK if own else None, BLACK, 0.15) for cell, own in cells]
