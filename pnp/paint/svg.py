"""A drawing as an SVG file, in millimetres."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.paint.blur import render_blur
from pnp.paint.svg_painter import NOT_XML, SvgPainter, svg_document


def paint_svg(drawing: Drawing, title: str = "", links: Iterable[tuple[Box, str]] = ()) -> bytes:
    """Each link is a box and its address."""
    svg = svg_document(drawing.box, f"{drawing.width:g}mm", f"{drawing.height:g}mm")
    if title:
        svg.set_desc(title=NOT_XML.sub("", title))
    SvgPainter(svg, render_blur).paint(drawing.children, 1.0, svg)
    for box, address in links:
        x, y, width, height = (round(number, 2) for number in box)
        area = svg.rect((x, y), (width, height), fill="none", pointer_events="all")
        svg.add(svg.a(address, target="_top")).add(area)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg.tostring()}\n'.encode()
