"""Pictures as pixels, at the size at which they print."""

from __future__ import annotations

import io
import re
import warnings
from typing import TYPE_CHECKING, NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Image
from pnp.model.diagnostics import Problem
from pnp.model.picture import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

# Of odd metadata, which is dropped anyway, and of sizes that are within our own limit.
warnings.filterwarnings(
    "ignore",
    "Corrupt EXIF|Possibly corrupt EXIF|Truncated File Read|Metadata Warning|Image size",
    module="PIL",
)

DPI = 300
VECTOR_BOOST = 1.5  # Line art shows its pixels sooner than a photograph does.
MOST_VECTOR_PIXELS = 6000
FLAT_COLORS = 1024  # Art with no more colours than this stays lossless.
JPEG_SLACK = 1.25  # A JPEG that is at most this much too large passes through untouched.


class ArtRequest(NamedTuple):
    picture: Picture
    crop: Box
    width: int
    height: int
    color: Color | None


class Jpeg(NamedTuple):
    width: int
    height: int
    data: bytes
    mode: str


def request_for(image: Image, scale: float, dpi: float = DPI) -> ArtRequest:
    """A raster is never enlarged."""
    picture, crop = image.picture, Box(*(round(share, 5) for share in image.crop))
    width, height = (side * scale * dpi / 25.4 for side in image.box[2:])
    if picture.svg:
        factor = min(VECTOR_BOOST, MOST_VECTOR_PIXELS / max(width / crop.width, height / crop.height))
    else:
        factor = min(1.0, picture.width * crop.width / width)
    return ArtRequest(
        picture, crop, max(round(width * factor), 1), max(round(height * factor), 1), image.color
    )


def render_art(request: ArtRequest) -> Jpeg | Pixels:
    """Pixels are for art that must stay lossless."""
    from PIL import Image as PILImage

    picture, crop, width, height, _ = request
    try:
        data = _rasterized(request) if picture.svg else picture.path.read_bytes()
        pixels: Pixels = PILImage.open(io.BytesIO(data))
        if _passes_through(pixels, request):
            return Jpeg(pixels.width, pixels.height, data, pixels.mode)
        pixels = _as_srgb(pixels)
    except (OSError, ValueError, SyntaxError, RuntimeError) as fault:
        hint = "open it in a picture editor, and save it again"
        raise Problem("bad-picture", f"{picture.path.name} cannot be drawn: {fault}", hint) from None
    flat = picture.svg or pixels.mode == "RGBA" or pixels.getcolors(FLAT_COLORS) is not None
    region = (crop.x, crop.y, min(crop.right, 1.0), min(crop.bottom, 1.0))
    left, top, right, bottom = (
        max(share, 0.0) * side for share, side in zip(region, pixels.size * 2, strict=True)
    )
    if crop[2:] != (1, 1) or abs(pixels.width - width) + abs(pixels.height - height) > 1:
        pixels = pixels.resize((width, height), PILImage.Resampling.HAMMING, (left, top, right, bottom), 2.0)
    pixels.info = {}
    if flat:
        return pixels
    pixels.save(encoded := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return Jpeg(pixels.width, pixels.height, encoded.getvalue(), pixels.mode)


def _passes_through(pixels: Pixels, request: ArtRequest) -> bool:
    whole = min(request.crop[2:]) > 0.995 and pixels.width <= request.width * JPEG_SLACK
    plain = pixels.format == "JPEG" and pixels.mode in ("RGB", "L") and "icc_profile" not in pixels.info
    return whole and plain and pixels.getexif().get(0x0112, 1) == 1


def _as_srgb(pixels: Pixels) -> Pixels:
    """Upright, in 8-bit sRGB, with an alpha channel only if something shows through."""
    from PIL import ImageOps

    profile = pixels.info.get("icc_profile")
    ImageOps.exif_transpose(pixels, in_place=True)
    if pixels.mode.startswith("I"):
        pixels = pixels.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
    if profile and pixels.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        try:
            mode = "RGBA" if pixels.mode == "RGBA" else "RGB"
            converted = ImageCms.profileToProfile(
                pixels, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
            pixels = converted or pixels
        except ImageCms.PyCMSError:
            pass  # A damaged profile: the plain conversion below is the best guess.
    if pixels.has_transparency_data:
        pixels = pixels.convert("RGBA")
        if pixels.getchannel("A").getextrema() != (255, 255):
            return pixels
    return pixels if pixels.mode == "RGB" else pixels.convert("RGB")


def _rasterized(request: ArtRequest) -> bytes:
    import resvg_py

    from pnp.model.bundled import FONTS

    source = request.picture.svg
    if request.color and not re.search(r"\scolor=", source[: source.index(">")]):
        source = re.sub(r"(?=\s)", f' color="{request.color.hex}"', source, count=1)
    with_text = request.picture.fonts is not None
    family = "Source Sans 3"
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=source,
            width=max(round(request.width / request.crop.width), 1),
            dpi=96,
            skip_system_fonts=not with_text,
            font_dirs=[str(FONTS)] if with_text else None,
            font_files=list(map(str, request.picture.fonts or ())) or None,
            font_family=family,
            sans_serif_family=family,
            serif_family="Source Serif 4",
        )
    )
