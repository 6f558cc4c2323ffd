"""A small copy of a picture, by which the checks judge its colours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pnp.model.picture import Picture
from pnp.read.pictures import opened

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

SIDE = 96


def thumbnail(picture: Picture, color: str = "") -> Pixels:
    """In RGBA, and square whatever the picture's shape. `color` is an SVG's currentColor."""
    from PIL import Image, ImageOps

    if picture.vector:
        from pnp.read.svg_pixels import rasterize_svg

        data = rasterize_svg(picture, max(round(SIDE * min(picture.width / picture.height, 8)), 1), color)
    else:
        data = picture.path.read_bytes()
    with opened(data, picture.path.name) as image:
        image.draft(None, (2 * SIDE, 2 * SIDE))
        coarse = image.resize((4 * SIDE, 4 * SIDE), Image.Resampling.NEAREST)
        coarse.getexif().update(image.getexif())
    if coarse.mode.startswith("I"):
        coarse = coarse.convert("I").point(lambda level: level / 257).convert("L")
    return ImageOps.exif_transpose(coarse).convert("RGBA").reduce(4)
