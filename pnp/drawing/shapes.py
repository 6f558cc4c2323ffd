"""A piece's shape in a box: its outline, and the outlines of its bleed and its safe area."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from pnp.drawing.areas import area_of, largest_box, lines_of, outline_along, outline_round
from pnp.drawing.color import WHITE
from pnp.drawing.fillets import filleted
from pnp.drawing.geometry import Box, Transform
from pnp.drawing.outlines import Outline, rectangle, shape_outline, transformed
from pnp.drawing.primitives import Drawing, Group, Path
from pnp.model.shape import Shape

ARC_STEPS = 12  # For a quarter turn, where a grown outline goes round a corner.


def stretched(steps: Outline, box: Box) -> Outline:
    """From a box of 1 by 1."""
    return transformed(steps, Transform(box.width, 0.0, 0.0, box.height, box.x, box.y))


def in_unit_box(outline: Outline, box: Box) -> Outline:
    at = Transform(1 / box.width, 0.0, 0.0, 1 / box.height, -box.x / box.width, -box.y / box.height)
    return tuple(
        (verb, tuple(round(n, 7) + 0.0 for n in numbers)) for verb, numbers in transformed(outline, at)
    )


@lru_cache(maxsize=1024)
def outline_of(shape: Shape, box: Box, grown: float = 0.0) -> Outline:
    """With its holes. `grown` moves it outwards, or inwards, perhaps to nothing, if negative."""
    if not shape.path and not shape.holes:
        if shape.name == "rect" and shape.corners:
            return rectangle(box.grown(grown), shape.corners + grown)
        if shape.name != "hex" or not shape.corners:
            return shape_outline(shape.name, box.grown(grown))
    edge = stretched(shape.path, box) if shape.path else shape_outline(shape.name, box)
    if shape.corners and shape.name != "round":
        edge = filleted(edge, shape.corners)
    if not grown and not shape.holes:
        return edge
    area = area_of(edge)
    if shape.holes:
        area = area.difference(area_of(stretched(shape.holes, box), even_odd=False))
    return outline_round(area.buffer(grown, quad_segs=ARC_STEPS) if grown else area)


def inner_box(shape: Shape, box: Box) -> Box:
    """The roomiest upright box inside the outline."""
    if shape.name == "round":
        share = (1 - 0.5**0.5) / 2
        return box.inset(*[box.height * share, box.width * share] * 2)
    if shape.path or shape.name == "hex":
        return largest_box(outline_of(shape, box))
    return box


@lru_cache(maxsize=256)
def inner_cuts(shape: Shape, box: Box) -> Outline:
    """What is left to cut once the piece has been cut out with sharp corners and no holes."""
    lines = stretched(shape.slits, box)
    if shape.holes or (shape.corners and shape.name != "rect"):
        rough = lines_of(outline_of(shape._replace(corners=0.0, holes=()), box)).buffer(0.01)
        return outline_along(lines_of(outline_of(shape, box)).difference(rough)) + lines
    if shape.corners:
        steps = outline_of(shape, box)
        for before, step in pairwise(steps):
            if step[0] == "C":
                lines += (("M", before[1][-2:]), step)
    return lines


def cut_out(drawing: Drawing, shape: Shape) -> Drawing:
    """On white, with nothing outside its outline."""
    outline = outline_of(shape, drawing.box)
    return Drawing(drawing.width, drawing.height, (Group((Path(outline, WHITE), drawing), clip=outline),))
