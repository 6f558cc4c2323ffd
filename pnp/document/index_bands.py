"""An index as bands. Its entries are short, so in a wide column it makes columns of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pnp.document.bands import Band, height_of, shifted
from pnp.document.blocks import Index, IndexEntry, Prose
from pnp.document.setter import Setter
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Group, Primitive
from pnp.model.source import Span
from pnp.text.markup import Phrase

NARROWEST, GAP, HANG = 35.0, 5.0, 3.0
MOST_COLUMNS = 3
FEWEST_FOR_LETTERS = 12  # A shorter index is read at a glance.
TALLEST = 0.7  # The share of a page that one set of columns may take, which leaves room for a heading.


def index_bands(setter: Setter, index: Index, width: float) -> list[Band]:
    count = min(max(int((width + GAP) / (NARROWEST + GAP)), 1), MOST_COLUMNS)
    column = (width - GAP * (count - 1)) / count
    bands = list(_entries(setter, index, column))
    if count == 1 or not bands:
        return bands
    columns = _columns(bands, setter.page_height * TALLEST)
    last = (len(columns) - 1) // count * count
    columns[last:] = _balanced([band for rest in columns[last:] for band in rest], count)
    rows = []
    for start in range(0, len(columns), count):
        parts: list[Primitive] = []
        for n, stack in enumerate(columns[start : start + count]):
            x = setter.direction.box(Box(n * (column + GAP), 0, column, 0), width).x
            parts += (Group(band.parts, moved(x, y)) for band, y in _stacked(stack))
        rows.append(
            Band(max(map(height_of, columns[start : start + count])), tuple(parts), 4.0 if start else 0.0)
        )
    return rows


def _entries(setter: Setter, index: Index, width: float) -> Iterator[Band]:
    has_letters = len(index.entries) >= FEWEST_FOR_LETTERS
    style = setter.style("prose")._replace(bold=True, color=setter.style("section").color, keywords=False)
    for letter, entries in groupby(index.entries, key=lambda entry: entry.letter if has_letters else ""):
        for line in setter.lines(Prose([Phrase(letter)], index.span), style, width) if letter else ():
            yield replace(line, before=2.0, keep=True)
        for entry in entries:
            yield from _entry(setter, entry, index.span, width)


def _entry(setter: Setter, entry: IndexEntry, span: Span, width: float) -> Iterator[Band]:
    """Its further lines are indented."""
    style = setter.style("cell")._replace(align="start", keywords=False)
    prose = Prose([Phrase(entry.term), *([Phrase(", "), *entry.pages] if entry.pages else [])], span)
    lines = setter.lines(prose, style, max(width - HANG, 1.0))
    for n, line in enumerate(lines):
        x = setter.direction.box(Box(HANG if n else 0.0, 0, width - HANG, 0), width).x
        yield replace(shifted(line, x), keep=n < min(len(lines) - 1, 3))


def _stacked(bands: Sequence[Band]) -> Iterator[tuple[Band, float]]:
    y = 0.0
    for n, band in enumerate(bands):
        y += band.before if n else 0.0
        yield band, y
        y += band.height


def _columns(bands: Sequence[Band], tallest: float) -> list[list[Band]]:
    columns: list[list[Band]] = []
    run: list[Band] = []
    for band in bands:
        run.append(band)
        if not band.keep:
            if columns and height_of([*columns[-1], *run]) <= tallest:
                columns[-1] += run
            else:
                columns.append(run)
            run = []
    return columns


def _balanced(bands: Sequence[Band], count: int) -> list[list[Band]]:
    tallest = height_of(bands) / count
    while len(columns := _columns(bands, tallest)) > count:
        tallest += 1.0
    return columns
