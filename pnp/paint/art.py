"""Pictures as pixels, at the size at which they print."""

from __future__ import annotations

import io
import threading
import warnings
from contextlib import nullcontext
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from pnp.drawing.color import Color, Tone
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
MOST_PIXELS = 40_000_000  # Of one picture as it is embedded: a board of 530 mm at 300 dpi.
FLAT_COLORS = 1024  # Art with no more colours than this stays lossless.
SLACK = 1.25  # A JPEG or a finished picture that is at most this much too large is not resampled.
LARGE = 16_000_000  # Pictures of more pixels are decoded one at a time.
BAND = 2_000_000  # Pixels that are converted at once, while a large picture is reduced.
EXIF_ORIENTATION = 0x0112
NO_MARGINS = (0, 0, 0, 0)
_one_large_picture = threading.Lock()


class ArtRequest(NamedTuple):
    picture: Picture
    crop: Box
    width: int
    height: int
    color: Color | None
    margins: tuple[int, ...] = (
        NO_MARGINS  # Pixels of bleed to make from the top, right, bottom and left edge.
    )
    lossless: bool = False
    tone: Tone | None = None

    @property
    def is_stretched(self) -> bool:
        """Whether it has other proportions than the part of the picture that it shows."""
        own_width, own_height = self.picture.width * self.crop.width, self.picture.height * self.crop.height
        return abs(self.width * own_height - self.height * own_width) > 2 * max(own_width, own_height)

    @property
    def size(self) -> tuple[int, int]:
        top, right, bottom, left = self.margins
        return left + self.width + right, top + self.height + bottom

    def box(self, inner: Box) -> Box:
        """Where the picture lies with its margins, if it fills `inner` without them."""
        top, right, bottom, left = self.margins
        across, down = inner.width / self.width, inner.height / self.height
        return inner.inset(-top * down, -right * across, -bottom * down, -left * across)


class Jpeg(NamedTuple):
    width: int
    height: int
    data: bytes
    mode: str


def request_for(image: Image, scale: float, dpi: float = DPI, lossless: bool = False) -> ArtRequest:
    """A raster is never enlarged."""
    picture, crop = image.picture, Box(*(round(share, 5) for share in image.crop))
    width, height = (max(side * scale * dpi / 25.4, 1e-6) for side in image.box[2:])
    if image.is_slice or _is_stretched(image):
        width, height = _stretched_size(picture, crop, width, height)
        factor = 1.0
    elif picture.vector:
        factor = min(VECTOR_BOOST, MOST_VECTOR_PIXELS / max(width / crop.width, height / crop.height))
    else:
        own = picture.width * crop.width / width
        factor = own if own <= (SLACK if image.finished and not lossless else 1.001) else 1.0
    factor = min(factor, (MOST_PIXELS / width / height) ** 0.5)
    width, height = max(round(width * factor), 1), max(round(height * factor), 1)
    margins = tuple(min(ceil(reach * width / image.box.width - 1e-6), 4 * width) for reach in image.bleed)
    return ArtRequest(picture, crop, width, height, image.color, margins, lossless, image.tone)


def _is_stretched(image: Image) -> bool:
    across = image.box.width * image.picture.height * image.crop.height
    down = image.box.height * image.picture.width * image.crop.width
    return (
        abs(across - down) > 0.1 * min(across, down) and min(image.picture.width, image.picture.height) > 30
    )


def _stretched_size(picture: Picture, crop: Box, width: float, height: float) -> tuple[float, float]:
    """Each side gets its own resolution."""
    if picture.vector:
        return min(width * VECTOR_BOOST, MOST_VECTOR_PIXELS), min(height * VECTOR_BOOST, MOST_VECTOR_PIXELS)
    return min(width, picture.width * crop.width), min(height, picture.height * crop.height)


def render_art(request: ArtRequest) -> Jpeg | Pixels:
    """Pixels are for art that must stay lossless."""
    from PIL import Image as PILImage

    picture = request.picture
    try:
        data = _rasterized(request) if picture.vector else picture.path.read_bytes()
        source = PILImage.open(io.BytesIO(data))
        if _passes_through(source, request):
            return Jpeg(source.width, source.height, data, source.mode)
        if source.mode == "CMYK" and picture.ink_profile and not source.info.get("icc_profile"):
            source.info["icc_profile"] = picture.ink_profile
        was_lossless = source.format in ("PNG", "GIF", "BMP", "TIFF")
        with _one_large_picture if source.width * source.height > LARGE else nullcontext():
            pixels, is_flat = _resampled(source, request)
            del source  # Its pixels go before the next large picture comes.
    except (OSError, ValueError, SyntaxError, RuntimeError) as fault:
        hint = "open it in a picture editor, and save it again"
        raise Problem("bad-picture", f"{picture.path.name} cannot be drawn: {fault}", hint) from None
    is_finished = request.margins != NO_MARGINS
    is_untouched = pixels.size == (picture.width, picture.height)
    pixels = _with_margins(_toned(pixels, request.tone) if request.tone else pixels, request)
    pixels.info = {}
    if is_flat or request.lossless or (is_finished and is_untouched and was_lossless):
        return pixels
    pixels.save(
        encoded := io.BytesIO(), "JPEG", quality=96 if is_untouched and is_finished else 92, subsampling=0
    )
    return Jpeg(pixels.width, pixels.height, encoded.getvalue(), pixels.mode)


def _passes_through(source: Pixels, request: ArtRequest) -> bool:
    whole = min(request.crop[2:]) > 0.995 and source.width <= request.width * SLACK
    plain = source.format == "JPEG" and source.mode in ("RGB", "L") and "icc_profile" not in source.info
    is_unchanged = request.margins == NO_MARGINS and not request.tone
    return whole and plain and is_unchanged and source.getexif().get(EXIF_ORIENTATION, 1) == 1


def _resampled(source: Pixels, request: ArtRequest) -> tuple[Pixels, bool]:
    """The cropped picture at its size, and whether it is line art or has transparency."""
    from PIL import Image as PILImage

    picture, crop, width, height = request[:4]
    # Twice the wanted size is left for the resampling.
    excess = 1 if picture.vector else int(picture.width * crop.width / width / 2)
    pixels = _as_srgb(
        _reduced(source, excess) if source.width * source.height > LARGE and excess > 1 else source
    )
    is_flat = bool(picture.vector) or pixels.mode == "RGBA" or pixels.getcolors(FLAT_COLORS) is not None
    if crop[2:] != (1, 1) or pixels.size != (width, height):
        region = (crop.x, crop.y, min(crop.right, 1.0), min(crop.bottom, 1.0))
        left, top, right, bottom = (
            max(share, 0.0) * side for share, side in zip(region, pixels.size * 2, strict=True)
        )
        pixels = pixels.resize((width, height), PILImage.Resampling.HAMMING, (left, top, right, bottom), 2.0)
    return pixels, is_flat


def _reduced(source: Pixels, factor: int) -> Pixels:
    """Made smaller band by band, so that no second copy of a huge picture is ever held."""
    from PIL import Image as PILImage

    wanted = source.width // factor
    source.draft(None, (wanted, source.height // factor))
    factor = max(source.width // wanted, 1)
    mode = (
        "I"
        if source.mode[0] == "I"
        else "CMYK"
        if source.mode == "CMYK"
        else "RGBA"
        if source.has_transparency_data
        else "RGB"
    )
    small = PILImage.new(mode, (ceil(source.width / factor), ceil(source.height / factor)))
    rows = max(BAND // source.width // factor, 1) * factor
    for top in range(0, source.height, rows):
        band = source.crop((0, top, source.width, min(top + rows, source.height)))
        small.paste(band.convert(mode).reduce(factor), (0, top // factor))
    small.info = {key: source.info[key] for key in ("icc_profile",) if key in source.info}
    small.getexif()[EXIF_ORIENTATION] = source.getexif().get(EXIF_ORIENTATION, 1)
    return small


def _with_margins(pixels: Pixels, request: ArtRequest) -> Pixels:
    """Each margin repeats the picture's outermost row or column."""
    if request.margins == NO_MARGINS:
        return pixels
    top, right, bottom, left = request.margins
    width, height = request.size
    whole = pixels.crop((-left, -top, width - left, height - top))
    for margin, edge, at in (
        ((left, height), (left, 0, left + 1, height), (0, 0)),
        ((right, height), (width - right - 1, 0, width - right, height), (width - right, 0)),
        ((width, top), (0, top, width, top + 1), (0, 0)),
        ((width, bottom), (0, height - bottom - 1, width, height - bottom), (0, height - bottom)),
    ):
        if min(margin):
            whole.paste(whole.crop(edge).resize(margin, 0), at)
    return whole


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
        pixels = pixels if pixels.mode == "RGBA" else pixels.convert("RGBA")
        if pixels.getchannel("A").getextrema() != (255, 255):
            return pixels
    return pixels if pixels.mode == "RGB" else pixels.convert("RGB")


def _toned(pixels: Pixels, tone: Tone) -> Pixels:
    alpha = pixels.getchannel("A") if pixels.mode == "RGBA" else None
    colors = pixels.convert("L").convert("RGB") if tone.is_grey else pixels.convert("RGB")
    toned = colors.point([tone.level(channel, value) for channel in range(3) for value in range(256)])
    if alpha:
        toned.putalpha(alpha)
    return toned


def _rasterized(request: ArtRequest) -> bytes:
    from pnp.read.svg_pixels import rasterize_svg

    picture, crop = request.picture, request.crop
    width = request.width / crop.width
    for_height = request.height / crop.height * picture.width / picture.height
    if request.is_stretched:  # The renderer keeps its proportions.
        width = min(max(width, for_height), MOST_VECTOR_PIXELS / 2 * min(picture.width / picture.height, 1))
    return rasterize_svg(picture, max(round(width), 1), request.color.hex if request.color else "")
