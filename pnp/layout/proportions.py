"""Sizes for things with proportions of their own: pictures, icons and pieces."""

from __future__ import annotations

from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, Transform
from pnp.drawing.primitives import Drawing, Group, Origin, Primitive
from pnp.model.picture import Picture
from pnp.template.element import ACROSS, Element

FLIPS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}
FLIP_HELP = "mirrors it"


def in_proportion(shown: Drawing | Picture, axis: int, other: float) -> float:
    """Its size along an axis, given its size on the other."""
    ratio = shown.width / shown.height
    return other * ratio if axis == ACROSS else other / ratio


def size_from_other(
    element: Element, shown: Drawing | Picture | None, axis: int, other: float
) -> float | None:
    """None unless the layout states the element's size on the other axis."""
    if shown is None or element.stated_size(1 - axis) is None:
        return None
    return in_proportion(shown, axis, other)


def draw_fitted(drawing: Drawing | None, box: Box, origin: Origin) -> list[Primitive]:
    return [fitted(drawing, box, origin)] if drawing and min(box.width, box.height) > 0 else []


def mirror(flip: str, box: Box) -> Transform:
    """About the box's centre."""
    (across, down), (x, y) = FLIPS[flip], box.center
    return Transform(across, 0.0, 0.0, down, x - across * x, y - down * y)


def flipped(parts: list[Primitive], flip: str, box: Box, origin: Origin) -> list[Primitive]:
    return parts if flip == "none" else [Group(tuple(parts), mirror(flip, box), origin=origin)]
