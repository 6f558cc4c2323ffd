"""Saves are read back as the game would read them: by CardID, texture cell and position."""

import hashlib
import json
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from readback import difference, opened
from tts_saves import asset, everything, local, named, own_pictures

from pnp.model.bundled import GAMES

# From the format's description: the centre of each face in a die's texture, and the die's rotation for it.
CELLS = [(0.157, 0.836), (0.157, 0.497), (0.498, 0.836), (0.498, 0.497), (0.836, 0.497), (0.836, 0.836)]
ROTATIONS = [(-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0)]


@pytest.fixture
def export(cli):
    def run(game, *flags):
        result = cli("export", "tts", game, "--out", "out", *flags)
        assert result.exit_code == 0, result.stderr
        run.said = result.output
        return json.loads(Path(f"out/tts/{Path(game).name}.json").read_text())

    return run


def cell_of(card, side, sheets):
    sheet = card["CustomDeck"][str(card["CardID"] // 100)]
    if sheet[side] not in sheets:
        sheets[sheet[side]] = asset(sheet[side])
    image = sheets[sheet[side]]
    assert max(image.size) <= 4096 and 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def deck(count, size="poker", unique=False):
    """Each card has a colour of its own, and a mark in one corner."""
    side = "[{rect: '#00{{ shade[item.name // 9] }}{{ shade[item.name %% 9] }}', let: {shade: %s}}, {rect: white, x: 0, y: 0, width: 40%%, height: 40%%}]"
    shades = [f"{level * 31:02x}" for level in range(9)]
    front, back = side % shades, side % shades[::-1]
    items = f"[{{name: '{{{{ n }}}}', pnp: {{for: 'n in range({count})'}}}}]"
    return f"components:\n  cards: {{kind: card, size: {size}, layout: {front}, back: {back if unique else 'yes'}, items: {items}}}"


@pytest.mark.parametrize(
    ("count", "size", "unique"),
    [(1, "poker", False), (2, "poker landscape", True), (70, "poker landscape", False), (71, "poker", True)],
)
def test_each_card_is_cut_back_out_of_its_sheet(cli, game, export, count, size, unique):
    folder = game(deck(count, size, unique))
    save, own, sheets = export(folder), own_pictures(cli, folder, 50), {}
    cards = named(save, "Card")
    assert sorted(int(card["Nickname"]) for card in cards) == list(range(count))
    assert [d["DeckIDs"] for d in named(save, "Deck")] == [[card["CardID"] for card in cards]] * (count > 1)
    for card in cards:
        assert card["SidewaysCard"] == ("landscape" in size)
        for side, path in zip(("FaceURL", "BackURL"), own[card["Nickname"]], strict=True):
            cell = cell_of(card, side, sheets)
            assert cell.width >= 500 and cell.height / cell.width == pytest.approx(3.5 / 2.5, abs=0.01)
            assert (
                difference(opened(path), cell.rotate(90, expand=True) if card["SidewaysCard"] else cell) < 4
            )


def test_each_face_is_cut_back_out_of_its_die(cli, game, export):
    folder = game(
        "components:\n  dice: {kind: die, items: [{name: Red, count: 2, faces: [blank, 1, 2, 4, 7, x2]}]}"
    )
    dice, own = named(export(folder), "Custom_Dice"), own_pictures(cli, folder, 300)["Red"]
    assert len(dice) == 2 and dice[0]["CustomImage"]["CustomDice"] == {"Type": 1}
    values = {tuple(entry["Rotation"].values()): entry["Value"] for entry in dice[0]["RotationValues"]}
    assert [values[rotation] for rotation in ROTATIONS] == [0, 1, 2, 4, 7, "x2"]
    texture = asset(dice[0]["CustomImage"]["ImageURL"])
    for n, (x, y) in enumerate(CELLS):
        cut = texture.crop([round(edge * texture.width) for edge in (x - 0.12, y - 0.12, x + 0.12, y + 0.12)])
        differences = [difference(opened(path), cut.rotate(180 * (n in (0, 5)))) for path in own]
        assert differences[n] == min(differences) < 3


@pytest.mark.parametrize(
    ("faces", "kind", "said"),
    [
        ("[1, 2, 3]", "Custom_Dice", "same chances"),
        ("[a, b, c, d, e]", "Custom_Dice", "a d10 with the same chances"),
        ("[a, b, c, d, e, f, g]", "Die_8", "with a key"),
        ("'{{ range(30) }}'", "Deck", "a deck of its faces"),
    ],
)
def test_other_dice_become_something_that_rolls_right(game, export, faces, kind, said):
    (die,) = named(
        export(game(f"components:\n  d: {{kind: die, items: [{{name: Odd, faces: {faces}}}]}}")), kind
    )
    assert said in export.said
    if kind == "Die_8":
        *key, last = die["Description"].splitlines()
        assert [line[-1] for line in key] == list("abcdefg") and "again" in last
    if kind == "Custom_Dice":
        shown = Counter(str(entry["Value"]) for entry in die["RotationValues"])
        assert shown == dict.fromkeys(faces[1:-1].split(", "), 2)


def footprint(thing):
    """Left, near, right and far, from the sizes that the format's description gives."""
    at = thing["Transform"]
    if thing["Name"] == "Custom_Tile":
        with Image.open(local(thing["CustomImage"]["ImageURL"])) as image:
            size = [2 * side / min(image.size) for side in image.size]
    elif thing["Name"] in ("Card", "Deck"):
        sheet = next(iter(thing["CustomDeck"].values()))
        with Image.open(local(sheet["FaceURL"])) as image:
            size = 3.06 * image.width / sheet["NumWidth"] / (image.height / sheet["NumHeight"]), 3.06
    else:
        size = 0.7, 0.7
    width, depth = (side * at["scaleX"] / 2 for side in (size[::-1] if at["rotY"] % 180 else size))
    return at["posX"] - width, at["posZ"] - depth, at["posX"] + width, at["posZ"] + depth


@pytest.mark.parametrize("name", sorted(path.name for path in GAMES.iterdir()))
def test_a_bundled_game_is_whole_and_tidy(export, bundled, name):
    save = export(name)
    boxed = json.loads(Path(f"out/tts/{name}-object.json").read_text())
    wanted, manifest = Counter(), bundled(name).manifest
    for item in (item for component in manifest["components"] for item in component["items"]):
        wanted[item["name"]] += 0 if f": {item['name']} is not needed on" in export.said else item["count"]
    for document in (save, boxed):
        pieces = [
            t for t in everything(document["ObjectStates"]) if not t.get("ContainedObjects") and t["Nickname"]
        ]
        assert Counter(t["Nickname"] for t in pieces if t["Name"] != "Custom_PDF") == +wanted
        guids = [thing["GUID"] for thing in everything(document["ObjectStates"])]
        assert len(set(guids)) == len(guids)
    assert len(named(save, "Custom_PDF")) == 1 and save["TabStates"] and named(save, "HandTrigger")

    surface, *things = (thing for thing in save["ObjectStates"] if thing["Name"] != "HandTrigger")
    edge, boxes = footprint(surface), [(footprint(thing), thing) for thing in things]
    assert all(edge[0] < b[0] and edge[1] < b[1] and b[2] < edge[2] and b[3] < edge[3] for b, _ in boxes)
    for (a, first), (b, second) in combinations(boxes, 2):
        if min(a[2], b[2]) - max(a[0], b[0]) > 0.01 and min(a[3], b[3]) - max(a[1], b[1]) > 0.01:
            assert abs(first["Transform"]["posY"] - second["Transform"]["posY"]) > 0.1, (
                first["Nickname"],
                second["Nickname"],
            )


SET = """
players: 2
components:
  square:
    kind: board
    size: 200mm x 100mm
    items: [Square]
    layout: [{rect: none, x: 0, width: 80, slot: stock}, {rect: none, right: 0, width: 80, slot: stall}]
  goods:
    kind: card
    table: {slot: stock, deal: {stall: 1, hand: 2}, order: "{{ item.season }}"}
    items: [{name: Late, count: 5, season: 2}, {name: Early, count: 7, season: 1}]
  coins: {kind: token, back: yes, items: [{name: Coin, count: 30}]}
  screens: {kind: board, table: {piece: none}, items: [Screen]}
  rest:
    kind: supply
    items: [{name: Blue pawn, pnp: {table: {seat: 1}}}, {name: d12, count: 3}]
"""


def test_the_table_is_set_as_the_game_says(game, export):
    save = export(game(SET))
    (board,) = (tile for tile in named(save, "Custom_Tile") if tile["Nickname"] in ("Square", "Screen"))
    (pile,), hands, at = named(save, "Deck"), named(save, "HandTrigger"), board["Transform"]
    assert board["Locked"] and [p["Position"]["x"] for p in board["AttachedSnapPoints"]] == [1.2, -1.2]
    assert pile["Transform"]["posX"] == pytest.approx(at["posX"] - 1.2 * at["scaleX"], abs=0.01)
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Early"] * 2 + ["Late"] * 5
    assert pile["Transform"]["rotZ"] == 180 and [hand["FogColor"] for hand in hands] == ["Blue", "White"]
    for hand in hands:
        assert sum(c["Transform"]["posZ"] == hand["Transform"]["posZ"] for c in named(save, "Card")) == 2
    (bag,) = named(save, "Bag")
    assert (
        len(bag["ContainedObjects"]) == 30 and bag["ContainedObjects"][0]["CustomImage"]["ImageSecondaryURL"]
    )
    assert len(named(save, "Die_12")) == 3 and len(named(save, "PlayerPawn")) == 1


def test_each_shuffle_is_its_own_and_repeats(game, export):
    orders = [named(export(game(deck(8)), "--shuffle", n), "Deck")[0]["DeckIDs"] for n in (1, 2, 1)]
    assert orders[0] == orders[2] != orders[1]


def test_images_are_named_by_their_content(game, export):
    text = "components:\n  a: {kind: card, items: [One]}\n  b: {kind: card, items: [Two]}"
    names = []
    for version in (text, text.replace("Two", "Too")):
        export(game(version))
        names.append({path.name for path in Path("out/tts/assets").iterdir()})
    (new,) = names[1] - names[0]
    assert len(names[0] - names[1]) == 1
    assert hashlib.sha256(Path("out/tts/assets", new).read_bytes()).hexdigest()[:12] in new


def test_text_never_becomes_markup_or_script(game, export):
    rows = 'name,text\n[b]Ace[/b],"<color=red>{en}[ff0000] ]] print(1) --"\n'
    save = export(
        game("components: {c: {kind: card, items: c.csv}}", {"c.csv": rows, "rules.md": "[i]Win[/i]"})
    )
    (card,) = named(save, "Card")
    assert "Ace" in card["Nickname"] and "print(1)" in card["Description"]
    assert not set("[]{}<>") & set(card["Nickname"] + card["Description"] + save["TabStates"]["0"]["body"])
    assert not any(
        thing["LuaScript"] or thing["XmlUI"] for thing in (save, *everything(save["ObjectStates"]))
    )


def test_base_url(game, export):
    save = export(game(deck(1)), "--base-url", "https://example.invalid/my/")
    face = next(iter(named(save, "Card")[0]["CustomDeck"].values()))["FaceURL"]
    assert (
        face.startswith("https://")
        and Path("out/tts", face.removeprefix("https://example.invalid/my/")).is_file()
    )


def test_install_replaces_only_its_own_save(cli, game, export, tmp_path):
    folder, home = game(deck(1)), tmp_path / "Tabletop Simulator"
    export(folder, "--install", "--tts-dir", home)
    export(game(deck(2)), "--install", "--tts-dir", home)
    assert "Upload All" in export.said and (home / "Saves/Saved Objects/demo.png").is_file()
    save = json.loads((home / "Saves/demo.json").read_text())
    assert local(next(iter(named(save, "Deck")[0]["CustomDeck"].values()))["FaceURL"]).is_relative_to(home)
    (home / "Saves/demo.json").write_text("mid-game")
    assert cli("export", "tts", folder, "--install", "--tts-dir", home).exit_code == 3
    assert (home / "Saves/demo.json").read_text() == "mid-game"


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is Linux's")
def test_install_finds_the_games_folder(cli, game, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert cli("export", "tts", game(deck(1)), "--install").exit_code == 2
    (home := tmp_path / ".local/share/Tabletop Simulator").mkdir(parents=True)
    assert cli("export", "tts", game(deck(1)), "--install").exit_code == 0
    assert (home / "Saves/demo.json").is_file()
