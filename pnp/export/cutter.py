"""A sheet's outlines alone, for a cutting machine: red to cut, blue to score."""

from __future__ import annotations

from pnp.drawing.color import Color
from pnp.drawing.geometry import into
from pnp.drawing.outlines import transformed
from pnp.drawing.primitives import Drawing, Path
from pnp.drawing.shapes import outline_of
from pnp.impose.sheet import Sheet
from pnp.paint.svg import paint_svg
from pnp.pieces.nets import lines_in

PENS = {"cut": Color(255, 0, 0), "fold": Color(0, 0, 255)}


def cut_file(sheet: Sheet, page: tuple[float, float]) -> bytes:
    paths = []
    for placement in sheet.placements:
        drawing = placement.drawing
        at = into(placement.box, drawing.width, drawing.height, placement.turn)
        lines = [("cut", transformed(outline_of(placement.own_shape, drawing.box), at))]
        if placement.shape.name == "net":
            lines = lines_in(drawing, at)
        paths += [Path(outline, None, PENS[pen], 0.1) for pen, outline in lines if not placement.is_back]
    return paint_svg(Drawing(*page, tuple(paths)))
