"""group and use: elements laid over one another."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.boxes import END, START, draw, natural, placed
from pnp.layout.element import Element, ElementType, Surface
from pnp.layout.keys import CONTAINER_KEYS
from pnp.model.keys import Key

CHILDREN = Key("elements", "the elements inside it")


def draw_over(children: list[Element], box: Box, surface: Surface) -> list[Primitive]:
    return [part for child in children for part in draw(child, placed(child, box, surface.scale), surface)]


def _measure(element: Element, axis: int, other: float, scale: float) -> float | None:
    sizes = [
        size + _offsets(child, axis)
        for child in element.children
        if (size := natural(child, axis, other - _offsets(child, 1 - axis), scale)) is not None
    ]
    return max(sizes, default=None)


def _offsets(child: Element, axis: int) -> float:
    return sum(child.args[key].mm for key in (START[axis], END[axis]) if key in child.args)


def _draw(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    return draw_over(element.children, box, surface)


def _prepare_use(element: Element) -> None:
    element.children = element.job.used(element)


GROUP = ElementType(CHILDREN, CONTAINER_KEYS, _draw, _measure)
USE = ElementType(
    Key("text", "the name of another layout"),
    {**CONTAINER_KEYS, "with": Key("names", "the names that it is given")},
    _draw,
    _measure,
    _prepare_use,
)
