"""The chart element, measured on the printed page."""

from itertools import groupby

import pytest

RED = (255, 0, 0)
GAME = """
layouts:
  curve: [{chart: "{{ cards }}", by: cost, bar_color: red, inset: 6}]
components:
  cards: {kind: card, items: cards.csv, layout: [{text: "{{ item.name }} for {{ item.cost }}", inset: 6}]}
  aids: {kind: card, items: [Aid], layout: curve}
"""
CARDS = "Name,Count,Cost\nAnt,2,1\nBee,3,2\nCat,1,2\nDog,1,4\nEel,1,\n"


def one_chart(keys):
    return (
        f"components:\n  aids: {{kind: card, items: [Aid], layout: [{{{keys}, bar_color: red, inset: 6}}]}}"
    )


def lengths(pdf, across=False):
    """Of the red bars on the last page that has any, as shares of the longest."""
    for page in range(len(pdf), 0, -1):
        image = pdf.image(page, 100)
        image = image.rotate(90, expand=True) if across else image
        pixels = image.load()
        counts = [sum(pixels[x, y] == RED for y in range(image.height)) for x in range(image.width)]
        if any(counts):
            found = [max(run) for is_bar, run in groupby(counts, key=bool) if is_bar]
            return pytest.approx([length / max(found) for length in found], abs=0.025)
    return None


def test_a_chart_counts_copies_and_follows_an_edit_of_the_deck(build):
    assert lengths(build(GAME, {"cards.csv": CARDS}).kit) == [0.5, 1, 0.25]
    assert lengths(build(GAME, {"cards.csv": CARDS.replace("Dog,1,4", "Dog,1,2")}).kit) == [0.4, 1]
    assert lengths(build(GAME, {"cards.csv": CARDS.replace("Dog,1,4", "Dog,8,4")}).kit) == [0.25, 0.5, 1]


def test_a_chart_stands_in_a_rulebook(build):
    rules = "# Deck\n\n{{ figure('curve', caption='By cost.', size='80mm x 50mm') }}\n"
    assert lengths(build(GAME, {"cards.csv": CARDS, "rules.md": rules}).rulebook) == [0.5, 1, 0.25]


def test_level_bars_of_a_roll_in_percent(build):
    keys = """chart: "{{ distribution('2d2') }}", by: total, sum: chance, figures: percent, shape: bars"""
    kit = build(one_chart(keys)).kit
    assert lengths(kit, across=True) == [0.5, 1, 0.5]
    assert "2 25% 3 50% 4 25%" in kit.pages[-1]


def test_a_negative_value_hangs_below_the_axis(build):
    kit = build(one_chart("chart: [[Gain, 3], [Loss, -1]]")).kit
    assert lengths(kit) == [1, 1 / 3]
    assert kit.find("Loss")[-1].y - kit.find("-1")[-1].y > 15


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("chart: [{cost: 1}], by: cots", "wrong-type", "did you mean 'cost'?"),
        ("chart: [{cost: 1}]", "missing-key", "by: cost"),
        ("chart: [1, 2], by: cost", "wrong-type", "list of items"),
        ("chart: cards", "wrong-type", "cannot be charted"),
        ("chart: {Fire: many}", "wrong-type", "a number is needed"),
        ('chart: "{{ range(150) }}"', "overflow", "more room"),
        ('chart: "{{ range(500) }}"', "limit", "fewer values"),
    ],
)
def test_a_wrong_chart_is_explained(faults, keys, code, words):
    (found,) = faults(one_chart(keys))
    assert found.code == code and words in str(found)
