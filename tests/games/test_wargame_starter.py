"""The wargame starter, read back from its kit, its rulebook and its virtual table."""

import json
import re
import shutil
from pathlib import Path

import pytest
from readback import Built

import pnp

STARTER = Path(__file__).parents[2] / "templates" / "starters" / "wargame"
LABELS = {f"{column:02}{row:02}" for column in range(1, 16) for row in range(1, 12)}
HEX = 20  # From side to side.


@pytest.fixture(
    scope="module",
    params=[("a4", False), ("letter", False), ("letter", True)],
    ids=["a4", "letter", "low-ink"],
)
def built(request, tmp_path_factory):
    (paper, low_ink), out = request.param, tmp_path_factory.mktemp("wargame")
    pnp.build(STARTER, out=out, paper=paper, low_ink=low_ink, strict=True)
    return Built(out)


def test_two_tiles_hold_every_label_and_town(built):
    tiles = [text for text in built.kit.painted[1:] if LABELS & set(text.split())]
    assert len(tiles) == 2
    assert LABELS | {"Westwick", "Highford", "Amber", "Millrace", "Eastry"} <= set(" ".join(tiles).split())


def test_hexes_are_flat_and_even_columns_stand_lower(built):
    first, below, beside = (built.kit.find(label, 2)[0] for label in ("0303", "0304", "0403"))
    assert (below.x - first.x, below.y - first.y) == pytest.approx((0, HEX), abs=0.2)
    assert (beside.x - first.x, beside.y - first.y) == pytest.approx((HEX * 3**0.5 / 2, HEX / 2), abs=0.2)


def test_the_seam_runs_between_the_labels(built):
    # Column 8 is centred 141 mm from the board's left edge: the map is centred in 282 mm.
    seam = built.kit.find("0806", 2)[0].x + 149.5 - 141
    assert built.kit.find("0806", 2)[0].right < seam - 2
    assert built.kit.find("0906", 2)[0].left > seam + 2


def test_the_note_on_seams_knows_that_they_were_set(tmp_path):
    (note,) = (found for found in pnp.build(STARTER, out=tmp_path).diagnostics if found.code == "seams")
    assert "{x: [149.5]}" in note.hint
    assert "or change seams:" in note.hint


def test_counters_have_a_worn_side_and_standees_two_faces(built):
    pieces = " ".join(built.kit.painted[1:])
    for army in ("Blue", "Red"):
        assert pieces.count(f"Guard 5 {army} 3") == 1
        assert pieces.count(f"Worn 3 {army} 3") == 1
    assert pieces.split().count("Worn") == 16
    assert pieces.split().count("Order") == 2 * 12
    assert [pieces.count(name) for name in ("Isolde", "Corvin", "Osric", "Maud")] == [2] * 4


def test_the_rules_give_the_setup(built):
    assert "Guard 5 3 0308 1305" in built.rulebook.text
    assert "Hold more of the 5 towns at the end of day 6" in built.rulebook.text


def test_counters_start_on_their_hexes(cli, tmp_path):
    assert cli("export", "tts", STARTER, "--out", tmp_path).exit_code == 0
    save = json.loads(next(tmp_path.rglob("wargame.json")).read_text("utf-8"))
    at = {thing["Nickname"]: thing["Transform"] for thing in save["ObjectStates"]}
    # They start on 0406, 0407 and 1206: one row down, and eight columns across.
    first, below, across = (at[name] for name in ("Blue 1st Pike", "Blue 2nd Pike", "Red 1st Pike"))
    row = first["posZ"] - below["posZ"]
    assert row > 0
    assert (below["posX"], across["posZ"]) == pytest.approx((first["posX"], first["posZ"]), abs=0.01)
    assert across["posX"] - first["posX"] == pytest.approx(8 * row * 3**0.5 / 2, rel=0.01)


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("w w f f h c f f m f", "w w f f h c f m m f", "No two marshes touch"),
        ("cost: 1, cover: 0}", "cover: 0}", "Every town can be reached"),
        ('Blue: "0406"', 'Blue: "0106"', "Each unit starts on open ground"),
        ('Blue: "0406"', 'Blue: "0407"', "No two units start in one hex"),
    ],
)
def test_the_checks_catch_a_slip(tmp_path, old, new, failure):
    file = shutil.copytree(STARTER, tmp_path / "game") / "game.yaml"
    file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
    failed = [found.message for found in pnp.check(file.parent).diagnostics if found.code == "check-failed"]
    assert any(message.startswith(failure) for message in failed)


def test_the_maps_layout_is_short_and_has_no_trigonometry():
    layout = (STARTER / "layouts" / "map.yaml").read_text("utf-8")
    assert len(layout.splitlines()) < 30
    assert not re.search(r"\b(sin|cos|sqrt)\(", layout)
