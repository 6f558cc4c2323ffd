"""Holds both painters to the picture of each element's sample in docs/samples.

After a change that is meant, run `uv run python docs/make_pictures.py elements` and look at the pictures.
"""

import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from readback import Pdf, opened, render_svg

import pnp

DOCS = Path(__file__).parents[2] / "docs"
GAME = DOCS / "samples"
PAGE = (DOCS / "layouts.md").read_text("utf-8")
ELEMENTS = sorted(path.stem for path in GAME.glob("layouts/*.yaml"))
DPI, PAGE_WIDTH = 254, 2200  # Ten pixels a millimetre, as in the reference pictures.
# On this paper more cards fit upright than turned. The gap parts them even if their bleed is not clipped.
PRINT = {"paper": "220x260mm", "gap": "9mm", "bleed": "0mm", "marks": "none", "only": "samples"}
SAND = (0xF6, 0xEF, 0xE0)  # Behind every sample.
REACH = 2  # Pixels. PDFium moves rectangles and letters onto whole ones, and resvg does not.
TOLERANCE = 32  # Of 255.


def reference(element):
    return opened(DOCS / "images" / "elements" / f"{element}.png").convert("RGB")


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
    width, height = reference("rect").size

    def starts(projection, size):
        runs = re.finditer(b"\1{%d,}" % (size - 10), bytes(projection))
        return [(run.start() + run.end() - size + 1) // 2 for run in runs]

    across, down = sand.getprojection()
    boxes = [(x, y, x + width, y + height) for y in starts(down, height) for x in starts(across, width)]
    return [page.crop(box) for box in boxes if sand.crop(box).getbbox()]


@pytest.fixture(scope="module", params=["pdf", "svg"])
def painted(request, tmp_path_factory):
    """Each element's card, cut from the kit."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_FONT_DIRS", "")
        game = pnp.load(GAME)
        result = pnp.build(game, out=tmp_path_factory.mktemp("kit"), format=request.param, **PRINT)
    paths = [file.path for file in result.files if file.role == "kit"]
    if request.param == "pdf":  # The first page is the cover.
        kit = Pdf(paths[0])
        pages = [kit.image(number, DPI) for number in range(2, len(kit) + 1)]
    else:
        pages = [render_svg(path.read_text("utf-8"), PAGE_WIDTH) for path in paths[1:]]
    (samples,) = (component for component in game.components if component.id == "samples")
    cards = [card for page in pages for card in cards_on(page)]
    assert len(cards) == len(samples.items), "some cards were not found, upright and apart, in the kit"
    return dict(zip((item.name for item in samples.items), cards, strict=True))


@pytest.mark.parametrize("element", ELEMENTS)
def test_a_sample_is_painted_as_its_picture_shows(painted, element, tmp_path):
    if box := faulty(painted[element], reference(element)):
        painted[element].save(tmp_path / "painted.png")
        pytest.fail(f"{tmp_path / 'painted.png'} differs from {element}.png within the pixels {box}")


def test_the_measure_forgives_edges_but_not_a_speck():
    picture = reference("text")
    assert not faulty(picture, ImageChops.offset(picture, 1, 1))
    assert not faulty(picture, picture.filter(ImageFilter.GaussianBlur(0.6)))
    specked = picture.copy()
    ImageDraw.Draw(specked).rectangle((10, 10, 12, 12), "gray")  # 0.3 mm across.
    assert faulty(picture, specked)


def test_the_game_has_no_warnings():
    assert pnp.check(GAME, strict=True).ok


def test_every_element_has_a_sample(cli):
    cli("new", "mine")
    schema = json.loads(Path("mine/schema/layout.schema.json").read_text("utf-8"))
    assert sorted(kind["required"][0] for kind in schema["definitions"]["element"]["anyOf"]) == ELEMENTS
    table = PAGE.partition("| Element |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"^\| `(\w+)`", table, re.MULTILINE)) == ELEMENTS
    assert sorted(path.stem for path in DOCS.glob("images/elements/*.png")) == ELEMENTS
    for element in ELEMENTS:
        source = (GAME / "layouts" / f"{element}.yaml").read_text("utf-8")
        assert re.search(rf"^- {{?{element}:", source, re.MULTILINE), element


def test_the_docs_show_each_file_as_it_is_and_its_picture():
    section = PAGE.partition("\n## Samples\n")[2]
    shown = dict(re.findall(r"^```yaml\n# (\S+)\n(.*?)^```", section, re.MULTILINE | re.DOTALL))
    files = {path.relative_to(DOCS).as_posix(): path.read_text("utf-8") for path in GAME.rglob("*.yaml")}
    assert shown == files
    pictures = re.findall(r"^# samples/layouts/(\w+)\.yaml\n[^`]*```\n\n!\[.+\]\((\S+)\)", section, re.M)
    assert sorted(pictures) == [(element, f"images/elements/{element}.png") for element in ELEMENTS]
