"""The lines that show where to cut or score a piece, besides the marks and the outline of its rough shape."""

from __future__ import annotations

from pnp.drawing.color import WHITE
from pnp.drawing.geometry import Box, into
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.drawing.shapes import inner_cuts, outline_of, stretched
from pnp.impose.marks import HAIRLINE
from pnp.impose.sheet import Piece, Placement
from pnp.model.printing import PrintOptions
from pnp.model.shape import RECT, Shape

WIDTH = 0.15
SCORE_DASH = (1.6, 1.2)
HALO = WHITE._replace(alpha=110)  # So that a line shows on a ground of its own grey.


def cut_lines(placement: Placement, options: PrintOptions) -> list[Primitive]:
    shape, drawing = placement.own_shape, placement.drawing
    if shape.is_plain or placement.is_back or options.marks == "none":
        return []
    has_outline = shape.name not in ("rect", "net") and not placement.lattice
    cuts = stretched(shape.slits, drawing.box) if has_outline else inner_cuts(shape, drawing.box)
    lines = _lines(cuts, shape, drawing.box)
    return [Group(lines, into(placement.box, drawing.width, drawing.height, placement.turn))] if lines else []


def _lines(cuts: Outline, shape: Shape, box: Box) -> tuple[Path, ...]:
    return tuple(
        Path(outline, None, color, width, dash)
        for outline, dash in ((cuts, ()), (stretched(shape.scores, box), SCORE_DASH))
        for color, width in ((HALO, 2.5 * WIDTH), (HAIRLINE, WIDTH))
        if outline
    )


def with_outline(piece: Piece, options: PrintOptions) -> Piece:
    """For a piece that is tiled: its tiles are rectangles, so it must carry its own outline."""
    shape, box = piece.shape or RECT, piece.front.box
    if shape.fills_its_box and shape.is_plain:
        return piece

    def trimmed(side: Drawing, shape: Shape, lines: tuple[Path, ...]) -> Drawing:
        clip = () if shape.name == "net" else outline_of(shape, box, options.bleed)
        return Drawing(box.width, box.height, (Group(side.children, clip=clip), *lines))

    is_straight = shape.name in ("rect", "net")
    cuts = inner_cuts(shape, box) if is_straight else outline_of(shape, box) + stretched(shape.slits, box)
    front = trimmed(piece.front, shape, () if options.marks == "none" else _lines(cuts, shape, box))
    return piece._replace(
        front=front, back=piece.back and trimmed(piece.back, shape.mirrored, ()), shape=None
    )
