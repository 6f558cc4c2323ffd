"""The part of a page that becomes pixels, as one CMYK picture."""

from __future__ import annotations

import io
import zlib
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple, assert_never

import numpy as np
from PIL import Image as PILImage

from pnp.drawing.color import InkColor
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot, Texture
from pnp.drawing.walks import walk
from pnp.paint.png import Raster, rasterize
from pnp.paint.press.separation import Levels, Press, ink_totals, within_limit

PHOTO_DPI, LINE_DPI = 300, 450  # Line art shows its pixels sooner.
MOST_LINE_PIXELS, MOST_PIXELS = 8_000_000, 60_000_000
JPEG_MARGIN = 14  # Percent of ink that is left free for a JPEG's errors.
FLAT_COLORS = 1500  # Of 64 × 64 samples. A picture with more is a photograph.


class Plates(NamedTuple):
    entries: str
    stream: bytes
    colored: np.ndarray  # For each block of pixels, the most cyan, magenta and yellow together, from 0 to 3.


def raster_for(parts: tuple[Primitive, ...], box: Box) -> tuple[Raster, Box]:
    """What to render, and where it lies: on whole pixels of the page."""
    square_inches = box.width * box.height / 25.4**2
    has_photo = any(isinstance(part, Image) and not part.picture.vector for part, _ in walk(parts, deep=True))
    dpi = PHOTO_DPI if has_photo or square_inches * LINE_DPI**2 > MOST_LINE_PIXELS else LINE_DPI
    per_mm = min(dpi, (MOST_PIXELS / square_inches) ** 0.5) / 25.4
    left, top = floor(box.x * per_mm + 1e-6), floor(box.y * per_mm + 1e-6)
    width, height = (
        max(ceil(box.right * per_mm - 1e-6) - left, 1),
        max(ceil(box.bottom * per_mm - 1e-6) - top, 1),
    )
    place = Box(left / per_mm, top / per_mm, width / per_mm, height / per_mm)
    drawing = Drawing(place.width, place.height, (Group(parts, moved(-place.x, -place.y)),))
    return Raster(drawing, width, height), place


def make_plates(raster: Raster, press: Press, exact: Sequence[InkColor], bare: Raster | None) -> Plates:
    """For a picture of text, `bare` is the same without the text."""
    rasters = [own._replace(drawing=_for_press(own.drawing, press)) for own in (raster, bare) if own]
    pixels, *without_text = rasterize(rasters)
    is_photo = pixels.resize((64, 64), PILImage.Resampling.NEAREST).getcolors(FLAT_COLORS) is None
    colors = np.asarray(pixels).reshape(-1, 3)
    levels = press.separate(colors, exact)
    if without_text:  # Letters that something hides must not show through it in other inks.
        shows = np.flatnonzero(ink_totals(colors ^ np.asarray(without_text[0]).reshape(-1, 3)))
        levels[shows] = press.separate(colors[shows], exact, is_text=True)
    del pixels, colors
    size = raster.width, raster.height
    entries = "/Type/XObject/Subtype/Image/Width {}/Height {}/BitsPerComponent 8/ColorSpace/DeviceCMYK"
    # Exact inks and black letters must stay as they are, so those pictures lose nothing.
    if is_photo and not exact and not bare and (jpeg := _as_jpeg(levels, size, press.ink_limit)):
        stream, levels = jpeg
        entries += "/Filter/DCTDecode/Decode[1 0 1 0 1 0 1 0]"
    else:
        stream = zlib.compress(levels.data, 3)
        entries += "/Filter/FlateDecode"
    colored = ink_totals(levels[:, :3]).reshape(size[::-1])
    block = max(max(size) // 100, 1)
    for axis in (0, 1):
        colored = np.maximum.reduceat(colored, np.arange(0, colored.shape[axis], block), axis)
    return Plates(entries.format(*size), stream, colored.astype(np.float32) / 255)


def _for_press(drawing: Drawing, press: Press) -> Drawing:
    """A picture in CMYK that names no profile is taken to be made for this press."""

    def marked(part: Primitive) -> Primitive:
        match part:
            case Image():
                return part._replace(picture=replace(part.picture, ink_profile=press.profile))
            case Group(effect=Texture() as texture):
                return part._replace(effect=Texture(_for_press(texture.drawing, press)))
            case Group():
                return part._replace(children=tuple(map(marked, part.children)))
            case Drawing():
                return _for_press(part, press)
            case Path() | GlyphRun() | Slot():
                return part
            case _:
                assert_never(part)

    return Drawing(drawing.width, drawing.height, tuple(map(marked, drawing.children)))


def _as_jpeg(levels: Levels, size: tuple[int, int], ink_limit: int) -> tuple[bytes, Levels] | None:
    """The file and the inks that it holds, unless its errors pass the limit."""
    thinned = within_limit(levels, ink_limit - JPEG_MARGIN)
    PILImage.frombytes("CMYK", size, thinned.tobytes()).save(
        file := io.BytesIO(), "JPEG", quality=96, subsampling=0
    )
    read_back = np.asarray(PILImage.open(file)).reshape(-1, 4)
    return (file.getvalue(), read_back) if ink_totals(read_back).max() <= ink_limit * 2.55 else None
