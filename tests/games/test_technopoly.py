import json
import re
from fractions import Fraction

import pytest
from readback import Built

import pnp
from pnp.model.bundled import GAMES

GAME = "technopoly"
GROUPS = {
    "Beneficial": "Automatic Ecological Invulnerable Plentiful Protective Rapid-Fire Researched Retaliatory "
    "Self-Replicating Synthetic",
    "Activate": "Analyser Attacker Convertor Copier Destroyer Liberator Manipulator Miner Monitor Researcher "
    "Scavenger Synthesiser Transmitter",
    "Neutral": "Fixed Mysterious",
    "Fuel": "1A 1A 1A 2A 3A 1C 1C 1C 2C 3C 1A* 1C* 1P",
    "Harmful": "Elaborate Evaporating Flawed Fragile Hazardous High-Maintenance Illegal Inert Limited Noisy "
    "One-Shot Pollutant Polluting Slow Unique Unpredictable Unstable Unstoppable Worthless",
}
DECK = [
    (f"Fuel: {name}" if group == "Fuel" else name, group)
    for group, names in GROUPS.items()
    for name in names.split()
]


@pytest.fixture(params=["a4", "letter"])
def built(request, bundled):
    return bundled("technopoly", request.param)


def printed(built, title):
    """The text of the kit's pages whose footer names this component."""
    return " ".join(page for page in built.kit.pages[1:] if title in page.rpartition("Technopoly ·")[2])


def endings(safe_rounds):
    """Each round's chance of being the last, by counting the faces of a d20."""
    chances, playing = {}, Fraction(1)
    for number in range(safe_rounds + 1, 21):
        chances[number] = playing * sum(roll <= number for roll in range(1, 21)) / 20
        playing -= chances[number]
    return chances


def mean(chances):
    return f"{float(sum(number * chance for number, chance in chances.items())):.2f}"


def test_the_kit_has_every_piece(built):
    counts = {"attributes": 57, "status_sheets": 4, "robots": 66, "objects": 99, "waste": 32}
    counts |= {"robot_reference": 4, "card_list": 4}
    counts |= dict.fromkeys(["register", "round_track", "round_marker", "box"], 1)
    assert {id: built.count(id) for id in counts} == counts
    assert [item["name"] for item in built.items("supplies")] == ["d20", "Pencil"]


def test_the_deck_is_the_designers(built):
    cards = built.items("attributes")
    assert [(card["name"], card["fields"]["type"]) for card in cards for _ in range(card["count"])] == DECK
    assert [len(names.split()) for names in GROUPS.values()] == [10, 13, 2, 13, 19]
    assert len({card["fields"]["text"] for card in cards}) == len(cards) == 53
    assert len({(card["fields"]["type"], card["fields"]["color"]) for card in cards}) == 5


def test_every_copy_is_printed_with_its_group_and_text_alone(built):
    sheets = printed(built, "Attribute cards")
    for card in built.items("attributes"):
        words = " ".join("{name} {type} {text} {flavor}".format(**card["fields"]).replace("**", "").split())
        assert sheets.count(words) == card["count"], words
    assert not re.search("Amount|Trigger|Free choice|Score", sheets)


def test_fuel_cards_say_what_their_titles_mean(built):
    cards = re.findall(r"Fuel: (\d)([ACP])(\*?) Fuel Burn (\d) Fuel ([^.]+)\.( Whoever)?", built.kit.text)
    when = {"A": "each time this is activated", "C": "each time this is created", "P": "each turn"}
    assert len(cards) == 13
    for amount, letter, star, burnt, trigger, choice in cards:
        assert (burnt, trigger, bool(choice)) == (amount, when[letter], bool(star))


def test_the_card_list_numbers_every_copy_under_equally_likely_columns(built):
    page = printed(built, "Card list")
    for index, (name, _) in enumerate(DECK):  # The row's roll, the card, and its number.
        assert re.search(rf" {index % 19 + 1} {re.escape(name)}\. [^#]+ #{index + 1}\b", page), name
    assert re.findall(r"ROLL (\d+–\d+)", page) == ["1–6", "7–12", "13–18"] * 4


def test_the_track_calls_for_a_roll_from_round_11_to_20(built):
    page = printed(built, "Round track")
    assert "1 START 2 3 4 5 6 7 8 9 10 " in page
    across = [built.kit.find(f"1–{n}")[0].x for n in range(11, 21)]
    assert across == sorted(across, reverse=True)  # The track snakes back.
    assert sorted(re.findall(r"(\d+) Ends on 1–(\d+)", page)) == [(str(n), str(n)) for n in range(11, 21)]


def test_the_length_of_a_game(built):
    chances = endings(10)
    assert (chances[11], chances[12], mean(chances)) == (Fraction(11, 20), Fraction(27, 100), "11.72")
    rows = re.findall(r"(\d+) [\d.]+% [\d.]+% (\d+/\d+)", built.rulebook.text)
    assert rows == [(str(number), str(chances[number])) for number in range(11, 16)]
    assert "11.72 rounds" in built.rulebook.text and "11.72 rounds" in printed(built, "Round track")


def test_the_length_follows_the_values(edit):
    folder = edit("values.yaml", "safe_rounds: 10", "safe_rounds: 6")
    (folder / "checks.yaml").write_text("- expect: values.safe_rounds == 6", "utf-8")
    built = Built(pnp.build(folder, strict=True).folder)
    assert f"{mean(endings(6))} rounds" in built.rulebook.text
    assert min(map(int, re.findall(r"Ends on 1–(\d+)", built.kit.text))) == 7
    assert "from round 7" in built.kit.text


def test_the_rulebook_has_the_option_and_the_rulings(built):
    text = built.rulebook.text
    assert "declare it to be Fuel: 1A or Fuel: 1C" in text
    assert "The tasks are Invent, Create, Activate, Attack and Monitor" in text
    assert "Red ends with 8 Robots and 6 Fudge, worth 6 points" in text
    assert "have not been playtested" in text
    assert "To discover a Fuel is to invent it" in text and "Random Fuel." in text


def test_endless_copies_and_doubling_robots_are_curbed(built):
    assert "copy itself. A new copy must wait" in printed(built, "Attribute cards")
    assert printed(built, "Status sheet").count("Ready New or used") == 4 * 9
    text = built.rulebook.text
    assert "A card beats this book, except that new Objects always wait" in text
    assert re.search(r"2 become 2,?048 by the end of round 10", built.rulebook.pages[1])
    assert "at most 2 Robots a turn" in text and "can have 22 Robots after 10" in text
    assert "At a glance" in built.rulebook.pages[-1]


def test_every_card_has_a_scene_of_its_own():
    art = [item.fields["art"] for item in pnp.load(GAME).components[0].items]
    folder = GAMES / GAME
    scenes = dict(
        re.findall(r"- name: (\S+)\n((?:  .*\n)+)", (folder / "scenes/cards.yaml").read_text("utf-8"))
    )
    assert len({scenes[name] for name in art}) == 53 and set(GROUPS) <= set(scenes)


def test_the_virtual_table_is_set_as_the_rulebook_says(cli, tmp_path):
    assert cli("export", "tts", "technopoly", "--strict", "--out", tmp_path).exit_code == 0
    things = json.loads((tmp_path / "tts" / "technopoly.json").read_text("utf-8"))["ObjectStates"]

    def find(kind, name=None):
        return [thing for thing in things if thing["Name"] == kind and name in (None, thing["Nickname"])]

    def place(thing):
        return complex(thing["Transform"]["posX"], thing["Transform"]["posZ"])

    def seats(pieces):
        return sorted(min(range(4), key=lambda n: abs(place(hands[n]) - place(piece))) for piece in pieces)

    def snap(piece, board):
        """The index of the board's snap point that the piece lies on, if any."""
        at = board["Transform"]
        turn = at["scaleX"] * (-1j) ** round(at["rotY"] / 90)
        for index, point in enumerate(board["AttachedSnapPoints"]):
            offset = complex(point["Position"]["x"], point["Position"]["z"]) * turn
            if abs(place(board) + offset - place(piece)) < 0.05:
                return index
        return None

    hands, sheets, (deck,) = find("HandTrigger"), find("Custom_Tile", "Status sheet"), find("Deck")
    dealt = [card for card in find("Card") if card["Nickname"] != "Robot"]
    assert seats(sheets) == [0, 1, 2, 3] and seats(dealt) == sorted([0, 1, 2, 3] * 3)
    assert deck["Transform"]["rotZ"] == 180
    assert {card["Transform"]["posZ"] for card in dealt} == {hand["Transform"]["posZ"] for hand in hands}
    cards = [card["Nickname"] for card in dealt + deck["ContainedObjects"]]
    assert sorted(cards) == sorted(name for name, _ in DECK)
    for sheet in sheets:  # Its first two snap points are in Robots ready.
        assert {snap(robot, sheet) for robot in find("Custom_Tile", "Robot 1")} == {0, 1, None}
    assert len(find("Bag", "Robot 1")[0]["ContainedObjects"]) == 24 - 4 * 2
    assert snap(*find("Custom_Tile", "Round"), *find("Custom_Tile", "Round track")) == 0
    assert len(find("Die_20")) == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("attributes.yaml", "count: 3", "count: 2", "57 cards"),
        ("attributes.yaml", "type: Neutral", "type: Harmful", "Each group"),
        ("attributes.yaml", "**Activate:** See", "See", "have an activation"),
        ("attributes.yaml", "trigger: turn", "trigger: creation", "title agrees"),
        ("attributes.yaml", "amount: 1\n", "amount: 2\n", "title agrees"),
        ("attributes.yaml", "name: Inert", "name: Dull", "are in the deck"),
        ("attributes.yaml", "name: Transmitter", "name: Beacon", "Transmitter"),
        ("values.yaml", "safe_rounds: 10", "safe_rounds: 9", "11/20"),
    ],
)
def test_a_slip_in_the_data_is_caught(edit, file, old, new, message):
    found = pnp.check(edit(file, old, new)).diagnostics
    assert any(fault.severity == "error" and message in fault.message for fault in found)
