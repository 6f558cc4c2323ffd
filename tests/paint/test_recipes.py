"""Holds PDFium, Poppler and the SVG to the picture of each recipe in the gallery.

After a change that is meant, run `uv run python docs/make_pictures.py gallery` and look at the pictures.
"""

import re
from pathlib import Path

import pytest
from likeness import RENDERERS, faulty, painted_cards
from readback import Built, difference, opened

import pnp

DOCS = Path(__file__).parents[2] / "docs"
GAME = DOCS / "recipes"
RECIPES = sorted(path.stem for path in GAME.glob("layouts/*.yaml"))


@pytest.mark.parametrize("renderer", RENDERERS)
def test_each_recipe_is_painted_as_its_picture_shows(renderer, tmp_path):
    painted, wrong = painted_cards(GAME, "recipes", renderer, tmp_path), {}
    assert sorted([*painted, "trading-card"]) == RECIPES
    for name, card in painted.items():
        if box := faulty(card, opened(DOCS / "images" / "recipes" / f"{name}.jpg")):
            card.save(tmp_path / f"{name}.png")
            wrong[str(tmp_path / f"{name}.png")] = box
    assert wrong == {}


def test_the_trading_card_is_short_and_prints_as_shown(cli):
    assert len((GAME / "layouts" / "trading-card.yaml").read_text("utf-8").splitlines()) < 40
    kit = Built(pnp.build(GAME, only="heroes", out="kit", strict=True).folder).kit
    for words in ("Harbour Pilot", "Haste", "Draw a card.", "“The rocks", "1/1"):
        assert len(kit.find(words, 2)) == 1
    cli("export", "images", GAME, "--only", "heroes", "--out", "out", "--dpi", 254)
    (card,) = Path("out/images").glob("heroes-*.front.png")
    assert difference(opened(card), opened(DOCS / "images" / "recipes" / "trading-card.jpg")) < 1.5


def test_the_recipes_have_no_warnings():
    assert pnp.check(GAME, strict=True).ok


def test_the_gallery_shows_each_layout_as_it_is_beside_its_picture():
    page = (DOCS / "gallery.md").read_text("utf-8")
    shown = re.findall(
        r"\(images/recipes/(\S+)\.jpg\)\n\n```yaml\n# recipes/layouts/\1\.yaml\n(.*?)```", page, re.S
    )
    assert sorted(name for name, _ in shown) == RECIPES
    for name, layout in shown:
        source = (GAME / "layouts" / f"{name}.yaml").read_text("utf-8")
        assert layout == re.sub(r"(?m)^#.*\n", "", source)
