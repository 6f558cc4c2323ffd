"""A blurred shape as pixels."""

from __future__ import annotations

import io

import resvg_py
from PIL import Image, ImageFilter

from pnp.paint.art import DPI
from pnp.paint.blur_request import BlurRequest
from pnp.paint.svg_painter import SvgPainter, svg_document


def render_blur(request: BlurRequest) -> Image.Image:
    """One colour, with the blur as its alpha channel."""
    color, per_mm = request.blur.color, request.width / request.box.width
    svg = svg_document(request.box, str(request.width), str(request.height))
    SvgPainter(svg, render_blur).paint(request.shape.children, per_mm * 25.4 / DPI, svg)
    data = resvg_py.svg_to_bytes(svg_string=svg.tostring(), skip_system_fonts=True)
    cover = Image.open(io.BytesIO(bytes(data))).getchannel("A").resize(request.size)
    blurred = cover.filter(ImageFilter.GaussianBlur(request.blur.radius / 2 * per_mm))
    levels = range(255, -1, -1) if request.blur.inverted_in else range(256)
    pixels = Image.new("RGB", request.size, color[:3])
    pixels.putalpha(blurred.point([round(level * color.alpha / 255) for level in levels]))
    return pixels
