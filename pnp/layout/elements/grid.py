"""grid: equal cells, filled row by row."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, sqrt

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.boxes import draw, natural, placed
from pnp.layout.element import Element, ElementType, Surface
from pnp.layout.elements.group import CHILDREN
from pnp.layout.keys import CONTAINER_KEYS
from pnp.model.diagnostics import Problem
from pnp.model.keys import Key


def grid_cell(box: Box, columns: int, rows: int, gap: float, column: int, row: int) -> Box:
    width, height = (box.width + gap) / columns, (box.height + gap) / rows
    return Box(box.x + column * width, box.y + row * height, width - gap, height - gap)


def draw_in_cells(element: Element, cells: Iterable[Box], surface: Surface) -> list[Primitive]:
    return [
        part
        for child, cell in zip(element.children, cells, strict=False)
        for part in draw(child, placed(child, cell, surface.scale, (0.5, 0.5)), surface)
    ]


def _prepare(element: Element) -> None:
    count, args = max(len(element.children), 1), element.args
    columns = args.get("columns") or ceil(count / args["rows"] if "rows" in args else sqrt(count))
    rows = args.get("rows") or ceil(count / columns)
    if count > columns * rows:
        message = f"a grid of {columns} × {rows} cannot hold {count} elements"
        raise Problem("overflow", message, "leave out rows:, and it grows as needed")
    element.content = columns, rows


def _measure(element: Element, axis: int, other: float, scale: float) -> float | None:
    counts, gap = element.content, element.args.get("gap", 0.0)
    sizes = [
        natural(child, axis, (other + gap) / counts[1 - axis] - gap, scale) for child in element.children
    ]
    largest = max((size for size in sizes if size is not None), default=None)
    return None if largest is None else float((largest + gap) * counts[axis] - gap)


def _draw(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    (columns, rows), gap = element.content, element.args.get("gap", 0.0)
    cells = (
        grid_cell(box, columns, rows, gap, column, row) for row in range(rows) for column in range(columns)
    )
    return draw_in_cells(element, cells, surface)


GRID = ElementType(
    CHILDREN,
    {
        **CONTAINER_KEYS,
        "columns": Key("count", "cells in a row"),
        "rows": Key("count", "cells in a column"),
        "gap": Key("mm", "room between cells"),
    },
    _draw,
    _measure,
    _prepare,
)
