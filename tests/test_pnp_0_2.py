"""What users stored with pnp 0.2 must open, whole, in every later pnp."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from readback import Built, Pdf
from schema_keys import keys_of, keys_used

import pnp
from pnp.export.schema import schema_files
from pnp.read.yaml_text import LOADER

STORED = Path(__file__).with_name("pnp_0_2")
FROZEN_GAMES = (Path(__file__).with_name("format_1") / "game", STORED / "game")
BUILDS = {"game": ("game.yaml", None), "duel": ("game.yaml", "duel"), "expansion": ("expansion.yaml", None)}
WORDS = yaml.load((STORED / "words.yaml").read_text("utf-8"), LOADER)


def facts(manifest):
    return [
        (c["id"], c["kind"], i["id"], i["name"], i["count"], i["fields"], i.get("translated"))
        for c in manifest["components"]
        for i in c["items"]
    ]


@pytest.mark.parametrize("name", BUILDS)
def test_it_gives_the_same_items_files_and_words(name):
    file, edition = BUILDS[name]
    built = Built(pnp.build(STORED / "game" / file, edition=edition, strict=True).folder)
    stored = json.loads((STORED / "manifests" / f"{name}.json").read_text("utf-8"))
    assert facts(built.manifest) == facts(stored)
    for key in stored.keys() - {"pnp_version", "components"}:
        assert built.manifest[key] == stored[key], key
    texts = {path: Pdf(built.folder / path).text for path in WORDS[name]["printed"]}
    for path, phrases in WORDS[name]["printed"].items():
        assert [phrase for phrase in phrases if phrase not in texts[path]] == [], path
    assert [phrase for phrase in WORDS[name]["unprinted"] if phrase in " ".join(texts.values())] == []


@pytest.mark.parametrize("since", ["2.0", STORED / "manifests" / "game.json"], ids=["release", "manifest"])
def test_its_records_serve_as_a_base(cli, since):
    shutil.copytree(STORED / "game", "game")
    Path("game/more.yaml").write_text(Path("game/more.yaml").read_text().replace("Score", "Lose"))
    found = json.loads(cli("diff", "game", "--since", since, "--json").stdout)
    assert [(change["name"], list(change["fields"])) for change in found["changed"] if change["fields"]] == [
        ("Pilgrim", ["text"])
    ]
    assert found["added"] == found["removed"] == []


def test_every_key_is_used_by_a_frozen_game():
    """If this fails for a new key, add a later game to FROZEN_GAMES. Never edit an earlier one."""
    game, layout = (json.loads(data) for data in schema_files().values())
    used = set()
    for path in (path for folder in FROZEN_GAMES for path in folder.rglob("*.yaml")):
        schema = layout if path.parent.name == "layouts" else game
        used |= keys_used(yaml.load(path.read_text("utf-8"), LOADER), schema, schema["definitions"])
    assert len(used) > 300 and keys_of(game) - used == set()
