"""rect and ellipse."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import ellipse, rectangle
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.bleed import BLEED
from pnp.layout.boxes import filled_box, radius_of, stroked
from pnp.layout.element import Element, ElementType, Surface
from pnp.layout.keys import BOX_KEYS, STROKE_KEYS
from pnp.model.keys import Key


def _draw_rect(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    fill, radius = element.args.get("fill") or element.args.get("main"), radius_of(element, box)
    drawn = filled_box(box, radius, fill, surface) if fill else []
    return [*drawn, stroked(element, rectangle(box, radius))] if element.args.get("stroke") else drawn


def _draw_ellipse(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    fill = element.args.get("fill") or element.args.get("main")
    is_the_trim = surface.shape == "round" and box == surface.trim
    drawn: list[Primitive] = [Path(ellipse(box.grown(BLEED * is_the_trim)), fill)] if fill else []
    return [*drawn, stroked(element, ellipse(box))] if element.args.get("stroke") else drawn


_FILL = Key("color", "its colour, or none")
_KEYS = {"fill": Key("color", "another way to give its colour"), **STROKE_KEYS}
RECT = ElementType(_FILL, {**_KEYS, "radius": BOX_KEYS["radius"]}, _draw_rect)
ELLIPSE = ElementType(_FILL, _KEYS, _draw_ellipse)
