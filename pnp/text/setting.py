"""Sets one line as glyph runs, icons and rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from pnp.drawing.geometry import moved
from pnp.drawing.glyphs import Word
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import GlyphRun, Group, Origin, Path, Primitive, Slot
from pnp.model.icon_names import FIRST_UNSPACED
from pnp.text.direction import visual_order
from pnp.text.style import SMALLEST_TEXT, Style
from pnp.text.units import (
    ICON_BEARING,
    ICON_HEIGHT,
    DecoratedWord,
    Decoration,
    Gap,
    Icon,
    Part,
    Text,
    decoration_of,
)
from pnp.text.wrapping import Line

STRIKE_HEIGHT, UNDERLINE_DEPTH, RULE_WIDTH = 0.27, 0.13, 0.07  # In ems.
SIZE_TOLERANCE = 1e-4
# Gives a span's parts the gradient, outline and shadow of a style.
AddEffects = Callable[[list[Primitive], Style], list[Primitive]]


class Pen(NamedTuple):
    """Where a line starts, and the size of its text."""

    x: float
    baseline: float
    size: float


def set_line(
    line: Line, text: Text, pen: Pen, spare: float, origin: Origin | None, add_effects: AddEffects | None
) -> list[Primitive]:
    """`spare` is the room, in ems, by which the line is to grow. A tight line has less than none."""
    x, baseline, size = pen
    parts = _justified(line, spare) if spare else _parts(line)
    if parts and text.is_in_one_font:
        width = sum([part.width for part in parts]) * size
        return [GlyphRun(tuple(parts), x, baseline, size, width, text.style.color, origin)]  # type: ignore[arg-type]
    drawn: list[Primitive] = []
    for effects, runs in groupby(_runs(parts), key=lambda run: decoration_of(run[0]).effects):
        span: list[Primitive] = []
        for run in runs:
            width = sum([part.width for part in run]) * size
            if type(run[0]) is Word:
                span.append(GlyphRun(tuple(run), x, baseline, size, width, text.style.color, origin))  # type: ignore[arg-type]
            else:
                is_alone = len(run) == len(parts)
                span += _decorated(run, text, Pen(x, baseline, size), width, origin, is_alone)
            x += width
        drawn += add_effects(span, effects) if effects and add_effects else span
    return drawn


def can_justify(line: Line) -> bool:
    return (line.runs_on or line.tightening > 0) and bool(_joints(line))


def _decorated(
    run: list[Part], text: Text, pen: Pen, width: float, origin: Origin | None, is_alone: bool
) -> Iterator[Primitive]:
    first, decoration = run[0], decoration_of(run[0])
    full_size, color = pen.size * decoration.scale, decoration.color or text.style.color
    size, y = full_size * decoration.reduction, pen.baseline - decoration.rise * pen.size
    if isinstance(first, Icon):
        top = y - (text.cap_height + ICON_HEIGHT) * size / 2
        at = moved(pen.x + ICON_BEARING * size, top, ICON_HEIGHT * size / first.drawing.height)
        yield Group((first.drawing,), at, origin=origin)
    elif isinstance(first, DecoratedWord):
        words = tuple(part.word for part in run if isinstance(part, DecoratedWord))
        # An exponent or a small capital reads as well as the text round it, by which the checks judge it.
        least = SMALLEST_TEXT / text.style.zoom - SIZE_TOLERANCE
        is_exempt = size < least <= full_size and not is_alone
        yield GlyphRun(words, pen.x, y, size, width, color, None if is_exempt else origin)
    for role, name in decoration.places:
        yield Slot(pen.x, pen.baseline - 0.9 * full_size, name, None, role, width, 1.15 * full_size)
    for height in _rules(decoration, y, size if decoration.rise else full_size):
        rule = polyline([(pen.x, height), (pen.x + width, height)])
        yield Path(rule, None, color, RULE_WIDTH * full_size, origin=origin)


def _rules(decoration: Decoration, baseline: float, size: float) -> Iterator[float]:
    if decoration.struck:
        yield baseline - STRIKE_HEIGHT * size
    if decoration.underlined:
        yield baseline + UNDERLINE_DEPTH * size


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


def _joints(line: Line) -> list[int]:
    """The units after which a line may grow: those with a space, or else those that are ideographs."""
    units = list(enumerate(line.units[:-1]))
    spaced = [index for index, unit in units if unit.space and unit.parts]
    return spaced or [index for index, unit in units if unit.parts and _is_ideograph(unit.parts[-1])]


def _is_ideograph(part: Part) -> bool:
    word = part.word if isinstance(part, DecoratedWord) else part
    return isinstance(word, Word) and word.text[-1] >= FIRST_UNSPACED


def _justified(line: Line, spare: float) -> list[Part]:
    units, joints = list(line.units), _joints(line)
    for index in joints:
        unit = units[index]
        gap = Gap(spare / len(joints), decoration_of((unit.space or unit.parts)[-1]))
        units[index] = unit._replace(space=(*unit.space, gap), levels=unit.levels + unit.levels[-1:])
    return _parts(line._replace(units=units))


def _runs(parts: list[Part]) -> Iterator[list[Part]]:
    """Neighbouring words in one font and with one decoration, and each icon and gap alone."""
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
