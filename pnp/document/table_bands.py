"""A table as bands, one a row."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pnp.document.bands import Band
from pnp.document.blocks import Prose, Table
from pnp.document.setter import Setter, origin_of
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Path, Primitive
from pnp.text.lines import narrowest, set_lines, wrap
from pnp.text.tables import column_widths
from pnp.text.units import Text

CELL_X, CELL_Y = 2.0, 1.1
MOST_WRAPPING = 1.5


def is_cramped(setter: Setter, table: Table, width: float) -> bool:
    """Whether words would not fit their cells at this width, or most of several columns would wrap."""
    _, least, wanted = _measured(setter, table)
    if len(wanted) == 2:  # A name beside its meaning suits a column. Two long texts do not.
        return sum(least) > width or min(wanted) > width
    return sum(least) > width or (len(wanted) > 2 and sum(wanted) > MOST_WRAPPING * width)


def _measured(setter: Setter, table: Table) -> tuple[list[list[Text]], list[float], list[float]]:
    """The cells' texts, and the width that each column needs at least and would like."""
    body = setter.style("cell")
    head = body._replace(bold=True, color=setter.color("on accent"), keywords=False)
    aligns = table.aligns or ["start"] * len(table.rows[0])
    texts = [
        [
            setter.text(cell, (body if n else head)._replace(align=a))
            for cell, a in zip(row, aligns, strict=True)
        ]
        for n, row in enumerate(table.rows)
    ]
    columns = list(zip(*texts, strict=True))
    least = [max(map(narrowest, column)) * body.size + 2 * CELL_X for column in columns]
    wanted = [max(wrap(text, inf, body.size).width for text in column) + 2 * CELL_X for column in columns]
    return texts, least, wanted


def table_bands(setter: Setter, table: Table, width: float) -> list[Band]:
    texts, least, wanted = _measured(setter, table)
    widths, accent = column_widths(least, wanted, width), setter.color("accent")
    bands: list[Band] = []
    for index, (row, cells) in enumerate(zip(table.rows, texts, strict=True)):
        fill = accent if not index else setter.color("accent 7%") if index % 2 == 0 else None
        band = _row(setter, row, cells, widths, fill)
        keep = index < 2 or index == len(texts) - 2
        bands.append(
            replace(band, keep=keep, header=bands[0] if index else None, before=0.0 if index else 3.0)
        )
    closing = (*bands[-1].parts, setter.rule(0, width, bands[-1].height))
    return [*bands[:-1], replace(bands[-1], parts=closing, keep=False)]


def _row(
    setter: Setter, row: Sequence[Prose], texts: list[Text], widths: list[float], fill: Color | None
) -> Band:
    cells = [
        setter.fitted(prose, text, width - 2 * CELL_X, setter.page_height - 20)
        for prose, text, width in zip(row, texts, widths, strict=True)
    ]
    height = max(cell.height for cell in cells) + 2 * CELL_Y
    parts: list[Primitive] = [Path(rectangle(Box(0, 0, sum(widths), height)), fill)] if fill else []
    for index, (prose, cell) in enumerate(zip(row, cells, strict=True)):
        box = Box(sum(widths[:index]), 0, widths[index], height).inset(CELL_Y, CELL_X, CELL_Y, CELL_X)
        parts += set_lines(cell, setter.direction.box(box, sum(widths)), origin_of(prose))
    return Band(height, tuple(parts))
