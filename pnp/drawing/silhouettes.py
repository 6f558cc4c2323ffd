"""Parts in one colour, for shadows, outlines and masks. Alpha is kept, and text becomes shapes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from math import cos, pi, sin
from typing import assert_never

from pnp.drawing.color import Color, Tone
from pnp.drawing.curves import Bender
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow, Stop
from pnp.drawing.geometry import moved
from pnp.drawing.glyphs import EMBOLDEN, Font
from pnp.drawing.lettering import placed_glyphs
from pnp.drawing.primitives import (
    Drawing,
    GlyphRun,
    Group,
    Image,
    Mask,
    Path,
    Primitive,
    Slot,
    Texture,
    with_effect,
)

RING = 12  # A picture is spread by so many copies of it, set in a circle.


def silhouette(parts: Iterable[Primitive], color: Color, spread: float = 0.0) -> tuple[Primitive, ...]:
    """`color` is opaque. `spread` grows the shape on every side."""
    return tuple([new for part in parts for new in _part(part, color, spread)])


def _part(part: Primitive, color: Color, spread: float) -> Iterator[Primitive]:
    match part:
        case GlyphRun():
            if part.color.alpha:
                ink, ems = color._replace(alpha=part.color.alpha), round(spread / part.size, 3)
                font = part.words[0].font
                yield from (Group((_glyph(font, id, ink, ems),), at) for id, at in placed_glyphs(part))
        case Path():
            yield _path(part, color, spread)
        case Image():
            flat = part._replace(tone=Tone(color, color), origin=None)
            yield flat
            if spread:
                angles = (2 * pi * step / RING for step in range(RING))
                yield from (
                    Group((flat,), moved(spread * cos(angle), spread * sin(angle))) for angle in angles
                )
        case Drawing():
            yield Drawing(part.width, part.height, silhouette(part.children, color, spread))
        case Group():
            yield from _group(part, color, spread)
        case Slot():
            pass
        case _:
            assert_never(part)


def _group(group: Group, color: Color, spread: float) -> Iterator[Primitive]:
    effect = group.effect
    if isinstance(effect, Curve):
        yield from silhouette(Bender(effect).bent(group.children), color, spread)
        return
    children = silhouette(group.children, color, spread / (group.transform.scale or 1.0))
    match effect:
        case None:
            yield _clipped(group, children, color, spread) if group.clip else Group(children, group.transform)
        case Shadow():
            if not effect.blur and not effect.is_inner:
                cast = silhouette(group.children, color, spread + effect.spread)
                yield Group(cast, moved(effect.dx, effect.dy))
            yield from children
        case Gradient():
            stops = tuple(Stop(offset, color._replace(alpha=own.alpha)) for offset, own in effect.stops)
            yield from children if effect.is_opaque else [with_effect(children, replace(effect, stops=stops))]
        case Fade():
            yield with_effect(children, Fade(effect.opacity))
        case Mask():
            yield with_effect(children, effect)
        case Texture():
            pattern = Drawing(0.0, 0.0, silhouette(effect.drawing.children, color))
            yield with_effect(children, Texture(pattern))
        case Blur():
            pass
        case _:
            assert_never(effect)


def _clipped(group: Group, children: tuple[Primitive, ...], color: Color, spread: float) -> Group:
    """A clipped picture spreads from the edge of its clip."""
    clipped = Group(children, group.transform, group.clip)
    if not spread or not any(isinstance(child, Image) for child in group.children):
        return clipped
    rim = Path(group.clip, None, color, 2 * spread / (group.transform.scale or 1.0), round=True)
    return Group((clipped, Group((rim,), group.transform)))


def _path(path: Path, color: Color, spread: float) -> Path:
    fill = path.fill and color._replace(alpha=path.fill.alpha)
    stroke = path.stroke and color._replace(alpha=path.stroke.alpha)
    if not spread:
        return path._replace(fill=fill, stroke=stroke)
    width = 2 * spread + (path.stroke_width if stroke else 0.0)
    return path._replace(fill=fill, stroke=stroke or fill, stroke_width=width, round=True)


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int, color: Color, spread: float) -> Drawing:
    width = 2 * spread + (EMBOLDEN if font.embolden else 0.0)
    return Drawing(
        1.0, 1.0, (Path(font.typeface.outline(glyph), color, color if width else None, width, round=True),)
    )
