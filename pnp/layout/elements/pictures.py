"""image and icon: things with proportions of their own."""

from __future__ import annotations

from pnp.drawing.geometry import Box, around, centered, turned
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Group, Image, Origin, Primitive, fitted
from pnp.layout.bleed import TOUCH, bled_box
from pnp.layout.boxes import given, radius_of
from pnp.layout.element import ACROSS, Element, ElementType, Surface
from pnp.layout.finished import SLIVER, bleed_in, lies_sideways, lost_share
from pnp.layout.keys import BOX_KEYS, FONT_KEYS
from pnp.model.diagnostics import Problem
from pnp.model.keys import Key, choice
from pnp.model.picture import LEAST_DPI, is_address

ICON_EMS = 1.4
MOST_CROPPED = 0.25  # Of a photograph, under fit: auto.
CUT_OUT_MARGIN = 0.04


def in_proportion(element: Element, axis: int, other: float, scale: float) -> float | None:
    if element.content is None or given(element, 1 - axis) is None:
        return None
    ratio: float = element.content.width / element.content.height
    return other * ratio if axis == ACROSS else other / ratio


def draw_fitted(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    return [fitted(element.content, box)] if element.content and min(box[2:]) > 0 else []


def _prepare_image(element: Element) -> None:
    name = element.args.get("main", "")
    if is_address(name):
        hint = "pnp never uses the network: save the picture in the game's folder, and name that file"
        origin, fault = Origin(name, element.span), "is a web address, so the picture is left out"
        element.job.blame.add("warning", "art-address", origin, fault, hint)
    elif name:
        element.content = element.job.studio.look.picture(name)


def _wanted(element: Element, axis: int, other: float) -> float | None:
    if element.args.get("fit") != "auto" or element.args.get("grow"):
        return None
    if element.content is None:
        return 0.0
    ratio: float = element.content.width / element.content.height
    return other * ratio if axis == ACROSS else other / ratio


def _draw_image(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    picture, radius, fit = element.content, radius_of(element, box), element.args.get("fit")
    if picture is None or min(box[2:]) <= 0:
        return []
    if fit == "auto":
        fit, box = _automatic_fit(element, box)
    trim = None if radius else surface.trim
    covers_piece = trim is not None and max(abs(a - b) for a, b in zip(box, trim, strict=True)) < TOUCH
    if covers_piece and surface.is_bare and fit is None and lies_sideways(picture.width, picture.height, box):
        # A back turns the other way, so that it is upright when the card is turned over sideways.
        lying = centered(box.center, box.height, box.width)
        parts = _draw_image(element, lying, surface._replace(trim=lying))
        return [Group(tuple(parts), turned(-90 if surface.is_back else 90, box.center))]
    origin = Origin(element.args["main"], element.span)
    if covers_piece:
        box = box.grown(_own_bleed(element, box, surface, origin))
    else:
        box = box.grown(element.args.get("has_bleed") or 0.0) if trim else box
    if fit == "contain":
        box = box.fitting(picture.width, picture.height)
    elif covers_piece and surface.is_bare and fit is None:
        _warn_if_cropped(element, box, origin)
    color = element.style.color if picture.vector else None
    image = _bleeding(Image(picture, box, color=color, origin=origin, finished=covers_piece), trim)
    return [Group((image,), clip=rectangle(box, radius)) if radius else image]


def _automatic_fit(element: Element, box: Box) -> tuple[str, Box]:
    """A photograph covers its box, if that costs little. Anything else is shown whole."""
    picture = element.content
    lost = lost_share(picture.width, picture.height, box)
    if not picture.vector and lost < 0.002:
        return "cover", box
    if element.job.studio.look.is_cut_out(picture):
        return "contain", box.grown(-CUT_OUT_MARGIN * min(box[2:]))
    return "cover" if lost <= MOST_CROPPED else "contain", box


def _own_bleed(element: Element, trim: Box, surface: Surface, origin: Origin) -> float:
    stated = element.args.get("has_bleed", surface.has_bleed)
    if stated is not None:
        return float(stated)
    if bleed := bleed_in(element.content.width, element.content.height, trim):
        fault = f"has the size of a piece with {bleed:.3g} mm of bleed, so that much lies outside the cut"
        element.job.blame.add("note", "picture-bleed", origin, fault, "if it has none, write has_bleed: no")
    return bleed


def _warn_if_cropped(element: Element, box: Box, origin: Origin) -> None:
    picture = element.content
    is_sharp = (
        picture.vector or min(picture.width / box.width, picture.height / box.height) * 25.4 >= LEAST_DPI
    )
    if is_sharp and (lost := lost_share(picture.width, picture.height, box)) > SLIVER:  # Else low-dpi warns.
        side = "width" if picture.width / picture.height > box.width / box.height else "height"
        hint = (
            f"use a picture of {box.width * 300 / 25.4:.0f} × {box.height * 300 / 25.4:.0f} pixels, "
            "or give the piece the picture's shape with size:; if it has bleed, say so with has_bleed:; "
            "an image element with fit: cover accepts the loss"
        )
        element.job.blame.add("warning", "cropped-picture", origin, f"loses {lost:.0%} of its {side}", hint)


def _bleeding(image: Image, trim: Box | None) -> Image:
    """The picture covers its box. Past the trim it shows what was cropped, and then repeats its edge."""
    picture, box = image.picture, image.box
    scale = max(box.width / picture.width, box.height / picture.height)
    whole = centered(box.center, picture.width * scale, picture.height * scale)
    if lost_share(picture.width, picture.height, box) * max(picture.width, picture.height) < 1.5:
        whole = box  # Less than a pixel a side is only rounding.
    bled = bled_box(box, trim)
    wanted = around([*bled.corners, *box.corners])
    shown = whole.shared(wanted)
    crop = Box(
        (shown.x - whole.x) / whole.width,
        (shown.y - whole.y) / whole.height,
        shown.width / whole.width,
        shown.height / whole.height,
    )
    reach = (shown.y - wanted.y, wanted.right - shown.right, wanted.bottom - shown.bottom, shown.x - wanted.x)
    return image._replace(box=shown, crop=crop, bleed=tuple(round(length, 6) for length in reach))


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
    Key("text", "a picture file in the game's folder; empty draws nothing"),
    {
        "fit": choice(
            "cover fills the box and crops; contain shows it all; auto crops only a photograph",
            "cover",
            "contain",
            "auto",
        ),
        "has_bleed": Key("bleed", "the bleed that the picture already has: a length, yes for 1/8 in, or no"),
        "radius": BOX_KEYS["radius"],
    },
    _draw_image,
    in_proportion,
    _prepare_image,
    _wanted,
)
ICON = ElementType(
    Key("text", "an icon's name; empty draws nothing"),
    {"color": FONT_KEYS["color"]},
    draw_fitted,
    _measure_icon,
    _prepare_icon,
)
