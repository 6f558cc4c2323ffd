"""table: rows of cells whose columns take the width that they need, and whose text shrinks together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import polyline
from pnp.drawing.paints import Paint, flat_color
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.base_elements import Boxed, filled_box
from pnp.layout.elements.text import TextElement
from pnp.layout.shrinking import largest_scale
from pnp.model.diagnostics import Problem
from pnp.model.keys import as_choice
from pnp.template.element import ACROSS, DOWN, Assets, Element, Layouter, Surface
from pnp.template.keys import Edges, StyleChanges, key, keyed
from pnp.template.theme import restyled
from pnp.text.lines import SLACK
from pnp.text.style import Style
from pnp.text.tables import column_widths

PADDING = (0.7, 1.2, 0.7, 1.2)
RULE_WIDTH = 0.15
Rows = Sequence[Sequence[Element]]


class ColumnNeed(NamedTuple):
    least: float
    wanted: float  # The width at which nothing wraps.
    is_stated: bool


@keyed
class TableElement(Boxed):
    """`all_rows` holds the cells that are drawn, with the header's first."""

    rows: Sequence[object] = key(
        "list", "its rows: lists of values, or anything that cells: reads as row", default=(), main=True
    )
    header: Sequence[object] | None = key("list", "the columns' titles", default=None)
    cells: Rows | None = key(
        "elements", "one element a column, drawn for each row; width: fixes the column's", default=None
    )
    aligns: Sequence[object] = key(
        "list", "without cells: left, center or right for each column; the last repeats", default=()
    )
    header_fill: Paint | None = key("paint", "the colour behind the titles", default=None)
    header_style: StyleChanges = key("style", "the titles' text style", default=())
    stripe: Color | None = key("color", "the colour behind every second row", default=None)
    rule: Color | None = key("color", "draws lines between rows", default=None)
    column_rule: Color | None = key("color", "draws lines between columns", default=None)
    cell_padding: Edges = key("edges", "room around each cell", default=PADDING)
    all_rows: Rows = ()

    def inner_names(self) -> Sequence[Mapping[str, object]]:
        return [{"row": row, "row_index": number} for number, row in enumerate(self.rows, 1)]

    def with_children(self, contents: Rows) -> Element:
        return self.replace(cells=contents)

    def prepare(self, assets: Assets) -> Element:
        aligns = [as_choice(align, ("left", "center", "right")) for align in self.aligns]
        styles = [self.text_style._replace(align=align) for align in aligns] or [self.text_style]
        rows = list(self.cells or [self._plain_row(row, styles, assets) for row in self.rows])
        if self.header is not None:
            rows.insert(0, self._header_row(self.header, rows[0] if rows else (), assets))
        if len(lengths := sorted({len(row) for row in rows})) > 1:
            message = f"the table's rows have from {lengths[0]} to {lengths[-1]} cells"
            hint = "give the header and every row the same number; a cell may be empty"
            raise Problem("wrong-type", message, hint)
        return self.replace(all_rows=rows if rows and rows[0] else ())

    def _plain_row(self, row: object, styles: list[Style], assets: Assets) -> list[Element]:
        values = row.values() if isinstance(row, Mapping) else row if isinstance(row, tuple) else [row]
        return [self._cell(value, styles[min(n, len(styles) - 1)], assets) for n, value in enumerate(values)]

    def _header_row(
        self, titles: Sequence[object], below: Sequence[Element], assets: Assets
    ) -> list[Element]:
        style = self.text_style._replace(bold=True, keywords=False)
        if self.header_fill:
            style = style._replace(
                color=assets.world.theme.palette.color(f"on {flat_color(self.header_fill).hex}"), pattern=None
            )
        aligns = [cell.text_style.align for cell in below] + ["start"] * len(titles)
        return [
            self._cell(title, restyled(style._replace(align=align), self.header_style), assets)
            for title, align in zip(titles, aligns, strict=False)
        ]

    def _cell(self, value: object, style: Style, assets: Assets) -> Element:
        values = {
            "text": assets.world.theme.show(value),
            "span": self.span,
            "text_style": style,
            "fields": self.fields,
        }
        return TextElement.of(values).prepare(assets)

    def _column_needs(self, layouter: Layouter, width: float, scale: float) -> list[ColumnNeed]:
        (_, right, _, left), needs = self.cell_padding, []
        for column in zip(*self.all_rows, strict=True):
            if (stated := column[-1].stated_size(ACROSS, width)) is not None:
                needs.append(ColumnNeed(stated, stated, True))
                continue
            wanted = [layouter.natural_size(cell, ACROSS, inf, scale) or 0.0 for cell in column]
            least = [
                cell.least_width(scale) if isinstance(cell, TextElement) else want
                for cell, want in zip(column, wanted, strict=True)
            ]
            needs.append(ColumnNeed(max(least) + right + left, max(wanted) + right + left, False))
        return needs

    def _least_width(self, layouter: Layouter, width: float, scale: float) -> float:
        return sum(need.least for need in self._column_needs(layouter, width, scale))

    def _widths(self, layouter: Layouter, width: float, scale: float) -> list[float]:
        needs = self._column_needs(layouter, width, scale)
        free = [need for need in needs if not need.is_stated]
        if not free or width == inf:
            return [need.wanted for need in needs]
        room = max(width - sum(need.least for need in needs if need.is_stated), SLACK)
        shared = iter(column_widths([need.least for need in free], [need.wanted for need in free], room))
        return [need.least if need.is_stated else next(shared) for need in needs]

    def _heights(self, layouter: Layouter, widths: list[float], scale: float) -> list[float]:
        top, right, bottom, left = self.cell_padding
        heights = []
        for row in self.all_rows:
            rooms = zip(row, widths, strict=True)
            tallest = max(
                layouter.natural_size(cell, DOWN, width - left - right, scale) or 0.0 for cell, width in rooms
            )
            heights.append(top + bottom + tallest)
        return heights

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float:
        if axis == ACROSS:
            return sum(self._widths(layouter, inf, scale))
        scale = largest_scale(scale, lambda tried: self._least_width(layouter, other, tried) <= other + SLACK)
        return sum(self._heights(layouter, self._widths(layouter, other, scale), scale))

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        def fits(scale: float) -> bool:
            wide_enough = self._least_width(layouter, box.width, scale) <= box.width + SLACK
            return wide_enough and self.measure(layouter, DOWN, box.width, scale) <= box.height + SLACK

        if not self.all_rows:
            return []
        surface = surface._replace(scale=largest_scale(surface.scale, fits))
        widths = self._widths(layouter, box.width, surface.scale)
        heights = self._heights(layouter, widths, surface.scale)
        least = self._least_width(layouter, box.width, surface.scale)
        if least > box.width + SLACK:
            return self.overflowing(layouter, "table's width", ACROSS, least, box, surface)
        if sum(heights) > box.height + SLACK:
            return self.overflowing(layouter, "table", DOWN, sum(heights), box, surface)
        first = 0 if self.header is None else 1  # The first row of the body, whose rows share the spare room.
        spare = (box.height - sum(heights)) / max(len(heights) - first, 1)
        parts: list[Primitive] = []
        y = box.y
        for index, (row, height) in enumerate(zip(self.all_rows, heights, strict=True)):
            band = Box(box.x, y, box.width, height if index < first else height + spare)
            stripe = self.stripe if (index - first) % 2 else None
            if fill := self.header_fill if index < first else stripe:
                parts += filled_box(self, band, 0.0, fill, surface)
            parts += self._draw_row(layouter, row, widths, band, surface)
            y = band.bottom
            if self.rule and index < len(heights) - 1:
                parts.append(self._rule((box.x, y), (box.right, y), self.rule))
        return parts

    def _draw_row(
        self, layouter: Layouter, row: Sequence[Element], widths: list[float], band: Box, surface: Surface
    ) -> list[Primitive]:
        parts: list[Primitive] = []
        x = band.x
        for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
            room = Box(x, band.y, width, band.height).inset(*self.cell_padding)
            placed = layouter.place(cell, room, surface.scale, 0.5)
            parts += layouter.draw(cell, placed._replace(x=room.x, width=room.width), surface)
            if index and self.column_rule:
                parts.append(self._rule((x, band.y), (x, band.bottom), self.column_rule))
            x += width
        return parts

    def _rule(self, start: Point, end: Point, color: Color) -> Path:
        return Path(polyline([start, end]), None, color, RULE_WIDTH, origin=self.origin())
