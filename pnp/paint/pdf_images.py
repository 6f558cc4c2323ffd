"""Art as a PDF's image objects, and the cache that spares making them again."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import PIL

from pnp.model.version import VERSION
from pnp.paint.art import ArtRequest, Jpeg, render_art

if TYPE_CHECKING:
    from pnp.paint.pdf_file import PdfFile

SEAL = 16  # Bytes of checksum before each cached image.


class PdfImage(NamedTuple):
    entries: bytes
    stream: bytes
    mask: bytes = b""


class ArtCache:
    """Images by a name that follows from all that makes them. `used` is for the caller to store."""

    def __init__(self, stored: Callable[[str], bytes] = lambda name: b"") -> None:
        self._stored = stored
        self.used: dict[str, bytes] = {}

    def image(self, request: ArtRequest) -> PdfImage:
        if request.picture.fonts is not None:  # Its text depends on the computer's fonts too.
            return make_image(request)
        name = _checksum(repr((request, VERSION, PIL.__version__, _svg_renderer(request))).encode()).hex()
        data = self.used.get(name) or self._stored(name)
        if data[:SEAL] != _checksum(name.encode() + data[SEAL:]):
            entries, stream, mask = make_image(request)
            body = b"%s\n%d\n%s%s" % (entries, len(stream), stream, mask)
            data = _checksum(name.encode() + body) + body
        self.used[name] = data
        entries, length, streams = data[SEAL:].split(b"\n", 2)
        return PdfImage(entries, streams[: int(length)], streams[int(length) :])


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:SEAL]


def _svg_renderer(request: ArtRequest) -> str:
    if not request.picture.svg:
        return ""
    import resvg_py

    return resvg_py.__version__


def make_image(request: ArtRequest) -> PdfImage:
    art = render_art(request)
    size = f"/Width {art.width}/Height {art.height}".encode()
    space = b"/ColorSpace/DeviceGray" if art.mode == "L" else b"/ColorSpace/DeviceRGB"
    if isinstance(art, Jpeg):
        return PdfImage(size + space + b"/Filter/DCTDecode", art.data)
    mask = zlib.compress(art.tobytes("raw", "A"), 3) if art.mode == "RGBA" else b""
    return PdfImage(size + space + b"/Filter/FlateDecode", zlib.compress(art.tobytes("raw", "RGB"), 3), mask)


def define_image(pdf: PdfFile, reference: str, image: PdfImage) -> None:
    entries = f"/Type/XObject/Subtype/Image/BitsPerComponent 8{image.entries.decode()}"
    if image.mask:
        mask = pdf.define(
            pdf.reserve(), entries.replace("DeviceRGB", "DeviceGray"), image.mask, compress=False
        )
        entries += f"/SMask {mask}"
    pdf.define(reference, entries, image.stream, compress=False)
