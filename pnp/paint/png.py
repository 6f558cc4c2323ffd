"""Drawings to pixels, through PDF and PDFium, and pixels to PNG."""

from __future__ import annotations

import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby, islice
from math import floor, log2
from os import cpu_count
from struct import pack
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageChops
from pypdfium2 import raw

from pnp.drawing import primitives
from pnp.drawing.geometry import Transform
from pnp.drawing.primitives import Drawing, Group, Page
from pnp.drawing.walks import walk
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.paint.art import request_for
from pnp.paint.pdf import paint_pdf

SIGNATURE = b"\x89PNG\r\n\x1a\n"
AS_IT_IS, FROM_ABOVE = b"\0", b"\2"  # PNG's filters for a row.
BATCH = 40  # Drawings in one PDF. PDFium keeps the pictures of those that it has drawn.
HAIR = 0.02  # Of a pixel.


class Raster(NamedTuple):
    """A drawing, stretched to exactly so many pixels."""

    drawing: Drawing
    width: int
    height: int
    transparent: bool = False

    @classmethod
    def at(cls, drawing: Drawing, dpi: float, transparent: bool = False) -> Raster:
        width, height = (max(round(side * dpi / 25.4), 1) for side in (drawing.width, drawing.height))
        return cls(drawing, width, height, transparent)

    @property
    def dpi(self) -> float:
        return self.width / self.drawing.width * 25.4


def rasterize(rasters: Sequence[Raster]) -> Iterator[Image.Image]:
    """On the caller's thread, since PDFium must stay on one."""
    if any(raster.width * raster.height > limits.IMAGE_PIXELS for raster in rasters):
        raise Problem("limit", f"an image would have over {limits.IMAGE_PIXELS:,} pixels", "lower --dpi")
    for batch in _batches(rasters):
        dpi = max(raster.dpi for raster in batch)
        pdf = paint_pdf([Page(_on_pixels(raster, dpi)) for raster in batch], dpi=dpi, lossless=True)
        document = pdfium.PdfDocument(pdf.spool.file)
        try:
            for number, (_, width, height, transparent) in enumerate(batch):
                kind = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
                page, bitmap = document[number], pdfium.PdfBitmap.new_native(width, height, kind, True)
                bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, width, height)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
                yield bitmap.to_pil().copy() if transparent else bitmap.to_pil()
                page.close()
        finally:
            document.close()


def _on_pixels(raster: Raster, dpi: float) -> Drawing:
    """The drawing, moved by under a pixel so that a finished picture's pixels fall on the raster's own."""
    drawing = raster.drawing
    for part, at in walk(drawing.children, deep=True):
        if type(part) is primitives.Image and part.finished and abs(at.scale - 1) < 1e-6:
            request = request_for(part, 1.0, dpi, lossless=True)
            box, across, down = (
                at.box(request.box(part.box)),
                raster.width / drawing.width,
                raster.height / drawing.height,
            )
            width, height = request.size if abs(at.a) > abs(at.b) else request.size[::-1]
            if abs(box.width * across - width) < 1.5 and abs(box.height * down - height) < 1.5:
                # PDFium rounds an image's box outward, so it must lie a hair inside those pixels.
                a, d = (width - 2 * HAIR) / across / box.width, (height - 2 * HAIR) / down / box.height
                x, y = (
                    (floor(box.x * across + 0.49) + HAIR) / across,
                    (floor(box.y * down + 0.49) + HAIR) / down,
                )
                shift = Transform(a, 0.0, 0.0, d, x - a * box.x, y - d * box.y)
                return Drawing(drawing.width, drawing.height, (Group((drawing,), shift),))
            break
    return drawing


def _batches(rasters: Sequence[Raster]) -> Iterator[list[Raster]]:
    """Neighbours of about one resolution, at which their art is resampled."""
    for _, alike in groupby(rasters, lambda raster: round(log2(raster.dpi) * 2)):
        while batch := list(islice(alike, BATCH)):
            yield batch


def encode(image: Image.Image, dpi: float | None = None) -> bytes:
    """RGB or RGBA. Pillow's encoder tries every filter on every row, which takes three times as long."""
    (width, height), channels = image.size, len(image.mode)
    stride = width * channels + 1
    if photographic := image.resize((48, 48), Image.Resampling.NEAREST).getcolors(400) is None:
        image = ImageChops.subtract_modulo(image, image.crop((0, -1, width, height - 1)))
    rows = bytearray(b"\0" + image.tobytes("raw", image.mode, stride)[:-1])
    rows[::stride] = (FROM_ABOVE if photographic else AS_IT_IS) * height
    chunks = [b"IHDR" + pack(">IIBB3x", width, height, 8, 2 if channels == 3 else 6)]
    chunks += [b"pHYs" + pack(">IIB", *[round(dpi / 0.0254)] * 2, 1)] if dpi else []
    chunks += [b"IDAT" + zlib.compress(rows, 3), b"IEND"]
    return SIGNATURE + b"".join(pack(">I", len(c) - 4) + c + pack(">I", zlib.crc32(c)) for c in chunks)


def encode_all(images: Iterable[tuple[Image.Image, float | None]]) -> Iterator[bytes]:
    """On every core, with only a few images waiting."""
    cores = cpu_count() or 1
    with ThreadPoolExecutor(cores) as workers:
        waiting: deque[Future[bytes]] = deque()
        for image, dpi in images:
            waiting.append(workers.submit(encode, image, dpi))
            if len(waiting) > 2 * cores:
                yield waiting.popleft().result()
        yield from (job.result() for job in waiting)


def paint_pngs(rasters: Sequence[Raster], dpi: float | None = None) -> Iterator[bytes]:
    """`dpi` is what each file says of itself."""
    return encode_all((image, dpi) for image in rasterize(rasters))
