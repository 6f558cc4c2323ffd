"""grid: equal cells, filled row by row."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import ceil, sqrt

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.base_elements import Container
from pnp.model.diagnostics import Problem
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed


@keyed
class GridElement(Container):
    """`counts` are its columns and rows, given or worked out."""

    columns: int | None = key("count", "cells in a row", default=None)
    rows: int | None = key("count", "cells in a column", default=None)
    gap: float = key("mm", "room between cells", default=0.0)
    counts: tuple[int, int] = (1, 1)

    def prepare(self, assets: Assets) -> Element:
        count = max(len(self.children), 1)
        columns = self.columns or ceil(count / self.rows if self.rows else sqrt(count))
        rows = self.rows or ceil(count / columns)
        if count > columns * rows:
            message = f"a grid of {columns} × {rows} cannot hold {count} elements"
            raise Problem("overflow", message, "leave out rows:, and it grows as needed")
        return self.replace(counts=(columns, rows))

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        room = (other + self.gap) / self.counts[1 - axis] - self.gap
        sizes = [layouter.natural_size(child, axis, room, scale) for child in self.children]
        largest = max((size for size in sizes if size is not None), default=None)
        return None if largest is None else (largest + self.gap) * self.counts[axis] - self.gap

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        columns, rows = self.counts
        spots = ((column, row) for row in range(rows) for column in range(columns))
        cells = (grid_cell(box, columns, rows, self.gap, *spot) for spot in spots)
        return draw_in_cells(layouter, self.children, cells, surface)


def grid_cell(box: Box, columns: int, rows: int, gap: float, column: int, row: int) -> Box:
    width, height = (box.width + gap) / columns, (box.height + gap) / rows
    return Box(box.x + column * width, box.y + row * height, width - gap, height - gap)


def draw_in_cells(
    layouter: Layouter, elements: Sequence[Element], cells: Iterable[Box], surface: Surface
) -> list[Primitive]:
    return [
        part
        for element, cell in zip(elements, cells, strict=False)
        for part in layouter.draw(element, layouter.place(element, cell, surface.scale, 0.5), surface)
    ]
