"""SVG art as a PNG, drawn by resvg."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from pnp.model.bundled import FONTS
from pnp.model.diagnostics import Problem
from pnp.model.picture import Picture
from pnp.read.svg import self_contained
from pnp.read.svg_parts import view_box

SEARCH_PIXELS = 500
View = tuple[float, float, float, float]
SANS, SERIF = "Source Sans 3", "Source Serif 4"


def rasterize_svg(picture: Picture, width: int, color: str = "") -> bytes:
    """`color` is what currentColor stands for."""
    assert picture.vector
    source = self_contained(picture)
    if color and not re.search(r"\scolor=", source[: source.index(">")]):
        source = re.sub(r"(?=\s)", f' color="{color}"', source, count=1)
    return _png_of(source, width, picture.vector.fonts)


def _png_of(source: str, width: int, fonts: Sequence[Path] | None) -> bytes:
    with_text = fonts is not None
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=source,
            width=width,
            dpi=96,
            skip_system_fonts=not with_text,
            font_dirs=[str(FONTS)] if with_text else None,
            font_files=list(map(str, fonts or ())) or None,
            font_family=SANS,
            sans_serif_family=SANS,
            serif_family=SERIF,
        )
    )


def cropped_to_ink(picture: Picture, file: str) -> Picture:
    """A part of an SVG with its view set round what it paints. resvg cannot measure, so it is drawn."""
    vector = picture.vector
    assert vector
    if vector.view:
        return picture
    x, y, width, height = view_box(ElementTree.fromstring(self_contained(picture))) or (
        0,
        0,
        picture.width,
        picture.height,
    )
    reach = max(width, height)  # Drawing programs let parts lie beside the page.
    view = (x - reach, y - reach, width + 2 * reach, height + 2 * reach)
    for margin in (1, 1, 0):  # Each round looks closer.
        found = _ink_within(replace(picture, vector=vector._replace(view=view)), view, margin)
        if found is None:
            hint = "name a shape, a group or a symbol that shows"
            raise Problem("bad-picture", f"the part '{vector.part}' of {file} draws nothing", hint)
        view = found
    return replace(picture, width=view[2], height=view[3], vector=vector._replace(view=view))


def _ink_within(picture: Picture, view: View, margin: int) -> View | None:
    x, y, width, height = view
    data = rasterize_svg(picture, max(round(SEARCH_PIXELS * min(width / height, 1)), 1))
    with Image.open(io.BytesIO(data)) as image:
        if not (box := image.getchannel("A").getbbox()):
            return None
        unit = width / image.width
    left, top, right, bottom = box
    sides = (
        x + (left - margin) * unit,
        y + (top - margin) * unit,
        (right - left + 2 * margin) * unit,
        (bottom - top + 2 * margin) * unit,
    )
    return round(sides[0], 5), round(sides[1], 5), round(sides[2], 5), round(sides[3], 5)
