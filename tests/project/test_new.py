import json

import jsonschema
import pytest
import yaml
from readback import Built
from samples import xlsx

import pnp
from pnp.export.schema import schema_files
from pnp.model.bundled import GAMES, TEMPLATES

BUNDLED = sorted(path.name for path in GAMES.iterdir())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def validator(name):
    return jsonschema.Draft7Validator(json.loads(schema_files()[f"schema/{name}.schema.json"]))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_starter_builds_at_once(cli, paper):
    assert cli("new", "my game").exit_code == 0
    built = Built(pnp.build("my game", strict=True, paper=paper).folder)
    assert {c["kind"] for c in built.manifest["components"]} >= {"card", "die", "token", "board"}
    assert "deal 3 to each player" in built.rulebook.text
    assert not pnp.check("my game", values={"hand": 5}).ok


def test_it_never_overwrites(cli, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/rules.md").write_text("Mine")
    result = cli("new", "mine")
    assert result.exit_code == 2 and "rules.md" in result.stderr
    assert contents(tmp_path) == {tmp_path / "mine/rules.md": b"Mine"}
    assert [cli("new", "other").exit_code for _ in range(2)] == [0, 2]


def test_a_copy_of_a_bundled_game_has_the_same_pieces(cli, bundled):
    assert cli("new", "copy", "--from", "chip-trade").exit_code == 0
    copy = Built(pnp.build("copy", strict=True).folder)
    assert copy.manifest["components"] == bundled("chip-trade").manifest["components"]


def test_set_is_written_into_the_copy_and_keeps_the_comments(cli, tmp_path):
    assert cli("new", "mine", "--set", "hand=2").exit_code == 0
    starter = (TEMPLATES / "starter/game.yaml").read_text()
    assert (tmp_path / "mine/game.yaml").read_text().endswith(starter.replace("hand: 3", "hand: 2"))
    assert cli("new", "other", "--set", "nothing=2").exit_code == 2


LISTS = {
    "deck.csv": b"Title,Qty,Effect,Image\nAce,2,{{ 1 + 1 }},art\\a.svg\nKing,1,Rule.,\n",
    "deck.xlsx": xlsx({"Heroes": [["Name"], ["Ann"]], "Foes": [["Name", "Count"], ["Orc", 3]]}),
    "deck.wiki": b"Draw <nowiki>{{two}}</nowiki>.\n{{card|title=Ace|type=Thing|text=Win.}}",
    "deck.yaml": b"- {name: Ace, count: 2}\n",
}


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("folder", ["mine", "."])
def test_a_card_list_becomes_a_game_with_the_same_cards(cli, tmp_path, name, folder):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/a.svg").write_text('<svg width="9" height="9"><rect width="9" height="9"/></svg>')
    (tmp_path / "diary.txt").write_text("private")
    (tmp_path / name).write_bytes(LISTS[name])
    assert cli("new", folder, "--from", name).exit_code == 0
    bare, copy = (
        Built(pnp.build(game, out=f"out{n}", strict=True).folder) for n, game in enumerate((name, folder))
    )
    assert copy.manifest["components"] == bare.manifest["components"]
    assert "rulebook" not in bare.paths or copy.rulebook.text == bare.rulebook.text
    assert not (tmp_path / "mine/diary.txt").exists()


def test_the_first_line_leads_to_the_schema(cli, tmp_path):
    cli("new", "mine")
    for path in (tmp_path / "mine").rglob("*.yaml"):
        schema = json.loads((path.parent / path.read_text().split("$schema=")[1].split()[0]).read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)


@pytest.mark.parametrize(
    "folder", [*(GAMES / name for name in BUNDLED), TEMPLATES], ids=lambda path: path.name
)
def test_the_schemas_accept_all_that_ships(folder):
    for name, paths in {"game": folder.glob("game.yaml"), "layout": folder.glob("layouts/*.yaml")}.items():
        for path in paths:
            validator(name).validate(yaml.safe_load(path.read_text("utf-8")))


@pytest.mark.parametrize(
    "slip",
    [
        "components: {a: {kind: crad, items: [A]}}",
        "components: {a: {kind: card}}",
        "components: {A: {kind: card, items: [A]}}",
        "components: {a: {kind: card, items: [A], layout: [{text: A, colour: red}]}}",
        "components: {a: {kind: card, items: [{name: A, pnp: {loop: x}}]}}",
        "components: {a: {kind: card, items: [A]}}\nprint: {backs: both}",
    ],
)
def test_the_schema_refuses_what_pnp_refuses(game, slip):
    folder = game(slip)
    assert not validator("game").is_valid(yaml.safe_load((folder / "game.yaml").read_text()))
    assert not pnp.check(folder).ok
