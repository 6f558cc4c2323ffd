"""Fits a line of text to the curve that `along` names, and sets it there."""

from __future__ import annotations

from itertools import groupby
from math import asin, cos, inf, pi, sin
from typing import NamedTuple

from pnp.drawing.effects import Curve
from pnp.drawing.geometry import Box, Point, length_of
from pnp.drawing.outlines import Outline, flattened
from pnp.drawing.path_data import parse_path
from pnp.drawing.primitives import Origin, Primitive, with_effect
from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import quoted
from pnp.text.lines import SHARES, SLACK, Wrapped, scaled_size, set_lines, wrap
from pnp.text.setting import AddEffects
from pnp.text.units import Text

ARCS = ("top", "bottom")
ARC_STEPS, CURVE_STEPS = 72, 24
MOST_ANGLE = 0.95 * pi  # On either side of a circle's top.
DESCENT = 0.25  # In ems.


class Curved(NamedTuple):
    line: Wrapped
    curve: Curve
    length: float  # Of the curve.

    @property
    def fits(self) -> bool:
        return len(self.line.lines) <= 1 and self.line.width <= self.length + SLACK


def fit_along(text: Text, along: str, box: Box, scale: float) -> Curved:
    """It narrows as far as its style allows, and then shrinks to its floor."""
    size, narrowest = scaled_size(text, scale), text.style.condense
    length = length_of(curve_for(along, box, size, text.cap_height).points)
    ems = wrap(text, inf, 1.0).width
    if ems * narrowest * size > length:
        size = max(length / (ems * narrowest), scaled_size(text, 0.0))
    curve = curve_for(along, box, size, text.cap_height)
    length = length_of(curve.points)
    squeeze = max(length / (ems * size), narrowest) if ems * size > length else 1.0
    return Curved(wrap(text, inf, size, squeeze=squeeze), curve, length)


def set_along(curved: Curved, origin: Origin, add_effects: AddEffects) -> list[Primitive]:
    """Set straight on a baseline at y = 0, in a box with room for one line, and then bent."""
    line, text = curved.line, curved.line.text
    if not line.lines:
        return []
    x = (curved.length - line.width) * SHARES.get(text.style.align, 0.5)
    y = -(line.height + text.cap_height * line.size * line.lines[0].scale) / 2
    straight = set_lines(line, Box(x, y, line.width, line.height), origin, add_effects)
    return [with_effect(straight, curved.curve, origin)]


def check_course(along: str) -> None:
    if along not in ARCS and len(_path_points(_parsed(along))) < 2:
        raise Problem("wrong-type", f"{quoted(along)} has no length", "write a path like M0 10 Q25 0 50 10")


def _parsed(along: str) -> Outline:
    if along.isalpha():
        hint = suggest(along, ARCS, "write top, bottom, or SVG path data")
        raise Problem("wrong-type", f"text cannot run along {quoted(along)}", hint)
    return parse_path(along)


def _path_points(outline: Outline) -> list[Point]:
    contours = flattened(outline, CURVE_STEPS)
    points = contours[0] if contours else []
    if points and outline[-1][0] == "Z":
        points = [*points, points[0]]
    return [point for point, _ in groupby(points)]


def curve_for(along: str, box: Box, size: float, cap_height: float) -> Curve:
    """The baseline. On an arc, letters of that size stay within the box."""
    if along not in ARCS:
        return Curve(tuple((box.x + x, box.y + y) for x, y in _path_points(_parsed(along))))
    half, rise = box.width / 2, box.height
    if rise >= half:
        radius, angle = half, MOST_ANGLE if rise >= 1.9 * half else pi / 2
    else:  # The letters' outer edge runs from corner to corner, less their own height.
        rise = max(rise - size * (cap_height + DESCENT), 0.01)
        radius = (half**2 + rise**2) / (2 * rise)
        angle = asin(min(half / radius, 1.0))
    is_top = along == "top"
    baseline = max(radius - size * (cap_height if is_top else DESCENT), 0.1)
    x, y = box.center[0], box.y + radius if is_top else box.bottom - radius
    angles = (angle * (2 * step / ARC_STEPS - 1) for step in range(ARC_STEPS + 1))
    reach = -baseline if is_top else baseline
    return Curve(tuple((x + baseline * sin(turn), y + reach * cos(turn)) for turn in angles))
