"""A figure as bands: its rows of drawings, and its caption."""

from __future__ import annotations

from dataclasses import replace
from math import ceil

from pnp.document.bands import Band, stacked
from pnp.document.blocks import Figure
from pnp.document.setter import Setter
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import ANCHOR, Drawing, Group, Slot
from pnp.text.lines import SLACK

FIGURE_GAP = 3.0
LONGEST_CAPTION = 6  # With more lines it may be split, so its figure stays where it is.


def figure_bands(setter: Setter, figure: Figure, width: float) -> list[Band]:
    drawings = figure.drawings
    if not drawings:
        return setter.lines(figure.caption, setter.style("caption"), width) if figure.caption else []
    if figure.share:
        figure = figure._replace(width=figure.share * width)
    if figure.redraw:
        drawing = figure.redraw(min(width, figure.width or width), 0.7 * setter.page_height)
        return _diagram(setter, figure, drawing, width)
    scales = [figure.width / drawing.width if figure.width else 1.0 for drawing in drawings]
    if not figure.width:  # One row, unless that would make them too small to read.
        one_row = (width - FIGURE_GAP * (len(drawings) - 1)) / sum(drawing.width for drawing in drawings)
        scales = [min(1.0, max(one_row, 0.55))] * len(drawings)
    widest = max((d.width * scale for d, scale in zip(drawings, scales, strict=True)), default=width)
    in_row = max(int((width + SLACK + FIGURE_GAP) / (widest + FIGURE_GAP)), 1)
    alike = len({drawing.width for drawing in drawings}) == 1  # Then rows are filled evenly.
    in_row = ceil(len(drawings) / ceil(len(drawings) / in_row)) if alike else len(drawings)
    rows: list[list[tuple[Box, int]]] = [[]]
    for index, (drawing, scale) in enumerate(zip(drawings, scales, strict=True)):
        scale = min(scale, width / drawing.width, 0.8 * setter.page_height / drawing.height)
        x = rows[-1][-1][0].right + FIGURE_GAP if rows[-1] else 0.0
        if x + drawing.width * scale > width + SLACK or len(rows[-1]) == in_row:
            x, rows = 0.0, [*rows, []]
        rows[-1].append((Box(x, 0, drawing.width * scale, drawing.height * scale), index))
    bands = []
    for row in filter(None, rows):
        height, left = max(box.height for box, _ in row), (width - row[-1][0].right) / 2
        parts = tuple(
            fitted(drawings[n], setter.direction.box(Box(left + box.x, 0, box.width, height), width))
            for box, n in row
        )
        bands.append(Band(height, parts, FIGURE_GAP + 0.5))
    caption = _caption(setter, figure, width)
    *rows_above, last = bands
    bands = [replace(_flexible(row, [], width), cling=True) for row in rows_above]
    if len(caption) > LONGEST_CAPTION:
        return [*bands, replace(_flexible(last, [], width), keep=True, moves=False), *caption]
    return [*bands, _flexible(last, caption, width)]


def _caption(setter: Setter, figure: Figure, width: float) -> list[Band]:
    lines = setter.lines(figure.caption, setter.style("caption"), width) if figure.caption else []
    return [replace(line, before=0.0 if n else 1.8) for n, line in enumerate(lines)]


def _diagram(setter: Setter, figure: Figure, drawing: Drawing, width: float) -> list[Band]:
    """It neither shrinks nor moves, as its discs have their size, and its legend follows."""
    box = Box(0, 0, width, drawing.height)
    anchor = [Slot(0.0, 0.0, figure.id, None, ANCHOR)] if figure.id else []
    row = Band(box.height, (*anchor, fitted(drawing, box)), FIGURE_GAP + 0.5)
    return [replace(stacked([row, *_caption(setter, figure, width)]), cling=True)]


def _flexible(row: Band, caption: list[Band], width: float) -> Band:
    """The row with its caption, as a band that may shrink or move."""

    def at(scale: float) -> Band:
        parts = (Group(row.parts, moved(width * (1 - scale) / 2, 0, scale)),)
        return stacked([replace(row, height=row.height * scale, parts=parts), *caption])

    return replace(at(1.0), resize=at, give=row.height, moves=True)
