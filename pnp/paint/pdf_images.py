"""Art as a PDF's image objects, and the cache that spares making them again."""

from __future__ import annotations

import hashlib
import zlib
from typing import TYPE_CHECKING, NamedTuple, Protocol

import PIL

from pnp.model.version import VERSION
from pnp.paint.art import ArtRequest, Jpeg, render_art
from pnp.paint.blur_request import BlurRequest

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

    from pnp.paint.pdf_file import PdfFile

ImageRequest = ArtRequest | BlurRequest
SEAL = 16  # Bytes of checksum before each cached image.


class PdfImage(NamedTuple):
    entries: bytes
    stream: bytes
    mask: bytes = b""


class ArtCache(Protocol):
    """Stores images under a name that follows from all that makes them."""

    def read(self, name: str) -> bytes: ...

    def add(self, name: str, data: bytes) -> None: ...


def is_drawn_by_resvg(request: ImageRequest) -> bool:
    return isinstance(request, BlurRequest) or bool(request.picture.vector)


def cache_name(request: ImageRequest) -> str:
    """Empty for SVG art with text, which depends on the computer's fonts too."""
    if isinstance(request, BlurRequest):
        what = request.shape.digest, *request[1:]
        return _checksum(repr((what, VERSION, PIL.__version__, _svg_renderer(request))).encode()).hex()
    if request.picture.vector and request.picture.vector.fonts is not None:
        return ""
    return _checksum(repr((request, VERSION, PIL.__version__, _svg_renderer(request))).encode()).hex()


def packed(name: str, image: PdfImage) -> bytes:
    body = b"%s\n%d\n%s%s" % (image.entries, len(image.stream), image.stream, image.mask)
    return _checksum(name.encode() + body) + body


def unpacked(name: str, data: bytes) -> PdfImage | None:
    if data[:SEAL] != _checksum(name.encode() + data[SEAL:]):
        return None
    entries, length, streams = data[SEAL:].split(b"\n", 2)
    return PdfImage(entries, streams[: int(length)], streams[int(length) :])


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:SEAL]


def _svg_renderer(request: ImageRequest) -> str:
    if not is_drawn_by_resvg(request):
        return ""
    import resvg_py

    return resvg_py.__version__


def make_image(request: ImageRequest) -> PdfImage:
    if isinstance(request, ArtRequest):
        # A lossless file is only on its way to becoming pixels.
        return _pdf_image(render_art(request), effort=1 if request.lossless else 3)
    from pnp.paint.blur import render_blur

    image = _pdf_image(render_blur(request), effort=6)
    return image._replace(entries=b"/Interpolate true" + image.entries)


def _pdf_image(art: Jpeg | Pixels, effort: int) -> PdfImage:
    size = f"/Width {art.width}/Height {art.height}".encode()
    space = b"/ColorSpace/DeviceGray" if art.mode == "L" else b"/ColorSpace/DeviceRGB"
    if isinstance(art, Jpeg):
        return PdfImage(size + space + b"/Filter/DCTDecode", art.data)
    mask = zlib.compress(art.tobytes("raw", "A"), effort) if art.mode == "RGBA" else b""
    return PdfImage(
        size + space + b"/Filter/FlateDecode", zlib.compress(art.tobytes("raw", "RGB"), effort), mask
    )


def define_image(pdf: PdfFile, reference: str, image: PdfImage) -> None:
    entries = f"/Type/XObject/Subtype/Image/BitsPerComponent 8{image.entries.decode()}"
    if image.mask:
        mask = pdf.define(
            pdf.reserve(), entries.replace("DeviceRGB", "DeviceGray"), image.mask, compress=False
        )
        entries += f"/SMask {mask}"
    pdf.define(reference, entries, image.stream, compress=False)
