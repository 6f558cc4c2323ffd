"""Holds both painters to the picture of each element's sample in docs/samples.

After a change that is meant, run `uv run python docs/make_pictures.py elements` and look at the pictures.
"""

import json
import re
from pathlib import Path

import pytest
from likeness import faulty, painted_cards
from PIL import ImageChops, ImageDraw, ImageFilter
from readback import opened

import pnp

DOCS = Path(__file__).parents[2] / "docs"
GAME = DOCS / "samples"
PAGE = (DOCS / "layouts.md").read_text("utf-8")
ELEMENTS = sorted(path.stem for path in GAME.glob("layouts/*.yaml"))


def reference(element):
    return opened(DOCS / "images" / "elements" / f"{element}.png").convert("RGB")


@pytest.fixture(scope="module", params=["pdfium", "svg"])
def painted(request, tmp_path_factory):
    return painted_cards(GAME, "samples", request.param, tmp_path_factory.mktemp("kit"))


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
