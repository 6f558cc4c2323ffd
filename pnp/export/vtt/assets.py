"""The pictures of a package. The program names each by its checksum and its length."""

from __future__ import annotations

import io
import zlib
from collections.abc import Callable, Iterator

from PIL import Image

from pnp.drawing.color import Color
from pnp.drawing.primitives import Drawing
from pnp.drawing.shapes import cut_out
from pnp.model.shape import RECT, Shape
from pnp.paint.png import Raster, encode, rasterize

PIXELS_PER_MM, FEWEST_PIXELS, MOST_PIXELS = 8.0, 160, 2000  # Even noise stays under the 10 MiB allowed.
LARGEST_PNG = 300_000  # In bytes. Every player downloads every picture, so a larger one becomes a WebP.

# Strokes in a square of 24.
SIGNS = {
    "draw": "M12 5V18M6.5 12.5L12 18L17.5 12.5",
    "shuffle": "M4 8H8L15 16H20M4 16H8L15 8H20M17.5 5.5L20 8L17.5 10.5M17.5 13.5L20 16L17.5 18.5",
    "recall": "M5 10H14A4.5 4.5 0 0 1 14 19H9M9 6L5 10L9 14",
    "enlarge": "M15 10.5A4.5 4.5 0 1 1 15 10.49M14 14L19 19",
}
FIGURES = {
    "pawn": "M12 1A4.5 4.5 0 0 1 14.5 9.2L19.5 23H4.5L9.5 9.2A4.5 4.5 0 0 1 12 1Z",
    "cube": "M12 1L22 6V18L12 23L2 18V6ZM2 6L12 11L22 6M12 11V23",
}


class PackedImage:
    """It has its `address` once it is painted. Until then it stands in for that in a widget."""

    address = ""

    def __str__(self) -> str:
        return self.address


class PackedImages:
    def __init__(self) -> None:
        self._pictures: dict[tuple[Drawing, Shape], tuple[PackedImage, Raster]] = {}
        self._svgs: dict[str, bytes] = {}

    def picture(self, drawing: Drawing, shape: Shape = RECT, per_mm: float = PIXELS_PER_MM) -> PackedImage:
        """Transparent outside its shape."""
        if (drawing, shape) not in self._pictures:
            sides = drawing.width, drawing.height
            scale = min(max(per_mm, FEWEST_PIXELS / min(sides)), MOST_PIXELS / max(sides))
            is_cut = not shape.fills_its_box
            raster = Raster.at(cut_out(drawing, shape) if is_cut else drawing, scale * 25.4, is_cut)
            self._pictures[drawing, shape] = PackedImage(), raster
        return self._pictures[drawing, shape][0]

    def sign(self, name: str) -> str:
        pen = 'fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
        return self._svg(
            f'<rect width="24" height="24" rx="5" fill="#222a33"/><path d="{SIGNS[name]}" {pen}/>'
        )

    def figure(self, kind: str, color: Color) -> str:
        path = f'd="{FIGURES[kind]}" stroke-linejoin="round"'
        halo = f'<path {path} stroke="#fff" stroke-width="2"/>'
        return self._svg(f'{halo}<path {path} fill="{color.hex}" stroke="#222" stroke-width=".7"/>')

    def _svg(self, body: str) -> str:
        data = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{body}</svg>'.encode()
        self._svgs[name_of(data)] = data
        return f"/{name_of(data)}"

    @property
    def drawings(self) -> list[Drawing]:
        return [drawing for drawing, _ in self._pictures]

    def painted(self, progress: Callable[[int, int], None]) -> Iterator[tuple[str, bytes]]:
        """Each file once, by its name in the package."""
        yield from self._svgs.items()
        pictures, names = list(self._pictures.values()), set()
        images = rasterize([raster for _, raster in pictures])
        for done, ((asset, _), image) in enumerate(zip(pictures, images, strict=True)):
            progress(done, len(pictures))
            data = _encoded(image)
            name = name_of(data)
            asset.address = f"/{name}"
            if name not in names:
                names.add(name)
                yield name, data


def name_of(data: bytes) -> str:
    signed = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
    return f"assets/{signed}_{len(data)}"


def _encoded(image: Image.Image) -> bytes:
    png = encode(image)
    if len(png) <= LARGEST_PNG:
        return png
    webp = io.BytesIO()
    image.save(webp, "WEBP", quality=90, method=1)
    return min(png, webp.getvalue(), key=len)
