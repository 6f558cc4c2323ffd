"""Gives drawn parts their gradient, texture, shadows, mask and opacity."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import assert_never

from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import WHITE, Color, Tone
from pnp.drawing.compose import fitted
from pnp.drawing.effects import Curve, Fade, Shadow, Stop
from pnp.drawing.geometry import Box, around, moved, turned
from pnp.drawing.outlines import ellipse, hexagon, rectangle
from pnp.drawing.paints import LinearPaint, Paint, Pattern, RadialPaint, TexturePaint
from pnp.drawing.primitives import (
    Drawing,
    GlyphRun,
    Group,
    Image,
    Mask,
    Origin,
    Path,
    Primitive,
    Texture,
    with_effect,
)
from pnp.drawing.silhouettes import silhouette
from pnp.drawing.walks import walk
from pnp.layout.bleed import bled_box
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.template.element import Element, Surface
from pnp.text.style import Style

HEX_WIDTH = 3**0.5 / 2


def own_color(paint: Paint) -> Color:
    """The colour in which to draw a shape that `painted` gets next."""
    return paint if isinstance(paint, Color) else paint.flat.opaque


def painted(parts: list[Primitive], paint: Paint | None, box: Box, origin: Origin) -> list[Primitive]:
    """A gradient spans `box`, and a texture is centred in it."""
    if paint is None or isinstance(paint, Color) or not parts:
        return parts
    if isinstance(paint, TexturePaint):
        tiles = _tiled(paint, box, bounds_of(parts) or box, origin)
        return [with_effect(parts, Texture(tiles), origin)]
    return [with_effect(parts, paint.within(box), origin)]


def _tiled(texture: TexturePaint, box: Box, needed: Box, origin: Origin) -> Drawing:
    tile, width, gap = texture.tile, texture.width, texture.gap
    assert tile and width and gap is not None
    scale, turn = width / tile.width, turned(texture.angle, box.center)
    step_x, step_y = width + gap, tile.height * scale + gap
    area = turned(-texture.angle, box.center).box(needed)
    left, top = box.center[0] - width / 2, box.center[1] - tile.height * scale / 2
    left -= step_x * ceil((left - area.x) / step_x)
    top -= step_y * ceil((top - area.y) / step_y)
    columns, rows = ceil((area.right - left) / step_x), ceil((area.bottom - top) / step_y)
    if columns * rows > limits.ELEMENTS:
        message = f"a texture would repeat over {limits.ELEMENTS:,} times"
        raise Problem("limit", message, "give it a larger size", origin.span)
    row = Drawing(
        columns * step_x, step_y, tuple(Group((tile,), moved(n * step_x, 0.0, scale)) for n in range(columns))
    )
    grid = Group(tuple(Group((row,), moved(left, top + n * step_y)) for n in range(rows)), turn)
    return Drawing(0.0, 0.0, (grid,))


def shadowed(parts: list[Primitive], shadows: Sequence[Shadow], origin: Origin) -> list[Primitive]:
    """Inner shadows lie on the shape, and the others behind it, each behind the one before."""
    for shadow in [*reversed([s for s in shadows if s.is_inner]), *[s for s in shadows if not s.is_inner]]:
        parts = [with_effect(parts, shadow, origin)] if parts else parts
    return parts


def lettered(parts: list[Primitive], style: Style, origin: Origin) -> list[Primitive]:
    """Text with its style's pattern. Words that have a colour of their own keep it, and so do icons."""
    if not style.pattern:
        return parts

    def takes_pattern(part: Primitive) -> bool:
        if isinstance(part, Group):
            return _is_whole_text(part) and all(map(takes_pattern, part.children))
        if isinstance(part, Path):  # A rule under or through the letters.
            return part.stroke == style.color
        return isinstance(part, GlyphRun) and part.color == style.color

    match parts:
        case [Group() as whole] if _is_whole_text(whole) and not takes_pattern(whole):
            return [whole._replace(children=tuple(lettered(list(whole.children), style, origin)))]
    inks = [at.box(part.ink) for part, at in walk(parts, bent=True) if isinstance(part, GlyphRun)]
    if not inks:
        return parts
    box = around([corner for ink in inks for corner in ink.corners])
    found: list[Primitive] = []
    for takes, run in groupby(parts, key=takes_pattern):
        found += painted(list(run), style.pattern if takes else None, box, origin)
    return found


def _is_whole_text(group: Group) -> bool:
    """Whether it narrows or bends a text, as against painting one span."""
    return group.effect is None or isinstance(group.effect, Curve)


def with_text_effects(parts: list[Primitive], style: Style, origin: Origin) -> list[Primitive]:
    return outlined(lettered(parts, style, origin), style, origin)


def outlined(parts: list[Primitive], style: Style, origin: Origin) -> list[Primitive]:
    return shadowed(parts, (*style.outline, *style.text_shadow), origin)


def with_effects(element: Element, parts: list[Primitive], box: Box, surface: Surface) -> list[Primitive]:
    """The keys that every element has: its mask, then the shadow of what is left, then opacity and blend."""
    origin = element.origin()
    if element.stencil and parts:
        parts = [_masked(parts, element.stencil, box, bled_box(box, surface), origin)]
    if not element.shadows_its_fill:
        parts = shadowed(parts, element.shadow, origin)
    if parts and (element.opacity < 1 or element.blend != "normal"):
        parts = [with_effect(parts, Fade(element.opacity, element.blend), origin)]
    return parts


def _masked(
    parts: list[Primitive], stencil: str | Pattern | Drawing | Image, box: Box, bled: Box, origin: Origin
) -> Group:
    white: Sequence[Primitive]
    match stencil:
        case str():
            hexagon_box = (
                box.fitting(1.0, HEX_WIDTH) if box.width > box.height else box.fitting(HEX_WIDTH, 1.0)
            )
            shapes = {
                "circle": ellipse(box.fitting(1.0, 1.0)),
                "ellipse": ellipse(box),
                "hex": hexagon(hexagon_box),
            }
            return Group(tuple(parts), clip=shapes[stencil], origin=origin)
        case LinearPaint() | RadialPaint():
            stops = tuple(Stop(offset, _mask_grey(color, stencil)) for offset, color in stencil.stops)
            white = painted([Path(rectangle(bled), WHITE)], replace(stencil, stops=stops), box, origin)
        case TexturePaint():
            white = silhouette(painted([Path(rectangle(bled), WHITE)], stencil, box, origin), WHITE)
        case Image():
            reach = box.y - bled.y, bled.right - box.right, bled.bottom - box.bottom, box.x - bled.x
            white = [stencil._replace(box=box, bleed=reach)]
        case Drawing():
            white = [fitted(stencil, box)]
        case _:
            assert_never(stencil)
    return with_effect(parts, Mask(Drawing(0.0, 0.0, tuple(white))), origin)


def _mask_grey(color: Color, gradient: LinearPaint | RadialPaint) -> Color:
    """A gradient masks by its alpha. One with no transparency masks by its lightness, as a picture does."""
    if all(stop.color.alpha == 255 for stop in gradient.stops):
        return Tone(is_grey=True).applied(color)
    return Color(color.alpha, color.alpha, color.alpha)
