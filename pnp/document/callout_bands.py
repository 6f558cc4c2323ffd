"""Callouts as bands. Each kind has a sign and a frame of its own, so that it is known without its colour."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pnp.document.bands import Band, shifted
from pnp.document.blocks import Aside, Block, Prose
from pnp.document.callout_signs import callout_sign
from pnp.document.setter import Setter
from pnp.drawing.color import WHITE, Color, contrast
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Group, Path, Primitive

PADDING, ABOVE, BAR_PADDING, SEAM = 3.2, 2.2, 1.1, 0.15
LEAST_CONTRAST = 4.5


class CalloutLook(NamedTuple):
    color: str  # Unless the game has a colour with the kind's name.
    tint: float = 0.0
    edge: float = 0.0  # The width of the line where the text starts.
    far_edge: float = 0.0
    ends: float = 0.0  # Of the lines above and below.
    has_bar: bool = False  # The title stands on a solid bar.
    dash: tuple[float, ...] = ()


LOOKS = {
    "note": CalloutLook("accent", 0.09, edge=1.0),
    "tip": CalloutLook("accent", ends=0.35),
    "important": CalloutLook("accent", 0.09, 0.25, 0.25, 0.25, has_bar=True),
    "warning": CalloutLook("#9a5b00", 0.07, 0.5, 0.5, 0.5),
    "caution": CalloutLook("#b3261e", 0.0, 0.7, 0.7, 0.7, has_bar=True),
    "example": CalloutLook("accent", 0.0, 0.3, 0.3, 0.3, dash=(0.9, 0.9)),
}


def callout_bands(
    setter: Setter,
    callout: Aside,
    width: float,
    set_blocks: Callable[[Sequence[Block], float, float], list[Band]],
) -> list[Band]:
    look = LOOKS[callout.kind]
    name = callout.kind if callout.kind in setter.composer.game.theme["colors"] else look.color
    color, inner = setter.color(name), max(width - 2 * PADDING, 1.0)
    ink = setter.color(f"on {name}") if look.has_bar else _readable(color, setter.color("ink"))
    title = _title(setter, callout.title, callout.kind, ink, inner) if callout.title else Band(0.0)
    body = set_blocks(callout.blocks, inner, 1.8)
    rows = [(title, BAR_PADDING, BAR_PADDING) if look.has_bar else (title, ABOVE, 0.0)]
    rows += [(band, band.before if n else ABOVE if look.has_bar else 0.8, 0.0) for n, band in enumerate(body)]
    if body or not look.has_bar:
        rows[-1] = rows[-1][0], rows[-1][1], ABOVE
    bands = []
    for index, (band, above, below) in enumerate(rows):
        box, is_last = Box(0, 0, width, above + band.height + below), index == len(rows) - 1
        fill = color if look.has_bar and not index else color.mixed(WHITE, look.tint) if look.tint else None
        is_first = index == (1 if look.has_bar else 0)  # The frame starts below a bar.
        # Each ground starts a little early, so that no seam shows between bands.
        early, late = SEAM if index and not is_first else 0.0, SEAM if look.has_bar and not index else 0.0
        ground = [Path(rectangle(box.inset(-early, 0, -late, 0)), fill)] if fill else []
        frame = list(_frame(look, color, box, is_first, is_last, setter.direction.right_to_left))
        if look.has_bar and not index:
            frame = []
        parts: tuple[Primitive, ...] = (*ground, *frame, Group(band.parts, moved(PADDING, above)))
        keep = (band.keep or not index) and not is_last
        bands.append(Band(box.height, parts, 0.0 if index else 3.0, keep, cling=band.cling and not is_last))
    return bands


def _readable(color: Color, ink: Color) -> Color:
    """A pale colour is darkened for the title's letters."""
    shades = (ink.mixed(color.opaque, step / 10) for step in range(10))
    return next((shade for shade in shades if contrast(shade, WHITE) >= LEAST_CONTRAST), ink)


def _title(setter: Setter, title: Prose, kind: str, ink: Color, width: float) -> Band:
    style = setter.style("prose")._replace(bold=True, color=ink, align="start", keywords=False)
    side = style.size * 1.1
    indent = side + style.size * 0.4
    room = setter.direction.box(Box(indent, 0, max(width - indent, 1.0), 0), width)
    lines = [shifted(line, room.x) for line in setter.lines(title, style, room.width)]
    at = setter.direction.box(Box(0, (style.size * style.leading - side) / 2, side, side), width)
    parts: list[Primitive] = [callout_sign(kind, at, ink)]
    height = 0.0
    for line in lines:
        parts.append(Group(line.parts, moved(0, height)))
        height += line.height
    return Band(height, tuple(parts))


def _frame(
    look: CalloutLook, color: Color, box: Box, is_first: bool, is_last: bool, right_to_left: bool
) -> Iterator[Path]:
    left, right = (look.far_edge, look.edge) if right_to_left else (look.edge, look.far_edge)
    top, half = 0.0 if is_first or look.dash else -4 * SEAM, look.ends / 2
    lines = [
        (left, (left / 2, top), (left / 2, box.height)),
        (right, (box.width - right / 2, top), (box.width - right / 2, box.height)),
        (look.ends if is_first else 0.0, (0.0, half), (box.width, half)),
        (look.ends if is_last else 0.0, (0.0, box.height - half), (box.width, box.height - half)),
    ]
    for width, start, end in lines:
        if width:
            length = end[0] - start[0] + end[1] - start[1]
            yield Path(polyline([start, end]), None, color, width, _even(look.dash, length))


def _even(dash: tuple[float, ...], length: float) -> tuple[float, ...]:
    """Stretched to fit a whole number of times, so that the dashes run on from one band to the next."""
    if not dash:
        return ()
    times = length / sum(dash)
    return tuple(part * times / max(round(times), 1) for part in dash)
