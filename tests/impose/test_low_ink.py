from collections import Counter

import pytest
from PIL import ImageStat
from readback import Built
from samples import picture

import pnp
from pnp.model.bundled import GAMES


def darkness(pdf):
    levels = [ImageStat.Stat(pdf.image(page, 150).convert("L")).mean[0] for page in range(1, len(pdf) + 1)]
    return 1 - sum(levels) / len(levels) / 255


@pytest.mark.parametrize("name", sorted(path.name for path in GAMES.iterdir()))
def test_a_bundled_game_saves_ink_and_loses_no_text(bundled, name):
    colour, pale = bundled(name).kit, Built(pnp.build(name, paper="a4", low_ink=True, strict=True).folder).kit
    assert darkness(pale) < max(0.05, darkness(colour) / 3)
    assert Counter(pale.text.split()) == Counter(colour.text.split())


def test_white_text_on_a_dark_fill_or_on_art_turns_black(build):
    layout = "[{rect: navy}, {image: a.png, y: 50%}, {text: UP, y: 5, height: 20, color: white, size: 40, align: center}, {text: DOWN, y: 60, height: 20, color: white, size: 30, align: center}]"
    kit = build(
        f"components:\n  c: {{kind: card, layout: {layout}, items: [A]}}",
        {"a.png": picture("black")},
        low_ink=True,
    ).kit
    for word in ("UP", "DOWN"):
        (found,) = kit.find(word, 2)
        letters = kit.image(2, 127).convert("L").crop([round(edge * 5) for edge in found[1:5]])
        darkest, lightest = letters.getextrema()
        assert darkest < 10 and lightest > 180
