"""polygon, line and path: shapes made of points."""

from __future__ import annotations

import re
from functools import lru_cache
from math import atan2, cos, pi, sin
from typing import Any

from pnp.drawing.geometry import Box, Point, moved
from pnp.drawing.outlines import Outline, OutlinePen, polygon, polyline, transformed
from pnp.drawing.primitives import Path, Primitive
from pnp.layout.bleed import bled_line
from pnp.layout.boxes import filled, stroked
from pnp.layout.element import Element, ElementType, Surface
from pnp.layout.keys import STROKE_KEYS
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.keys import Key
from pnp.model.length import Length, as_length
from pnp.model.scalars import quoted, show


def as_points(value: Any) -> list[tuple[Length, Length]]:
    """From [[x, y], …], or from text like "0,0 100%,0 50%,100%"."""
    pairs = (
        value
        if isinstance(value, tuple)
        else [p.split(",") for p in re.sub(r",\s+", ",", show(value)).split()]
    )
    if len(pairs) < 2 or any(not isinstance(pair, list | tuple) or len(pair) != 2 for pair in pairs):
        raise Problem(
            "wrong-type", f"{quoted(value)} is not two or more points", "write them like 0,0 100%,50%"
        )
    return [(as_length(x), as_length(y)) for x, y in pairs]


@lru_cache(maxsize=4096)
def parse_path(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path as parse

    pen = OutlinePen()
    try:
        if not re.fullmatch(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\deE\s,.+-]*", data):
            raise ValueError(data)
        parse(data, pen)
        if any(not abs(number) < 1e6 for _, numbers in pen.steps for number in numbers):
            raise ValueError(data)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise Problem(
            "wrong-type", f"{quoted(data)} is not a path", "write SVG path data: M0 0 L10 5 Z"
        ) from None
    return tuple(pen.steps)


def _prepare_polygon(element: Element) -> None:
    corners = element.args.get("main", "")
    if not (isinstance(corners, int) and 3 <= corners <= limits.ELEMENTS):
        element.content = as_points(corners)
        return
    radii = [0.5, element.args["star"] / 2] * corners if "star" in element.args else [0.5] * corners
    angles = [2 * pi * index / len(radii) for index in range(len(radii))]
    element.content = [
        (Length(0, 0.5 + radius * sin(angle)), Length(0, 0.5 - radius * cos(angle)))
        for radius, angle in zip(radii, angles, strict=True)
    ]


def _points(element: Element, box: Box) -> list[Point]:
    return [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in element.content]


def _painted(element: Element, outline: Outline, surface: Surface, scale: float = 1.0) -> list[Primitive]:
    args = element.args
    fill = args.get("fill") if "fill" in args or args.get("stroke") else element.style.color
    drawn = filled(outline, fill, surface, even_odd=True) if fill else []
    return [*drawn, stroked(element, outline, True, scale)] if args.get("stroke") else drawn


def _draw_polygon(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    return _painted(element, polygon(_points(element, box)), surface)


def _prepare_line(element: Element) -> None:
    main = element.args.get("main", "across")
    element.content = as_points({"across": "0,50% 100%,50%", "down": "50%,0 50%,100%"}.get(show(main), main))


def _measure_line(element: Element, axis: int, other: float, scale: float) -> float | None:
    """A rule is as thick as its stroke."""
    is_rule = element.args.get("main", "across") == ("down", "across")[axis]
    return stroked(element, ()).stroke_width if is_rule else None


def _draw_line(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    points = _points(element, box)
    if not element.args.get("arrow"):
        return [stroked(element, polyline(bled_line(points, surface.trim)))]
    (px, py), (x, y) = points[-2:]
    line = stroked(element, ())
    angle, size = atan2(y - py, x - px), 1.2 + 2.5 * line.stroke_width
    barbs = [(x - size * cos(angle + side), y - size * sin(angle + side)) for side in (-0.5, 0.5)]
    shaft = polyline([*points[:-1], (x - 0.8 * size * cos(angle), y - 0.8 * size * sin(angle))])
    return [line._replace(outline=shaft), Path(polygon([(x, y), *barbs]), line.stroke)]


def _prepare_path(element: Element) -> None:
    element.content = parse_path(element.args.get("main", ""))
    if min(element.args.get("view", (1,)), default=0) <= 0:
        raise Problem("wrong-type", "a path's view must be more than 0", "write view: 24, or view: [40, 20]")


def _draw_path(element: Element, box: Box, surface: Surface) -> list[Primitive]:
    scale = 1.0
    if view := element.args.get("view"):
        box = box.fitting(view[0], view[-1])
        scale = box.width / view[0]
    return _painted(element, transformed(element.content, moved(box.x, box.y, scale)), surface, scale)


_KEYS = {"fill": Key("color", "its colour; the text colour if it has no stroke"), **STROKE_KEYS}
POLYGON = ElementType(
    Key("any", "its points, like 0,0 100%,0 50%,100%; or a number of equal sides"),
    {**_KEYS, "star": Key("number", "makes a star, whose inner corners lie at this share of the radius")},
    _draw_polygon,
    prepare=_prepare_polygon,
)
LINE = ElementType(
    Key("any", "its points; or across or down, for a rule through the middle"),
    {**STROKE_KEYS, "arrow": Key("flag", "yes ends it in an arrowhead")},
    _draw_line,
    _measure_line,
    _prepare_line,
)
PATH = ElementType(
    Key("text", "SVG path data, in millimetres from its box's corner; crossing parts make holes"),
    {**_KEYS, "view": Key("mms", "the path's own size, or width and height: it is then scaled to its box")},
    _draw_path,
    prepare=_prepare_path,
)
