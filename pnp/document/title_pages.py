"""What comes before a document's text: a title page or a compact head, and the contents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from pnp.document.bands import Band, shifted, stacked
from pnp.document.blocks import Heading, Prose
from pnp.document.flow import PageGrid
from pnp.document.galley import Galley
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import LINK, Drawing, Primitive, Slot
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase

MOST_CONTENTS = 20  # With more headings than this for each column, the contents list only the chapters.
TALLEST_BANNER = 0.5  # Of the text's height.
HEAD_SCALE, HEAD_COLUMN, HEAD_GAP = 1.7, 48.0, 6.0
Entry = tuple[Heading, int]  # With its page.


def title_page(
    galley: Galley, banner: Drawing, title: Prose, entries: Sequence[Entry], grid: PageGrid
) -> list[Band]:
    width = grid.area.width
    height = min(width * banner.height / banner.width, grid.area.height * TALLEST_BANNER)
    top = [Band(height + 9, (fitted(banner, Box(0, 0, width, height)),)), *galley.bands([title], width)]
    entries = [entry for entry in entries if entry[0].level < 3]
    if len(entries) > MOST_CONTENTS * grid.columns:
        entries = [entry for entry in entries if entry[0].level == 1]
    lines = [_contents_line(galley, entry, grid.column_width) for entry in entries]
    lines[:1] = [replace(line, before=4.0) for line in lines[:1]]
    return [*(replace(band, wide=grid.columns > 1) for band in top), *lines]


def head(galley: Galley, title: Prose, entries: Sequence[Entry], grid: PageGrid) -> list[Band]:
    """The game's name, the document's title and its chapters, across the top of the first page."""
    game, width = galley.composer.game, grid.area.width
    chapter = galley.style("chapter")
    name = Prose([Phrase(game.name)], game.span)
    bands = galley.lines(name, chapter._replace(size=chapter.size * HEAD_SCALE, leading=1.1), width)
    bands += galley.lines(title, galley.style("section")._replace(color=galley.color("muted")), width)
    bands.append(Band(2.4, (galley.rule(0, width, 2.0, "accent", 0.8),)))
    if chapters := [entry for entry in entries if entry[0].level == 1]:
        count = grid.columns if grid.columns > 1 else max(min(int(width // HEAD_COLUMN), 3), 1)
        columns = grid._replace(area=Box(0, 0, width, 0), columns=count, gap=grid.gap or HEAD_GAP)
        small = galley.scaled(0.9)
        lines = [_contents_line(small, entry, columns.column_width, bold=False) for entry in chapters]
        rows = ceil(len(lines) / count)
        for row in range(rows):
            cells = [shifted(line, columns.left_of(n)) for n, line in enumerate(lines[row::rows])]
            parts = tuple(part for cell in cells for part in cell.parts)
            bands.append(Band(max(cell.height for cell in cells), parts, 0.3 if row else 2.2))
        bands[-1] = stacked([bands[-1], Band(2.2, (galley.rule(0, width, 2.0),))])
    bands[-1] = replace(bands[-1], height=bands[-1].height + (0.0 if grid.columns > 1 else 2.0))
    return [replace(band, wide=grid.columns > 1, keep=False) for band in bands]


def _contents_line(galley: Galley, entry: Entry, width: float, bold: bool = True) -> Band:
    heading, number = entry
    style = galley.style("prose")._replace(bold=bold and heading.level == 1, keywords=False)
    indent, number_room = 6.0 * (heading.level - 1), 14 if width > 90 else 9
    name = Prose([Phrase(heading.title)], heading.span)
    flush = style._replace(align="start") if style.align == "justify" else style
    left = galley.fitted(name, galley.text(name, flush), width - indent - number_room)
    right = fit(
        galley.text(Prose([Phrase(str(number))], heading.span), style._replace(align="right")), 12, 12
    )
    box = galley.direction.box(Box(indent, 0, width - indent, left.height), width)
    last_line = box._replace(y=max(left.height - right.height, 0.0) if len(left.lines) > 1 else 0.0)
    words_end = indent + (left.only(left.lines[-1]).width if left.lines else 0.0)
    gap = galley.direction.box(Box(0, 0, width, 0).inset(0, right.width + 2, 0, words_end + 2), width)
    dots = galley.rule(gap.x, gap.right, last_line.y + right.height * 0.72, "muted", 0.3)
    parts: list[Primitive] = [
        *set_lines(left, box),
        dots._replace(dash=(0.01, 1.2), round=True),
        *set_lines(right, last_line),
    ]
    if heading.id:
        parts.append(Slot(box.x, 0.0, f"#{heading.id}", None, LINK, box.width, box.height))
    return Band(left.height, tuple(parts), before=0.9)
