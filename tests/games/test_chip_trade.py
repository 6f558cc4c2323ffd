import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from readback import Built

import pnp

GAME = "chip-trade"
HANDS = range(7, 0, -1)
PAYOUTS = {
    "Odd": "−1 −1",
    "Even": "+1",
    "All down": "+1",
    "All up": "+1 +1",
    "Lucky Seven": "+3",
    "Last chip down": "+1 +1",
    "Last chip up": "You lose",
}
USES = {"Libra's Scale": 2, "Paladin's Shield": 1, "Green Skull": 2, "Red Bandage": 2}


def outcome(hand, up):
    if hand == 1:
        return "Last chip up" if up else "Last chip down"
    if up in (0, hand):
        return "Lucky Seven" if hand == 7 else "All up" if up else "All down"
    return "Odd" if up % 2 else "Even"


def rolls(hand):
    """The chance of each number face up, by counting every way that the chips can fall."""
    ways = Counter(map(sum, product((0, 1), repeat=hand)))
    return {up: Fraction(ways[up], ways.total()) for up in sorted(ways)}


def chance(hand, name):
    return sum(share for up, share in rolls(hand).items() if outcome(hand, up) == name)


def page_of(built, title):
    return built.kit.pages[built.kit.pages_with(f"· {title}")[-1] - 1]


def reference(built):
    (number,) = built.kit.pages_with("Every roll and its odds")
    return built.kit.pages[number - 1]


@pytest.fixture(params=["a4", "letter"])
def built(request, bundled):
    return bundled("chip-trade", request.param)


def test_the_kit_has_every_piece(built):
    counts = {listed["id"]: built.count(listed["id"]) for listed in built.manifest["components"]}
    assert counts == {
        "mat": 1, "armoury": 1, "reference": 1, "cards": 8, "power_ups": 4, "chips": 7, "uses": 12,
        "markers": 2, "supplies": 1,
    }  # fmt: skip
    assert [item["name"] for item in built.items("supplies")] == ["d4"]
    assert {item["name"]: item["fields"]["uses"] for item in built.items("power_ups")} == USES
    assert re.findall(r"The [A-Z]\w+ (\d to go|You win)", built.kit.text.partition("· Cover ·")[2]) == [
        *(f"{left} to go" for left in HANDS),
        "You win",
    ]


def test_each_face_up_has_a_face_down_behind_it(built):
    (front,), (back,) = built.kit.pages_with("· front ·"), built.kit.pages_with("· back ·")
    width = built.kit.size(front)[0]
    ups, downs = built.kit.find("Up", front), built.kit.find("Down", back)
    assert len(ups) == len(downs) == 7 + 3
    for up in ups:
        assert sum(abs(width - up.x - down.x) < 5 and abs(up.y - down.y) < 1 for down in downs) == 1
    assert len(built.kit.find("No flip", front)) == len(built.kit.find("No flip", back)) == 1


def test_the_boards_have_their_spaces(built):
    assert "Graveyard 2 Power-ups 3 4 5 6 7 You lose" in page_of(built, "Mat")
    assert "I II III IV V VI VII VIII Victory" in page_of(built, "Mat")
    armoury = page_of(built, "Armoury")
    assert "Off 1 2 3 4 5 6 7 8" in armoury and "bury 1 to 3 chips" in armoury
    panels = re.split("|".join(USES), armoury.partition("Shield track")[0])[1:]
    assert [panel.split().count("Use") for panel in panels] == list(USES.values())


def test_the_reference_has_every_roll_with_its_outcome_and_odds(built):
    rows = [
        f"{hand} "
        + " ".join(f"{outcome(hand, up)} {PAYOUTS[outcome(hand, up)]} {p}" for up, p in rolls(hand).items())
        for hand in HANDS
    ]
    assert " ".join(rows) in reference(built)


def test_the_reference_adds_up_each_outcome(built):
    assert [str(chance(7, name)) for name in ("Lucky Seven", "Even", "Odd")] == ["1/64", "63/128", "63/128"]
    text = re.sub(r" [\d.]+%", "", reference(built))
    for name, payout in PAYOUTS.items():
        assert f"{name} {payout} " + " ".join(str(chance(hand, name) or "–") for hand in HANDS) in text


def test_the_reference_has_the_chance_of_losing_at_once(built):
    def bandage(hand):
        falls = list(product((0, 1), repeat=hand + 1))  # The Bandage itself, and then the chips.
        return Fraction(sum(not any(fall) for fall in falls), len(falls))

    risks = {
        "A roll": (0, lambda hand: chance(hand, "Last chip up")),
        "Libra's Scale": (0, lambda hand: Fraction(sum(face >= hand for face in (1, 2, 3, 4)), 4)),
        "Green Skull": (2, lambda hand: Fraction(7 - hand >= hand, 2)),
        "Red Bandage": (2, bandage),
    }
    for name, (graves, risk) in risks.items():
        cells = ["barred" if 7 - hand < graves else str(risk(hand) or "–") for hand in HANDS]
        assert " ".join([name, *cells]) in reference(built)
    assert "the chance of a card is 1/2." in reference(built)


def test_the_rulebook_has_the_figures_the_credits_and_the_rulings(built):
    for words in [
        "Earn all 8 cards and you win. Lose all 7 chips and you lose.",
        ", ".join(f"{name} {uses}" for name, uses in USES.items()),
        "Even comes up 63/128 of the time, Odd 63/128 and Lucky Seven 1/64",
        "You have 4 chips and 3 cards",
        "David Cao and Tu Cao",
        "have not been playtested",
        "Only the most specific holds",
    ]:
        assert words in built.rulebook.text


def test_the_rulebook_fills_a_booklet_and_ends_on_its_summary(built):
    pages = built.rulebook.pages
    assert len(pages) == 8 and "At a glance" in pages[-1]
    assert "Put the Trade marker on Open" in pages[2] and "Lose a chip Lose a card" in pages[3]


def test_the_cover_gives_weight_to_all_that_is_flipped(built):
    assert "flip best with some weight" in built.kit.pages[0]
    assert "tumble best with some weight" in built.kit.pages[0]


def test_check_passes_and_lists_the_errata(cli):
    result = cli("check", "chip-trade", "--strict")
    assert result.exit_code == 0 and result.stderr.count("note[erratum]") == 12


def test_a_changed_figure_reaches_the_pieces_and_the_rules(edit):
    folder = edit("values.yaml", "cards: 3,", "cards: 5,")
    checks = folder / "checks.yaml"
    checks.write_text(checks.read_text("utf-8").replace("'Lucky Seven', 3", "'Lucky Seven', 5"), "utf-8")
    built = Built(pnp.build(folder, strict=True).folder)
    assert reference(built).count("Lucky Seven +5") == 3 and "Earn 5 cards" in built.rulebook.text


@pytest.mark.parametrize(
    ("file", "old", "new", "check"),
    [
        ("values.yaml", "All up, rank: 3", "All up, rank: 4", "Every roll has exactly one outcome"),
        ("values.yaml", "Lucky Seven, rank: 2", "Lucky Seven, rank: 5", "Every outcome can happen"),
        ("values.yaml", "cards: 3,", "cards: 4,", "Each outcome pays"),
        ("values.yaml", "shield_track: 8", "shield_track: 7", "The Shield track holds"),
        ("values.yaml", "most_chips: 3", "most_chips: 4", "A trade turns"),
        ("values.yaml", "graves_needed: 2", "graves_needed: 3", "waits for 2 chips"),
        ("power-ups.yaml", "uses: 1", "uses: 2", "start with 2, 1, 2 and 2 uses"),
        ("game.yaml", "count: 12", "count: 9", "The use markers cover"),
    ],
)
def test_a_wrong_figure_fails_its_check(edit, file, old, new, check):
    found = pnp.check(edit(file, old, new)).diagnostics
    assert any(fault.code == "check-failed" and check in fault.message for fault in found)


def test_a_renamed_power_up_is_an_error(edit):
    found = pnp.check(edit("power-ups.yaml", "Green Skull", "Jade Skull")).diagnostics
    assert any(fault.severity == "error" and "Green Skull" in fault.message for fault in found)


def test_the_virtual_table_is_set_as_the_rulebook_says(cli, tmp_path):
    assert cli("export", "tts", "chip-trade", "--out", tmp_path).exit_code == 0
    objects = json.loads((tmp_path / "tts/chip-trade.json").read_text("utf-8"))["ObjectStates"]

    def named(name):
        return [thing for thing in objects if thing["Nickname"] == name]

    def places(name, board, width, height):
        """Where each lies, in mm from the board's top left. A tile is twice its scale across its shorter side."""
        at = named(board)[0]["Transform"]
        mm = min(width, height) / (2 * at["scaleX"])
        found = [
            (width / 2 + (it["posX"] - at["posX"]) * mm, height / 2 - (it["posZ"] - at["posZ"]) * mm)
            for it in (thing["Transform"] for thing in named(name))
        ]
        return [(x, y) for x, y in found if 0 < x < width and 0 < y < height]

    chips = places("Chip", "Mat", 254, 190)
    assert len(set(chips)) == 7 and all(x < 156 and y < 108 for x, y in chips)
    (deck,) = named("Cards")
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == [
        f"The {name}" for name in ("Key", "Anchor", "Sword", "Tower", "Chalice", "Lily", "Star", "Crown")
    ]
    assert deck["Transform"]["rotZ"] == 180
    assert places("Cards", "Mat", 254, 190) == [pytest.approx((28.5, 150.5), abs=1)]

    uses = places("Use", "Armoury", 190, 226)
    assert len(set(uses)) == 7 and len(named("Use")) == 12
    for name, count in USES.items():
        ((_, seat),) = places(name, "Armoury", 190, 226)
        assert sum(abs(y - seat) < 20 for _, y in uses) == count
    assert places("Shield", "Armoury", 190, 226) == [pytest.approx((15.5, 193), abs=1)]
    assert places("Trade", "Armoury", 190, 226) == [pytest.approx((158, 213), abs=1)]
    assert [die["Name"] for die in named("d4")] == ["Die_4"]
