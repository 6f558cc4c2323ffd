"""Rich text where it leaves pnp as words."""

import json
from pathlib import Path

import pytest

GAME = r"""
components:
  cards:
    kind: card
    markup: rich
    items:
      - name: "[Salt]{bold} &amp; Pep&shy;per"
        text: "Draw ~~two~~ [three]{red}.<br><b>Score</b> x<sup>2</sup>.\n- Pay :coin:."
"""


@pytest.fixture
def export(cli):
    def run(target, source, *flags):
        result = cli("export", target, source, "--out", "output", *flags)
        assert result.exit_code == 0, result.output
        return Path("output", target)

    return run


def first_card(folder, name):
    objects = json.loads((folder / f"{name}.json").read_text())["ObjectStates"]
    return next(thing for thing in objects if thing["Name"] == "Card")


def test_a_virtual_card_says_what_the_printed_one_does(export, game):
    card = first_card(export("tts", game(GAME)), "demo")
    assert card["Nickname"] == "Salt & Pepper"
    assert card["Description"] == "Draw ~~two~~ three.\nScore x^2.\n• Pay (coin)."


def test_a_wiki_card_says_the_same_from_the_cache(export, cli):
    Path("deck.wiki").write_text("{{card|title=Otter|text=Draw <s>two</s> three. Score x<sup>2</sup>.}}")
    fresh = first_card(export("tts", "deck.wiki"), "deck")["Description"]
    assert cli("build", "deck.wiki", "--out", "output").exit_code == 0
    assert first_card(export("tts", "deck.wiki"), "deck")["Description"] == fresh
    assert fresh == "Draw ~~two~~ three. Score x^2."


def test_the_wiki_gets_its_own_tags(export, game):
    page = (export("dvorak", game(GAME)) / "demo.wiki").read_text("utf-8")
    assert "text=Draw <s>two</s> three.<br>'''Score''' x<sup>2</sup>.<br>• Pay :coin:." in page


@pytest.mark.parametrize(
    ("target", "flags", "file"),
    [("images", ["--dpi", "72"], "index.csv"), ("shop", ["--preset", "pdf"], "quantities.csv")],
)
def test_a_list_of_pieces_has_plain_names(export, game, target, flags, file):
    assert "cards,Salt & Pepper,1," in (export(target, game(GAME), *flags) / file).read_text("utf-8")


def test_a_rulebook_reads_a_value_as_its_card_does(build):
    book = build(
        GAME, {"rules.md": "A <b>tag</b>.\n\n{{ table(cards, 'text') }}\n\n{{ cards[0].text }}"}
    ).rulebook
    assert "A <b>tag</b>." in book.text and book.pages[1].count("Draw two three. Score x") == 2


def test_a_rulebook_can_be_rich_itself(build):
    rules = 'A "<b>tag</b>" and [a span]{red}, but `[no]{red} "code"`.'
    book = build("styles: {prose: {markup: rich}}" + GAME, {"rules.md": rules}).rulebook
    assert 'A “tag” and a span, but [no]{red} "code".' in book.text
    assert "Bold" in book.find("tag")[0].font
