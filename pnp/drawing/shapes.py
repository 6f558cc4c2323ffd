"""A piece's shape in a box: its outline, and the outlines of its bleed and its safe area."""

from __future__ import annotations

from pnp.drawing.geometry import Box, Transform
from pnp.drawing.outlines import Outline, shape_outline, transformed
from pnp.model.shape import Shape


def outline_of(shape: Shape, box: Box, grown: float = 0.0) -> Outline:
    """`grown` moves it outwards all round, or inwards if it is negative."""
    box = box.grown(grown)
    if not shape.path:
        return shape_outline(shape.name, box)
    return transformed(shape.path, Transform(box.width, 0.0, 0.0, box.height, box.x, box.y))
