"""Goes through the parts of a drawing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil, log2
from typing import assert_never

from pnp.drawing.curves import Bender
from pnp.drawing.effects import Curve
from pnp.drawing.geometry import IDENTITY, Transform
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot

LARGE_DRAWING = 300.0
Mark = Path | GlyphRun | Image | Slot | Drawing


def walk(
    children: Iterable[Primitive], transform: Transform = IDENTITY, deep: bool = False, bent: bool = False
) -> Iterator[tuple[Mark, Transform]]:
    """Each part in painting order, with where it lands.

    Only `deep` opens inner drawings, and only `bent` takes curved text apart into its letters.
    """
    for child in children:
        match child:
            case Group(effect=Curve() as curve) if bent:
                yield from walk(Bender(curve).bent(child.children), transform, deep)
            case Group():
                yield from walk(child.children, child.transform.then(transform), deep, bent)
            case Drawing() if deep:
                yield from walk(child.children, transform, deep, bent)
            case GlyphRun() | Path() | Image() | Slot() | Drawing():
                yield child, transform
            case _:
                assert_never(child)


def art_scale(drawing: Drawing, scale: float) -> float:
    """The scale at which to resample the pictures of an inner drawing, in steps, so that uses can share."""
    if 1.01 >= scale > 0.5 or (scale < 1 and max(drawing.width, drawing.height) < LARGE_DRAWING):
        return 1.0
    has_pictures = any(isinstance(part, Image) for part, _ in walk(drawing.children, deep=True))
    return float(2 ** (ceil(4 * log2(scale) - 1e-9) / 4)) if has_pictures and scale > 0 else 1.0


def slots_of(drawing: Drawing, deep: bool = False) -> list[Slot]:
    parts = walk(drawing.children, deep=deep)
    return [Slot(*at.point(part.x, part.y), part.name) for part, at in parts if isinstance(part, Slot)]
