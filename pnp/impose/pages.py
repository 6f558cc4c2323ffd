"""A sheet as a page's drawing: pieces with their bleed, marks, and the footer."""

from __future__ import annotations

from itertools import groupby

from pnp.drawing.color import WHITE
from pnp.drawing.geometry import Box, around, centered, into, moved, turned
from pnp.drawing.outlines import polygon, polyline, rectangle
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.drawing.shapes import outline_of
from pnp.impose.cut_lines import cut_lines
from pnp.impose.grid import LEAST_MARK_ROOM, MARK_ROOM, printable
from pnp.impose.marks import CLEARANCE, HAIRLINE, MARK, cut_marks, slanted_marks
from pnp.impose.shared_edges import bleed_outlines, corners_of, line_ends
from pnp.impose.sheet import FOOTER, Placement, Sheet
from pnp.impose.tile_captions import Write, tile_caption
from pnp.model.printing import PrintOptions

INK_CLEARANCE = 0.1  # So that no pixel of a printer or a viewer rounds into the margin.
CAPTION_HEIGHT = 12.0


def draw_sheet(sheet: Sheet, footer: str, write: Write, options: PrintOptions) -> Drawing:
    area, footer_parts = _footer(sheet, footer, write, printable(options).grown(-INK_CLEARANCE))
    parts: list[Primitive] = []
    for (lattice, _), run in groupby(sheet.placements, lambda p: (p.lattice, p.is_back)):
        if lattice:
            parts += _edge_to_edge(list(run), options)
        else:
            parts += [part for p in run for part in (_on_label(p) if sheet.labels else _placed(p, options))]
    parts += [line for placement in sheet.placements for line in cut_lines(placement, options)]
    if sheet.side == "fold":
        middle = options.page[0] / 2
        parts.append(Path(polyline([(middle, area.y), (middle, area.bottom)]), None, MARK, 0.2, (3.0, 2.0)))
    if sheet.tile:
        band = Box(area.x + 4, area.bottom - CAPTION_HEIGHT - 0.3, area.width - 8, CAPTION_HEIGHT)
        parts += tile_caption(sheet.tile, band, write)
    # Labels lie where their maker put them, and keep their bleed even in the margin.
    kept = (p.reach if sheet.labels else p.box for p in sheet.placements)
    keep = around([*area.corners, *(corner for box in kept for corner in box.corners)])
    marks = [mark for block in sheet.blocks for mark in cut_marks(tuple(block), area, options)]
    page: Primitive = Group((Group((*parts, *sheet.guides), clip=rectangle(keep)), *marks, *footer_parts))
    if sheet.side == "back" and any(options.back_offset):
        page = Group((page,), moved(*options.back_offset))
    return Drawing(*options.page, (page,))


def _upon(placement: Placement) -> Group:
    drawing = placement.drawing
    return Group((drawing,), into(placement.box, drawing.width, drawing.height, placement.turn))


def _on_label(placement: Placement) -> list[Primitive]:
    """The label is cut already, so the piece has no outline, and all the bleed that fits."""
    piece, shape, box, reach = _upon(placement), placement.own_shape, placement.box, placement.reach
    if not shape.fills_its_box:
        bleed = max(reach.width - box.width, reach.height - box.height, 0.0) / 2
        piece = piece._replace(clip=outline_of(shape, placement.drawing.box, bleed))
    return [Group((piece,), clip=rectangle(reach))]


def _edge_to_edge(placements: list[Placement], options: PrintOptions) -> list[Primitive]:
    pieces = [corners_of(placement) for placement in placements]
    parts: list[Primitive] = [
        Group((Group((_upon(placement),), clip=outline),), clip=rectangle(placement.reach))
        for placement, outline in zip(placements, bleed_outlines(pieces, options.bleed), strict=True)
    ]
    if placements[0].is_back or options.marks == "none":
        return parts
    edges = tuple(step for corners in pieces for step in polygon(corners))
    # The halo shows the line between neighbours of one middling colour.
    parts += [Path(edges, None, WHITE, 0.28), Path(edges, None, HAIRLINE, 0.15)]
    if placements[0].shape.name == "triangle":  # Their edges run straight across the block.
        parts += slanted_marks(line_ends(pieces, CLEARANCE, options.bleed + MARK_ROOM - 0.5))
    return parts


def _placed(placement: Placement, options: PrintOptions) -> list[Primitive]:
    drawing, shape = placement.drawing, placement.own_shape
    at = into(placement.box, drawing.width, drawing.height, placement.turn)
    if shape.name in ("rect", "net"):
        return [Group((Group((drawing,), at),), clip=rectangle(placement.reach))]
    bleed = placement.box.y - placement.reach.y
    parts: list[Primitive] = [Group((drawing,), at, outline_of(shape, drawing.box, bleed))]
    if not placement.is_back and options.marks != "none":
        parts.append(Group((Path(outline_of(shape, drawing.box), None, HAIRLINE, 0.15),), at))
    return parts


def _footer(sheet: Sheet, text: str, write: Write, area: Box) -> tuple[Box, list[Primitive]]:
    """The footer, below the pieces or else up the side, and the room that it leaves."""
    boxes = [sheet.labels.whole] if sheet.labels else [placement.box for placement in sheet.placements]
    pieces = (
        around(corner for box in boxes for corner in box.corners) if boxes else centered(area.center, 0, 0)
    )
    band, spare = FOOTER - INK_CLEARANCE, 1e-3
    for used in (pieces.grown(LEAST_MARK_ROOM), pieces):
        if used.bottom + band <= area.bottom + spare:
            below = Box(area.x, area.bottom - band, area.width, band)
            return area.inset(0, 0, band, 0), write(text, below, False)
        if used.x - band >= area.x - spare:
            center = (area.x + band / 2, area.center[1])
            upward = Group(
                tuple(write(text, centered(center, area.height, band), False)), turned(-90, center)
            )
            return area.inset(0, 0, 0, band), [upward]
        if used.y - band >= area.y - spare:
            return area.inset(band, 0, 0, 0), write(text, area._replace(height=band), False)
    return area, []
