"""The bundled game-icons.net set: its outlines, its names and pnp icons."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from readback import Pdf, difference, opened, render_svg

from pnp.drawing.color import BLACK
from pnp.drawing.outlines import flattened
from pnp.pieces.game_icons import ARCHIVE, game_icon, game_icon_authors

CARD = "components: {cards: {kind: card, size: 40mm x 40mm, items: [Ace], layout: [{icon: %s, color: black, side: 40}]}}\n"


def front(cli, folder):
    assert cli("export", "images", folder, "--dpi", 254, "--out", "out").exit_code == 0
    return opened("out/images/cards-ace.front.png").convert("RGB")


def test_every_icon_parses_and_lies_within_its_canvas():
    assert len(game_icon_authors()) > 4000
    clipped = []
    for name in game_icon_authors():
        (part,) = game_icon(name, BLACK, 24).children
        outline = getattr(part, "clip", None) or part.outline
        numbers = [n for contour in flattened(outline) for point in contour for n in point]
        assert -0.1 <= min(numbers) < max(numbers) <= 24.1, name
        clipped += [name] if hasattr(part, "clip") else []
    assert clipped == ["gi_chain_lightning"]  # It leaves the canvas in the original too.


@pytest.mark.parametrize(
    "name", ["broadsword", "crossed-swords", "3d-hammer", "chain-lightning", "tarot-19-the-sun"]
)
def test_an_icon_looks_as_resvg_draws_it(game, cli, name):
    with zipfile.ZipFile(ARCHIVE) as archive:
        data = archive.read(name).decode()
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="{data}"/></svg>'
    assert difference(front(cli, game(CARD % f"gi_{name}")), render_svg(svg, 400)) < 2


def test_a_games_own_icon_wins_in_any_spelling_and_needs_no_credit(game, cli):
    folder = game("icons: {gi_crossed_swords: M0 0h24v24H0z}\n" + CARD % "gi_crossed-swords")
    assert front(cli, folder).getextrema() == ((0, 0),) * 3
    assert not Path("out/images/credits.txt").exists()


def test_a_build_with_none_of_them_leaves_the_archive_shut(game):
    folder = game(CARD % "rocket", {"rules.md": "Take a :coin:."})
    code = (
        "import sys, pnp; opened = []\n"
        "sys.addaudithook(lambda event, details: opened.append(str(details[0])) if event == 'open' else None)\n"
        f"pnp.build({str(folder)!r}); print(any('game-icons.zip' in name for name in opened))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gi_brodsword", "'gi_broadsword'"),
        ("broadsword", "'gi_broadsword'"),
        ("gi_swords_crossed", "'gi_crossed_swords'"),
        ("gi_dragn", "'gi_dragon_head'"),
        ("hart", "'heart'"),
        ("rockett", "'rocket'"),
        ("wizard", "'gi_wizard_face'"),
        ("qqqq", "pnp icons WORD"),
    ],
)
def test_an_unknown_icon_gets_a_hint_from_every_set(faults, typed, meant):
    (fault,) = faults(CARD % typed)
    assert fault.code == "missing-icon" and meant in fault.hint


def names_in(result):
    return [line.strip(":") for line in result.stdout.splitlines() if line.startswith(":")]


def test_the_search_lists_all_sets_and_draws_each_name(cli):
    names = names_in(cli("icons", "sword"))
    assert names[0] == "sword" and {"gi_broadsword", "crossed_swords"} < set(names)
    assert names.index("gi_sword_wound") < names.index("gi_broadsword")
    sheet = Pdf("output/icons-sword.pdf")
    assert set(names) <= set(sheet.text.split())
    assert "Lorc" in sheet.text and "CC BY 3.0" in sheet.text


def test_all_that_the_search_lists_can_be_typed(cli, build):
    text = " ".join(f":{name}:" for name in names_in(cli("icons", "dinosaur", "rex", "keycap", "joiner")))
    assert text and build(f"components: {{cards: {{kind: card, items: [{{name: A, text: '{text}'}}]}}}}")


def test_several_words_narrow_the_search_or_else_widen_it(cli):
    assert names_in(cli("icons", "crossed", "swords", "--out", "a/b.pdf"))[:2] == [
        "gi_crossed_swords",
        "crossed_swords",
    ]
    assert len(Pdf("a/b.pdf")) == 1
    assert {"gi_anvil", "rocket"} < set(names_in(cli("icons", "anvil rocket", "--out", "a")))
    assert Path("a/icons-anvil-rocket.pdf").exists()


@pytest.mark.parametrize(
    ("word", "hint"), [("brodsword", "gi_broadsword"), ("剣", "English"), ("", "English"), ("../", "English")]
)
def test_no_match_says_what_to_try_and_writes_nothing(cli, word, hint):
    result = cli("icons", word)
    assert result.exit_code == 2 and hint in result.output and not Path("output").exists()
