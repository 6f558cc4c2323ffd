"""Releases, stamps, what `collector` tells, and patch notes."""

import json
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from readback import Built, Pdf
from samples import picture

import pnp

FACE = """
- {image: a.png, height: 30, if: item.name == 'Bear'}
- {text: "{{ item.name }} costs {{ item.cost }}", inset: 6}
- {text: "v{{ game.version }} since {{ collector.changed_in }}", stamp: yes, x: 6, bottom: 5, height: 5}
"""
GAME = "version: %s\ncomponents:\n  cards: {kind: card, layout: face, items: cards.csv}\n"


@pytest.fixture
def save(game):
    def write(version, rows, art="red"):
        files = {"layouts/face.yaml": FACE, "cards.csv": f"name,cost\n{rows}\n", "a.png": picture(art)}
        return game(GAME % version, files)

    return write


def test_a_release_serves_on_another_computer_and_a_stamp_is_no_change(save, cli):
    assert cli("release", save("0.1", "Wolf,1\nBear,2\nFox,3")).exit_code == 0
    shutil.copytree(save("0.2", "Wolf,1\nBear,2\nFox,4", art="blue"), "clone")
    built = Built(pnp.build("clone", since="0.1", out="elsewhere", strict=True).folder)
    update = Pdf(built.paths["update"])
    assert "Fox costs 4 v0.2 since 0.2" in update.painted[1] and "Bear" in update.pages[1]
    assert "Wolf" not in update.text and "Wolf costs 1 v0.2 since 0.1" in built.kit.painted[1]
    assert update.areas(1, (255, 0, 0)), "the old art is in the picture of the old Bear"


def test_the_version_of_the_last_change_follows_releases_through_the_cache(save, cli):
    for version, rows in (("0.9", "Wolf,1\nFox,1"), ("0.10", "Wolf,2\nFox,1"), ("0.11", "Wolf,2\nFox,1")):
        pnp.build(save(version, rows))
        cli("release", save(version, rows))
    printed = Built(pnp.build(save("1.0", "Wolf,2\nFox,1\nOwl,1")).folder).kit.painted[1]
    for words in ("Wolf costs 2 v1.0 since 0.10", "Fox costs 1 v1.0 since 0.9", "Owl costs 1 v1.0 since 1.0"):
        assert words in printed


def test_a_recorded_version_never_changes(save, cli):
    folder = save("0.1", "Wolf,1")
    cli("release", folder)
    recorded = (folder / "releases" / "0.1.json").read_bytes()
    assert "recorded already" in cli("release", folder).stdout
    refused = cli("release", save("0.1", "Wolf,2"))
    assert refused.exit_code == 2 and "Wolf differs" in refused.output
    assert (folder / "releases" / "0.1.json").read_bytes() == recorded
    assert "(0.1)" in cli("build", folder, "--since", "0.2").output


@pytest.mark.parametrize(
    ("version", "words"), [('""', "no version"), ("last", "no version"), ("../../x", "Recorded")]
)
def test_a_version_is_needed_and_stays_in_the_folder(save, cli, tmp_path, version, words):
    assert words in cli("release", save(version, "Wolf,1")).output
    assert all(path.parent.name == "releases" for path in tmp_path.rglob("*.json"))


def test_a_bundled_or_broken_game_is_not_released(save, cli):
    assert cli("release", "eclips").exit_code == 2
    folder = save("0.1", "Wolf," + "many " * 900)
    assert cli("release", folder).exit_code == 1 and not (folder / "releases").exists()


@pytest.mark.parametrize(
    "content", ["", "<<<<<<< HEAD", "[]", '{"format": 1, "components": [1]}', '{"format": 9}']
)
def test_a_damaged_release_is_named(save, cli, content):
    folder = save("0.2", "Wolf,1")
    (folder / "releases").mkdir()
    (folder / "releases" / "0.1.json").write_text(content)
    for words in (("release",), ("diff", "--since", "0.1"), ("build",)):
        result = cli(words[0], folder, *words[1:])
        assert result.exit_code in (1, 2) and "releases/0.1.json" in result.output


def test_numbered_copies_differ_in_every_output_and_share_a_number(game, cli):
    layout = '[{text: "{{ item.name }} {{ collector.label }} copy {{ collector.copy }}", inset: 6}]'
    text = "components:\n  c: {kind: card, number_copies: yes, layout: %s, items: [{name: Ace, count: %d}, King]}\n"
    text += "checks: [{expect: c.Ace.count > 1}]"
    kit = Built(pnp.build(game(text % (layout, 2)), strict=True).folder).kit
    assert kit.painted[1].startswith("Ace 1/2 copy 1 Ace 1/2 copy 2 King 2/2 copy 1")
    folder = game(text % (layout, 3))
    update = Pdf(Built(pnp.build(folder, since="last").folder).paths["update"])
    assert update.pages[1].count("Ace") == 1 and "copy 3" in update.pages[1]
    cli("export", "images", folder, "--dpi", 60, "--no-sheets")
    assert len({path.read_bytes() for path in Path("output").rglob("*.front.png")}) == 4


def test_patch_notes_show_old_beside_new_and_keep_text_as_text(save, cli):
    trap = "<img src=x> [a](b) # &amp;"
    cli("release", save("0.1", "Wolf,1\nBear,2\nFox,3"))
    folder = save("0.2", f"Wolf,1\nBear,5\n{trap},1", art="blue")
    assert (
        json.loads(cli("diff", folder, "--since", "0.1", "--notes", "--json").stdout)["removed"][0]["name"]
        == "Fox"
    )
    markdown = Path("output/demo/demo-changes.md").read_text("utf-8")
    assert markdown.startswith(
        "# Demo 0.2: changes since 0.1\n\n## Changed\n\n- **Bear** (Cards, 1 copy)\n  - Cost: 2 → 5\n"
    )
    assert "<strong>&lt;img src=x&gt; [a](b) # &amp;amp;</strong>" in MarkdownIt().render(markdown)
    pages = Pdf("output/demo/demo-changes.pdf")
    old, new = pages.areas(1, (255, 0, 0)), pages.areas(1, (0, 0, 255))
    assert old[2] < new[0] and old[1] == pytest.approx(new[1], abs=1)
    assert "Cost: 2 → 5" in pages.text and "Wolf" not in pages.text
