"""Cuts sample cards out of a kit, as each renderer shows it, and compares pictures."""

import re
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageFilter
from readback import Pdf, opened, render_svg

import pnp

DPI, PAGE_WIDTH, CARD = 254, 2200, (600, 300)  # Ten pixels a millimetre, as in the reference pictures.
# On this paper more cards fit upright than turned. The gap parts them even if their bleed is not clipped.
PRINT = {"paper": "220x260mm", "gap": "9mm", "bleed": "0mm", "marks": "none"}
SAND = (0xF6, 0xEF, 0xE0)  # Behind every sample.
REACH = 2  # Pixels. PDFium moves rectangles and letters onto whole ones, and resvg does not.
TOLERANCE = 32  # Of 255.


RENDERERS = ("pdfium", "poppler", "svg")


def strongest(image):
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def nearby(image, pick):
    """The lightest or darkest within REACH of each pixel. Pillow's rank filters are many times slower."""
    for step in [(1, 0), (-1, 0), (0, 1), (0, -1)] * REACH:
        image = pick(image, ImageChops.offset(image, *step))
    return image


def mismatch(first, second):
    """How far each pixel's colour lies outside those near it in the other picture, from 0 to 255.

    An edge may be softer, or a little off. Nothing is averaged, so a small fault counts as much as a large one.
    """
    first, second = (image.filter(ImageFilter.GaussianBlur(1)) for image in (first, second))
    worst = Image.new("RGB", first.size)
    for one, other in ((first, second), (second, first)):
        above = ImageChops.subtract(one, nearby(other, ImageChops.lighter))
        below = ImageChops.subtract(nearby(other, ImageChops.darker), one)
        worst = ImageChops.lighter(worst, ImageChops.lighter(above, below))
    return strongest(worst)


def faulty(first, second):
    """The box round all that differs, or None."""
    return mismatch(first, second).point(lambda level: 255 * (level > TOLERANCE)).getbbox()


def cards_on(page):
    """In reading order. They are found by their colour, wherever the page has put them."""
    far = strongest(ImageChops.difference(page, Image.new("RGB", page.size, SAND)))
    sand = far.point(lambda level: 255 * (level < 3))
    width, height = CARD

    def starts(projection, size):
        runs = re.finditer(b"\1{%d,}" % (size - 10), bytes(projection))
        return [(run.start() + run.end() - size + 1) // 2 for run in runs]

    across, down = sand.getprojection()
    boxes = [(x, y, x + width, y + height) for y in starts(down, height) for x in starts(across, width)]
    return [page.crop(box) for box in boxes if sand.crop(box).getbbox()]


def poppler_pages(pdf, dpi, first=1):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    done = subprocess.run(
        ["pdftoppm", "-r", str(dpi), "-f", str(first), pdf, pdf.with_name("page")],
        check=True,
        capture_output=True,
    )
    assert not done.stderr
    return [opened(path) for path in sorted(pdf.parent.glob("page-*.ppm"))]


def painted_cards(folder, component, renderer, out, **options):
    """Each card of a component, by its name."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_FONT_DIRS", "")
        game = pnp.load(folder)
        kind = "svg" if renderer == "svg" else "pdf"
        result = pnp.build(game, out=out, format=kind, only=component, **PRINT, **options)
    paths = [file.path for file in result.files if file.role == "kit"]
    if renderer == "pdfium":  # The first page is the cover.
        kit = Pdf(paths[0])
        pages = [kit.image(number, DPI) for number in range(2, len(kit) + 1)]
    elif renderer == "poppler":
        pages = poppler_pages(paths[0], DPI, first=2)
    else:
        pages = [render_svg(path.read_text("utf-8"), PAGE_WIDTH) for path in paths[1:]]
    (items,) = (found.items for found in game.components if found.id == component)
    cards = [card for page in pages for card in cards_on(page)]
    assert len(cards) == len(items), "some cards were not found, upright and apart, in the kit"
    return dict(zip((item.name for item in items), cards, strict=True))
