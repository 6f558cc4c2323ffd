"""A footnote as bands: smaller text, which hangs from its number."""

from __future__ import annotations

from dataclasses import replace
from math import inf

from pnp.document.bands import Band, shifted
from pnp.document.blocks import Footnote
from pnp.document.flow import PageGrid
from pnp.document.galley import Galley
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Path
from pnp.text.lines import set_lines, wrap
from pnp.text.markup import Phrase
from pnp.text.style import SMALLEST_TEXT

NOTE_SCALE, NUMBER_GAP, LEAST_INDENT, RULE_LENGTH = 0.82, 1.4, 4.0, 24.0


def note_bands(galley: Galley, note: Footnote, width: float) -> list[Band]:
    small = galley.scaled(max(NOTE_SCALE, min(SMALLEST_TEXT / galley.style("prose").size, 1.0)))
    direction = galley.direction
    style = small.style("prose")._replace(bold=True, align=direction.align("left"))
    number = wrap(galley.composer.text([Phrase(direction.figures(str(note.number)))], style), inf, style.size)
    indent = max(number.width + NUMBER_GAP, LEAST_INDENT)
    left = direction.box(Box(indent, 0, width - indent, 0), width).x
    first, *rest = [shifted(band, left) for band in small.bands(note.blocks, width - indent, gap=1.0)] or [
        Band(number.height)
    ]
    mark = set_lines(number, direction.box(Box(0, 0, indent, number.height), width))
    return [replace(first, parts=(*mark, *first.parts), before=0.8), *rest]


def note_rule(galley: Galley, grid: PageGrid) -> Path:
    """The short line above a column's footnotes."""
    box = galley.direction.box(Box(0, 0, RULE_LENGTH, 0), grid.column_width)
    return galley.rule(box.x, box.right, -1.4, "muted")
