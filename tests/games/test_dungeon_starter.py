"""The dungeon starter, built strictly and read back."""

from pathlib import Path

import pytest
from paper_model import BLUE, RED, bounds, contours
from readback import Built

import pnp

FOLDER = Path(__file__).parents[2] / "templates" / "starters" / "dungeon"


@pytest.fixture(scope="module", params=[("a4", False), ("letter", False), ("letter", True)], ids=str)
def built(request, tmp_path_factory):
    paper, low_ink = request.param
    out = tmp_path_factory.mktemp("dungeon")
    return Built(pnp.build(FOLDER, out=out, paper=paper, low_ink=low_ink, cut_files=True, strict=True).folder)


def sizes(built, color):
    """The shorter and the longer side of each line in the cut files, with its number of points."""
    for path in built.folder.glob("cut/*.svg"):
        for line in contours(path.read_text("utf-8"), color):
            left, top, right, bottom = bounds(line)
            yield (*sorted([round(right - left), round(bottom - top)]), len(line))


def test_the_kit_has_every_piece(built):
    wanted = {"rooms": 8, "heroes": 4, "monsters": 10, "life": 16, "keys": 3, "spells": 9, "dice": 3}
    assert {name: built.count(name) for name in wanted} == wanted
    for words in ("paper die", "standee", "holes", "blank d8"):
        assert words in built.kit.pages[0]
    assert built.kit.pages[0].count("thin grey outline") == 1  # For hexagons, triangles and all the rest.


def test_rooms_are_cut_to_their_plans_and_the_lantern_has_its_hole_and_fold(built):
    cuts = list(sizes(built, RED))
    assert len([points for *box, points in cuts if box == [44, 66] and points >= 6]) == 4  # L, T, S and U.
    assert {(22, 88), (8, 8), (60, 120)} <= {cut[:2] for cut in cuts}
    assert (0, 60) in {score[:2] for score in sizes(built, BLUE)}


def test_a_long_spell_runs_on_to_its_own_back(built):
    (start,), (end,) = built.kit.find("tilts"), built.kit.find("blue")
    assert end.page == start.page + 1
    assert end.x == pytest.approx(built.kit.size()[0] - start.x, abs=30)


def test_the_rules_take_their_numbers_from_the_game(built):
    assert "clip the lantern at 12 oil" in built.rulebook.text
    assert "13 against its 12" in built.rulebook.text
    assert len(built.rulebook) <= 3


def test_a_key_with_no_room_fails_a_check(cli):
    result = cli("check", FOLDER, "--set", "keys=4")
    assert result.exit_code == 1 and "Each key has a room" in result.output
