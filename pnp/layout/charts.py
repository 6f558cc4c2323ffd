"""Draws bar charts, for the `chart` element and for the pages of `pnp stats`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Origin, Path, Primitive
from pnp.text.lines import Wrapped, set_lines, wrap
from pnp.text.units import Text

THICKNESS = 0.72  # Of a bar, as a share of its place.
LINE = 1.3  # The height of a label, as a multiple of its size.
GAP = 0.4  # Between a label and its bar, likewise.
MOST_FOR_LABELS = 0.5  # Of the width, beside level bars.
RULE = 0.15
SHRINK = 0.96


class Bar(NamedTuple):
    label: Text
    figure: Text  # Its value in writing.
    value: float


class Chart(NamedTuple):
    bars: Sequence[Bar]
    is_upright: bool
    color: Color
    size: float
    min_size: float
    origin: Origin | None = None


class Placed(NamedTuple):
    shapes: list[Box]
    axis: list[Point]
    texts: list[tuple[Text, Box, str]]  # Each with its alignment.


def fitting_size(chart: Chart, box: Box) -> float | None:
    """The largest size of text at which all of it has room, or None if not even the least has."""
    size = chart.size
    while not _fits(chart, box, size):
        if size <= chart.min_size:
            return None
        size = max(size * SHRINK, chart.min_size)
    return size


def draw_chart(chart: Chart, box: Box, size: float) -> list[Primitive]:
    """Bars start at 0, and those of negative values point the other way."""
    if not chart.bars:
        return []
    shapes, axis, texts = (_columns if chart.is_upright else _rows)(chart, box, size)
    ink = chart.bars[0].label.style.color
    parts: list[Primitive] = [Path(polyline(axis), None, ink, RULE, origin=chart.origin)]
    # One path with a rim, so that low ink outlines short and long bars alike.
    if outline := tuple(step for shape in shapes if min(shape[2:]) > 0 for step in rectangle(shape)):
        parts.append(Path(outline, chart.color, chart.color, RULE, origin=chart.origin))
    for text, place, align in texts:
        styled = text._replace(style=text.style._replace(align=align, valign="middle"))
        parts += set_lines(_line(styled, size), place, chart.origin)
    return parts


def _line(text: Text, size: float) -> Wrapped:
    return wrap(text, inf, size)


def _widest(texts: Sequence[Text], size: float) -> float:
    return max((_line(text, size).width for text in texts), default=0.0)


def _label_pitch(chart: Chart, size: float) -> float:
    """How far apart columns must stand. A long label may borrow room from short neighbours."""
    widths = [_line(bar.label, size).width for bar in chart.bars]
    between = ((left + right) / 2 + GAP * size for left, right in pairwise(widths))
    return max(widths[0], widths[-1], *between)


def _fits(chart: Chart, box: Box, size: float) -> bool:
    if not chart.bars:
        return True
    if min(box.width, box.height) <= 0:
        return False
    figures = _widest([bar.figure for bar in chart.bars], size)
    if chart.is_upright:
        has_height = box.height >= 3 * LINE * size
        return has_height and max(figures, _label_pitch(chart, size)) <= box.width / len(chart.bars)
    labels = _widest([bar.label for bar in chart.bars], size)
    has_width = labels <= box.width * MOST_FOR_LABELS and labels + figures + 3 * size <= box.width
    return has_width and size <= box.height / len(chart.bars)


def _range(chart: Chart) -> tuple[float, float]:
    """The lowest value or 0, and how far the highest is from it."""
    values = [0.0, *(bar.value for bar in chart.bars)]
    return min(values), max(values) - min(values) or 1.0


def _columns(chart: Chart, box: Box, size: float) -> Placed:
    line, pitch = LINE * size, box.width / len(chart.bars)
    has_figures = any(_line(bar.figure, size).width for bar in chart.bars)
    plot = box.inset(line if has_figures else 0.0, 0, line + RULE, 0)
    low, span = _range(chart)
    zero = plot.bottom + low / span * plot.height
    shapes, texts = [], []
    for index, bar in enumerate(chart.bars):
        x, length = box.x + index * pitch, abs(bar.value) / span * plot.height
        top = zero - length if bar.value > 0 else zero
        shapes.append(Box(x + pitch * (1 - THICKNESS) / 2, top, pitch * THICKNESS, length))
        texts.append((bar.figure, Box(x, top - line, pitch, line), "center"))
        texts.append((bar.label, Box(x, box.bottom - line, pitch, line), "center"))
    return Placed(shapes, [(box.x, zero), (box.right, zero)], texts)


def _rows(chart: Chart, box: Box, size: float) -> Placed:
    gap, pitch = GAP * size, box.height / len(chart.bars)
    labels = _widest([bar.label for bar in chart.bars], size)
    figures = _widest([bar.figure for bar in chart.bars], size)
    plot = box.inset(0, figures + gap, 0, labels + gap)
    low, span = _range(chart)
    zero = plot.x - low / span * plot.width
    shapes, texts = [], []
    for index, bar in enumerate(chart.bars):
        y, length = box.y + index * pitch, abs(bar.value) / span * plot.width
        left = zero if bar.value > 0 else zero - length
        shapes.append(Box(left, y + pitch * (1 - THICKNESS) / 2, length, pitch * THICKNESS))
        texts.append((bar.label, Box(box.x, y, labels, pitch), "right"))
        texts.append((bar.figure, Box(left + length + gap, y, figures, pitch), "left"))
    return Placed(shapes, [(zero, box.y), (zero, box.bottom)], texts)
