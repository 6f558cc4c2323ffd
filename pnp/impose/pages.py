"""A sheet as a page's drawing: pieces with their bleed, marks, and the footer."""

from __future__ import annotations

from collections.abc import Callable

from pnp.drawing.geometry import Box, around, centered, into, moved, turned
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.drawing.shapes import outline_of
from pnp.impose.grid import printable
from pnp.impose.marks import HAIRLINE, MARK, cut_marks
from pnp.impose.sheet import FOOTER, Placement, Sheet
from pnp.impose.tiles import CAPTION, tile_map
from pnp.model.printing import PrintOptions

# Sets small text in a box; the flag asks for a heading.
Write = Callable[[str, Box, bool], list[Primitive]]
INK_CLEARANCE = 0.1  # So that no pixel of a printer or a viewer rounds into the margin.


def draw_sheet(sheet: Sheet, footer: str, write: Write, options: PrintOptions) -> Drawing:
    area, footer_parts = _footer(sheet, footer, write, printable(options).grown(-INK_CLEARANCE))
    parts = [part for placement in sheet.placements for part in _placed(placement, options)]
    parts += [mark for block in sheet.blocks for mark in cut_marks(tuple(block), area, options)]
    if sheet.side == "fold":
        middle = options.page[0] / 2
        parts.append(Path(polyline([(middle, area.y), (middle, area.bottom)]), None, MARK, 0.2, (3.0, 2.0)))
    if sheet.tile:
        band = Box(area.x + 4, area.bottom - CAPTION + FOOTER + 1.5, area.width - 8, CAPTION - FOOTER - 2.5)
        parts += write(sheet.tile.label, band._replace(width=18), True)
        parts += tile_map(sheet.tile, band.inset(0, 0, 0, 20)._replace(width=30))
    keep = around([*area.corners, *(corner for p in sheet.placements for corner in p.box.corners)])
    page: Primitive = Group((Group((*parts, *sheet.guides), clip=rectangle(keep)), *footer_parts))
    if sheet.side == "back" and any(options.back_offset):
        page = Group((page,), moved(*options.back_offset))
    return Drawing(*options.page, (page,))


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
    boxes = [placement.box for placement in sheet.placements]
    used = around(corner for box in boxes for corner in box.corners) if boxes else centered(area.center, 0, 0)
    band, spare = FOOTER - INK_CLEARANCE, 1e-3
    if used.bottom + band <= area.bottom + spare:
        return area.inset(0, 0, band, 0), write(
            text, Box(area.x, area.bottom - band, area.width, band), False
        )
    if used.x - band >= area.x - spare:
        center = (area.x + band / 2, area.center[1])
        upward = Group(tuple(write(text, centered(center, area.height, band), False)), turned(-90, center))
        return area.inset(0, 0, 0, band), [upward]
    if used.y - band >= area.y - spare:
        return area.inset(band, 0, 0, 0), write(text, area._replace(height=band), False)
    return area, []
