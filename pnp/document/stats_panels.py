"""Draws one panel of a stats report. The colours differ in lightness, so that they read in grey."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple, assert_never

from pnp.balance.panels import Bars, Listing, Panel, Scatter
from pnp.drawing.color import WHITE, Color
from pnp.drawing.geometry import Box, Point, centered
from pnp.drawing.outlines import ellipse, polyline, rectangle
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.charts import Bar, Chart, draw_chart, fitting_size
from pnp.model.length import PT
from pnp.text.lines import set_lines, wrap
from pnp.text.markup import Phrase
from pnp.text.paragraphs import Typesetter
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style
from pnp.text.units import Text

INK, MUTED, RULE = Color(30, 34, 43), Color(93, 101, 115), Color(201, 206, 214)
ACCENT, SIGNAL = Color(58, 104, 163), Color(166, 52, 20)
BODY = Style(size=9 * PT, color=INK, leading=1.3, valign="top")
CELL = BODY._replace(size=8.5 * PT, valign="middle")
HEAD = CELL._replace(size=8 * PT, color=MUTED, bold=True)
TITLE = BODY._replace(size=10.5 * PT, bold=True)
NOTE = BODY._replace(size=8 * PT, color=MUTED)
ROW, PADDING, CURVE_HEIGHT, SCATTER_HEIGHT, DOT = 5.2, 1.6, 34.0, 58.0, 1.5
DARKEST_SHADE = 0.42  # Low ink would frame a darker cell, and not its neighbours.
LONGEST_TEXT = 400  # In letters. No cell has room for more.


class Block(NamedTuple):
    """Parts whose top left corner is at 0, 0."""

    parts: list[Primitive]
    height: float


class PanelPainter:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter

    def paragraph(self, words: str, style: Style, width: float, top: float = 0.0) -> Block:
        """The block's height includes `top`."""
        if not words:
            return Block([], top)
        wrapped = wrap(self._text(words[: LONGEST_TEXT * 2], style), width, style.size)
        return Block(set_lines(wrapped, Box(0, top, width, wrapped.height)), top + wrapped.height)

    def line(self, words: str, style: Style, box: Box) -> list[Primitive]:
        return set_lines(wrap(self._cut(words, style, box.width), inf, style.size), box)

    def panel(self, panel: Panel, width: float) -> Block:
        title = self.line(panel.title, TITLE, Box(0, 0, width, ROW))
        note = self.paragraph(panel.note[:1].upper() + panel.note[1:], NOTE, width, ROW)
        top = note.height + PADDING
        match panel:
            case Bars():
                body = self._bars(panel, width, top)
            case Listing():
                body = self._listing(panel, width, top)
            case Scatter():
                body = self._scatter(panel, width, top)
            case _:
                assert_never(panel)
        return Block([*title, *note.parts, *body.parts], body.height)

    def _text(self, words: str, style: Style) -> Text:
        """A letter that no font has becomes a question mark."""
        try:
            return self._typesetter.text([Phrase(words)], style)
        except MissingGlyph:
            if len(words) == 1:
                return self._text("?", style)
            kept = "".join(sign if self._can_print(sign, style) else "?" for sign in words)
            return self._text(kept if kept != words else "?", style)

    def _can_print(self, sign: str, style: Style) -> bool:
        try:
            self._typesetter.text([Phrase(sign)], style)
        except MissingGlyph:
            return False
        return True

    def _width(self, words: str, style: Style) -> float:
        return wrap(self._text(words[:LONGEST_TEXT], style), inf, style.size).width

    def _cut(self, words: str, style: Style, width: float) -> Text:
        """On one line, ending in an ellipsis if it is too long."""
        shown = words = " ".join(words.split())[:LONGEST_TEXT]
        while words and (needed := self._width(shown, style)) > width + 0.01:
            words = words[: min(int(len(words) * max(width, 0) / needed), len(words) - 1)]
            shown = words.rstrip() + "…"
        return self._text(shown, style)

    def _bars(self, panel: Bars, width: float, top: float) -> Block:
        bars = [
            Bar(self._cut(label, CELL, width * 0.45), self._text(str(count), HEAD), count)
            for label, count in panel.bars
        ]
        chart, box = Chart(bars, True, ACCENT, CELL.size, 6 * PT), Box(0, top, width, CURVE_HEIGHT)
        size = fitting_size(chart, box) if panel.is_curve else None
        if size is None:
            chart, box = chart._replace(is_upright=False), box._replace(height=len(bars) * ROW)
        return Block(draw_chart(chart, box, size or CELL.size), box.bottom)

    def _column_widths(self, panel: Listing, width: float) -> list[float]:
        """Spare room goes to the text, or to the cells of a table of counts. The widest columns give way."""
        widths = [
            max([self._width(title, HEAD), *(self._width(row[column], CELL) for row in panel.rows)])
            + (2 if panel.shades else 3) * PADDING
            for column, title in enumerate(panel.header)
        ]
        if (spare := width - sum(widths)) >= 0:
            grows = [is_numeric == bool(panel.shades) for is_numeric in panel.numeric]
            return [
                own + (spare / sum(grows) if more else 0.0) for own, more in zip(widths, grows, strict=True)
            ]
        rising = sorted(widths)
        limit = max((width - sum(rising[:count])) / (len(rising) - count) for count in range(len(rising)))
        return [min(own, limit) for own in widths]

    def _listing(self, panel: Listing, width: float, top: float) -> Block:
        widths = self._column_widths(panel, width)
        lefts = list(accumulate(widths, initial=0.0))
        parts: list[Primitive] = []
        for number, row in enumerate([panel.header, *panel.rows]):
            y = top + number * ROW
            for column, words in enumerate(row):
                cell = Box(lefts[column], y, widths[column], ROW)
                if number and panel.shades and (shade := panel.shades[number - 1][column]):
                    parts.append(
                        Path(rectangle(cell.grown(-0.3)), ACCENT.mixed(WHITE, shade * DARKEST_SHADE))
                    )
                align = ("center" if panel.shades else "right") if panel.numeric[column] else "left"
                style = (CELL if number else HEAD)._replace(align=align)
                room = cell.inset(
                    0, PADDING / 2 if column < len(row) - 1 else 0, 0, PADDING / 2 if column else 0
                )
                parts += self.line(words, style, room)
            parts.append(rule([(0, y + ROW), (width, y + ROW)], RULE if number else MUTED))
        return Block(parts, top + (len(panel.rows) + 1) * ROW)

    def _scatter(self, panel: Scatter, width: float, top: float) -> Block:
        labels = [f"{tick:g}" for tick in panel.ticks]
        margin = max(self._width(label, NOTE) for label in labels) + PADDING
        plot = Box(margin, top + DOT, width - margin * 1.5, SCATTER_HEIGHT - ROW - DOT)
        low, span = panel.ticks[0], panel.ticks[-1] - panel.ticks[0]

        def place(across: float, up: float) -> Point:
            return plot.x + (across - low) / span * plot.width, plot.bottom - (up - low) / span * plot.height

        parts: list[Primitive] = []
        for tick, label in zip(panel.ticks, labels, strict=True):
            x, y = place(tick, tick)
            parts.append(rule([(plot.x, y), (plot.right, y)], RULE))
            beside = Box(0, y - ROW / 2, margin - PADDING, ROW)
            parts += self.line(label, NOTE._replace(align="right", valign="middle"), beside)
            below = Box(x - margin, plot.bottom + PADDING, 2 * margin, ROW)
            parts += self.line(label, NOTE._replace(align="center"), below)
        parts.append(
            Path(polyline([(plot.x, plot.bottom), (plot.right, plot.y)]), None, MUTED, 0.25, (1.0, 0.8))
        )
        for fitted, cost, name in panel.points:
            x, y = place(fitted, cost)
            side = DOT * 1.5 if name else DOT
            parts.append(Path(ellipse(centered((x, y), side, side)), SIGNAL if name else ACCENT.faded(0.6)))
            if name:
                parts += self._name(name, (x, y), plot, is_over=cost > fitted)
        return Block(parts, top + SCATTER_HEIGHT)

    def _name(self, name: str, dot: Point, plot: Box, is_over: bool) -> list[Primitive]:
        """On the side of its dot that faces away from the line, if there is room."""
        style, (x, y) = HEAD._replace(color=SIGNAL), dot
        width = min(self._width(name, style), plot.width / 2 - 2 * DOT)
        left, right = x - 1.3 * DOT - width, x + 1.3 * DOT
        goes_left = left >= plot.x if is_over else right + width > plot.right
        box = Box(left if goes_left else right, y - DOT, width, 2 * DOT)
        return [Path(rectangle(box), WHITE), *self.line(name, style, box)]


def rule(points: Sequence[Point], color: Color, width: float = 0.15) -> Path:
    return Path(polyline(points), None, color, width)
