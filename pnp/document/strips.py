"""Blocks to strips: slices of the text column, between which a page may end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, inf

from pnp.document.blocks import Aside, Block, Break, Bullets, Figure, Heading, Prose, Table
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Group, Origin, Path, Primitive, fitted
from pnp.layout.studio import Studio
from pnp.model.length import PT
from pnp.text.lines import SLACK, Wrapped, fit, narrowest, set_lines, wrap
from pnp.text.markup import Span
from pnp.text.paragraphs import Text
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style
from pnp.text.tables import column_widths

INDENT, CELL_X, CELL_Y, ASIDE_PADDING, FIGURE_GAP = 6.5, 2.0, 1.1, 3.2, 3.0
HEADINGS = {1: ("chapter", 8.0), 2: ("section", 5.0), 3: ("subsection", 3.5)}
SHORT = 70.0  # A table or an aside of this height is never split.


@dataclass(frozen=True, slots=True)
class Strip:
    height: float
    parts: tuple[Primitive, ...] = ()
    before: float = 0.0  # Room above it, except at the top of a page.
    keep: bool = False  # Stays on a page with the next strip.
    heading: Heading | None = None
    header: Strip | None = None  # Repeated above it at the top of a page.
    new_page: bool = False


class StripMaker:
    def __init__(self, studio: Studio, page_height: float, scale: float = 1.0) -> None:
        self._studio, self._page_height, self._scale = studio, page_height, scale
        self._color = studio.look.palette.color

    def strips(self, blocks: Sequence[Block], width: float, gap: float = 2.4) -> list[Strip]:
        strips: list[Strip] = []
        for index, block in enumerate(blocks):
            found = self._block(block, width)
            if found and index:
                wide = isinstance(blocks[index - 1], Table | Aside | Figure)
                found[0] = replace(found[0], before=max(found[0].before, gap + 1.2 * wide) * self._scale)
            introduces = any(isinstance(after, Table | Figure) for after in blocks[index + 1 : index + 2])
            if found and isinstance(block, Prose) and (introduces or block.spans[-1].text.endswith(":")):
                found[-1] = replace(found[-1], keep=True)
            strips += found
        return strips

    def _block(self, block: Block, width: float) -> list[Strip]:
        match block:
            case Prose():
                return self._lines(block, self.style(block.style), width)
            case Heading():
                return self._heading(block, width)
            case Bullets():
                return self._bullets(block, width)
            case Table():
                return _together(self._table(block, width))
            case Aside():
                return _together(self._aside(block, width))
            case Figure():
                return self._figure(block, width)
            case Break(new_page=True):
                return [Strip(0.0, new_page=True)]
        return [Strip(4.0, (self.rule(0, width, 2.0),))]

    def style(self, name: str) -> Style:
        style = self._studio.look.style(name)
        return style._replace(size=style.size * self._scale, valign="top")

    def rule(self, left: float, right: float, y: float, color: str = "line", width: float = 0.2) -> Path:
        return Path(polyline([(left, y), (right, y)]), None, self._color(color), width)

    def text(self, prose: Prose, style: Style) -> Text:
        studio = self._studio
        try:
            text = studio.typesetter.text(prose.spans, style)
        except MissingGlyph as missing:
            studio.report.error(missing.code, missing.message, prose.place, missing.hint, missing.sign)
            return studio.typesetter.text([], style)
        for name in text.unknown_icons:
            hint = studio.icons.hint(name, in_text=True)
            studio.report.warning("unknown-icon", f":{name}: is no icon", prose.place, hint)
        return text

    def fitted(self, prose: Prose, text: Text, width: float, height: float = inf) -> Wrapped:
        wrapped = fit(text, width, height)
        if not wrapped.fits(width, height):
            fault = (
                "a word is too long for its line"
                if wrapped.width > width + SLACK
                else "a cell is taller than a page"
            )
            message = f"{fault}, even at {wrapped.size / PT:.3g} pt"
            self._studio.report.error("overflow", message, prose.place, "break it up, or use fewer columns")
        return wrapped

    def _lines(self, prose: Prose, style: Style, width: float) -> list[Strip]:
        wrapped = self.fitted(prose, self.text(prose, style), width)
        origin, strips = _origin(prose), []
        for index, line in enumerate(wrapped.lines):
            one = wrapped.only(line)
            parts = tuple(set_lines(one, Box(0, 0, width, one.height), origin))
            lonely = index < len(wrapped.lines) - 1 and index in (0, len(wrapped.lines) - 2)
            strips.append(Strip(one.height, parts, keep=lonely))
        return strips

    def _heading(self, heading: Heading, width: float) -> list[Strip]:
        name, before = HEADINGS[min(heading.level, 3)]
        strips = self._lines(Prose(heading.spans, heading.place), self.style(name), width)
        if strips:
            strips[0] = replace(strips[0], before=before, heading=heading)
        if heading.level == 1:
            strips.append(Strip(1.4, (self.rule(0, width, 0.8, "accent", 0.4),)))
        return [replace(strip, keep=True) for strip in strips]

    def _bullets(self, bullets: Bullets, width: float) -> list[Strip]:
        style = self.style("prose")._replace(color=self.style("section").color, bold=True, align="right")
        strips = []
        for index, entry in enumerate(bullets.entries):
            inner = [_shifted(strip, INDENT) for strip in self.strips(entry, width - INDENT, gap=1.0)]
            sign = "•" if bullets.first_number is None else f"{bullets.first_number + index}."
            marker = wrap(self._studio.typesetter.text([Span(sign)], style), inf, style.size)
            first = inner[0] if inner else Strip(marker.height)
            parts = (*set_lines(marker, Box(0, 0, INDENT - 1.8, marker.height)), *first.parts)
            strips += [replace(first, parts=parts, before=1.0 * self._scale), *inner[1:]]
        return strips

    def _table(self, table: Table, width: float) -> list[Strip]:
        body, accent = self.style("cell"), self._color("accent")
        head = body._replace(bold=True, color=self._color("on accent"))
        aligns = table.aligns or ["start"] * len(table.rows[0])
        texts = [
            [
                self.text(cell, (body if n else head)._replace(align=a))
                for cell, a in zip(row, aligns, strict=True)
            ]
            for n, row in enumerate(table.rows)
        ]
        columns = list(zip(*texts, strict=True))
        least = [max(map(narrowest, column)) * body.size + 2 * CELL_X for column in columns]
        wanted = [max(wrap(text, inf, body.size).width for text in column) + 2 * CELL_X for column in columns]
        widths = column_widths(least, wanted, width)
        strips: list[Strip] = []
        for index, (row, cells) in enumerate(zip(table.rows, texts, strict=True)):
            fill = accent if not index else self._color("accent 7%") if index % 2 == 0 else None
            strip = self._row(row, cells, widths, fill)
            keep = index < 2 or index == len(texts) - 2
            strips.append(
                replace(strip, keep=keep, header=strips[0] if index else None, before=3.0 * (not index))
            )
        closing = (*strips[-1].parts, self.rule(0, width, strips[-1].height))
        return [*strips[:-1], replace(strips[-1], parts=closing, keep=False)]

    def _row(self, row: Sequence[Prose], texts: list[Text], widths: list[float], fill: Color | None) -> Strip:
        cells = [
            self.fitted(prose, text, width - 2 * CELL_X, self._page_height - 20)
            for prose, text, width in zip(row, texts, widths, strict=True)
        ]
        height = max(cell.height for cell in cells) + 2 * CELL_Y
        parts: list[Primitive] = [Path(rectangle(Box(0, 0, sum(widths), height)), fill)] if fill else []
        for index, (prose, cell) in enumerate(zip(row, cells, strict=True)):
            box = Box(sum(widths[:index]), 0, widths[index], height).inset(CELL_Y, CELL_X, CELL_Y, CELL_X)
            parts += set_lines(cell, box, _origin(prose))
        return Strip(height, tuple(parts))

    def _aside(self, aside: Aside, width: float) -> list[Strip]:
        inner = self.strips(aside.blocks, max(width - 2 * ASIDE_PADDING - 1, 1.0), gap=1.8)
        strips = []
        for index, strip in enumerate(inner):
            top = strip.before if index else ASIDE_PADDING - 0.8
            height = top + strip.height + (ASIDE_PADDING - 0.8) * (index == len(inner) - 1)
            # Each ground starts a little early, so that no seam shows between strips.
            ground = Box(0, -0.15 * bool(index), width, height + 0.15 * bool(index))
            parts = (
                Path(rectangle(ground), self._color("accent 9%")),
                Path(rectangle(ground._replace(width=1.0)), self._color("accent")),
                Group(strip.parts, moved(ASIDE_PADDING + 1, top)),
            )
            strips.append(Strip(height, parts, 3.0 * (not index), strip.keep and index < len(inner) - 1))
        return strips

    def _figure(self, figure: Figure, width: float) -> list[Strip]:
        drawings = figure.drawings
        scales = [figure.width / drawing.width if figure.width else 1.0 for drawing in drawings]
        if not figure.width and drawings:  # One row, unless that would make them too small to read.
            one_row = (width - FIGURE_GAP * (len(drawings) - 1)) / sum(drawing.width for drawing in drawings)
            scales = [min(1.0, max(one_row, 0.55))] * len(drawings)
        widest = max((d.width * scale for d, scale in zip(drawings, scales, strict=True)), default=width)
        in_row = max(int((width + SLACK + FIGURE_GAP) / (widest + FIGURE_GAP)), 1)
        alike = len({drawing.width for drawing in drawings}) == 1  # Then rows are filled evenly.
        in_row = ceil(len(drawings) / ceil(len(drawings) / in_row)) if alike else len(drawings)
        rows: list[list[tuple[Box, int]]] = [[]]
        for index, (drawing, scale) in enumerate(zip(drawings, scales, strict=True)):
            scale = min(scale, width / drawing.width, 0.8 * self._page_height / drawing.height)
            x = rows[-1][-1][0].right + FIGURE_GAP if rows[-1] else 0.0
            if x + drawing.width * scale > width + SLACK or len(rows[-1]) == in_row:
                x, rows = 0.0, [*rows, []]
            rows[-1].append((Box(x, 0, drawing.width * scale, drawing.height * scale), index))
        strips = []
        for row in filter(None, rows):
            height, left = max(box.height for box, _ in row), (width - row[-1][0].right) / 2
            parts = tuple(fitted(drawings[n], Box(left + box.x, 0, box.width, height)) for box, n in row)
            strips.append(
                Strip(height, parts, FIGURE_GAP + 0.5, keep=row is rows[-1] and bool(figure.caption))
            )
        caption = self._lines(figure.caption, self.style("caption"), width) if figure.caption else []
        return strips + [replace(line, before=1.8 * (not n)) for n, line in enumerate(caption)]


def _origin(prose: Prose) -> Origin:
    return Origin("".join(span.text for span in prose.spans), prose.place)


def _shifted(strip: Strip, x: float) -> Strip:
    header = strip.header and _shifted(strip.header, x)
    return replace(strip, parts=(Group(strip.parts, moved(x, 0)),), header=header)


def _together(strips: list[Strip]) -> list[Strip]:
    if sum(strip.height for strip in strips) > SHORT:
        return strips
    return [replace(strip, keep=True) for strip in strips[:-1]] + strips[-1:]
