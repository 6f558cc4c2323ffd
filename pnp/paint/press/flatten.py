"""Sorts a page's parts into those that must become pixels, and those that stay shapes on top of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple, assert_never

import numpy as np

from pnp.drawing.bounds import BLUR_REACH, MITER_REACH, bounds_of
from pnp.drawing.color import Color
from pnp.drawing.curves import Bender
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Transform, around, moved
from pnp.drawing.glyphs import EMBOLDEN
from pnp.drawing.lettering import placed_glyphs
from pnp.drawing.outlines import Outline, flattened, transformed
from pnp.drawing.primitives import (
    Drawing,
    GlyphRun,
    Group,
    Image,
    Mask,
    Origin,
    Path,
    Primitive,
    Slot,
    Texture,
    with_effect,
)
from pnp.paint.simplify import plain_fill, simplified

CELLS_PER_MM, MOST_CELLS = 4.0, 1500
LARGE_FRAME, CURVE_ERROR = 10.0, 0.3


class PlacedPart(NamedTuple):
    """A part with its place on the page. A group here has an effect."""

    part: Path | GlyphRun | Image | Group
    at: Transform
    clips: tuple[Outline, ...]  # In the page's coordinates, as is the box.
    box: Box
    origin: Origin | None


class Layers(NamedTuple):
    ground: list[PlacedPart]  # Pictures, transparency, and all that lies under them.
    shapes: list[PlacedPart]  # Opaque, with nothing of the ground over them.


class PageCells:
    """A coarse map of a page, with a number in each cell."""

    def __init__(self, page: Box) -> None:
        self.per_mm = min(CELLS_PER_MM, MOST_CELLS / max(page.width, page.height))
        self._cells = np.zeros((ceil(page.height * self.per_mm), ceil(page.width * self.per_mm)), np.float32)

    def under(self, box: Box) -> np.ndarray:
        """The cells that the box touches, to read or to change."""
        left, top = (max(floor(edge * self.per_mm), 0) for edge in (box.x, box.y))
        right, bottom = (max(ceil(edge * self.per_mm), 0) for edge in (box.right, box.bottom))
        return self._cells[top:bottom, left:right]


def split_page(page: Drawing) -> Layers:
    taken, ground, shapes = PageCells(page.box), [], []
    for leaf in reversed(list(leaves(page.children, page.box))):
        cells = [taken.under(box) for box in _footprint(leaf)]
        if _is_opaque_shape(leaf.part) and not any(own.any() for own in cells):
            shapes.append(leaf)
        else:
            for own in cells:
                own[:] = 1
            ground.append(leaf)
    return Layers(ground[::-1], shapes[::-1])


def leaves(
    parts: Iterable[Primitive],
    room: Box,
    at: Transform = IDENTITY,
    clips: tuple[Outline, ...] = (),
    origin: Origin | None = None,
) -> Iterator[PlacedPart]:
    """What shows within the room, in painting order."""
    for part in parts:
        match part:
            case Drawing():
                yield from leaves(part.children, room, at, clips, origin)
            case Group(effect=None):
                inner, inner_room, inner_clips = part.transform.then(at), room, clips
                if part.clip:
                    clip = transformed(part.clip, inner)
                    inner_room, inner_clips = room.shared(bounds_of([Path(clip)]) or room), (*clips, clip)
                yield from leaves(part.children, inner_room, inner, inner_clips, part.origin or origin)
            case Group(effect=Shadow()):
                yield from leaves(simplified(part), room, at, clips, part.origin or origin)
            case Group(effect=Curve() as curve):
                yield from leaves(Bender(curve).bent(part.children), room, at, clips, part.origin or origin)
            case Group() | Path() | GlyphRun() | Image():
                if (own := _painted_box(part)) and min((box := at.box(own).shared(room))[2:]) > 0:
                    yield PlacedPart(part, at, clips, box, part.origin or origin)
            case Slot():
                pass
            case _:
                assert_never(part)


def is_lettering(part: Primitive) -> bool:
    """Text, or a QR code's modules."""
    return isinstance(part, GlyphRun) or bool(isinstance(part, Path) and part.origin and part.origin.is_code)


def colors_of(part: Primitive) -> list[Color]:
    """The part's own, without those of its children."""
    match part:
        case GlyphRun():
            found = [part.color]
        case Path():
            found = [color for color in (part.fill, part.stroke if part.stroke_width else None) if color]
        case Group(effect=Gradient() as gradient):
            found = [stop.color for stop in gradient.stops]
        case Group(effect=Blur() as blur):
            found = [blur.color]
        case _:
            found = []
    return [color for color in found if color.alpha]


def opened(found: Iterable[PlacedPart]) -> Iterator[PlacedPart]:
    """The leaves, and those inside their effects. A blur's children only give it a shape."""
    for leaf in found:
        yield leaf
        if isinstance(leaf.part, Group) and not isinstance(leaf.part.effect, Blur):
            yield from opened(_inside(leaf, leaf.part))


def lettering_outline(leaf: PlacedPart) -> Outline:
    """In the page's coordinates."""
    part = leaf.part
    if not isinstance(part, GlyphRun):
        return transformed(part.outline, leaf.at) if isinstance(part, Path) else ()
    font, reach = part.words[0].font, EMBOLDEN / 2
    # A clip has no stroke, so a bold that is made by one is four copies, each a little aside.
    shifts = [moved(x, y) for x in (-reach, reach) for y in (-reach, reach)] if font.embolden else [IDENTITY]
    return tuple(
        step
        for glyph, at in placed_glyphs(part)
        for shift in shifts
        for step in transformed(font.typeface.outline(glyph), shift.then(at).then(leaf.at))
    )


def redrawn(found: Iterable[PlacedPart], spread: float | None) -> tuple[Primitive, ...]:
    """The leaves as parts of the page, with no lettering, or with lettering that is thicker by `spread`.

    Origins are dropped, so that pages which look the same are equal.
    """
    parts: list[Primitive] = []
    for leaf in found:
        part: Primitive
        if is_lettering(leaf.part):
            if spread is None:
                continue
            color = colors_of(leaf.part)[0]
            part = Path(lettering_outline(leaf), color.opaque, color.opaque, 2 * spread, round=True)
            part = part if color.alpha == 255 else with_effect([part], Fade(color.alpha / 255))
        elif isinstance(leaf.part, Group) and any(is_lettering(inner.part) for inner in opened([leaf])):
            own = leaves(leaf.part.children, bounds_of([leaf.part]) or leaf.box)
            children = redrawn(own, spread and spread / (leaf.at.scale or 1.0))
            part = Group((Group(children, effect=leaf.part.effect),) if children else (), leaf.at)
        else:
            part = Group((leaf.part._replace(origin=None),), leaf.at)
        for clip in leaf.clips:
            part = Group((part,), clip=clip)
        parts.append(part)
    return tuple(parts)


def _footprint(leaf: PlacedPart) -> Iterator[Box]:
    """Boxes round all that it paints. A frame leaves its middle free, so the text there stays plain."""
    match leaf.part:
        case Path(fill=None) as path if min(leaf.box[2:]) > LARGE_FRAME and len(path.outline) < 50:
            reach = path.stroke_width * leaf.at.scale * (0.5 if path.round else MITER_REACH) + CURVE_ERROR
            for line in flattened(transformed(path.outline, leaf.at), 16):
                yield from (around(ends).grown(reach) for ends in pairwise([*line, line[0]]))
        case Group(effect=Blur(inverted_in=None) as blur) as group:
            reach = blur.radius * BLUR_REACH * leaf.at.scale
            for inner in leaves(group.children, leaf.box.grown(reach), leaf.at):
                yield from (box.grown(reach) for box in _footprint(inner))
        case Group(effect=Fade() | Mask() | Gradient() | Texture()) as group:
            for inner in _inside(leaf, group):
                yield from _footprint(inner)
        case _:
            yield leaf.box


def _inside(leaf: PlacedPart, group: Group) -> Iterator[PlacedPart]:
    return leaves(group.children, leaf.box, leaf.at, leaf.clips, leaf.origin)


def _painted_box(part: Path | GlyphRun | Image | Group) -> Box | None:
    if isinstance(part, Path | GlyphRun) and not colors_of(part):
        return None
    if isinstance(part, GlyphRun):  # Closer than `bounds_of`, so that less text counts as covered.
        return Box(
            part.x - 0.15 * part.size, part.y - 1.1 * part.size, part.width + 0.4 * part.size, 1.5 * part.size
        )
    return bounds_of([part])


def _is_opaque_shape(part: Path | GlyphRun | Image | Group) -> bool:
    if isinstance(part, Group):
        return isinstance(part.effect, Gradient) and part.effect.is_opaque and plain_fill(part) is not None
    return not isinstance(part, Image) and all(color.alpha == 255 for color in colors_of(part))
