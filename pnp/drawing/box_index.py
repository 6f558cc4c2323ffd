"""Finds the boxes near a place without going through all of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Generic, TypeVar

from pnp.drawing.geometry import Box

T = TypeVar("T")
FEW = 40  # Up to this many entries, going through all of them is quicker.
MOST_CELLS = 64  # An entry that covers more, such as a background, is near everything.


class BoxIndex(Generic[T]):
    """A grid over `area`, with about one cell for each of the `expected` entries."""

    def __init__(self, area: Box, expected: int) -> None:
        self._area, self._side = area, isqrt(expected) if expected > FEW else 0
        self._entries: list[T] = []
        self._cells: dict[tuple[int, int], list[int]] = {}
        self._everywhere: list[int] = []

    def add(self, box: Box, entry: T) -> None:
        if self._side:
            columns, rows = self._ranges(box)
            if len(columns) * len(rows) > MOST_CELLS:
                self._everywhere.append(len(self._entries))
            else:
                for cell in _cells(columns, rows):
                    self._cells.setdefault(cell, []).append(len(self._entries))
        self._entries.append(entry)

    def near(self, box: Box) -> Sequence[T]:
        """All entries that touch the box, and perhaps some others, in the order in which they were added."""
        if not self._side:
            return self._entries
        found = set(self._everywhere)
        for cell in _cells(*self._ranges(box)):
            found.update(self._cells.get(cell, ()))
        return [self._entries[number] for number in sorted(found)]

    def _ranges(self, box: Box) -> tuple[range, range]:
        area = self._area
        across = self._range(box.x - area.x, box.right - area.x, area.width)
        return across, self._range(box.y - area.y, box.bottom - area.y, area.height)

    def _range(self, start: float, end: float, whole: float) -> range:
        first, last = (min(max(int(at / (whole or 1) * self._side), 0), self._side) for at in (start, end))
        return range(first, last + 1)


def _cells(columns: range, rows: range) -> Iterator[tuple[int, int]]:
    return ((column, row) for column in columns for row in rows)
