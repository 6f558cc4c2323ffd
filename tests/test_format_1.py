"""What users stored with format 1 must open, whole, in every later pnp."""

import json
from pathlib import Path

import pytest
from readback import Built

import pnp

STORED = Path(__file__).with_name("format_1")
MANIFEST = json.loads((STORED / "manifest.json").read_text("utf-8"))


def facts(manifest):
    return [
        (c["id"], c["kind"], i["id"], i["name"], i["count"], i["fields"])
        for c in manifest["components"]
        for i in c["items"]
    ]


def test_the_game_gives_the_same_items_and_words():
    built = Built(pnp.build(STORED / "game", strict=True).folder)
    assert facts(built.manifest) == facts(MANIFEST) and built.manifest.keys() >= MANIFEST.keys()
    assert all(words in built.kit.text for words in ("Take 4", "007", "Rare", "Blue Glass", "2,5", "Oil 2"))
    assert "Each player has 2" in built.rulebook.text and "The youngest." in built.rulebook.text


@pytest.mark.parametrize("version", [MANIFEST["pnp_version"], "0.0.0"])
def test_the_manifest_serves_as_a_base(cli, version):
    Path("old.json").write_text(json.dumps({**MANIFEST, "pnp_version": version}))
    found = json.loads(cli("diff", STORED / "game", "--since", "old.json", "--set", "oil=3", "--json").stdout)
    assert found["changed"][0]["fields"] == {"text": ["Take **4** :lamp:.", "Take **6** :lamp:."]}
    assert found["added"] == found["removed"] == []


def test_the_public_names():
    names = "BuildResult CheckResult Component Diagnostic Game GameError Item OutputFile PnpError UsageError WriteError build check load"
    assert all(getattr(pnp, name) for name in names.split()) and set(pnp.__all__) == set(names.split())
