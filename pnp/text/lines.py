"""Fits text to a box, by wrapping, narrowing and shrinking it, and sets it there."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from pnp.drawing.geometry import Box, Transform
from pnp.drawing.primitives import Group, Origin, Primitive
from pnp.model.length import PT
from pnp.text.room import Room
from pnp.text.setting import AddEffects, Pen, can_justify, set_line
from pnp.text.units import Text
from pnp.text.wrapping import BLANK_LINE, Line, break_lines, break_plain
from pnp.text.wrapping import SLACK as SLACK

SHRINK_STEP = 0.25 * PT
SQUEEZE_STEPS = 6  # Halvings in the search for how far text must narrow.
SHARES = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Wrapped(NamedTuple):
    text: Text
    lines: Sequence[Line]
    size: float
    width: float
    height: float
    squeeze: float = 1.0  # The share of their width that the letters keep.
    top: float | None = None  # Where it starts in its box, if a shape has settled that.

    def only(self, line: Line) -> Wrapped:
        height = line.height(self.text.style.leading) * self.size
        width = (line.indent + line.width) * self.size * self.squeeze
        return Wrapped(self.text, [line], self.size, width, height, self.squeeze)

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + SLACK and self.height <= height + SLACK


def wrap(text: Text, width: float, size: float, room: Room | None = None, squeeze: float = 1.0) -> Wrapped:
    if room:
        return _wrap_in(room, text, size, squeeze)
    if text.is_plain and squeeze == 1:
        lines, widest, height = break_plain(text, width, size)
    else:
        lines, widest, height = break_lines(text, width, size, squeeze=squeeze)
    return Wrapped(text, lines, size, widest, height, squeeze)


def _wrap_in(room: Room, text: Text, size: float, squeeze: float) -> Wrapped:
    """Where text starts depends on its height, and its height on where it starts. So try ever more height."""
    share, step = SHARES[text.style.valign], max(text.style.leading, 1.0) * size / 2
    allowed = break_lines(text, room.width, size, squeeze=squeeze).height
    while True:
        top = max(room.height - allowed, 0.0) * share
        lines, width, height = break_lines(text, room.width, size, room, top, squeeze)
        if height <= allowed + SLACK or not top:
            return Wrapped(text, lines, size, width, height, squeeze, top)
        allowed += max(step, (min(height, room.height) - allowed) / 4)


def scaled_size(text: Text, scale: float) -> float:
    """The style's size times `scale`, but no less than its floor."""
    return max(text.style.size * scale, min(text.style.min_size, text.style.size))


def fit(text: Text, width: float, height: float, scale: float = 1.0, room: Room | None = None) -> Wrapped:
    """At the largest size that fits, or else at the floor."""
    largest, squeeze = scaled_size(text, scale), text.style.condense
    if (best := wrap(text, width, largest, room, squeeze)).fits(width, height):
        return best if squeeze == 1 else _widened(best, width, room)
    floor = scaled_size(text, 0.0)
    best = wrap(text, width, floor, room, squeeze)
    too_large, fitting = 0, int((largest - floor) / SHRINK_STEP) + 1  # In steps below the largest.
    while fitting - too_large > 1 and best.fits(width, height):
        steps = (fitting + too_large) // 2
        if (wrapped := wrap(text, width, largest - steps * SHRINK_STEP, room, squeeze)).fits(width, height):
            best, fitting = wrapped, steps
        else:
            too_large = steps
    return _widened(best, width, room) if squeeze < 1 and best.fits(width, height) else best


def _widened(narrow: Wrapped, width: float, room: Room | None) -> Wrapped:
    """With its letters as wide as they can be without taking another line."""
    best, too_wide, squeeze = narrow, 1.0, 1.0
    for _ in range(SQUEEZE_STEPS + 1):
        if (wrapped := wrap(narrow.text, width, narrow.size, room, squeeze)).fits(width, narrow.height):
            best = wrapped
        else:
            too_wide = squeeze
        if best.squeeze == 1:
            break
        squeeze = (best.squeeze + too_wide) / 2
    return best


def narrowest(text: Text) -> float:
    """The width, in ems, of the longest thing that cannot be broken."""
    widths = (paragraph.indent + unit.width for paragraph in text.paragraphs for unit in paragraph.units)
    return max(widths, default=0.0) * text.style.condense


def set_lines(
    wrapped: Wrapped, box: Box, origin: Origin | None = None, add_effects: AddEffects | None = None
) -> list[Primitive]:
    """Capitals are centred in each line's height, so that text centred in a box looks centred."""
    text, lines, size, _, height, squeeze, start = wrapped
    style = text.style
    drawn: list[Primitive] = []
    top = box.y + ((box.height - height) * SHARES[style.valign] if start is None else start)
    # A list's entries stay flush with each other, so it is aligned as one block.
    list_width = 0.0 if text.is_plain else max([0.0, *(n.indent + n.width for n in lines if n.in_list)])
    for line in lines:
        left, right = line.stretch or (0.0, box.width)
        x, room = box.x + left / squeeze, (right - left) / squeeze
        share, spare = SHARES.get(style.align, float(line.right_to_left)), 0.0
        if style.align == "justify" and room < inf and can_justify(line):
            spare = max(room / size - line.indent - line.width, 0.0) - line.tightening
            x += 0.0 if line.right_to_left else line.indent * size
        elif line.in_list:
            block = min(list_width * size, room)
            inside = block - (line.indent + line.width) * size if line.right_to_left else line.indent * size
            x += (room - block) * share + inside
        else:
            x += (room - line.width * size) * share
        top, pitch = top + line.before * size, size * style.leading * line.scale
        baseline = top + (pitch + text.cap_height * size * line.scale) / 2
        drawn += set_line(line, text, Pen(x, baseline, size), spare, origin, add_effects)
        top += pitch if line.units else pitch * BLANK_LINE
    if squeeze < 1:
        return [Group(tuple(drawn), Transform(a=squeeze, e=box.x * (1 - squeeze)), origin=origin)]
    return drawn
