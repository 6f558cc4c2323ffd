import json
import re
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from itertools import product

import pytest
from readback import Built

import pnp

GAME = "die-card"
PRIMES = {2, 3, 5, 7, 11, 13}
FACES = range(1, 13)
ROLLS = list(product(FACES, repeat=3))
papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def signed(n):
    return -n if abs(n) in PRIMES else n


def solutions(roll):
    a, b, c = map(signed, roll)
    square = Decimal(b * b - 4 * a * c)
    return [] if square < 0 else [(-b + side * square.sqrt()) / (2 * a) for side in (-1, 1)]


def moves(roll):
    """Decimal's ROUND_HALF_UP takes halves away from zero."""
    return sorted({signed(int(x.quantize(1, ROUND_HALF_UP))) for x in solutions(roll)})


def printed_table(kit):
    """Each roll's moves, found as a player finds them: by the block, row and column that they stand in."""
    table = {}
    for page in kit.pages_with("Read the dice as they lie"):
        blocks = [int(a) for a in re.findall(r"a = (\d+) c 1 ", kit.pages[page - 1])]
        text, height = kit.document[page - 1].get_textpage(), kit.size(page)[1]
        columns = {c: kit.find(f"c {c}", page)[0].x for c in FACES}
        for b in FACES:
            rows = sorted(found.y for found in kit.find(f"b {b}", page))
            for (a, y), (c, x) in product(zip(blocks, rows, strict=True), columns.items()):
                box = (x - 6, height - y - 2, x + 6, height - y + 2)
                cell = text.get_text_bounded(*(mm * 72 / 25.4 for mm in box)).replace("−", "-").split()
                assert cell and (a, b, c) not in table
                table[a, b, c] = [] if cell == ["i"] else [int(move.rstrip(",")) for move in cell]
    return table


@papers
def test_the_printed_table_solves_all_1728_rolls(bundled, paper):
    table = printed_table(bundled("die-card", paper).kit)
    assert table == {roll: moves(roll) for roll in ROLLS} and len(table) == 1728
    assert sum(not cell for cell in table.values()) == 692
    assert max(abs(move) for cell in table.values() for move in cell) == 13
    known = {(1, 1, 1): [], (1, 12, 11): [1, 13], (2, 6, 8): [-1, 4], (1, 5, 6): [-3, -2]}
    assert {roll: table[roll] for roll in known} == known


@papers
def test_the_kit_has_every_piece(bundled, paper):
    built = bundled("die-card", paper)
    counts = {"board": 1, "movement": 4, "reference": 4, "pawns": 4, "goals": 5, "die_cards": 36, "i_tokens": 3 * 15 + 30,
              "knife": 1, "zombies": 4, "ghosts": 4, "turn_markers": 2, "box": 1}  # fmt: skip
    assert {id: built.count(id) for id in counts} == counts
    supplies = [item["name"] for item in built.items("supplies")]
    assert supplies[:4] == ["azure d12", "blue d12", "cyan d12", "d6"]
    assert [name.split()[1] for name in supplies[4:]] == ["pawn"] * 4
    assert [item["name"] for item in built.items("goals")] == [
        "Murderer",
        "Elf Lord",
        "iShill",
        "Ent",
        "Loiterer",
    ]
    assert [len(built.kit.find(word)) for word in ("KNIFE", "ZOMBIE", "GHOST")] == [1, 4, 4]


@papers
def test_every_card_is_printed_as_often_as_it_is_counted(bundled, paper):
    built = bundled("die-card", paper)
    cards = Counter({item["name"]: item["count"] for item in built.items("die_cards")})
    fronts = " ".join(page for page in built.kit.pages[1:] if "TASK" in page or "BONUS" in page)
    assert {name: fronts.count(name) for name in cards} == cards
    assert {"CAT!", "BOMB!", "WARP!"} <= set(cards)
    assert fronts.count("BONUS") == 6 and fronts.count("Reveal this and you lose") == 1


@papers
def test_the_board_has_its_spaces_prices_and_tracks(bundled, paper):
    kit = bundled("die-card", paper).kit
    tiles = " ".join(kit.pages[page - 1] for page in kit.pages_with("· Board"))

    def numbers(label):
        """A tile's edge can part a label from its number, and leave a price or a footer before it."""
        return sorted({int(number) for number in re.findall(rf"(?<!· )\b(\d\d?) {label}", tiles)})

    assert numbers("START") == [0] and numbers("Draw") == list(range(2, 12))
    [goal] = numbers("Goal · free")
    assert numbers("Goal Shop · 3") == [goal + step for step in (-3, -2, -1, 1, 2, 3)]
    assert (len(numbers("Magical Forest")), len(numbers("Land of Possible"))) == (5, 7)
    for label in ("Must Trade", "Knife Store · 3", "Fountain of Life", "Miss a Turn", "iStore"):
        assert label in tiles
    prices = dict(map(reversed, re.findall(r"(\d+) ?(Trade|Refund|Warp|Delivery|iPhone)\.", tiles)))
    assert prices == {"Trade": "2", "Refund": "3", "Warp": "3", "Delivery": "4", "iPhone": "30"}
    for goal in ("Elf Lord", "Loiterer"):
        assert re.search(rf"{goal}’s turns (1 )?2 3 4 5 6 7 8 9 10", tiles)


@papers
def test_the_board_takes_four_sheets_and_no_seam_crosses_text(tmp_path, paper):
    result = pnp.build(GAME, paper=paper, only="board", out=tmp_path)
    assert [found.message for found in result.diagnostics if found.code == "seams"] == []
    assert len(Built(result.folder).kit.pages_with("· Board")) == 4


@papers
def test_to_pass_only_ever_means_to_give_up_a_turn(bundled, paper):
    built = bundled("die-card", paper)
    text = f"{built.kit.text} {built.rulebook.text}"
    assert not re.search(r"passing|passes|pass (it|to|by|through)", text)
    assert "rival’s Goal" in built.kit.text and "Stop the Elf Lord" in built.rulebook.text
    assert built.rulebook.pages[-1].count("At a glance") == 1


@pytest.mark.parametrize(
    ("card", "test"),
    [
        ("Seeing Double", lambda roll: len(set(roll)) < 3),
        ("Prime Suspects", lambda roll: set(roll) <= PRIMES),
        ("Grade Inflation", lambda roll: sum(roll) >= 26),
        ("Imaginary Friend", lambda roll: not moves(roll)),
        ("Long Division", lambda roll: any(abs(move) >= 5 for move in moves(roll))),
        ("Going Nowhere", lambda roll: 0 in moves(roll)),
    ],
)
def test_a_roll_task_prints_its_chance(bundled, card, test):
    printed = re.search(rf"{card} .*?(\d+)% of rolls", " ".join(bundled("die-card").kit.pages[1:]))
    assert int(printed[1]) == round(100 * sum(map(test, ROLLS)) / len(ROLLS))


@papers
def test_the_rulebook_has_the_small_die_and_the_ruling_on_halves(bundled, paper):
    text = bundled("die-card", paper).rulebook.text
    assert "Imaginary move +1 −2 −3 +4 −5 +6 Cards to draw 1 2 2 3 2 5" in text
    halves = sum(any(abs(x) % 1 == Decimal("0.5") for x in solutions(roll)) for roll in ROLLS)
    assert halves == 44 and f"touches {halves} rolls" in text


def test_a_changed_price_reaches_everything_that_shows_it(bundled, edit):
    folder = edit("values.yaml", "knife_price: 3", "knife_price: 7")
    checks = folder / "checks.yaml"
    checks.write_text(checks.read_text("utf-8").replace("knife_price == 3", "knife_price == 7"), "utf-8")
    built = Built(pnp.build(folder, strict=True).folder)
    pairs = zip(built.manifest["components"], bundled("die-card").manifest["components"], strict=True)
    assert {new["id"] for new, old in pairs if new != old} == {"board", "goals", "reference"}
    assert "buy the knife for 7" in built.rulebook.text and "knife for 3" not in built.rulebook.text


@pytest.mark.parametrize(
    ("file", "old", "new", "check"),
    [
        ("game.yaml", "b * b - 4 * a * c", "b * b - 2 * a * c", "692 rolls"),
        ("game.yaml", "count: 75", "count: 74", "The bank"),
        ("scenes.yaml", "[b, 37, 38, 17, 8,", "[b, 37, 38, 17, 9,", "shows a roll that meets it"),
        ("values.yaml", "[Draw, 10]", "[Draw, 8]", "ten Draw spaces"),
    ],
)
def test_a_wrong_figure_fails_its_check(edit, file, old, new, check):
    found = pnp.check(edit(file, old, new)).diagnostics
    assert any(fault.code == "check-failed" and check in fault.message for fault in found)


def test_the_virtual_table_is_set_as_the_rulebook_says(cli, tmp_path):
    assert cli("export", "tts", "die-card", "--out", tmp_path).exit_code == 0
    objects = json.loads((tmp_path / "tts" / "die-card.json").read_text("utf-8"))["ObjectStates"]

    def find(kind, name=""):
        return [it for it in objects if it["Name"] == kind and it["Nickname"].startswith(name)]

    [board] = find("Custom_Tile", "Board")

    def place(it):
        """Millimetres from the board's top left corner. A tile is twice its scale deep."""
        at, mm = it["Transform"], 180 / board["Transform"]["scaleX"]
        return 235 + at["posX"] * mm, 180 - at["posZ"] * mm

    pawns = [place(pawn) for pawn in find("Figurine_Custom")]
    assert len(set(pawns)) == 4 and all(6 < x < 47 and 313 < y < 354 for x, y in pawns)
    for kind, name, count, centre in [
        ("Deck", "Goal cards", 5, (384, 252.5)),
        ("Deck", "Die Cards", 36, (310, 252.5)),
        ("Bag", "i", 75, (86, 261)),
    ]:
        [pile] = find(kind, name)
        assert len(pile["ContainedObjects"]) == count and place(pile) == pytest.approx(centre, abs=3)
    assert [deck["Transform"]["rotZ"] for deck in find("Deck")] == [180, 180]
    for color, x in [("azure", 139), ("blue", 174), ("cyan", 207)]:
        assert [place(die) for die in find("Die_12", color)] == [pytest.approx((x, 239.5), abs=3)]
    # Shared pieces are dealt to nobody: they lie beside the board, the same way up.
    shared = [it for name in ("a = ", "Zombie", "Ghost") for it in find("Custom_Tile", name)]
    assert len(shared) == 12
    assert all(not 0 < place(it)[0] < 470 and it["Transform"]["rotY"] == 180 for it in shared)
