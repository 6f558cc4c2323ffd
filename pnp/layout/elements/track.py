"""track: cells along a line, a snake, a loop or a board's edge."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import ceil, cos, dist, pi, sin

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, centered
from pnp.drawing.outlines import polygon, polyline
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.base_elements import Container
from pnp.layout.elements.grid import draw_in_cells, grid_cell
from pnp.model.diagnostics import Problem
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed

CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
LOOP_SAMPLES = 720


@keyed
class TrackElement(Container):
    """Each shape gives its cells from the top left, clockwise; they are mirrored from there."""

    children: Sequence[Element] = key("elements", "its cells, in order", default=(), main=True)
    shape: str = key(
        "choice",
        "how the cells run; a line follows the box's longer side",
        default="line",
        choices=("line", "snake", "edge", "loop"),
    )
    columns: int | None = key("count", "cells across a snake or an edge", default=None)
    depth: float | None = key("mm", "the thickness of an edge, or the size of a loop's cells", default=None)
    gap: float = key("mm", "room between cells", default=0.0)
    start: str = key(
        "choice",
        "where the first cell is; a loop starts at its top or bottom",
        default="top-left",
        choices=CORNERS,
    )
    direction: str = key(
        "choice",
        "the way round an edge or a loop",
        default="clockwise",
        choices=("clockwise", "counterclockwise"),
    )
    link: Color | None = key("color", "draws a line from cell to cell", default=None)
    link_width: float = key("mm", "that line's thickness", default=1.0)

    def prepare(self, assets: Assets) -> Element:
        count = len(self.children)
        if self.shape == "edge" and (count < 4 or count % 2 or not 2 <= (self.columns or 2) <= count // 2):
            hint = "an edge takes an even number of cells, 4 or more, and from 2 columns to half that number"
            raise Problem("wrong-type", f"{count} cells cannot go round this edge", hint)
        return self

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if not self.children or min(box.width, box.height) <= 0:
            return []
        is_ring = self.shape in ("edge", "loop")
        flip_x, flip_y = "right" in self.start, "bottom" in self.start
        cells = [
            cell._replace(
                x=box.x + box.right - cell.right if flip_x else cell.x,
                y=box.y + box.bottom - cell.bottom if flip_y else cell.y,
            )
            for cell in SHAPES[self.shape](self, box, len(self.children), self.gap)
        ]
        runs_counterclockwise = flip_x != flip_y
        if is_ring and runs_counterclockwise != (self.direction == "counterclockwise"):
            cells[1:] = reversed(cells[1:])
        parts: list[Primitive] = []
        if self.link:
            through = (polygon if is_ring else polyline)(cell.center for cell in cells)
            parts.append(Path(through, None, self.link, self.link_width, round=True, origin=self.origin()))
        return parts + draw_in_cells(layouter, self.children, cells, surface)


def _line(track: TrackElement, box: Box, count: int, gap: float) -> list[Box]:
    down = box.height > box.width
    return [grid_cell(box, *((1, count, gap, 0, n) if down else (count, 1, gap, n, 0))) for n in range(count)]


def _snake(track: TrackElement, box: Box, count: int, gap: float) -> list[Box]:
    columns = track.columns or ceil((count * box.width / box.height) ** 0.5)
    spots = (divmod(index, columns) for index in range(count))
    rows = ceil(count / columns)
    return [grid_cell(box, columns, rows, gap, columns - 1 - n if row % 2 else n, row) for row, n in spots]


def _edge(track: TrackElement, box: Box, count: int, gap: float) -> list[Box]:
    lines = count // 2 + 2  # Columns and rows together.
    columns = track.columns or min(max(round(lines * box.width / sum(box[2:])), 2), lines - 2)
    rows = lines - columns
    xs, ys = (
        _divide(box[axis], box[2 + axis], cells, gap, track.depth)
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


def _loop(track: TrackElement, box: Box, count: int, gap: float) -> list[Box]:
    """At equal distances round an ellipse, from its top."""
    side = track.depth or min(pi * sum(box[2:]) / 2 / (count * 1.2 + pi) - gap, min(box[2:]) / 3)
    (x, y), rx, ry = box.center, (box.width - side) / 2, (box.height - side) / 2
    angles = (2 * pi * step / LOOP_SAMPLES for step in range(LOOP_SAMPLES + 1))
    points = [(x + rx * sin(angle), y - ry * cos(angle)) for angle in angles]
    walked = list(accumulate((dist(*pair) for pair in pairwise(points)), initial=0.0))
    return [centered(points[bisect_left(walked, walked[-1] * n / count)], side, side) for n in range(count)]


SHAPES: dict[str, Callable[[TrackElement, Box, int, float], list[Box]]] = {
    "line": _line,
    "snake": _snake,
    "edge": _edge,
    "loop": _loop,
}
