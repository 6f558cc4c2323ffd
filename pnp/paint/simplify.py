"""Rewrites effects in terms of the few that a painter does itself, so that all painters agree.

Those few are `Fade`, `Mask`, `Blur`, and a `Gradient` on one filled path. Text that is shown by other means
is repeated in a clear colour, so that a search still finds it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from pnp.drawing.bounds import bounds_of
from pnp.drawing.color import BLACK, CLEAR, WHITE, Color
from pnp.drawing.curves import Bender
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import Box, moved
from pnp.drawing.lettering import Lettering
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Mask, Path, Primitive, Texture, with_effect
from pnp.drawing.silhouettes import silhouette
from pnp.drawing.walks import walk

Parts = tuple[Primitive, ...]


def plain_fill(group: Group) -> Path | None:
    """The group's only child, if that is a filled path with no stroke."""
    match group.children:
        case [Path(fill=Color(), stroke=None) as path] if path.outline:
            return path
    return None


def simplified(group: Group) -> Parts:
    """What to paint for a group with a shadow, a texture, a curve, or a gradient on any shape."""
    effect, children = group.effect, group.children
    if (box := bounds_of(children)) is None:
        return ()
    match effect:
        case Gradient():
            return _stencilled(children, with_effect([Path(rectangle(box), BLACK)], effect))
        case Texture():
            path = plain_fill(group)
            if path and not path.even_odd:
                return (Group(effect.drawing.children, clip=path.outline),)
            return _stencilled(children, Group(effect.drawing.children))
        case Shadow():
            return (
                (*children, _inner(children, effect, box))
                if effect.is_inner
                else (_cast(children, effect), *children)
            )
        case Curve():
            return _curved(children, effect, box)
        case Fade() | Mask() | Blur() | None:
            raise ValueError("a painter does this itself")
        case _:
            assert_never(effect)


def _stencilled(shape: Parts, paint: Primitive) -> Parts:
    return (with_effect([paint], Mask(Drawing(0.0, 0.0, silhouette(shape, WHITE)))), *_hidden_text(shape))


def _hidden_text(parts: Iterable[Primitive]) -> Iterator[Primitive]:
    for part in parts:
        if isinstance(part, GlyphRun):
            yield part._replace(color=CLEAR)
        elif isinstance(part, Group) and (runs := tuple(_hidden_text(part.children))):
            curve = part.effect if isinstance(part.effect, Curve) else None
            yield Group(runs, part.transform, effect=curve)


def _cast(shape: Parts, shadow: Shadow) -> Primitive:
    at = moved(shadow.dx, shadow.dy)
    if shadow.blur:
        return Group(
            (with_effect(silhouette(shape, WHITE, shadow.spread), Blur(shadow.color, shadow.blur)),), at
        )
    cast = Group(silhouette(shape, shadow.color.opaque, shadow.spread), at)
    # Faded as a whole, since the letters of an outline overlap.
    return cast if shadow.color.alpha == 255 else with_effect([cast], Fade(shadow.color.alpha / 255))


def _inner(shape: Parts, shadow: Shadow, box: Box) -> Primitive:
    white, at = silhouette(shape, WHITE), moved(shadow.dx, shadow.dy)
    if shadow.blur:
        outside = with_effect([Group(white, at)], Blur(shadow.color, shadow.blur, box))
        return with_effect([outside], Mask(Drawing(0.0, 0.0, white)))
    uncovered = Drawing(0.0, 0.0, (*white, Group(silhouette(shape, BLACK), at)))
    return with_effect([Path(rectangle(box), shadow.color)], Mask(uncovered))


def _curved(straight: Parts, curve: Curve, box: Box) -> Parts:
    """The hidden text lies straight, small enough to stay within the bent text's box."""
    bent = Bender(curve).bent(straight)
    room = bounds_of(bent) or box
    scale = min(room.width / box.width, 1.0) if box.width else 1.0
    (x, y), (own_x, own_y) = room.center, box.center
    hidden = Group(tuple(_hidden_text(straight)), moved(x - own_x * scale, y - own_y * scale, scale))
    if all(isinstance(part, GlyphRun) and part.color == CLEAR for part, _ in walk(straight)):
        return (hidden,)
    return (*Lettering().outlined_parts(bent), hidden)
