"""Picture files: their size and identity. The pixels are read when they are painted."""

from __future__ import annotations

import hashlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.picture import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
# Kinds that people have and pnp does not read, by a mark near the start of the file.
OTHER_KINDS = {
    b"ftyphei": "HEIC",
    b"8BPS": "Photoshop",
    b"%PDF": "PDF",
    b"gimp xcf": "GIMP",
    b"JXL ": "JPEG XL",
}
EXIF_ORIENTATION = 0x0112
EDGE = 2**17  # A PNG's EXIF stands before or after its pixels, within so many bytes of an end.
SAMPLE = 64  # Pixels a side, for judging a picture's margin.
FLAT_MARGIN = 14  # Levels by which a plain margin may vary.


def unreadable(name: str, reason: str) -> Problem:
    return Problem(
        "bad-picture", f"{name} {reason}", "open it in a picture editor, and save it as PNG or JPEG"
    )


@contextmanager
def opened(data: bytes, name: str) -> Iterator[Pixels]:
    from PIL import Image

    too_large = Problem("limit", f"{name} has over {limits.IMAGE_PIXELS:,} pixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_large
            if image.format in ("WEBP", "AVIF") and image.width * image.height > limits.WEBP_AVIF_PIXELS:
                message = f"{name} has over {limits.WEBP_AVIF_PIXELS:,} pixels"
                raise Problem("limit", message, "scale it down, or save it as JPEG or PNG")
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, TypeError, IndexError, RuntimeError):
        kind = next((kind for mark, kind in OTHER_KINDS.items() if mark in data[:16]), None)
        reason = f"is a {kind} file, which pnp does not read" if kind else "is damaged, or is not a picture"
        raise unreadable(name, reason) from None


def read_raster(data: bytes, path: Path, name: str) -> Picture:
    """Damage is found here, where it can be reported."""
    with opened(data, name) as image:
        (width, height), is_png = image.size, image.format == "PNG"
        # A PNG has checksums, and asking for EXIF that it lacks would decode it.
        has_exif = not is_png or b"eXIf" in data[:EDGE] + data[-EDGE:]
        if has_exif and image.getexif().get(EXIF_ORIENTATION, 1) > 4:
            width, height = height, width
        if not is_png:
            image.draft(None, (32, 32))
            image.load()
    if is_png:
        with opened(data, name) as image:
            image.verify()
    return Picture(hashlib.sha256(data).hexdigest()[:20], width, height, path)


def is_cut_out(picture: Picture) -> bool:
    """Whether this is a drawing, an icon or a figure on a plain ground, which cropping would spoil."""
    from PIL import Image

    if picture.vector:
        return True
    with opened(picture.path.read_bytes(), picture.path.name) as image:
        image.draft(None, (SAMPLE, SAMPLE))
        small = image.resize((SAMPLE, SAMPLE), Image.Resampling.NEAREST).convert("RGBA")
    if small.getchannel("A").getextrema() != (255, 255) or small.getcolors(4):
        return small.getcolors(1) is None
    last = SAMPLE - 1
    rims = [
        small.crop(box)
        for box in (
            (0, 0, SAMPLE, 1),
            (0, last, SAMPLE, SAMPLE),
            (0, 0, 1, SAMPLE),
            (last, 0, SAMPLE, SAMPLE),
        )
    ]
    levels = sorted(b"".join(rim.convert("L").tobytes() for rim in rims))
    middle = levels[len(levels) // 2]
    return sum(abs(level - middle) <= FLAT_MARGIN for level in levels) > 0.8 * len(levels)
