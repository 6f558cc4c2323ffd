"""Cards side by side in one image, as virtual tables take them."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, sqrt
from typing import NamedTuple

from PIL import Image

MOST_PIXELS = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
LEAST_CELLS = 2  # Across and down. One is said to work too, but Tabletop Simulator's makers do not say so.


class SheetGrid(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]

    @classmethod
    def largest(cls, cell: tuple[int, int]) -> SheetGrid:
        return cls(min(MOST_PIXELS // cell[0], MOST_COLUMNS), min(MOST_PIXELS // cell[1], MOST_ROWS), cell)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def cut_down(self, cards: int) -> SheetGrid:
        columns = min(max(ceil(sqrt(cards)), ceil(cards / self.rows), LEAST_CELLS), self.columns)
        return self._replace(columns=columns, rows=max(ceil(cards / columns), LEAST_CELLS))

    def pasted(self, cards: Iterable[Image.Image]) -> Image.Image:
        width, height = self.cell
        sheet = Image.new("RGB", (self.columns * width, self.rows * height), "white")
        for index, card in enumerate(cards):
            sheet.paste(card, (index % self.columns * width, index // self.columns * height))
        return sheet


def cell_size(width: float, height: float, least_across: int, per_mm: float) -> tuple[int, int]:
    scale = min(
        max(least_across / min(width, height), per_mm), MOST_PIXELS // LEAST_CELLS / max(width, height)
    )
    return max(round(width * scale), 1), max(round(height * scale), 1)
