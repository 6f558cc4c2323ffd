"""A whole document's blocks to bands: what spans the columns, what has text beside it, and the footnotes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.document.bands import Band, height_of
from pnp.document.blocks import Block, Bullets, Figure, Footnote, Heading, Prose, Table
from pnp.document.flow import PageGrid
from pnp.document.galley import Galley
from pnp.document.note_bands import note_bands
from pnp.document.pictured_bands import CELL_GAP
from pnp.document.places import notes_in
from pnp.document.side_figures import side_figure
from pnp.document.table_bands import is_cramped
from pnp.text.lines import SLACK

SMALLEST_IN_COLUMN = 0.6  # A drawing that a column would shrink further spans the columns.
SHORT_INTRODUCTION = 300  # Letters between a heading and a spanning block, which then all span.
NOTE_PIECE, MOST_NOTES = 0.12, 0.5  # Shares of a column: a note's unbroken part, and all of one line's notes.
SetBlocks = dict[tuple[int, float], tuple[Block, list[Band]]]  # By each block's place and width.


def book_bands(
    galley: Galley,
    blocks: Sequence[Block],
    grid: PageGrid,
    chapters: str = "column",
    earlier: SetBlocks | None = None,
) -> list[Band]:
    """`earlier` carries the bands from one pass to the next, so that only changed blocks are set again."""
    earlier = {} if earlier is None else earlier
    notes = {block.key: block for block in blocks if isinstance(block, Footnote)}
    blocks = [block for block in blocks if not isinstance(block, Footnote)]
    spans = _spans(galley, blocks, grid, chapters)
    parts: list[tuple[Block, list[Band]]] = []
    at = 0
    while at < len(blocks):
        block, taken = blocks[at], 0
        if isinstance(block, Figure) and block.side and not spans[at]:
            end = at + 1
            while end < len(blocks) and not spans[end] and not isinstance(blocks[end], Heading | Figure):
                end += 1
            bands, taken = side_figure(galley, block, blocks[at + 1 : end], grid.column_width)
        else:
            width = grid.area.width if spans[at] else grid.column_width
            if (at, width) not in earlier or earlier[at, width][0] != block:
                earlier[at, width] = block, galley.block(block, width)
            bands = earlier[at, width][1]
        if spans[at]:
            bands = [replace(band, wide=True) for band in bands]
        if chapters == "page" and _is_chapter(block) and at:
            bands = [Band(0.0, new_page=True), *bands]
        parts.append((blocks[at + taken], bands))
        at += taken + 1
    bands = galley.joined(parts)
    return list(_with_notes(galley, bands, notes, grid)) if notes else bands


def _is_chapter(block: Block) -> bool:
    return isinstance(block, Heading) and block.level == 1


def _spans(galley: Galley, blocks: Sequence[Block], grid: PageGrid, chapters: str) -> list[bool]:
    """A heading spans with the block that it heads, or it would be alone in its columns."""
    spans = [False] * (len(blocks) + 1)
    for at in reversed(range(len(blocks) if grid.columns > 1 else 0)):
        match block := blocks[at]:
            case Heading():
                spans[at] = spans[at + 1] or (block.level == 1 and chapters != "column")
            case Prose() if spans[at + 1] and at and isinstance(blocks[at - 1], Heading):
                is_short = sum(len(phrase.text) for phrase in block.phrases) <= SHORT_INTRODUCTION
                spans[at] = is_short and isinstance(blocks[at + 1], Table | Figure)
            case Table():
                spans[at] = is_cramped(galley, block, grid.column_width)
            case Figure():
                spans[at] = block.spans or _is_too_wide(block, grid.column_width)
                if block.redraw and _is_legend(blocks[at + 1 : at + 2]):
                    spans[at + 1] = spans[at]
            case Bullets(first_number=None) if block.pictures:  # A grid needs room for two across.
                spans[at] = 2 * block.pictures[0].width + CELL_GAP > grid.column_width
    return spans


def _is_legend(blocks: Sequence[Block]) -> bool:
    return any(isinstance(block, Bullets) and block.pictures and block.first_number for block in blocks)


def _is_too_wide(figure: Figure, width: float) -> bool:
    if figure.side or figure.share:
        return False
    if figure.width:
        return figure.width > width + SLACK
    return any(drawing.width * SMALLEST_IN_COLUMN > width for drawing in figure.drawings)


def _with_notes(
    galley: Galley, bands: Sequence[Band], notes: Mapping[str, Footnote], grid: PageGrid
) -> Iterator[Band]:
    """A note hangs on the band that first cites it. The rest of a long one hangs on empty bands after it."""
    waiting, height = dict(notes), grid.area.height

    def cited_in(band: Band) -> Iterator[list[Band]]:
        for key in notes_in(band.parts):
            if note := waiting.pop(key, None):
                yield (lines := note_bands(galley, note, grid.column_width))
                yield from (inner for line in lines for inner in cited_in(line))

    left: list[Band] = []
    for band in bands:
        if cited := list(cited_in(band)):
            lines = [*left, *(line for note in cited for line in note)]
            start = height_of(lines[: len(lines) - len(cited[-1])])
            count = _count_within(lines, min(start + NOTE_PIECE * height, MOST_NOTES * height))
            band, left = replace(band, notes=tuple(lines[:count]), moves=False), lines[count:]
        yield band
        while left and (not band.keep or band is bands[-1]):
            count = _count_within(left, NOTE_PIECE * height)
            yield Band(0.0, wide=band.wide, notes=tuple(left[:count]))
            left = left[count:]
    yield from (Band(0.0, notes=(line,)) for line in left)


def _count_within(lines: Sequence[Band], height: float) -> int:
    """At least one, and no line is parted from one that it keeps with."""
    for count, line in enumerate(lines, 1):
        height -= line.before + line.height
        if height <= 0 and not line.keep:
            return count
    return len(lines)
