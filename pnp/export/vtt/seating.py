"""Fits the middle and the seats' areas on a table of 1600 by 1000 pixels, which nobody can zoom."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point, moved
from pnp.export.table.packing import TableBlock, packed
from pnp.export.table.props import Prop

TABLE = Box(0, 0, 1600, 1000)
PLAY = Box(14, 14, 1572, 838)  # Above the hand.
HAND_BOX = Box(14, 862, 1440, 130)
SEAT_WIDTH, SEAT_HEIGHT, BELOW_SEAT, BETWEEN_AREAS = 150, 26, 10, 18
BETWEEN_BLOCKS = 8.0  # In mm.
LARGEST_SCALE = 2.2  # Pixels to the millimetre.
SHAPES = (0.5, 0.8, 1.1, 1.5, 2.0, 2.8, 4.0, 7.0)


class Seating(NamedTuple):
    scale: float
    props: list[Prop]  # Their centres are in mm from the table's top left.
    seats: list[Box]  # Each seat's area in pixels, with the seat at its top.


class _Arrangement(NamedTuple):
    """The seats stand in one or two lines: rows below and above the middle, or columns beside it."""

    middle: TableBlock
    areas: Sequence[TableBlock]
    in_rows: bool
    lines: int

    @property
    def in_a_line(self) -> int:
        return ceil(len(self.areas) / self.lines)

    def cell(self, scale: float) -> Point:
        width = max(SEAT_WIDTH, *(area.width * scale for area in self.areas))
        return width, SEAT_HEIGHT + BELOW_SEAT + max(area.height for area in self.areas) * scale

    def fits(self, scale: float) -> bool:
        width, height = (side + BETWEEN_AREAS for side in self.cell(scale))
        across, down = self.middle.width * scale, self.middle.height * scale
        if self.in_rows:
            across, down = max(across, self.in_a_line * width - BETWEEN_AREAS), down + self.lines * height
        else:
            across, down = across + self.lines * width, max(down, self.in_a_line * height - BETWEEN_AREAS)
        return across <= PLAY.width and down <= PLAY.height

    def largest_scale(self) -> float:
        low, high = 0.0, LARGEST_SCALE
        for _ in range(16):
            halfway = (low + high) / 2
            low, high = (halfway, high) if self.fits(halfway) else (low, halfway)
        return low


def seated(blocks: Sequence[Sequence[TableBlock]]) -> Seating:
    """Of the ways to arrange the middle's blocks and each seat's, the one that shows pieces largest."""
    middles = [packed(blocks[0], BETWEEN_BLOCKS, shape) for shape in SHAPES]
    areas = [[packed(own, BETWEEN_BLOCKS, shape) for own in blocks[1:]] for shape in SHAPES]
    ways = product(middles, areas, (True, False), (1, 2) if blocks[2:] else (1,))
    best = max((_Arrangement(*way) for way in ways), key=_merit)
    scale = best.largest_scale()
    seats, (width, height) = list(_seat_boxes(best, scale)), best.cell(scale)
    x, y = PLAY.center
    if best.lines == 1:
        x, y = (x, y - height / 2) if best.in_rows else (x - width / 2, y)
    props = best.middle.place(moved(x / scale - best.middle.width / 2, y / scale - best.middle.height / 2))
    for area, box in zip(best.areas, seats, strict=True):
        top = box.y + SEAT_HEIGHT + BELOW_SEAT
        props += area.place(moved(box.center[0] / scale - area.width / 2, top / scale))
    return Seating(scale, props, seats)


def _merit(way: _Arrangement) -> tuple[float, bool, float]:
    """Among ways that are about as large, seats in rows, and then a middle of the table's own shape."""
    unlike = abs(way.middle.width - way.middle.height * PLAY.width / PLAY.height)
    return float(f"{way.largest_scale():.3g}"), way.in_rows, -unlike


def _seat_boxes(way: _Arrangement, scale: float) -> Iterator[Box]:
    """Clockwise, from the bottom right or the top right."""
    width, height = way.cell(scale)
    for index in range(len(way.areas)):
        line, place = divmod(index, way.in_a_line)
        count = len(way.areas) - way.in_a_line if line else way.in_a_line
        share = (place + 0.5) / count
        if way.in_rows:
            x = PLAY.x + PLAY.width * (share if line else 1 - share) - width / 2
            yield Box(x, PLAY.y if line else PLAY.bottom - height, width, height)
        else:
            y = PLAY.y + PLAY.height * (1 - share if line else share) - height / 2
            yield Box(PLAY.x if line else PLAY.right - width, y, width, height)
