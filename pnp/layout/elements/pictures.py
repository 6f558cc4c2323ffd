"""image and icon: things with proportions of their own."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Group, Image, Origin, Primitive, fitted
from pnp.layout.bleed import bled_box
from pnp.layout.boxes import given, radius_of
from pnp.layout.element import ACROSS, Element, ElementType, Surface
from pnp.layout.keys import BOX_KEYS, FONT_KEYS
from pnp.model.diagnostics import Problem
from pnp.model.keys import Key, choice

ICON_EMS = 1.4


def in_proportion(element: Element, axis: int, other: float, scale: float) -> float | None:
    if element.content is None or given(element, 1 - axis) is None:
        return None
    ratio: float = element.content.width / element.content.height
    return other * ratio if axis == ACROSS else other / ratio


def draw_fitted(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    return [fitted(element.content, box)] if element.content and min(box[2:]) > 0 else []


def _prepare_image(element: Element) -> None:
    if name := element.args.get("main"):
        element.content = element.job.studio.look.picture(name)


def _draw_image(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    picture, radius = element.content, radius_of(element, box)
    if picture is None or min(box[2:]) <= 0:
        return []
    crop = whole = Box(0.0, 0.0, 1.0, 1.0)
    if element.args.get("fit") == "contain":
        box = box.fitting(picture.width, picture.height)
    else:
        box = box if radius else bled_box(box, surface.trim)
        crop = whole.fitting(box.width / picture.width, box.height / picture.height)
    color = element.style.color if picture.svg else None
    image = Image(picture, box, crop, color, Origin(element.args["main"], element.place))
    return [Group((image,), clip=rectangle(box, radius)) if radius else image]


def _prepare_icon(element: Element) -> None:
    icons, name = element.job.studio.icons, element.args.get("main", "").strip(":")
    element.content = icons.find(name, element.style.color) if name else None
    if name and element.content is None:
        hint = icons.hint(name)
        raise Problem("missing-icon", f"there is no icon '{name}'", hint)


def _measure_icon(element: Element, axis: int, other: float, scale: float) -> float | None:
    if element.content is None:
        return 0.0
    ratio = element.content.width / element.content.height if axis == ACROSS else 1.0
    return in_proportion(element, axis, other, scale) or ICON_EMS * element.style.size * ratio


IMAGE = ElementType(
    Key("text", "a PNG, JPEG, WebP or SVG file in the game's folder; empty draws nothing"),
    {
        "fit": choice("cover fills the box and crops; contain shows it all", "cover", "contain"),
        "radius": BOX_KEYS["radius"],
    },
    _draw_image,
    in_proportion,
    _prepare_image,
)
ICON = ElementType(
    Key("text", "an icon's name; empty draws nothing"),
    {"color": FONT_KEYS["color"]},
    draw_fitted,
    _measure_icon,
    _prepare_icon,
)
