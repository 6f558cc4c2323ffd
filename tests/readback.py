"""Reads real output back, with PDFium and nothing of pnp's. Positions are in mm from the top left."""

import ctypes
import io
import json
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops, ImageStat

MM = 72 / 25.4


class Found(NamedTuple):
    page: int  # From 1.
    left: float
    top: float
    right: float
    bottom: float
    size: float  # In points.
    font: str
    angle: int  # Degrees clockwise.

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2


class Pdf:
    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else Path(source).read_bytes()
        self.document = pdfium.PdfDocument(self.data)

    def __len__(self):
        return len(self.document)

    def size(self, page=1):
        return tuple(side / MM for side in self.document[page - 1].get_size())

    @cached_property
    def pages(self):
        """Each page's text, with single spaces."""
        return [" ".join(page.get_textpage().get_text_range().split()) for page in self.document]

    @property
    def text(self):
        return " ".join(self.pages)

    @cached_property
    def painted(self):
        """Each page's text in the order of painting, which PDFium's guess at the reading order may not be."""
        texts = []
        for page in self.document:
            letters, words, buffer = page.get_textpage(), [], (ctypes.c_ushort * 1000)()
            for run in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
                length = raw.FPDFTextObj_GetText(run, letters, buffer, 2000)
                words += bytes(buffer)[: max(length - 2, 0)].decode("utf-16-le").split()
            texts.append(" ".join(words))
        return texts

    def pages_with(self, words):
        return [number for number, text in enumerate(self.pages, 1) if words in text]

    @property
    def bookmarks(self):
        return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in self.document.get_toc()]

    def find(self, words, page=None):
        """Every place where these whole words stand."""
        return [
            found for n in ([page] if page else range(1, len(self) + 1)) for found in self._find(words, n)
        ]

    def _find(self, words, number):
        text, height = self.document[number - 1].get_textpage(), self.size(number)[1]
        searcher = text.search(words, match_case=True, match_whole_word=words[0].isalnum())
        while match := searcher.get_next():
            start, count = match
            boxes = [box for box in map(text.get_charbox, range(start, start + count)) if box[2] > box[0]]
            left, low, right, high = (
                pick(side) / MM
                for pick, side in zip((min, min, max, max), zip(*boxes, strict=True), strict=True)
            )
            name = ctypes.create_string_buffer(200)
            raw.FPDFText_GetFontInfo(text, start, name, 200, None)
            angle = round(raw.FPDFText_GetCharAngle(text, start) * 57.29578) % 360
            size = raw.FPDFText_GetFontSize(text, start)
            yield Found(number, left, height - high, right, height - low, size, name.value.decode(), angle)

    def image(self, page, dpi=100):
        return self.document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")

    def color_at(self, page, x, y):
        return self.image(page, 127).getpixel((int(x * 5), int(y * 5)))

    def areas(self, page, color, dpi=254):
        """The box, as left, top, right and bottom, round all that has this colour."""
        image = self.image(page, dpi)
        bands = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
        far = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
        box = far.point(lambda level: 255 * (level < 12)).getbbox()
        return box and tuple(edge * 25.4 / dpi for edge in box)

    def ink(self, page, dpi=127):
        """The box round all that is not white."""
        box = (
            ImageChops.invert(self.image(page, dpi).convert("L"))
            .point(lambda level: 255 * (level > 6))
            .getbbox()
        )
        return box and tuple(edge * 25.4 / dpi for edge in box)


class Built:
    """An output folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.manifest = json.loads((self.folder / "manifest.json").read_text("utf-8"))
        self.paths = {file["role"]: self.folder / file["path"] for file in self.manifest["files"]}

    @cached_property
    def kit(self):
        return Pdf(self.paths["kit"])

    @cached_property
    def rulebook(self):
        return Pdf(self.paths["rulebook"])

    def items(self, component):
        return next(listed["items"] for listed in self.manifest["components"] if listed["id"] == component)

    def count(self, component):
        return sum(item["count"] for item in self.items(component))


def difference(first, second):
    """The mean difference of two pictures, from 0 to 255, at a size where edges hardly count."""
    size = (max(first.width // 4, 8), max(first.height // 4, 8))
    first, second = (image.convert("RGB").resize(size, Image.Resampling.BOX) for image in (first, second))
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def render_svg(source, width):
    import resvg_py

    data = resvg_py.svg_to_bytes(
        svg_string=source, width=width, dpi=96, background="white", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(data))).convert("RGB")


def opened(path):
    with Image.open(path) as image:
        return image.copy()
