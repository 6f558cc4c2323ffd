"""Each bundled game, unchanged, in a made-up language."""

import re
import shutil

import pytest
from made_up_language import CODE, translate
from readback import Built

import pnp
from pnp.model.bundled import GAMES
from pnp.pieces.game_icons import game_icon_authors
from pnp.pieces.icon_credits import LICENCE

# Units, the paper's name, the labels of a board's tiles and the kit's code are the same in any language.
NO_LANGUAGE = re.compile(r"\d ?(?:mm|in)\b|\b[A-C][1-4]\b|\b[0-9a-f]{6}\b")
# So are the icons' artists and the address of their licence, wherever a line breaks them.
ARTISTS = sorted({name for names in game_icon_authors().values() for name in names}, key=len, reverse=True)
CREDITED = re.compile("|".join(" ?".join(map(re.escape, name)) for name in [LICENCE, *ARTISTS]))


def logic_of(game):
    return [(c.id, item.id, item.count, item.fields) for c in game.components for item in c.items]


@pytest.mark.parametrize("name", sorted(folder.name for folder in GAMES.iterdir() if folder.is_dir()))
def test_no_english_is_left_on_any_page_and_the_logic_is_the_same(name, tmp_path):
    folder = shutil.copytree(GAMES / name, tmp_path / name)
    shutil.rmtree(folder / "translations", ignore_errors=True)
    translate(folder)
    result = pnp.build(folder, lang=CODE, paper="a4", backs="duplex", strict=True)  # Its own checks run too.
    built = Built(result.folder)
    for pdf in (built.kit, built.rulebook):
        for number, page in enumerate(pdf.pages, 1):
            words = NO_LANGUAGE.sub("", CREDITED.sub("", page))
            assert re.findall(r".{0,15}[A-Za-z]+.{0,15}", words) == [], f"page {number}"
        assert pdf.text.count("í") > 1000
    assert logic_of(pnp.load(folder, lang=CODE)) == logic_of(pnp.load(name))
