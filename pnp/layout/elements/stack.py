"""row and column: elements side by side, sharing out the room."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.boxes import draw, extent_in, given, natural
from pnp.layout.element import ACROSS, DOWN, Element, ElementType, Surface
from pnp.layout.elements.group import CHILDREN
from pnp.layout.keys import CONTAINER_KEYS
from pnp.model.keys import Key, choice
from pnp.text.lines import SHARES, SLACK

ALIGN = ("align", "valign")
SCALES = (*(1 - step / 40 for step in range(21)), 0.4, 0.3, 0.0)


def largest_scale(start: float, fits: Callable[[float], bool]) -> float:
    """The largest text scale, up to `start`, at which something fits; 0 puts all text at its floor."""
    if fits(start):
        return start
    scales = [scale for scale in SCALES if scale < start] or [0.0]
    low, high = -1, len(scales) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(scales[middle]) else (middle, high)
    return scales[high]


def _gaps(element: Element) -> float:
    return float(element.args.get("gap", 0.0) * max(len(element.children) - 1, 0))


def _needs(
    element: Element, axis: int, whole: float, other: float, scale: float
) -> list[tuple[float, float]]:
    """What each child needs, and its share of what is left."""
    needs = []
    for child in element.children:
        size, grow = given(child, axis, whole), child.args.get("grow", 0.0)
        if size is None and not (grow and axis == ACROSS and whole != inf):  # In a row, growing text wraps.
            size = natural(child, axis, other, scale)
        needs.append((size or 0.0, grow or float(size is None)))
    return needs


def _share_out(element: Element, axis: int, whole: float, other: float, scale: float) -> list[float]:
    needs, room = _needs(element, axis, whole, other, scale), whole - _gaps(element)
    sizes = [need for need, _ in needs]
    if sum(sizes) > room + SLACK:
        return _squeezed(element, axis, whole, sizes, sum(sizes) - room)
    for index, child in enumerate(element.children):  # A picture takes what it can use before others grow.
        if child.type.wanted and (wanted := child.type.wanted(child, axis, other)) is not None:
            sizes[index] = min(wanted, sizes[index] + room - sum(sizes))
            needs[index] = sizes[index], 0.0
    growing = [index for index, (_, grow) in enumerate(needs) if grow > 0]
    while growing:
        spare = room - sum(size for index, size in enumerate(sizes) if index not in growing)
        unit = spare / sum(needs[index][1] for index in growing)
        content = [index for index in growing if needs[index][0] <= unit * needs[index][1]]
        if content == growing:
            return [unit * needs[index][1] if index in growing else size for index, size in enumerate(sizes)]
        growing = content
    return sizes


def _squeezed(element: Element, axis: int, whole: float, sizes: list[float], excess: float) -> list[float]:
    """The excess, taken from the largest children whose size is not stated."""
    flexible = [index for index, child in enumerate(element.children) if given(child, axis, whole) is None]
    ordered = sorted((sizes[index] for index in flexible), reverse=True)
    for count in range(1, len(ordered) + 1):
        cap = (sum(ordered[:count]) - excess) / count
        if cap >= [*ordered, 0.0][count]:
            if (
                axis == DOWN and ordered[0] > excess
            ):  # One text is at fault, and the others are left in peace.
                largest = sizes.index(ordered[0])
                return [size - excess * (index == largest) for index, size in enumerate(sizes)]
            return [min(size, cap) if index in flexible else size for index, size in enumerate(sizes)]
    return sizes


def _measure(own: int, element: Element, axis: int, other: float, scale: float) -> float | None:
    if axis == own:
        needs = _needs(element, axis, inf, other, scale)
        if needs and all(grow and not need for need, grow in needs):
            return None
        return sum(need for need, _ in needs) + _gaps(element)
    rooms = _share_out(element, own, other, inf, scale) if own == ACROSS and other != inf else None
    sizes = [
        natural(child, axis, rooms[i] if rooms else inf, scale) for i, child in enumerate(element.children)
    ]
    return max((size for size in sizes if size is not None), default=None if sizes else 0.0)


def _draw(axis: int, element: Element, box: Box, surface: Surface) -> list[Primitive]:
    args, whole, other = element.args, box[2 + axis], box[3 - axis]
    room = whole - _gaps(element)
    if axis == DOWN:

        def fits(scale: float) -> bool:
            return sum(need for need, _ in _needs(element, axis, whole, other, scale)) <= room + SLACK

        surface = surface._replace(scale=largest_scale(surface.scale, fits))
    sizes = _share_out(element, axis, whole, other, surface.scale)
    spare, gap = room - sum(sizes), args.get("gap", 0.0)
    if spare < -2 * SLACK and sizes:
        element.job.overflow(element, ("row", "column")[axis], whole - spare, whole)
        return []
    if args.get(ALIGN[axis]) == "spread":
        gap += spare / max(len(sizes) - 1, 1)
    pen = box[axis] + spare * SHARES.get(args.get(ALIGN[axis], ""), 0.0)
    share = SHARES.get(args.get(ALIGN[1 - axis], ""), 0.5)
    drawn: list[Primitive] = []
    for child, size in zip(element.children, sizes, strict=True):
        offset, extent = extent_in(child, 1 - axis, other, size, surface.scale, share)
        cell = (
            Box(pen, box.y + offset, size, extent)
            if axis == ACROSS
            else Box(box.x + offset, pen, extent, size)
        )
        drawn += draw(child, cell, surface)
        pen += size + gap
    return drawn


def _type(axis: int) -> ElementType:
    keys = {
        **CONTAINER_KEYS,
        "gap": Key("mm", "room between its elements"),
        "align": choice("where its elements stand across", "left", "center", "right", *["spread"][axis:]),
        "valign": choice("where its elements stand down", "top", "middle", "bottom", *["spread"][:axis]),
    }
    return ElementType(CHILDREN, keys, partial(_draw, axis), partial(_measure, axis))


ROW, COLUMN = _type(ACROSS), _type(DOWN)
