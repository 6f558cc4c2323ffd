"""Breaks paragraphs into lines at one size."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from pnp.text.room import Room, Stretch
from pnp.text.units import Paragraph, Text, Unit

SLACK = 0.01  # Millimetres by which text may exceed its box: sums of floats are not exact.
BLANK_LINE = 0.5  # An empty line parts paragraphs by this share of a line.
STEP_DOWN = 0.25  # The share of a line by which one moves down, where a shape leaves it no room.
# A word is hyphenated only if its line would else end so many ems short, or stretch each space by so many.
RAGGED_EDGE, LOOSE_SPACE = 1.5, 0.12
# These are so many times larger in centred text, for a paragraph's last word, and after a run of hyphens.
RELUCTANCE, HYPHEN_RUN = 3.0, 2
TIGHTENING = 0.2  # The share of its width that a space in justified text may give up.


class Line(NamedTuple):
    """Measures are in ems."""

    units: Sequence[Unit]
    width: float
    right_to_left: bool
    indent: float = 0.0
    before: float = 0.0  # Room above it.
    scale: float = 1.0  # Of its largest letters.
    runs_on: bool = False  # Its paragraph goes on in the next line.
    in_list: bool = False
    stretch: Stretch | None = None  # What a shape leaves it of the box, in millimetres.
    tightening: float = 0.0  # How much narrower than usual its spaces are, in all.
    units_left: int = 0  # Of its paragraph.
    is_hyphenated: bool = False

    def height(self, leading: float) -> float:
        return self.before + leading * (self.scale if self.units else BLANK_LINE)


class Broken(NamedTuple):
    lines: Sequence[Line]
    width: float  # In millimetres.
    height: float


def break_plain(text: Text, width: float, size: float) -> Broken:
    """The quick way, for text with no lists, hyphens, gaps or shape."""
    room = (width + SLACK) / size
    lines, widest, blanks = [], 0.0, 0
    for paragraph in text.paragraphs:
        units, right_to_left = paragraph.units, paragraph.right_to_left
        start, pen, end = 0, 0.0, 0.0
        for index, (_, own, _, space, _, _) in enumerate(units):
            if pen + own > room and index > start:
                lines.append(Line(units[start:index], end, right_to_left))
                start, pen, widest = index, 0.0, max(widest, end)
            end = pen + own
            pen = end + space
        lines.append(Line(units[start:], end, right_to_left))
        widest, blanks = max(widest, end), blanks + (not units)
    height = (len(lines) - blanks * (1 - BLANK_LINE)) * size * text.style.leading
    return Broken(lines, widest * size, height)


def break_lines(
    text: Text, width: float, size: float, room: Room | None = None, top: float = 0.0, squeeze: float = 1.0
) -> Broken:
    """In a room the first line starts at `top`, and the height is infinite if the text runs out of it."""
    leading, lines, y = text.style.leading, [], top
    for paragraph in text.paragraphs:
        filler = _Filler(paragraph, text.style.align)
        before = paragraph.gap
        if not filler.waiting:
            lines.append(Line((), 0.0, False))
            y += leading * BLANK_LINE * size
        while filler.waiting:
            line_top = y + before * size
            stretch = room and room.between(line_top, line_top + leading * paragraph.scale * size)
            free = ((stretch[1] - stretch[0] if stretch else width) + SLACK) / (size * squeeze)
            if room and line_top > room.height:
                return Broken([*lines, filler.line(inf)], 0.0, inf)
            if room and not filler.starts_in(free):
                before += max(leading, 1.0) * STEP_DOWN
                continue
            lines.append(filler.line(free)._replace(before=before, stretch=stretch))
            y, before = y + lines[-1].height(leading) * size, 0.0
    widest = max((line.indent + line.width for line in lines), default=0.0)
    return Broken(lines, widest * size * squeeze, y - top)


class _Filler:
    """Hands out a paragraph line by line. `waiting` holds the units that are left, the next one last."""

    def __init__(self, paragraph: Paragraph, align: str) -> None:
        self._paragraph, self._align = paragraph, align
        self._marker = paragraph.marker
        self._hyphens_in_a_row = 0
        self.waiting = list(reversed(paragraph.units))

    def starts_in(self, width: float) -> bool:
        """Whether at least one word, or a part of it, fits a line of this width."""
        unit, room = self.waiting[-1], width - self._paragraph.indent
        return unit.width <= room or bool(unit.split and unit.split(room))

    def line(self, width: float) -> Line:
        paragraph, waiting = self._paragraph, self.waiting
        room, pen, end = width - paragraph.indent, 0.0, 0.0
        share = TIGHTENING if self._align == "justify" else 0.0
        give = tightening = 0.0  # What the spaces before the pen can give up, and those before the end.
        units: list[Unit] = []
        halves = None
        while waiting and (unit := waiting[-1]):
            if pen + unit.width - give > room:
                if unit.split and self._needs_hyphen(len(units), room - end):
                    halves = unit.split(room - pen + give)
                if halves:
                    head, waiting[-1] = halves
                    units.append(head)
                    end, tightening = pen + head.width, give
                if units:
                    break
            units.append(waiting.pop())
            end, tightening = pen + unit.width, give
            pen, give = end + unit.space_width, give + (share * unit.space_width if unit.parts else 0.0)
        self._hyphens_in_a_row = self._hyphens_in_a_row + 1 if halves else 0
        if end <= room:
            tightening = 0.0
        end -= tightening
        indent, scale = paragraph.indent, 1.0
        if paragraph.scale > 1:
            scale = max([1.0, *(unit.scale for unit in units)])
        if marker := self._marker:
            units, end, indent = [marker, *units], end + marker.width, indent - marker.width
            self._marker = None
        runs_on, in_list = bool(waiting), paragraph.indent > 0
        start = units, end, paragraph.right_to_left, indent, 0.0, scale
        return Line(*start, runs_on, in_list, None, tightening, len(waiting), bool(halves))

    def _needs_hyphen(self, words: int, spare: float) -> bool:
        """Whether a line of so many words, which leaves `spare` ems, looks worse than a hyphen does."""
        if not words:
            return True
        tolerated = LOOSE_SPACE * (words - 1) if self._align == "justify" else RAGGED_EDGE
        if self._align == "center" or len(self.waiting) == 1 or self._hyphens_in_a_row >= HYPHEN_RUN:
            tolerated *= RELUCTANCE
        return spare > tolerated
