import os
import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp.project.options import local_paper

GAME = """
    version: "1.0"
    values: {hand: 4}
    components:
      spells:
        kind: card
        items:
          - {name: Spark, count: 6, cost: 1, text: "Deal 1 damage."}
          - {name: Insight, count: 3, cost: 2, text: "Draw {{ values.hand }}.", back_text: Rare}
      dice:
        kind: die
        items: [{name: Red, faces: [blank, 1, x2], average: 0.3}]
"""


def snapshot(folder):
    return {
        path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file() and path.name != "lock"
    }


def hashes(built):
    return {item["name"]: item["hash"] for item in built.items("spells")}


def test_the_manifest(build):
    built = build(GAME, {"rules.md": "Play."})
    for component in built.manifest["components"]:
        for item in component["items"]:
            assert len(item.pop("hash")) == 16
    assert built.folder == Path("output/demo")
    assert built.manifest == {
        "format": 1, "pnp_version": pnp.__version__, "game": "demo", "version": "1.0", "paper": "a4",
        "files": [{"path": "demo-kit.pdf", "role": "kit"}, {"path": "demo-rulebook.pdf", "role": "rulebook"}],
        "components": [
            {"id": "spells", "kind": "card", "items": [
                {"id": "spark", "name": "Spark", "count": 6, "fields": {"name": "Spark", "cost": 1, "text": "Deal 1 damage."}},
                {"id": "insight", "name": "Insight", "count": 3, "fields": {"name": "Insight", "cost": 2, "text": "Draw 4.", "back_text": "Rare"}},
            ]},
            {"id": "dice", "kind": "die", "items": [
                {"id": "red", "name": "Red", "count": 1, "fields": {"name": "Red", "faces": ["blank", 1, "x2"], "average": 0.3}},
            ]},
        ],
    }  # fmt: skip


def test_the_hash_covers_the_look_alone(build):
    before = hashes(build(GAME))
    assert hashes(build(GAME.replace("count: 6", "count: 7"), paper="letter", backs="duplex")) == before
    for changed in (build(GAME, values={"hand": 5}), build(GAME.replace("Rare", "Epic"))):
        assert [name for name, hash in hashes(changed).items() if hash != before[name]] == ["Insight"]


def test_two_processes_give_the_same_bytes(tmp_path):
    for seed in "12":
        command = [sys.executable, "-m", "pnp", "build", "eclips", "--out", seed]
        subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    assert sorted(snapshot("1").values()) == sorted(snapshot("2").values())


def test_a_failed_build_leaves_the_last_output(build):
    before = snapshot(build(GAME).folder)
    with pytest.raises(pnp.GameError) as raised:
        build(GAME.replace("0.3", "0.9"))
    assert [found.code for found in raised.value.diagnostics] == ["die-average"]
    assert snapshot("output/demo") == before


@pytest.mark.parametrize("locked", ["demo-kit.pdf", "demo-rulebook.pdf", "manifest.json"])
def test_a_locked_file_leaves_all_the_last_output(build, monkeypatch, locked):
    before, replace = snapshot(build(GAME, {"rules.md": "{{ values.hand }}"}).folder), Path.replace

    def refusing(self, target):
        if target.name == locked:
            raise PermissionError(13, "Permission denied", str(target))
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(pnp.WriteError, match=locked):
        build(GAME, values={"hand": 5})
    assert snapshot("output/demo") == before


def test_only_pnps_own_stale_files_are_removed(build):
    folder = build(GAME, format="svg").folder
    (folder / "notes.txt").write_text("mine")
    (folder / "demo-kit-03.svg").write_text("edited")
    build("components:\n  cards: {kind: card, items: [A]}", format="svg")
    assert sorted(path.name for path in folder.glob("[!.]*")) == [
        "demo-kit-01.svg",
        "demo-kit-02.svg",
        "demo-kit-03.svg",
        "manifest.json",
        "notes.txt",
    ]


def test_someone_elses_manifest_is_not_replaced(build):
    Path("manifest.json").write_text("{}")
    with pytest.raises(pnp.WriteError):
        build(GAME, out=".")
    assert Path("manifest.json").read_text() == "{}" and not Path("demo-kit.pdf").exists()


def test_only(build):
    assert build(GAME, only=["dice"]).kit.bookmarks == [("Cover", 1), ("Dice", 2)]
    kit = build(GAME, only=["spells:insight"]).kit
    assert (len(kit.find("Insight")), len(kit.find("Spark"))) == (3, 0)


@pytest.mark.parametrize(
    ("name", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("ca_ES", "a4"), ("C", "a4")],
)
def test_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert local_paper() == paper


def test_a_local_data_folder_wins_over_a_bundled_game(game):
    Path("data").mkdir()
    game(GAME).rename("data/eclips")
    assert pnp.check(loaded := pnp.load("eclips")).ok and loaded.name == "Demo"
