import json
import re
import shutil
from pathlib import Path

import pytest
from readback import Built, Pdf

import pnp
from pnp.model.bundled import GAMES

ROWS = [f"Card{n},2,Gain {n} gold." for n in range(100)]


def save(rows):
    Path("deck.csv").write_text("\n".join(["name,count,text", *rows]))


def update(game="deck.csv", since="last", **options):
    built = Built(pnp.build(game, since=since, **options).folder)
    return Pdf(built.paths["update"]) if "update" in built.paths else None


def printed(pdf):
    return re.findall(r"Card\d+", " ".join(pdf.pages[1:]))


@pytest.fixture
def first():
    save(ROWS)
    return Built(pnp.build("deck.csv").folder)


@pytest.fixture
def diff(cli):
    return lambda game="deck.csv", since="last": json.loads(
        cli("diff", game, "--since", since, "--json").stdout
    )


def test_one_cell_reprints_one_card_and_keeps_the_kit_whole(first, diff, cli):
    save([row.replace("Gain 42 gold", "Lose it") for row in ROWS])
    change = {
        "component": "cards",
        "name": "Card42",
        "count": 2,
        "fields": {"text": ["Gain 42 gold.", "Lose it."]},
    }
    assert diff() == {"added": [], "changed": [change], "removed": []}
    pages = update()
    assert printed(pages) == ["Card42"] * 2 and len(pages) == 2 and "Card42" in pages.pages[0]
    now = Built(first.folder)
    assert len(now.items("cards")) == 100 and "Lose it" in now.kit.text
    assert "Nothing changed" in cli("build", "deck.csv", "--since", "last").stdout
    assert not (first.folder / "deck-update.pdf").exists()


def test_sorting_changes_nothing(first):
    save(ROWS[::-1])
    assert update() is None


def test_counts_additions_and_removals(first, diff):
    save(["Card0,4,Gain 0 gold.", "Card1,1,Gain 1 gold.", *ROWS[3:], "Card777,1,New."])
    found = {kind: [(c["name"], c["count"]) for c in changes] for kind, changes in diff().items()}
    assert found == {
        "added": [("Card0", 2), ("Card777", 1)],
        "changed": [],
        "removed": [("Card1", 1), ("Card2", 2)],
    }
    pages = update()
    assert printed(pages) == ["Card0", "Card0", "Card777"] and "Card2 (Deck): 2 copies" in pages.pages[0]


def test_an_earlier_kit_is_named_by_its_code_or_its_manifest(first, cli):
    code = re.search(r"code (\w+)", first.kit.pages[1])[1]
    shutil.copy(first.folder / "manifest.json", "old.json")
    save([*ROWS, "Card100,1,A"])
    pnp.build("deck.csv")
    save([*ROWS, "Card100,1,A", "Card101,1,B"])
    pnp.build("deck.csv", only="Card5")  # A part of a kit is no base.
    assert printed(update()) == ["Card101"]
    assert printed(update(since=code)) == printed(update(since="old.json")) == ["Card100", "Card101"]
    assert cli("build", "deck.csv", "--since", "abcdef").exit_code == 2


def test_a_value_reprints_whatever_shows_it(game):
    folder = game(
        "values: {n: 1}\ncomponents:\n  c: {kind: card, items: [Card1, {name: Card2, text: '{{ values.n }}'}]}"
    )
    pnp.build(folder, paper="a4")
    assert update(folder, paper="letter", low_ink=True) is None
    assert printed(update(folder, values={"n": 2})) == ["Card2"]


def test_one_face_of_eclips_reprints_its_stickers_and_the_reference(diff):
    shutil.copytree(GAMES / "eclips", "mine")
    pnp.build("mine")
    text = Path("mine/game.yaml").read_text("utf-8")
    edited = text.replace("[blank, 1, 1, 2, 2, 3], average: 1.5", "[blank, 1, 2, 2, 2, 3], average: 1.7")
    Path("mine/game.yaml").write_text(edited, "utf-8")
    found = diff("mine")
    assert [change["component"] for change in found["changed"]] == ["cores", "references"]
    assert found["changed"][0]["count"] == 40 and not found["added"] + found["removed"]
    assert len(update("mine").bookmarks) == 3  # With the cover.
