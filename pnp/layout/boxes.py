"""What every element shares: its size, its place in a box, and the fill and outline around it."""

from __future__ import annotations

from math import inf

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, centered, turned
from pnp.drawing.outlines import Outline, rectangle
from pnp.drawing.primitives import Group, Path, Primitive, Slot
from pnp.layout.bleed import bled_box, bleed_strips
from pnp.layout.element import ACROSS, DOWN, Element, Surface
from pnp.model.length import Length

EXTENT, START, END, CENTER = ("width", "height"), ("x", "y"), ("right", "bottom"), ("cx", "cy")
NO_EDGES = (0.0, 0.0, 0.0, 0.0)
DEFAULT_STROKE = 0.25


def given(element: Element, axis: int, whole: float = inf) -> float | None:
    """The size that the layout states. A percentage of an unknown whole is no size."""
    extent = element.args.get(EXTENT[axis])
    if extent and isinstance(extent, Length) and not (extent.share and whole == inf):
        return extent.mm + (extent.share and extent.share * whole)
    return None


def margins(element: Element, axis: int) -> float:
    inset, padding = element.args.get("inset", NO_EDGES), element.args.get("padding", NO_EDGES)
    return float(inset[1 - axis] + inset[3 - axis] + padding[1 - axis] + padding[3 - axis])


def _sideways(element: Element) -> bool:
    return bool(element.args.get("rotate", 0) % 180 == 90)


def natural(element: Element, axis: int, other: float, scale: float) -> float | None:
    """The size that the element wants along an axis, given the room on the other."""
    if (stated := given(element, axis)) is not None or element.type.measure is None:
        return stated
    key = axis, other, scale
    if key not in element.sizes:
        stated = given(element, 1 - axis, other)
        own = 1 - axis if _sideways(element) else axis
        room = (stated or other) - margins(element, 1 - own)
        inner = element.type.measure(element, own, room, scale)
        element.sizes[key] = None if inner is None else inner + margins(element, own)
    return element.sizes[key]


def placed(element: Element, box: Box, scale: float, shares: tuple[float, float] = (0.0, 0.0)) -> Box:
    """The element's part of a box. `shares` place one that has a size and no position."""
    x, width = extent_in(element, ACROSS, box.width, box.height, scale, shares[0])
    y, height = extent_in(element, DOWN, box.height, width, scale, shares[1])
    return Box(box.x + x, box.y + y, width, height)


def extent_in(
    element: Element, axis: int, whole: float, other: float, scale: float, share: float
) -> tuple[float, float]:
    args = element.args
    start, end, center = args.get(START[axis]), args.get(END[axis]), args.get(CENTER[axis])
    before, after = start.of(whole) if start else 0.0, end.of(whole) if end else 0.0
    size = given(element, axis, whole)
    if size is None and (center or EXTENT[axis] in args):
        size = natural(element, axis, other, scale)
        size = size and min(size, whole - before - after)
    if size is None:
        size = whole - before - after
    if center:
        return center.of(whole) - size / 2, size
    return (before if start else whole - after - size if end else (whole - size) * share), size


def draw(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    args = element.args
    if "inset" in args:
        box = box.inset(*args["inset"])
    if angle := args.get("rotate"):
        inner = centered(box.center, box.height, box.width) if _sideways(element) else box
        # After a quarter turn the piece's edges still run along the element's, so it can bleed.
        trim = turned(-angle, box.center).box(surface.trim) if surface.trim and angle % 90 == 0 else None
        parts = _draw_boxed(element, inner, surface._replace(trim=trim))
        drawn: list[Primitive] = [Group(tuple(parts), turned(angle, box.center))]
    else:
        drawn = _draw_boxed(element, box, surface)
    if args.get("slot", "no") not in ("", "no", "false"):
        drawn.append(Slot(*box.center, args["slot"]))
    return drawn


def _draw_boxed(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    args = element.args
    if "padding" not in element.type.keys:
        return element.type.draw(element, box, surface)
    drawn = element.type.draw(element, box.inset(*args["padding"]) if "padding" in args else box, surface)
    if args.get("clip"):
        drawn = [Group(tuple(drawn), clip=rectangle(bled_box(box, surface.trim), radius_of(element, box)))]
    if args.get("fill"):
        drawn[:0] = filled_box(box, radius_of(element, box), args["fill"], surface)
    if args.get("stroke"):
        drawn.append(stroked(element, rectangle(box, radius_of(element, box))))
    return drawn


def radius_of(element: Element, box: Box) -> float:
    return float(element.args["radius"].of(min(box.width, box.height))) if "radius" in element.args else 0.0


def filled_box(box: Box, radius: float, fill: Color, surface: Surface) -> list[Primitive]:
    if radius <= 0 or (surface.shape == "round" and box == surface.trim):
        return [Path(rectangle(bled_box(box, surface.trim)), fill)]
    return filled(rectangle(box, radius), fill, surface)


def filled(outline: Outline, fill: Color, surface: Surface, even_odd: bool = False) -> list[Primitive]:
    strips: list[Primitive] = [Path(rectangle(strip), fill) for strip in bleed_strips(outline, surface.trim)]
    return [*strips, Path(outline, fill, even_odd=even_odd)]


def stroked(element: Element, outline: Outline, round: bool = False, scale: float = 1.0) -> Path:
    args = element.args
    width, dash = args.get("stroke_width", DEFAULT_STROKE) * scale, args.get("dash", ())
    color = args.get("stroke") or element.style.color
    return Path(outline, None, color, width, tuple(length * scale for length in dash if any(dash)), round)
