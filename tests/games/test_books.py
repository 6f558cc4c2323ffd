"""The bundled rulebooks, in each form that a player can ask for."""

import pytest
from readback import Built

import pnp
from pnp.model.bundled import GAMES

BUNDLED = sorted(path.name for path in GAMES.iterdir())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", BUNDLED)
def test_no_page_holds_only_a_few_lines(bundled, name, paper):
    book = bundled(name, paper).rulebook
    for number in range(1, len(book) + 1):
        page = book.image(number, 20).convert("L")
        middle = page.crop((0, int(page.height * 0.4), page.width, int(page.height * 0.6)))
        assert min(middle.tobytes()) < 220, f"page {number} is empty below its first two fifths"


@pytest.mark.parametrize("name", BUNDLED)
def test_it_makes_a_booklet_on_the_narrower_paper(name, tmp_path):
    book = Built(pnp.build(name, out=tmp_path, paper="letter", booklet=True, strict=True).folder).rulebook
    assert book.size() == pytest.approx((279.4, 215.9), abs=0.1)
    assert "at a glance" in book.pages[0].lower()
