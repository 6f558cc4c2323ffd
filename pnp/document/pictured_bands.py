"""Lists with pictures as bands: a diagram's legend, and the grid of a game's components."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from pnp.document.bands import Band, together
from pnp.document.blocks import Block, Bullets, Prose
from pnp.document.setter import Setter
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Group, Primitive

MOST_IN_COLUMNS = 20
CELL_GAP, ROW_GAP, LEGEND_GAP = 4.0, 3.5, 1.2
LEGEND_COLUMN, LEGEND_INDENT, LEGEND_DISC = 62.0, 6.5, 4.6


def pictured_bands(setter: Setter, bullets: Bullets, width: float) -> list[Band]:
    return together((_grid if bullets.first_number is None else _legend)(setter, bullets, width))


def _legend(setter: Setter, bullets: Bullets, width: float) -> list[Band]:
    """A wide one has two columns, and then stays whole, or its numbers would jump between pages."""
    count = len(bullets.entries)
    columns = 2 if width >= 2 * LEGEND_COLUMN + CELL_GAP and 3 < count <= MOST_IN_COLUMNS else 1
    rows, cell = ceil(count / columns), (width - CELL_GAP * (columns - 1)) / columns
    bands: list[Band] = []
    placed: dict[int, Group] = {}
    top = 0.0
    for row in range(rows):
        parts: list[Primitive] = []
        height = LEGEND_DISC
        for column, index in enumerate(range(row, count, rows)):
            x = column * (cell + CELL_GAP)
            box = setter.direction.box(Box(x + LEGEND_INDENT, 0.2, cell - LEGEND_INDENT, 0), width)
            text, bottom = _text(setter, bullets.entries[index], box, "start")
            disc = setter.direction.box(Box(x, 0, LEGEND_DISC, LEGEND_DISC), width)
            entry = (fitted(bullets.pictures[index], disc), *text)
            parts += entry
            placed[index] = Group(entry, moved(0, top))
            height = max(height, bottom)
        stays = columns > 1 or row in (0, rows - 2)
        bands.append(Band(height, tuple(parts), LEGEND_GAP, keep=stays and row < rows - 1))
        top += height + LEGEND_GAP
    if columns > 1 and top < setter.page_height / 2:
        # As one band, its text is read and copied in the order of its numbers, and not row by row.
        return [Band(top - LEGEND_GAP, tuple(placed[index] for index in range(count)), LEGEND_GAP)]
    return bands


def _grid(setter: Setter, bullets: Bullets, width: float) -> list[Band]:
    count, room = len(bullets.entries), bullets.pictures[0].box
    most = max(int((width + CELL_GAP) / (room.width + CELL_GAP)), 1)
    columns = ceil(count / ceil(count / most))  # Rows are filled evenly.
    cell = min((width - CELL_GAP * (columns - 1)) / columns, room.width * 1.5)
    picture_height = min(room.height * min(1.0, cell / room.width), 0.6 * setter.page_height)
    bands = []
    for first in range(0, count, columns):
        in_row = range(first, min(first + columns, count))
        left = (width - len(in_row) * (cell + CELL_GAP) + CELL_GAP) / 2
        parts: list[Primitive] = []
        height = 0.0
        for column, index in enumerate(in_row):
            box = setter.direction.box(Box(left + column * (cell + CELL_GAP), 0, cell, picture_height), width)
            text, bottom = _text(setter, bullets.entries[index], box._replace(y=box.bottom + 1.2), "center")
            parts += [fitted(bullets.pictures[index], box), *text]
            height = max(height, bottom)
        bands.append(Band(height, tuple(parts), ROW_GAP))
    return bands


def _text(setter: Setter, entry: Sequence[Block], box: Box, align: str) -> tuple[list[Primitive], float]:
    """Its parts from the box's top down, and where they end."""
    style, y = setter.style("cell")._replace(align=align), box.y
    parts: list[Primitive] = []
    for prose in entry:
        assert isinstance(prose, Prose)
        for line in setter.lines(prose, style, box.width):
            parts.append(Group(line.parts, moved(box.x, y)))
            y += line.height
    return parts, y
