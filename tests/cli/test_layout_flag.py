"""--layout, and the back that goes with a layout."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from readback import Built

import pnp
from pnp.template import stock

LIST = "Title,Qty,Effect,Icon\nSpark,2,Deal damage.,gi_broadsword\n"
FRONT = """
- {text: "Front {{ item.name }} {{ item.text | default('') }}", inset: 6}
- {icon: "{{ item.icon | default('') }}", x: 6, y: 6, side: 9}
"""
BACK = "- {text: \"Matching {{ item.back_text | default('') }}\", inset: 6}\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def printed(game, **options):
    return " ".join(Built(pnp.build(game, strict=True, **options).folder).kit.pages[1:])


@pytest.fixture
def _stock_theme(tmp_path, monkeypatch):
    templates = shutil.copytree(stock.TEMPLATES, tmp_path / "stock", ignore=shutil.ignore_patterns("icons"))
    write({templates / "layouts/plaid.yaml": FRONT, templates / "layouts/plaid-back.yaml": BACK})
    monkeypatch.setattr(stock, "TEMPLATES", templates)


@pytest.mark.usefixtures("_stock_theme")
@pytest.mark.parametrize(
    ("layout", "stem"),
    [
        ("plaid", ""),
        ("mine", "deck/layouts/mine"),
        ("mine.yaml", "deck/mine"),
        ("deck/mine.yaml", "deck/mine"),
        ("far/mine.yaml", "far/mine"),
    ],
)
def test_a_list_is_drawn_with_the_layout_and_gets_its_back_on_request(layout, stem):
    write({"deck/cards.csv": LIST} | ({f"{stem}.yaml": FRONT, f"{stem}-back.yaml": BACK} if stem else {}))
    text = printed("deck/cards.csv", layout=layout)
    assert text.count("Front Spark Deal damage.") == 2 and "Matching" not in text
    for backs in ("duplex", "fold"):
        assert printed("deck/cards.csv", layout=layout, backs=backs).count("Matching") == 2
    assert "Front" not in printed("deck/cards.csv")


@pytest.mark.usefixtures("_stock_theme")
def test_in_a_game_it_is_for_cards_that_state_no_layout(game):
    folder = game("""
        components:
          bare: {kind: card, items: [Ace, {name: Odd, pnp: {layout: card}}]}
          stated: {kind: card, layout: dvorak, items: [King]}
          coins: {kind: token, items: [Gold]}
    """)
    text = printed(folder, layout="plaid")
    assert text.count("Front") == 1 and "Front Ace" in text


def test_a_flag_that_changes_nothing_says_so(game):
    folder = game("components: {cards: {kind: card, layout: card, items: [Ace]}}")
    assert [found.code for found in pnp.check(folder, layout="dvorak").diagnostics] == ["layout-unused"]


@pytest.mark.usefixtures("_stock_theme")
@pytest.mark.parametrize(
    ("keys", "files", "matches"),
    [
        ("layout: plaid, back: yes, items: [Ace]", {}, True),
        ("layout: plaid, items: [{name: Ace, back_text: Hello}]", {}, True),
        ("layout: dvorak, back: yes, items: [Ace]", {"layouts/dvorak-back.yaml": BACK}, True),
        ("layout: plaid, back: back, items: [Ace]", {}, False),
        ("layout: plaid, back: yes, items: [Ace]", {"layouts/plaid.yaml": FRONT}, False),
        (
            "layout: mine, back: yes, items: [Ace]",
            {"layouts/mine.yaml": FRONT, "layouts/mine-back.yaml": BACK},
            False,
        ),
        ("layout: card, back: yes, items: [Ace]", {"layouts/card-back.yaml": BACK}, False),
    ],
)
def test_only_a_stock_layout_brings_its_back(game, keys, files, matches):
    assert ("Matching" in printed(game(f"components: {{cards: {{kind: card, {keys}}}}}", files))) == matches


def test_a_new_matching_back_replaces_the_cached_one(game):
    text = "components: {cards: {kind: card, layout: dvorak, back: yes, items: [Ace]}}"
    assert "Matching" not in printed(game(text))
    assert "Matching" in printed(game(text, {"layouts/dvorak-back.yaml": BACK}))


def test_an_icon_on_the_matching_back_is_credited_where_that_back_is_shown(cli):
    write({"cards.csv": "name\nAce\n", "layouts/dvorak-back.yaml": "- {icon: gi_ak47, inset: 9}"})
    for backs in (None, "duplex"):
        cover = Built(pnp.build("cards.csv", layout="dvorak", backs=backs).folder).kit.pages[0]
        assert ("Skoll" in cover) == bool(backs)
    cli("export", "tts", "cards.csv", "--layout", "dvorak")
    assert "Skoll" in Path("output/cards/tts/credits.txt").read_text()


def test_a_list_of_nothing_but_art_is_laid_out_too():
    Image.new("RGB", (900, 900), "red").save("a.png")
    write(
        {
            "cards.csv": "art\na.png\n",
            "mine.yaml": "[{image: '{{ item.art }}', height: 30}, {text: Framed, y: 40, x: 6}]",
        }
    )
    assert "Framed" in printed("cards.csv", layout="mine.yaml")


@pytest.mark.parametrize(
    "command", ["build", "check", "diff --since last", "export images", "new mine --from"]
)
@pytest.mark.parametrize("name", ["dvorack", "board", "../none.yaml"])
def test_an_unknown_name_lists_the_stock_card_layouts(cli, command, name):
    write({"cards.csv": LIST})
    result = cli(*command.split(), "cards.csv", "--layout", name)
    listed = result.output.partition("The stock card layouts are")[2]
    assert result.exit_code == 2 and "dvorak" in listed and "back" not in listed and "token" not in listed


def test_new_and_load_keep_the_layout(cli):
    write({"cards.csv": LIST, "layouts/mine.yaml": FRONT})
    assert cli("new", "copy", "--from", "cards.csv", "--layout", "mine").exit_code == 0
    assert "Front Spark" in printed("copy")
    assert "Front Spark" in printed(pnp.load("cards.csv", layout="mine"))
