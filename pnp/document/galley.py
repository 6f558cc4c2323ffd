"""Blocks to bands: slices of the text column, between which a page may end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, inf

from pnp.document.blocks import Aside, Block, Break, Bullets, Figure, Heading, Prose, Table
from pnp.document.composer import Composer
from pnp.drawing.color import Color
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, Group, Origin, Path, Primitive
from pnp.model.length import PT
from pnp.text.keywords import Keywords
from pnp.text.lines import SLACK, Wrapped, fit, narrowest, set_lines, wrap
from pnp.text.markup import Phrase
from pnp.text.shaping import MissingGlyph
from pnp.text.style import Style
from pnp.text.tables import column_widths
from pnp.text.units import Text

INDENT, CELL_X, CELL_Y, ASIDE_PADDING, FIGURE_GAP = 6.5, 2.0, 1.1, 3.2, 3.0
HEADINGS = {1: ("chapter", 8.0), 2: ("section", 5.0), 3: ("subsection", 3.5)}
SHORT = 70.0  # A table or an aside of this height is never split.


@dataclass(frozen=True, slots=True)
class Band:
    height: float
    parts: tuple[Primitive, ...] = ()
    before: float = 0.0  # Room above it, except at the top of a page.
    keep: bool = False  # Stays on a page with the next band.
    heading: Heading | None = None
    header: Band | None = None  # Repeated above it at the top of a page.
    new_page: bool = False


def drawing_of(bands: Sequence[Band]) -> Drawing:
    """All their parts in one heap, to be searched and not to be printed."""
    return Drawing(0.0, 0.0, tuple(part for band in bands for part in band.parts))


class Galley:
    def __init__(
        self, composer: Composer, page_height: float, scale: float = 1.0, keywords: Keywords | None = None
    ) -> None:
        self._composer, self._page_height, self._scale = composer, page_height, scale
        self._keywords, self.direction = keywords, composer.direction
        self._color = composer.theme.palette.color

    def bands(self, blocks: Sequence[Block], width: float, gap: float = 2.4) -> list[Band]:
        bands: list[Band] = []
        for index, block in enumerate(blocks):
            found = self._block(block, width)
            if found and index:
                wide = isinstance(blocks[index - 1], Table | Aside | Figure)
                found[0] = replace(found[0], before=max(found[0].before, gap + 1.2 * wide) * self._scale)
            introduces = any(isinstance(after, Table | Figure) for after in blocks[index + 1 : index + 2])
            if found and isinstance(block, Prose) and (introduces or block.phrases[-1].text.endswith(":")):
                found[-1] = replace(found[-1], keep=True)
            bands += found
        return bands

    def _block(self, block: Block, width: float) -> list[Band]:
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
                return [Band(0.0, new_page=True)]
        return [Band(4.0, (self.rule(0, width, 2.0),))]

    def style(self, name: str) -> Style:
        style = self._composer.theme.style(name)
        return style._replace(size=style.size * self._scale, valign="top")

    def rule(self, left: float, right: float, y: float, color: str = "line", width: float = 0.2) -> Path:
        return Path(polyline([(left, y), (right, y)]), None, self._color(color), width)

    def text(self, prose: Prose, style: Style) -> Text:
        composer, phrases = self._composer, prose.phrases
        style = style._replace(align=self.direction.align(style.align))
        if self._keywords and style.keywords:
            phrases = self._keywords.marked(phrases, reminders=False)
        try:
            text = composer.text(phrases, style)
        except MissingGlyph as missing:
            composer.report.error(missing.code, missing.message, prose.span, missing.hint, missing.sign)
            return composer.text([], style)
        for name in text.unknown_styles if prose.is_checked else ():
            message, hint = f"{{{name}}} is no style or colour", composer.theme.span_hint(name)
            composer.report.error("missing-style", message, prose.span, hint)
        typed = {phrase.text for phrase in prose.phrases if phrase.icon and prose.is_checked}
        for name in filter(typed.__contains__, text.unknown_icons):
            hint = composer.renderer.icon_hint(name, in_text=True)
            composer.report.warning("unknown-icon", f":{name}: is no icon", prose.span, hint)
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
            self._composer.report.error("overflow", message, prose.span, "break it up, or use fewer columns")
        return wrapped

    def _lines(self, prose: Prose, style: Style, width: float) -> list[Band]:
        wrapped = self.fitted(prose, self.text(prose, style), width)
        origin, bands = _origin(prose), []
        for index, line in enumerate(wrapped.lines):
            one = wrapped.only(line)
            parts = tuple(set_lines(one, Box(0, 0, width, one.height), origin))
            lonely = index < len(wrapped.lines) - 1 and index in (0, len(wrapped.lines) - 2)
            bands.append(Band(one.height, parts, keep=lonely))
        return bands

    def _heading(self, heading: Heading, width: float) -> list[Band]:
        name, before = HEADINGS[min(heading.level, 3)]
        bands = self._lines(Prose(heading.phrases, heading.span), self.style(name), width)
        if bands:
            bands[0] = replace(bands[0], before=before, heading=heading)
        if heading.level == 1:
            bands.append(Band(1.4, (self.rule(0, width, 0.8, "accent", 0.4),)))
        return [replace(band, keep=True) for band in bands]

    def _bullets(self, bullets: Bullets, width: float) -> list[Band]:
        color, align = self.style("section").color, self.direction.align("right")
        style = self.style("prose")._replace(color=color, bold=True, align=align)
        indent = self.direction.box(Box(INDENT, 0, width - INDENT, 0), width).x
        bands = []
        for index, entry in enumerate(bullets.entries):
            inner = [_shifted(band, indent) for band in self.bands(entry, width - INDENT, gap=1.0)]
            sign = "•" if bullets.first_number is None else f"{bullets.first_number + index}."
            marker = wrap(self._composer.text([Phrase(self.direction.figures(sign))], style), inf, style.size)
            first = inner[0] if inner else Band(marker.height)
            box = self.direction.box(Box(0, 0, INDENT - 1.8, marker.height), width)
            parts = (*set_lines(marker, box), *first.parts)
            bands += [replace(first, parts=parts, before=1.0 * self._scale), *inner[1:]]
        return bands

    def _table(self, table: Table, width: float) -> list[Band]:
        body, accent = self.style("cell"), self._color("accent")
        head = body._replace(bold=True, color=self._color("on accent"), keywords=False)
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
        bands: list[Band] = []
        for index, (row, cells) in enumerate(zip(table.rows, texts, strict=True)):
            fill = accent if not index else self._color("accent 7%") if index % 2 == 0 else None
            band = self._row(row, cells, widths, fill)
            keep = index < 2 or index == len(texts) - 2
            bands.append(
                replace(band, keep=keep, header=bands[0] if index else None, before=0.0 if index else 3.0)
            )
        closing = (*bands[-1].parts, self.rule(0, width, bands[-1].height))
        return [*bands[:-1], replace(bands[-1], parts=closing, keep=False)]

    def _row(self, row: Sequence[Prose], texts: list[Text], widths: list[float], fill: Color | None) -> Band:
        cells = [
            self.fitted(prose, text, width - 2 * CELL_X, self._page_height - 20)
            for prose, text, width in zip(row, texts, widths, strict=True)
        ]
        height = max(cell.height for cell in cells) + 2 * CELL_Y
        parts: list[Primitive] = [Path(rectangle(Box(0, 0, sum(widths), height)), fill)] if fill else []
        for index, (prose, cell) in enumerate(zip(row, cells, strict=True)):
            box = Box(sum(widths[:index]), 0, widths[index], height).inset(CELL_Y, CELL_X, CELL_Y, CELL_X)
            parts += set_lines(cell, self.direction.box(box, sum(widths)), _origin(prose))
        return Band(height, tuple(parts))

    def _aside(self, aside: Aside, width: float) -> list[Band]:
        column = Box(ASIDE_PADDING + 1, 0, max(width - 2 * ASIDE_PADDING - 1, 1.0), 0)
        inner = self.bands(aside.blocks, column.width, gap=1.8)
        bands = []
        for index, band in enumerate(inner):
            top = band.before if index else ASIDE_PADDING - 0.8
            height = top + band.height + (ASIDE_PADDING - 0.8 if index == len(inner) - 1 else 0.0)
            # Each ground starts a little early, so that no seam shows between bands.
            ground = Box(0, -0.15 if index else 0.0, width, height + (0.15 if index else 0.0))
            parts = (
                Path(rectangle(ground), self._color("accent 9%")),
                Path(rectangle(self.direction.box(ground._replace(width=1.0), width)), self._color("accent")),
                Group(band.parts, moved(self.direction.box(column, width).x, top)),
            )
            bands.append(Band(height, parts, 0.0 if index else 3.0, band.keep and index < len(inner) - 1))
        return bands

    def _figure(self, figure: Figure, width: float) -> list[Band]:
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
        bands = []
        for row in filter(None, rows):
            height, left = max(box.height for box, _ in row), (width - row[-1][0].right) / 2
            parts = tuple(
                fitted(drawings[n], self.direction.box(Box(left + box.x, 0, box.width, height), width))
                for box, n in row
            )
            bands.append(Band(height, parts, FIGURE_GAP + 0.5, keep=row is rows[-1] and bool(figure.caption)))
        caption = self._lines(figure.caption, self.style("caption"), width) if figure.caption else []
        return bands + [replace(line, before=0.0 if n else 1.8) for n, line in enumerate(caption)]


def _origin(prose: Prose) -> Origin:
    return Origin(prose.span, "".join(phrase.text for phrase in prose.phrases))


def _shifted(band: Band, x: float) -> Band:
    header = band.header and _shifted(band.header, x)
    return replace(band, parts=(Group(band.parts, moved(x, 0)),), header=header)


def _together(bands: list[Band]) -> list[Band]:
    if sum(band.height for band in bands) > SHORT:
        return bands
    return [replace(band, keep=True) for band in bands[:-1]] + bands[-1:]
