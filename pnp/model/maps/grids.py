"""The geometry of hex and square grids. Lengths are in cells: neighbours' centres are 1 apart."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

Spot = tuple[int, int]  # q and r. On a square grid they are the column and the row.
Corner = tuple[int, int]  # In whole steps of STEPS, so that the cells that share it agree exactly.

SHAPES = ("pointy", "flat", "square")
SHIFTS = ("even", "odd")
# Each side with the way to the neighbour behind it. Side n runs clockwise from corner n to the next.
SIDES = {
    "pointy": {"ne": (1, -1), "e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1)},
    "flat": {"n": (0, -1), "ne": (1, -1), "se": (1, 0), "s": (0, 1), "sw": (-1, 1), "nw": (-1, 0)},
    "square": {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)},
}
CORNERS = {
    "pointy": ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)),
    "flat": ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)),
    "square": ((-1, -1), (1, -1), (1, 1), (-1, 1)),
}
STEPS = {"pointy": (0.5, sqrt(3) / 6), "flat": (sqrt(3) / 6, 0.5), "square": (0.5, 0.5)}
DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


class MapGrid(NamedTuple):
    shape: str = "pointy"
    shifted: str = "even"  # The rows of pointy hexes that stand further right, or columns of flat ones lower.
    diagonals: bool = False  # Squares that share only a corner are neighbours too.

    def spot_at(self, column: int, row: int) -> Spot:
        if self.shape == "pointy":
            return column - self._slant(row), row
        return column, (row - self._slant(column) if self.shape == "flat" else row)

    def column_and_row(self, spot: Spot) -> tuple[int, int]:
        q, r = spot
        if self.shape == "pointy":
            return q + self._slant(r), r
        return q, (r + self._slant(q) if self.shape == "flat" else r)

    def _slant(self, line: int) -> int:
        return (line + 1) // 2 if self.shifted == "even" else line // 2

    def across_sides(self, spot: Spot) -> list[Spot]:
        return [(spot[0] + q, spot[1] + r) for q, r in SIDES[self.shape].values()]

    def neighbors(self, spot: Spot) -> list[Spot]:
        corners = [(spot[0] + q, spot[1] + r) for q, r in DIAGONALS] if self.diagonals else []
        return self.across_sides(spot) + corners

    def middle(self, spot: Spot) -> Corner:
        q, r = spot
        if self.shape == "pointy":
            return 2 * q + r, 3 * r
        return (3 * q, 2 * r + q) if self.shape == "flat" else (2 * q, 2 * r)

    def corners(self, spot: Spot) -> list[Corner]:
        x, y = self.middle(spot)
        return [(x + across, y + down) for across, down in CORNERS[self.shape]]

    def edges(self, spot: Spot) -> list[tuple[Corner, Corner]]:
        corners = self.corners(spot)
        return list(zip(corners, [*corners[1:], corners[0]], strict=True))

    def point(self, corner: Corner) -> tuple[float, float]:
        across, down = STEPS[self.shape]
        return corner[0] * across, corner[1] * down

    def center(self, spot: Spot) -> tuple[float, float]:
        return self.point(self.middle(spot))
