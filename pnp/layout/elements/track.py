"""track: cells along a line, a snake, a loop or a board's edge."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate, pairwise
from math import ceil, cos, dist, pi, sin

from pnp.drawing.geometry import Box, centered
from pnp.drawing.outlines import polygon, polyline
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.element import Element, ElementType, Surface
from pnp.layout.elements.grid import draw_in_cells, grid_cell
from pnp.layout.keys import CONTAINER_KEYS
from pnp.model.diagnostics import Problem
from pnp.model.keys import Key, choice

CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
LOOP_SAMPLES = 720


def _prepare(element: Element) -> None:
    count, columns = len(element.children), element.args.get("columns")
    if element.args.get("shape") == "edge" and (
        count < 4 or count % 2 or not 2 <= (columns or 2) <= count // 2
    ):
        hint = "an edge takes an even number of cells, 4 or more, and from 2 columns to half that number"
        raise Problem("wrong-type", f"{count} cells cannot go round this edge", hint)


def _line(element: Element, box: Box, count: int, gap: float) -> list[Box]:
    down = box.height > box.width
    return [grid_cell(box, *((1, count, gap, 0, n) if down else (count, 1, gap, n, 0))) for n in range(count)]


def _snake(element: Element, box: Box, count: int, gap: float) -> list[Box]:
    columns = element.args.get("columns") or ceil((count * box.width / box.height) ** 0.5)
    spots = (divmod(index, columns) for index in range(count))
    rows = ceil(count / columns)
    return [grid_cell(box, columns, rows, gap, columns - 1 - n if row % 2 else n, row) for row, n in spots]


def _edge(element: Element, box: Box, count: int, gap: float) -> list[Box]:
    lines = count // 2 + 2  # Columns and rows together.
    columns = element.args.get("columns") or min(max(round(lines * box.width / sum(box[2:])), 2), lines - 2)
    rows = lines - columns
    xs, ys = (
        _divide(box[axis], box[2 + axis], cells, gap, element.args.get("depth"))
        for axis, cells in enumerate((columns, rows))
    )
    spots = [
        *((column, 0) for column in range(columns - 1)),
        *((columns - 1, row) for row in range(rows - 1)),
        *((column, rows - 1) for column in range(columns - 1, 0, -1)),
        *((0, row) for row in range(rows - 1, 0, -1)),
    ]
    return [Box(xs[column][0], ys[row][0], xs[column][1], ys[row][1]) for column, row in spots]


def _divide(
    start: float, whole: float, count: int, gap: float, depth: float | None
) -> list[tuple[float, float]]:
    """Each cell's start and size along one side. The two corners are `depth` long."""
    room = whole - gap * (count - 1)
    depth = depth or room / count
    sizes = [depth, *((room - 2 * depth) / (count - 2) for _ in range(count - 2)), depth]
    starts = accumulate((size + gap for size in sizes), initial=start)
    return list(zip(starts, sizes, strict=False))


def _loop(element: Element, box: Box, count: int, gap: float) -> list[Box]:
    """At equal distances round an ellipse, from its top."""
    side = element.args.get("depth") or min(
        pi * sum(box[2:]) / 2 / (count * 1.2 + pi) - gap, min(box[2:]) / 3
    )
    (x, y), rx, ry = box.center, (box.width - side) / 2, (box.height - side) / 2
    angles = (2 * pi * step / LOOP_SAMPLES for step in range(LOOP_SAMPLES + 1))
    points = [(x + rx * sin(angle), y - ry * cos(angle)) for angle in angles]
    walked = list(accumulate((dist(*pair) for pair in pairwise(points)), initial=0.0))
    return [centered(points[bisect_left(walked, walked[-1] * n / count)], side, side) for n in range(count)]


SHAPES = {"line": _line, "snake": _snake, "edge": _edge, "loop": _loop}


def _draw(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    args, shape = element.args, element.args.get("shape", "line")
    if not element.children or min(box[2:]) <= 0:
        return []
    cells = SHAPES[shape](element, box, len(element.children), args.get("gap", 0.0))
    start, ring = args.get("start", CORNERS[0]), shape in ("edge", "loop")
    flip_x, flip_y = "right" in start, "bottom" in start
    cells = [
        Box(
            box.x + box.right - c.right if flip_x else c.x,
            box.y + box.bottom - c.bottom if flip_y else c.y,
            *c[2:],
        )
        for c in cells
    ]
    if ring and (flip_x != flip_y) != (args.get("direction") == "counterclockwise"):
        cells[1:] = cells[:0:-1]
    link: list[Primitive] = []
    if args.get("link"):
        through = (polygon if ring else polyline)(cell.center for cell in cells)
        link.append(Path(through, None, args["link"], args.get("link_width", 1.0), round=True))
    return link + draw_in_cells(element, cells, surface)


TRACK = ElementType(
    Key("elements", "its cells, in order"),
    {
        **CONTAINER_KEYS,
        "shape": choice("how the cells run; a line follows the box's longer side", *SHAPES),
        "columns": Key("count", "cells across a snake or an edge"),
        "depth": Key("mm", "the thickness of an edge, or the size of a loop's cells"),
        "gap": Key("mm", "room between cells"),
        "start": choice("where the first cell is; a loop starts at its top or bottom", *CORNERS),
        "direction": choice("the way round an edge or a loop", "clockwise", "counterclockwise"),
        "link": Key("color", "draws a line from cell to cell"),
        "link_width": Key("mm", "that line's thickness"),
    },
    _draw,
    prepare=_prepare,
)
