"""Parts a long text between two lines, so that it can go on somewhere else."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from pnp.drawing.geometry import Box
from pnp.drawing.glyphs import Font, Word
from pnp.text.lines import SLACK, Wrapped
from pnp.text.room import Room
from pnp.text.style import Position
from pnp.text.units import DecoratedWord, Text
from pnp.text.wrapping import Line, break_lines

COLONS = (":", "：")


class Parted(NamedTuple):
    head: Wrapped
    rest: Position | None  # Where the text goes on. None if the head is all of it.


def text_from(text: Text, start: Position) -> Text:
    """The text from there on, at the top of its box. A list's entry goes on without its marker."""
    paragraphs = list(text.paragraphs[start.paragraph :])
    if paragraphs:
        first = paragraphs[0]
        marker = None if start.unit else first.marker
        paragraphs[0] = first._replace(units=first.units[start.unit :], gap=0.0, marker=marker)
    return text._replace(paragraphs=tuple(paragraphs), style=text.style._replace(valign="top"))


def part(
    text: Text, start: Position, box: Box, size: float, room: Room | None, bold: Collection[Font]
) -> Parted:
    """As much from `start` as fits, up to the last good place for a break. `bold` are a heading's fonts."""
    text, width, height = text_from(text, start), box.width, box.height
    lines = break_lines(text, width, size, room).lines
    bottoms = accumulate(line.height(text.style.leading) * size for line in lines)
    fitting = [
        bottom <= height + SLACK
        and _width(line) * size <= width + SLACK
        and bool(not room or _is_placed(line))
        for line, bottom in zip(lines, bottoms, strict=True)
    ]
    count = len(list(takewhile(bool, fitting)))
    if count < len(lines):
        count = _best_break(lines, count, bold)
    head = list(lines[:count])
    if head and head[-1].is_hyphenated:
        head[-1] = _without_last_word(head[-1])
    wrapped = Wrapped(
        text,
        head,
        size,
        max(map(_width, head), default=0.0) * size,
        sum(line.height(text.style.leading) for line in head) * size,
        top=0.0,
    )
    return Parted(wrapped, _position_after(head, text, start) if count < len(lines) else None)


def _width(line: Line) -> float:
    return line.indent + line.width


def _without_last_word(line: Line) -> Line:
    """A word is never parted between two sides, so its first half leaves the line."""
    units = line.units[:-1]
    width = sum(unit.width + unit.space_width for unit in units) - units[-1].space_width
    return line._replace(units=units, width=width, tightening=0.0)


def _can_end(line: Line) -> bool:
    """It must keep a word besides a list's marker."""
    return len(line.units) > (1 + line.in_list if line.is_hyphenated else 0)


def _is_placed(line: Line) -> bool:
    """A line that a shape has no more room for has no stretch."""
    return line.stretch is not None or not line.units


def _best_break(lines: Sequence[Line], most: int, bold: Collection[Font]) -> int:
    """How many lines stay. The rules of good style yield if no break obeys them."""
    possible = [n for n in range(most, 0, -1) if _can_end(lines[n - 1])]
    good = (n for n in possible if not _leaves_lone_line(lines, n) and not _is_heading(lines, n, bold))
    return next(good, possible[0] if possible else 0)


def _leaves_lone_line(lines: Sequence[Line], count: int) -> bool:
    """One line of a paragraph on either side of the break, or one line in all after it."""
    if sum(1 for line in lines[count:] if line.units) < 2:
        return True
    return lines[count - 1].runs_on and not (count > 1 and lines[count - 2].runs_on and lines[count].runs_on)


def _is_heading(lines: Sequence[Line], count: int, bold: Collection[Font]) -> bool:
    """Whether the last line announces the next: by a colon, or by standing alone in bold or larger type."""
    line = lines[count - 1]
    parts = [part.word if isinstance(part, DecoratedWord) else part for u in line.units for part in u.parts]
    words = [part for part in parts if isinstance(part, Word)]
    if line.runs_on or not words:
        return False
    is_bold = all(word.font in bold for word in words)
    stands_alone = not line.in_list and not (count > 1 and lines[count - 2].runs_on)
    return words[-1].text.endswith(COLONS) or (stands_alone and (is_bold or line.scale > 1))


def _position_after(head: Sequence[Line], text: Text, start: Position) -> Position:
    """`text` begins at `start`. Empty lines at the break are passed over."""
    ended = sum(1 for line in head if not line.runs_on)
    if head and head[-1].runs_on:
        unit = len(text.paragraphs[ended].units) - head[-1].units_left
        return Position(start.paragraph + ended, unit + (0 if ended else start.unit))
    while not text.paragraphs[ended].units:
        ended += 1
    return Position(start.paragraph + ended, 0) if ended else start
