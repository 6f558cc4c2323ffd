import itertools
import json
import re
from collections import Counter
from fractions import Fraction

import pytest
from readback import Built

import pnp
from pnp.model.bundled import GAMES

GAME = "eclips"
DICE = {
    "Millennium I": (40, "I", "blank 1 1 2 2 3"),
    "Millennium II": (32, "II", "blank 2 2 3 3 4"),
    "Millennium III": (32, "III", "blank 3 3 4 4 5"),
    "Multi-Core": (16, "MC", "4 4 4 5 5 5"),
    "Artificial Intelligence": (16, "AI", "5 6 7 x2 x2 x2"),
    "Quantum": (16, "Q", "2 2 2 3 5 10"),
}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_has_every_piece_and_912_stickers(bundled, paper):
    built = bundled("eclips", paper)
    assert [(item["name"], item["count"]) for item in built.items("cores")] == [
        (name, die[0]) for name, die in DICE.items()
    ]
    counts = {
        "player_boards": 4,
        "project_board": 1,
        "screens": 4,
        "references": 4,
        "locks": 48,
        "markers": 8,
        "projects": 32,
        "box": 1,
    }
    assert {id: built.count(id) for id in counts} == counts
    sheets = " ".join(page.partition("Total eClips")[0] for page in built.kit.pages if "· Cores ·" in page)
    stickers = Counter(re.findall(r"(III|II|I|MC|AI|Q) ?(\d+|×2|)", sheets))
    expected = Counter()
    for count, mark, faces in DICE.values():
        expected.update(
            [(mark, face.replace("blank", "").replace("x", "×")) for face in faces.split()] * count
        )
    assert stickers == expected and stickers.total() == 912


def test_the_boards_carry_the_designers_tables(bundled):
    kit = bundled("eclips").kit
    board = kit.pages[kit.pages_with("Player boards ·")[-1] - 1]
    rows = [
        (int(flops), int(trust.replace("–", "0")))
        for flops, trust in re.findall(r"(?<![×T\d])(?<!Gain )(\d+) (–|\d)", board.partition("Total")[0])
    ]
    assert rows == [
        (1, 0),
        (1, 0),
        (2, 0),
        (6, 1),
        (11, 2),
        (17, 3),
        (2, 0),
        (6, 1),
        (12, 2),
        (2, 0),
        (4, 0),
        (5, 0),
        (10, 1),
        (12, 1),
        (16, 2),
    ]
    assert re.findall(r"T(\d)(?! slot)", board) == list("1234561234561234")
    prefixes = ["M", "B", "Tr", "Quadr", "Quint", "Sext", "Sept", "Oct", "Non"]
    magnitudes = " ".join(["/sec", *(prefix + "illion" for prefix in prefixes)])
    tracks = kit.pages[kit.pages_with("Project board ·")[-1] - 1].replace(" START", "")
    assert "1 2 4 8 16 24 32 64 128 512" in tracks and magnitudes in tracks


@pytest.mark.parametrize(
    ("pool", "target", "chance"),
    [("4 Millennium I", 6, "779/1296"), ("4 millennium i", 16, "0"), ("2 Millennium I", 2, "31/36"),
     ("4 Millennium II", 10, "215/432"), ("2 Quantum + 1 Artificial Intelligence", 12, "101/216")],
)  # fmt: skip
def test_exact_odds(cli, pool, target, chance):
    assert (
        json.loads(cli("odds", "eclips", pool, "--at-least", target, "--json").stdout)["at_least"] == chance
    )


def test_the_reference_prints_the_odds_of_every_target(bundled):
    def chance(pool, target):
        faces = [[int(face) if face.isdigit() else 0 for face in DICE[name][2].split()] for name in pool]
        share = Fraction(sum(sum(roll) >= target for roll in itertools.product(*faces)), 6 ** len(pool))
        whole = int(share * 100 + Fraction(1, 2))
        return {0: "–", 1: "100%"}.get(share) or {0: "<1%", 100: ">99%"}.get(whole, f"{whole}%")

    sizes = {
        "Millennium I": (1, 2, 3, 4),
        "Millennium II": (2, 3, 4),
        "Millennium III": (2, 3, 4),
        "Multi-Core": (2, 4),
    }
    pools = [[name] * n for name in sizes for n in sizes[name]] + [
        ["Quantum", "Quantum", "Artificial Intelligence"]
    ]
    kit = bundled("eclips").kit
    page = kit.pages[kit.pages_with("The odds Total eClips")[0] - 1].replace(" ", "")
    for target in range(1, 18):
        assert str(target) + "".join(chance(pool, target) for pool in pools) in page, target


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rulebook_counts_the_dice_and_keeps_each_table_with_its_text(bundled, paper):
    rulebook = bundled("eclips", paper).rulebook
    for players in range(1, 5):
        counts = [count * players // 4 for count, _, _ in DICE.values()]
        assert " ".join(map(str, [*counts, sum(counts)])) in rulebook.text
    assert rulebook.pages_with("Unlock a T6 slot") == [*rulebook.pages_with("like this one"), len(rulebook)]
    assert "At a glance" in rulebook.pages[-1] and len(rulebook) == 8


def test_the_last_project_states_how_its_target_falls(bundled):
    kit = bundled("eclips").kit
    card = kit.pages[kit.pages_with("Eclipse the Sun")[-1] - 1].partition("Eclipse the Sun")[2]
    assert re.match(r" 11 FLOPS \+d6 .* ends the game.* lowers its target by 2", card)


@pytest.mark.parametrize(
    ("file", "old", "new", "check"),
    [
        ("game.yaml", "7, x2, x2, x2], average: 3", "7, blank, x2, x2], average: 3", "doubling faces"),
        ("game.yaml", "items: [Project board]", "items: [Project board, Spare]", "stated boards"),
        ("values.yaml", "slots: 6\n    locked: 4", "slots: 6\n    locked: 3", "start where the setup"),
        ("values.yaml", "slots: 4", "slots: 5", "wholly locked"),
        ("values.yaml", "128, 512]", "128]", "full score"),
        ("values.yaml", "stall_relief: 2", "stall_relief: 0", "hold up the game"),
        ("projects.yaml", "kind: pair_flops", "kind: core_flops", "every kind of reward"),
        ("projects.yaml", "kind: unlock", "kind: teleport", "kind that has words"),
        ("projects.yaml", "  keep: once\n", "", "kept if its bonus"),
        (
            "projects.yaml",
            "pair_flops, cores: [II, III]",
            "pair_flops, cores: [AI, Q]",
            "asks only for cores",
        ),
        ("projects.yaml", "buy, price: 6,", "buy, price: 16,", "pay for any offer"),
        ("projects.yaml", "{kind: buy, price: 6, times: 2}", "{kind: double, times: 1}", "on sale"),
        ("projects.yaml", "yes\n  flops: 11", "yes\n  flops: 15", "within reach"),
    ],
)
def test_a_broken_figure_fails_its_check(edit, file, old, new, check):
    found = pnp.check(edit(file, old, new)).diagnostics
    assert any(f.code == "check-failed" and check in f.message for f in found)


def test_check_counts_its_checks_and_lists_the_errata(cli):
    result = cli("check", "eclips", "--strict")
    assert result.exit_code == 0 and re.match(r"OK: \d\d checks ran", result.stdout)
    assert result.stderr.count("note[erratum]") >= 7 and "note[known-failure]: Each step" in result.stderr


def test_one_changed_number_reaches_everything_that_shows_it(bundled, edit):
    def changed(built):
        pairs = zip(built.manifest["components"], bundled("eclips").manifest["components"], strict=True)
        return {new["id"] for new, old in pairs if new != old}

    built = Built(
        pnp.build(edit("game.yaml", "5, 10], average: 4", "5, 16], average: 5"), strict=True).folder
    )
    assert changed(built) == {"cores", "screens", "references"} and "2, 2, 2, 3, 5, 16" in built.rulebook.text
    built = Built(pnp.build(edit("values.yaml", "flops: 17", "flops: 19"), strict=True).folder)
    assert changed(built) == {"player_boards", "references"} and "19 3" in built.rulebook.text


@pytest.mark.parametrize("name", DICE)
def test_every_mutation_that_disagrees_is_caught_at_its_line(edit, name):
    lines = (GAMES / "eclips/game.yaml").read_text("utf-8").splitlines()
    number, line = next((n, line) for n, line in enumerate(lines, 1) if f"name: {name}," in line)
    count, _, faces = DICE[name]
    faces, stated = faces.split(), re.search(r"average: ([\d.]+)", line)[1]
    worth = [int(face) if face.isdigit() else 0 for face in faces]
    step = Fraction(1, 10 ** len(stated.partition(".")[2]))
    mutations = [
        (f"count: {count}", f"count: {count + 1}", "check-failed"),
        (f"average: {stated}", f"average: {float(Fraction(stated) + step):g}", "die-average"),
    ]
    for index in range(6):
        rise = 1 + index % 4
        mutated = [*faces[:index], str(worth[index] + rise), *faces[index + 1 :]]
        disagrees = Fraction(sum(worth) + rise, 6) >= Fraction(stated) + step / 2
        mutations.append((", ".join(faces), ", ".join(mutated), "die-average" if disagrees else None))
    for old, new, code in mutations:
        found = pnp.check(edit("game.yaml", line, line.replace(old, new))).diagnostics
        at_the_die = [
            f.code for f in found if f.severity == "error" and (f.file, f.line) == ("game.yaml", number)
        ]
        assert at_the_die == [code] * bool(code), new


def test_the_virtual_table_is_set_as_the_rulebook_says(cli, tmp_path):
    assert cli("export", "tts", "eclips", "--out", tmp_path).exit_code == 0
    objects = json.loads((tmp_path / "tts/eclips.json").read_text("utf-8"))["ObjectStates"]
    boards = [thing for thing in objects if thing.get("AttachedSnapPoints")]

    def place(thing):
        return thing["Transform"]["posX"], thing["Transform"]["posZ"]

    def lying_on(board, height):
        """A tile is twice its scale across its shorter side, and every board is 190 mm wide."""
        (x, z), half = place(board), board["Transform"]["scaleX"]
        return [
            thing
            for thing in objects
            if thing["Transform"]["posY"] > board["Transform"]["posY"]
            and abs(place(thing)[0] - x) < half
            and abs(place(thing)[1] - z) < half * height / 190
        ]

    middle, *companies = sorted(boards, key=lambda board: board["Nickname"] != "Project board")
    assert len(companies) == 4
    for board in companies:
        pieces = lying_on(board, 254)
        assert Counter(piece["Nickname"] for piece in pieces) == {"Lock": 12, "Millennium I": 4}
        assert len(set(map(place, pieces))) == 16
    for name, (count, _, _) in DICE.items():
        corners = Counter(tuple(n > 0 for n in place(die)) for die in objects if die["Nickname"] == name)
        assert list(corners.values()) == [count // 4] * 4
    assert [thing["Nickname"] for thing in objects if thing["Name"].startswith("Die_")] == ["d6"]
    assert not any(thing["Nickname"] == "Blank die" for thing in objects)

    pieces = lying_on(middle, 262)
    for track in ("rate", "magnitude"):
        starts = Counter(place(piece) for piece in pieces if piece["Nickname"].endswith(track))
        assert list(starts.values()) == [4]
    shown = [piece for piece in pieces if piece["Name"] == "Card"]
    assert len(set(map(place, shown))) == 4 and all(card["Transform"]["rotZ"] == 0 for card in shown)
    (deck,) = (thing for thing in objects if thing["Name"] == "Deck")
    assert deck["Transform"]["rotZ"] == 180
    assert [card["Description"].partition(" ·")[0] for card in shown + deck["ContainedObjects"]] == [
        label for n in range(1, 5) for label in [f"Stage {n}"] * 7 + [f"End of Stage {n}"]
    ]
