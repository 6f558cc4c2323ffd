"""Loads the pictures and icons that an element's textures and mask name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pnp.drawing.color import WHITE, Color, Tone
from pnp.drawing.geometry import Box
from pnp.drawing.paints import Pattern, TexturePaint
from pnp.drawing.primitives import Drawing, Image, Origin
from pnp.drawing.silhouettes import silhouette
from pnp.model.diagnostics import Problem
from pnp.model.length import PX
from pnp.model.picture import is_picture_name
from pnp.template.element import MASK_SHAPES, Assets, Element
from pnp.template.paint_syntax import is_paint

ICON_WIDTH, ICON_GAP = 5.0, 0.5  # In millimetres, and in widths.
VECTOR_WIDTH = 20.0
SEAM = 0.02  # Pictures overlap by this much, so that no line shows between them.
PIECE_SHAPES = {"round": "circle", "oval": "ellipse"}  # A mask has CSS's words for these.


def with_pictures_loaded(element: Element, paint_fields: Sequence[str], assets: Assets) -> Element:
    changes: dict[str, object] = {}
    for name in paint_fields:
        if isinstance(paint := getattr(element, name), TexturePaint):
            changes[name] = _loaded(paint, element, assets)
    if isinstance(paint := element.text_style.pattern, TexturePaint):
        changes["text_style"] = element.text_style._replace(pattern=_loaded(paint, element, assets))
    if element.mask.lower() not in ("", "none"):
        changes["stencil"] = _stencil(element, assets)
    return element.replace(**changes) if changes else element


def _icon(name: str, color: Color, assets: Assets) -> Drawing:
    if (drawing := assets.icon(name, color)) is None:
        raise Problem("missing-icon", f"there is no icon '{name}'", assets.icon_hint(name))
    return drawing


def _loaded(paint: TexturePaint, element: Element, assets: Assets) -> TexturePaint:
    if not is_picture_name(paint.name):
        width = paint.width or ICON_WIDTH
        gap = ICON_GAP * width if paint.gap is None else paint.gap
        return replace(paint, tile=_icon(paint.name, paint.flat, assets), width=width, gap=gap)
    picture = assets.world.pictures.find(paint.name)
    width = paint.width or (VECTOR_WIDTH if picture.vector else picture.width * PX)
    box = Box(0.0, 0.0, width, width * picture.height / picture.width)
    color = paint.flat.opaque if picture.vector else None
    image = Image(picture, box.grown(SEAM), color=color, origin=Origin(element.span, paint.name))
    mean = assets.world.pictures.mean_color(picture, color)
    return replace(
        paint, tile=Drawing(box.width, box.height, (image,)), width=width, gap=paint.gap or 0.0, flat=mean
    )


def _stencil(element: Element, assets: Assets) -> str | Pattern | Drawing | Image:
    """A shape's name, a gradient, or something that is white where the element shows."""
    name, pictures = element.mask.strip(), assets.world.pictures
    if name in MASK_SHAPES:
        return name
    if is_paint(name):
        paint = assets.world.theme.palette.paint(name, WHITE, 100.0)
        assert isinstance(paint, Pattern)
        return _loaded(paint, element, assets) if isinstance(paint, TexturePaint) else paint
    if is_picture_name(name):
        picture = pictures.find(name)
        tone = Tone(is_grey=True) if pictures.is_opaque(picture) else Tone(WHITE, WHITE)
        return Image(picture, Box(0.0, 0.0, 1.0, 1.0), tone=tone)
    if name in PIECE_SHAPES and assets.icon(name, WHITE) is None:
        raise Problem("missing-icon", f"there is no mask '{name}'", f"did you mean '{PIECE_SHAPES[name]}'?")
    icon = _icon(name.strip(":"), WHITE, assets)
    return Drawing(icon.width, icon.height, silhouette(icon.children, WHITE))
