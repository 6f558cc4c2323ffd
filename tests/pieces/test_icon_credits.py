"""Whatever shows an icon of game-icons.net names its author."""

import json
import re
from pathlib import Path

import pytest
from readback import Pdf

# By the folders of the set's repository: broadsword is Lorc's, 3d-meeple Delapouite's and ak47 Skoll's.
TWO_DECKS = """
components:
  swords: {kind: card, items: [{name: Cut, text: ":gi_broadsword:"}]}
  workers: {kind: card, items: [Hand], back: [{icon: gi_3d_meeple, inset: 9}]}
  plain: {kind: card, items: [Pass]}
"""
PLAIN = "components: {cards: {kind: card, items: [Ace]}}\n"
RULES = {"rules.md": "# Play\n\nShoot with :gi_ak47:."}


def credited(text):
    found = re.search(
        r"Icons made by (.*?), from game.icons\.net\.\sLicence: CC BY 3\.0, https://creativecommons", text
    )
    return found and found[1]


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_cover_and_the_rulebook_credit_fronts_backs_and_rules(build, low_ink):
    for _ in ("drawn", "cached"):
        built = build(TWO_DECKS, RULES, low_ink=low_ink)
        assert credited(built.kit.pages[0]) == credited(built.rulebook.text) == "Delapouite, Lorc and Skoll"
        assert "Credits Icons made by" in built.rulebook.text


@pytest.mark.parametrize(
    ("only", "authors"), [("swords", "Lorc"), ("workers", "Delapouite"), ("plain", None)]
)
def test_a_part_of_the_kit_credits_what_it_prints(build, only, authors):
    cover = "documents: {cover: [{rect: accent}]}\n"
    assert credited(build(TWO_DECKS + cover, RULES, only=only).kit.pages[0]) == authors


@pytest.mark.parametrize(
    "text",
    [
        "icons: {hit: [{icon: blade}], blade: [{icon: gi_broadsword}]}\ncomponents: {cards: {kind: card, items: [{name: A, text: ':hit:'}]}}",
        "components: {cards: {kind: card, items: [Ace], note: 'Sort by :gi_broadsword:.'}}",
        "components: {dice: {kind: die, items: [{name: D, faces: [1, 2]}], layout: [{icon: gi_broadsword, side: 8}]}}",
        PLAIN + "documents: {cover: [{icon: gi_broadsword, side: 50}]}",
    ],
)
def test_an_icon_is_found_wherever_it_stands(build, text):
    assert credited(build(text).kit.pages[0]) == "Lorc"


def test_pieces_from_workers_are_credited(build, monkeypatch):
    monkeypatch.setenv("PNP_WORKERS", "2")
    rows = ["name,text", *(f"Card {n},Draw." for n in range(450))]
    rows[200:202] = ["Cut,:gi_broadsword:", "Shot,:gi_ak47:"]
    built = build("components: {cards: {kind: card, items: cards.csv}}", {"cards.csv": "\n".join(rows)})
    assert credited(built.kit.pages[0]) == "Lorc and Skoll"


def test_an_unknown_author_is_not_guessed(build):
    built = build(PLAIN, {"rules.md": ":gi_tarot_13_death: :gi_ak47:"})
    assert credited(built.rulebook.text) == "Skoll and other contributors"


def test_a_game_with_none_has_no_credit(build):
    built = build(PLAIN, {"rules.md": "See game-icons.net/lorc for a :sword:."})
    assert "Icons made" not in built.kit.text + built.rulebook.text and "Credits" not in built.rulebook.text


@pytest.mark.parametrize("target", ["images", "shop --preset tgc", "shop --preset pdf"])
def test_an_export_credits_its_pictures(game, cli, target):
    name, *flags = target.split()
    command, credits = (
        ["export", name, game(TWO_DECKS, RULES), *flags],
        Path("output/demo", name, "credits.txt"),
    )
    assert "credits.txt" in cli(*command).output
    has_rulebook = "pdf" in flags
    assert credited(credits.read_text()) == (
        "Delapouite, Lorc and Skoll" if has_rulebook else "Delapouite and Lorc"
    )
    cli(*command, "--only", "swords")
    assert credited(credits.read_text()) == "Lorc"


def test_a_virtual_table_carries_its_credit(game, cli):
    assert cli("export", "tts", game(TWO_DECKS, RULES)).exit_code == 0
    folder = Path("output/demo/tts")
    tabs = json.loads((folder / "demo.json").read_text())["TabStates"]
    (box,) = json.loads((folder / "demo-object.json").read_text())["ObjectStates"]
    rulebook = Pdf(next(folder.glob("assets/*.pdf"))).text
    for text in (
        [*tabs.values()][-1]["body"],
        box["Description"],
        (folder / "credits.txt").read_text(),
        rulebook,
    ):
        assert credited(text) == "Delapouite, Lorc and Skoll"
