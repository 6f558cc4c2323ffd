"""A sheet's outlines alone, for a cutting machine: red to cut, blue to score."""

from __future__ import annotations

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, into
from pnp.drawing.outlines import Outline, transformed
from pnp.drawing.primitives import Drawing, Path
from pnp.drawing.shapes import outline_of, stretched
from pnp.impose.sheet import Sheet
from pnp.model.shape import Shape
from pnp.paint.svg import paint_svg
from pnp.pieces.nets import lines_in

PENS = {"cut": Color(255, 0, 0), "fold": Color(0, 0, 255)}


def cut_file(sheet: Sheet, page: tuple[float, float]) -> bytes:
    paths = []
    for placement in sheet.placements:
        drawing = placement.drawing
        at = into(placement.box, drawing.width, drawing.height, placement.turn)
        shape = placement.own_shape
        lines = [(pen, transformed(outline, at)) for pen, outline in shape_lines(shape, drawing.box)]
        if shape.name == "net":
            lines += lines_in(drawing, at)
        paths += [Path(outline, None, PENS[pen], 0.1) for pen, outline in lines if not placement.is_back]
    return paint_svg(Drawing(*page, tuple(paths)))


def shape_lines(shape: Shape, box: Box) -> list[tuple[str, Outline]]:
    """The edge comes last, so that a machine which keeps this order works on a piece that is still held."""
    edge = stretched(shape.holes, box) if shape.name == "net" else outline_of(shape, box)
    lines = [("fold", stretched(shape.scores, box)), ("cut", stretched(shape.slits, box)), ("cut", edge)]
    return [(pen, outline) for pen, outline in lines if outline]
