"""The route-building starter, read back from its kit."""

import csv
import json
import re
import shutil
from itertools import product
from math import inf
from pathlib import Path

import pytest
from readback import Built

import pnp

STARTER = Path(__file__).parents[2] / "templates" / "starters" / "routes"


def rows(name):
    return list(csv.DictReader((STARTER / name).read_text("utf-8").splitlines()))


def fewest_spaces():
    """Between each two towns, by Floyd and Warshall's method."""
    towns = [town["Name"] for town in rows("towns.csv")]
    far = dict.fromkeys(product(towns, repeat=2), inf)
    for route in rows("routes.csv"):
        far[route["From"], route["To"]] = far[route["To"], route["From"]] = int(route["Spaces"])
    for via, start, end in product(towns, repeat=3):
        far[start, end] = min(far[start, end], far[start, via] + far[via, end])
    return far


@pytest.mark.parametrize(("paper", "low_ink"), [("a4", False), ("letter", False), ("a4", True)])
def test_the_kit_holds_the_map_the_dials_and_tickets_worth_their_shortest_way(tmp_path, paper, low_ink):
    pnp.build(STARTER, out=tmp_path, paper=paper, low_ink=low_ink, strict=True)
    kit, far = Built(tmp_path).kit, fewest_spaces()
    [board] = kit.pages_with("Rules online")
    assert all(len(kit.find(town["Name"], board)) == 1 for town in rows("towns.csv"))
    printed = " ".join(kit.painted[1:])
    for ticket in rows("tickets.csv"):
        start, end = ticket["From"], ticket["To"]
        assert re.findall(rf"{start} to {end} (\d+) POINTS", printed) == [str(far[start, end])]
    assert printed.count(" ".join(map(str, range(25)))) == 3


def test_a_town_that_is_cut_off_is_named(tmp_path):
    folder = shutil.copytree(STARTER, tmp_path / "routes")
    with (folder / "towns.csv").open("a", encoding="utf-8") as towns:
        towns.write("Farness,240,80,gi_anchor,\n")
    assert any("Farness is cut off" in found.message for found in pnp.check(folder).diagnostics)


def test_tickets_that_the_game_names_get_no_note_about_their_columns():
    assert [found.message for found in pnp.check(STARTER).diagnostics if found.code == "columns"] == []


def test_the_map_is_a_short_layout():
    assert len((STARTER / "layouts" / "map.yaml").read_text("utf-8").splitlines()) < 30


def test_cards_of_two_widths_lie_side_by_side_in_a_hand(tmp_path, cli):
    assert cli("export", "tts", STARTER, "--out", tmp_path).exit_code == 0
    save = json.loads((tmp_path / "tts" / "routes.json").read_text("utf-8"))
    cards = [thing["Transform"] for thing in save["ObjectStates"] if "CardID" in thing]
    assert len(cards) == 3 * (4 + 2)
    assert len({(card["posX"], card["posZ"]) for card in cards}) == len(cards)
