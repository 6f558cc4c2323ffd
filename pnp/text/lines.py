"""Breaks text into lines, shrinks it to fit, and sets it as glyph runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.drawing.geometry import Box, moved
from pnp.drawing.glyphs import Word
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import GlyphRun, Group, Origin, Path, Primitive
from pnp.model.length import PT
from pnp.text.direction import visual_order
from pnp.text.paragraphs import ICON_BEARING, ICON_HEIGHT, DecoratedWord, Icon, Part, Text, Unit

SLACK = 0.01  # Millimetres by which text may exceed its box: sums of floats are not exact.
SHRINK_STEP = 0.25 * PT
BLANK_LINE = 0.5  # An empty line parts paragraphs by this share of a line.
STRIKE_HEIGHT, STRIKE_WIDTH = 0.27, 0.07  # In ems.
SHARES = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Line(NamedTuple):
    units: Sequence[Unit]
    width: float  # In ems.
    right_to_left: bool


class Wrapped(NamedTuple):
    text: Text
    lines: Sequence[Line]
    size: float
    width: float
    height: float

    def only(self, line: Line) -> Wrapped:
        height = (1 if line.units else BLANK_LINE) * self.size * self.text.style.leading
        return Wrapped(self.text, [line], self.size, line.width * self.size, height)

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + SLACK and self.height <= height + SLACK


def wrap(text: Text, width: float, size: float) -> Wrapped:
    room = (width + SLACK) / size
    lines, widest, blanks = [], 0.0, 0
    for units, right_to_left in text.paragraphs:
        start, pen, end = 0, 0.0, 0.0
        for index, (_, own, _, space, _) in enumerate(units):
            if pen + own > room and index > start:
                lines.append(Line(units[start:index], end, right_to_left))
                start, pen, widest = index, 0.0, max(widest, end)
            end = pen + own
            pen = end + space
        lines.append(Line(units[start:], end, right_to_left))
        widest, blanks = max(widest, end), blanks + (not units)
    height = (len(lines) - blanks * (1 - BLANK_LINE)) * size * text.style.leading
    return Wrapped(text, lines, size, widest * size, height)


def scaled_size(text: Text, scale: float) -> float:
    """The style's size times `scale`, but no less than its floor."""
    return max(text.style.size * scale, min(text.style.min_size, text.style.size))


def fit(text: Text, width: float, height: float, scale: float = 1.0) -> Wrapped:
    """At the largest size that fits, or else at the floor."""
    largest = scaled_size(text, scale)
    if (wrapped := wrap(text, width, largest)).fits(width, height):
        return wrapped
    floor = scaled_size(text, 0.0)
    best = wrap(text, width, floor)
    too_large, fitting = 0, int((largest - floor) / SHRINK_STEP) + 1  # In steps below the largest.
    while fitting - too_large > 1 and best.fits(width, height):
        steps = (fitting + too_large) // 2
        if (wrapped := wrap(text, width, largest - steps * SHRINK_STEP)).fits(width, height):
            best, fitting = wrapped, steps
        else:
            too_large = steps
    return best


def narrowest(text: Text) -> float:
    """The width, in ems, of the longest thing that cannot be broken."""
    return max((unit.width for paragraph in text.paragraphs for unit in paragraph.units), default=0.0)


def set_lines(wrapped: Wrapped, box: Box, origin: Origin | None = None) -> list[Primitive]:
    """Capitals are centred in each line's height, so that text centred in a box looks centred."""
    text, lines, size, _, _ = wrapped
    style = text.style
    drawn: list[Primitive] = []
    pitch = size * style.leading
    top = box.y + (box.height - wrapped.height) * SHARES[style.valign]
    for line in lines:
        share = SHARES.get(style.align, float(line.right_to_left))
        x = box.x + (box.width - line.width * size) * share
        baseline = top + (pitch + text.cap_height * size) / 2
        parts = _parts(line)
        for run in [parts] if parts and text.is_in_one_font else _runs(parts):
            width = sum([part.width for part in run]) * size
            if isinstance(icon := run[0], Icon):
                at = (x + ICON_BEARING * size, top + (pitch - ICON_HEIGHT * size) / 2)
                scale = ICON_HEIGHT * size / icon.drawing.height
                drawn.append(Group((icon.drawing,), moved(*at, scale), origin=origin))
            elif isinstance(first := run[0], DecoratedWord):
                scale, rise, struck = first.decoration
                words = tuple(part.word for part in run if isinstance(part, DecoratedWord))
                y = baseline - rise * size
                drawn.append(GlyphRun(words, x, y, size * scale, width, style.color, origin))
                if struck:
                    y -= STRIKE_HEIGHT * size * scale
                    strike = polyline([(x, y), (x + width, y)])
                    drawn.append(Path(strike, None, style.color, STRIKE_WIDTH * size, origin=origin))
            else:
                drawn.append(GlyphRun(tuple(run), x, baseline, size, width, style.color, origin))  # type: ignore[arg-type]
            x += width
        top += pitch if line.units else pitch * BLANK_LINE
    return drawn


def _parts(line: Line) -> list[Part]:
    parts: list[Part] = []
    for unit in line.units:
        parts += unit.parts
        parts += unit.space
    if line.units and line.units[-1].space:
        del parts[-len(line.units[-1].space) :]
    if line.units and line.units[0].levels:
        return visual_order(parts, [level for unit in line.units for level in unit.levels][: len(parts)])
    return parts


def _runs(parts: list[Part]) -> Iterator[list[Part]]:
    """Neighbouring words in one font and with one decoration, and each icon alone."""
    start = 0
    previous: object = None
    for index, part in enumerate(parts):
        look: object = None
        if type(part) is Word:
            look = part.font
        elif type(part) is DecoratedWord:
            look = part.word.font, part.decoration
        if index and (look is None or (look is not previous and look != previous)):
            yield parts[start:index]
            start = index
        previous = look
    if parts:
        yield parts[start:]
