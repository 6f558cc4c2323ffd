"""The pages of `pnp stats --pdf`: each deck's panels, two abreast."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pnp.balance.panels import DeckReport, Listing, Panel, Section
from pnp.document.stats_panels import ACCENT, BODY, NOTE, ROW, RULE, Block, PanelPainter, rule
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Drawing, Group, Page, Primitive
from pnp.model.length import PT
from pnp.text.paragraphs import Typesetter

MARGIN, GUTTER, GAP, FOOT = 15.0, 10.0, 6.5, 6.0
DESIGN_WIDTH = 180.0  # Smaller paper shows the same page, reduced.
HEADING_ROOM = 75.0  # What the headings above a listing may take of its page.
DECK = BODY._replace(size=20 * PT, bold=True)
SECTION = BODY._replace(size=13 * PT, bold=True, color=ACCENT)


def draw_stats(
    reports: Sequence[DeckReport], about: str, size: tuple[float, float], typesetter: Typesetter
) -> list[Page]:
    painter = PanelPainter(typesetter)
    scale = min(min(size) / (DESIGN_WIDTH + 2 * MARGIN), 1.0)
    area = Box(0, 0, size[0] / scale, size[1] / scale).inset(MARGIN, MARGIN, MARGIN + FOOT, MARGIN)
    sheets: list[tuple[list[Primitive], list[tuple[str, int]]]] = [([], [])]
    y = area.y
    for report in reports:
        for index, block in enumerate(_blocks(report, painter, area)):
            if y > area.y and y + block.height > area.bottom:
                sheets.append(([], []))
                y = area.y
            parts, bookmarks = sheets[-1]
            parts.append(Group(tuple(block.parts), moved(area.x, y)))
            if not index:
                bookmarks.append((report.title, 0))
            y += block.height + GAP
        y += GAP
    pages = []
    foot = Box(area.x, area.bottom + FOOT, area.width, ROW)
    for number, (parts, bookmarks) in enumerate(sheets, 1):
        parts += painter.line(about, NOTE, foot.inset(0, 20, 0, 0))
        parts += painter.line(f"{number} / {len(sheets)}", NOTE._replace(align="right"), foot)
        pages.append(Page(Drawing(*size, (Group(tuple(parts), moved(0, 0, scale)),)), tuple(bookmarks)))
    return pages


def _blocks(report: DeckReport, painter: PanelPainter, area: Box) -> list[Block]:
    """Each stays on one page, so a heading is joined to what follows it."""
    title = painter.line(report.title, DECK, Box(0, 0, area.width, 9))
    subtitle = painter.paragraph(report.subtitle, BODY._replace(color=NOTE.color), area.width, 9)
    blocks = []
    for section in report.sections:
        rows = list(_rows(section, painter, area))
        blocks += [_stacked([_heading(section, painter, area.width), *rows[:1]], 3.5), *rows[1:]]
    return [_stacked([Block(title + subtitle.parts, subtitle.height), *blocks[:1]], 4.0), *blocks[1:]]


def _heading(section: Section, painter: PanelPainter, width: float) -> Block:
    parts = [
        *painter.line(section.title, SECTION, Box(0, 0, width, 6)),
        rule([(0, 6.5), (width, 6.5)], RULE, 0.3),
    ]
    notes = [painter.paragraph(note, BODY, width) for note in section.notes]
    return _stacked([Block(parts, 7.5 if notes else 6.5), *notes], 0.8)


def _rows(section: Section, painter: PanelPainter, area: Box) -> Iterator[Block]:
    half = (area.width - GUTTER) / 2
    most_rows = max(int((area.height - HEADING_ROOM) / ROW), 5)
    waiting: Block | None = None
    for panel in (part for whole in section.panels for part in _divided(whole, most_rows)):
        if isinstance(panel, Listing) and panel.is_wide:
            yield from [waiting] if waiting else []
            yield painter.panel(panel, area.width)
            waiting = None
        elif waiting:
            right = painter.panel(panel, half)
            beside = Group(tuple(right.parts), moved(half + GUTTER, 0))
            yield Block([*waiting.parts, beside], max(waiting.height, right.height))
            waiting = None
        else:
            waiting = painter.panel(panel, half)
    if waiting:
        yield waiting


def _divided(panel: Panel, most_rows: int) -> Iterator[Panel]:
    """A listing that is too long for a page goes on in further panels."""
    if not isinstance(panel, Listing):
        yield panel
        return
    for start in range(0, len(panel.rows), most_rows):
        part = slice(start, start + most_rows)
        title = f"{panel.title}, continued" if start else panel.title
        yield panel._replace(title=title, rows=panel.rows[part], shades=panel.shades[part])


def _stacked(blocks: Sequence[Block], gap: float) -> Block:
    parts: list[Primitive] = []
    y = 0.0
    for block in blocks:
        parts.append(Group(tuple(block.parts), moved(0, y)))
        y += block.height + gap
    return Block(parts, y - gap)
