"""The box round all that some parts paint."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import assert_never

from pnp.drawing.curves import Bender
from pnp.drawing.effects import Blur, Curve, Shadow
from pnp.drawing.geometry import Box, around
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot

MITER_REACH = 5.0  # How many stroke widths the sharpest corner may stand out from its outline.
BLUR_REACH = 1.5  # In blur radii, which is three standard deviations.
INNER_BLEED = 10.0  # How far an inner drawing may paint past its box.


def bounds_of(parts: Iterable[Primitive], exact: bool = True) -> Box | None:
    """None if they paint nothing. Without `exact`, inner drawings are not opened, but get ample room."""
    boxes = [box for part in parts if (box := _bounds(part, exact))]
    if not boxes:
        return None
    return around([corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom))])


def _bounds(part: Primitive, exact: bool) -> Box | None:
    match part:
        case GlyphRun():
            return part.ink.grown(part.size)
        case Image():
            return part.box.grown(max(part.bleed))
        case Drawing():
            return bounds_of(part.children) if exact else part.box.grown(INNER_BLEED)
        case Path():
            if not part.outline:
                return None
            reach = part.stroke_width * (0.5 if part.round else MITER_REACH) if part.stroke else 0.0
            return _outline_bounds(part.outline).grown(reach)
        case Group():
            return _group_bounds(part, exact)
        case Slot():
            return None
        case _:
            assert_never(part)


def _group_bounds(group: Group, exact: bool) -> Box | None:
    effect = group.effect
    box = bounds_of(
        Bender(effect).bent(group.children) if isinstance(effect, Curve) else group.children, exact
    )
    if box is None:
        return None
    if isinstance(effect, Shadow) and not effect.is_inner:
        cast = box._replace(x=box.x + effect.dx, y=box.y + effect.dy)
        return around([*box.corners, *cast.grown(effect.spread + effect.blur * BLUR_REACH).corners])
    if isinstance(effect, Blur):
        return (effect.inverted_in or box).grown(effect.radius * BLUR_REACH)
    if group.clip and min((box := box.shared(_outline_bounds(group.clip)))[2:]) < 0:
        return None
    return group.transform.box(box)


@lru_cache(maxsize=1024)
def _outline_bounds(outline: Outline) -> Box:
    numbers = [number for _, step in outline for number in step]  # A curve stays within its handles.
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
