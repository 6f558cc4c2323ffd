"""Dice of every shape, things that stand, and what real saves do."""

import json
from itertools import combinations
from math import cos, dist, radians, sin
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from readback import difference, opened
from tts_saves import asset, named, own_pictures

from pnp.export.tts.save import local_address

# Read off the makers' templates: a face's width, and each row's y, turn, and numbers with their x.
TEMPLATES = {
    8: (0.31, [
        (0.436, 180, {3: 0.378, 5: 0.757}), (0.487, 0, {7: 0.184, 2: 0.569}),
        (0.813, 180, {6: 0.394, 4: 0.814}), (0.836, 0, {1: 0.184, 8: 0.606}),
    ]),
    10: (0.234, [
        (0.271, 180, {6: 0.287, 2: 0.578}), (0.375, 0, {1: 0.141, 3: 0.429}),
        (0.695, 180, {8: 0.285, 10: 0.572, 4: 0.86}), (0.803, 0, {7: 0.144, 5: 0.431, 9: 0.725}),
    ]),
    12: (0.237, [
        (0.23, 180, {6: 0.139, 5: 0.425, 7: 0.709}), (0.416, 0, {2: 0.279, 11: 0.569, 12: 0.859}),
        (0.684, 180, {9: 0.139, 10: 0.424, 8: 0.709}), (0.867, 0, {3: 0.275, 4: 0.567, 1: 0.857}),
    ]),
    20: (0.198, [
        (0.102, 180, {7: 0.138, 9: 0.387, 8: 0.632, 2: 0.878}), (0.164, 0, {19: 0.264, 14: 0.509, 13: 0.757}),
        (0.38, 180, {6: 0.26, 3: 0.513, 5: 0.763}), (0.448, 0, {16: 0.13, 17: 0.385, 18: 0.639}),
        (0.67, 180, {4: 0.256, 1: 0.512, 10: 0.766}), (0.736, 0, {15: 0.13, 20: 0.385, 12: 0.635, 11: 0.88}),
    ]),
}  # fmt: skip
TALLNESS = {8: 0.913, 10: 1.338, 12: 0.958, 20: 0.874}


@pytest.fixture
def export(cli):
    def run(folder):
        result = cli("export", "tts", folder, "--out", "out", "--strict")
        assert result.exit_code == 0, result.stderr
        return json.loads(Path("out/tts/demo.json").read_text())

    return run


def die(sides):
    """Each face has a colour of its own, and a mark that shows which way up it is."""
    colors = [f"#{n % 3 * 110:02x}{n // 3 % 3 * 110:02x}{n // 9 * 110:02x}" for n in range(sides)]
    layout = f"[{{rect: '{{{{ colors[face.value - 1] }}}}', let: {{colors: {colors}}}}}, {{rect: white, x: 25%, y: 25%, width: 25%, height: 25%}}]"
    return f"components:\n  d: {{kind: die, layout: {layout}, items: [{{name: D, faces: {list(range(1, sides + 1))}}}]}}"


def part(image, left, top, right, bottom):
    return image.crop(
        [
            round(v)
            for v in (left * image.width, top * image.height, right * image.width, bottom * image.height)
        ]
    )


def up(rotation):
    """The die's own direction that a rotation turns upwards. The game turns about z, then x, then y."""
    x, z = radians(rotation["x"]), radians(rotation["z"])
    return cos(x) * sin(z), cos(x) * cos(z), -sin(x)


@pytest.mark.parametrize(("sides", "kind"), [(8, 2), (10, 3), (12, 4), (20, 5)])
def test_each_face_is_cut_back_out_of_its_die(cli, game, export, sides, kind):
    folder = game(die(sides))
    (made,), own = named(export(folder), "Custom_Dice"), own_pictures(cli, folder, 300)["D"]
    assert made["CustomImage"]["CustomDice"] == {"Type": kind}
    texture, (width, rows) = asset(made["CustomImage"]["ImageURL"]), TEMPLATES[sides]
    height, middle = width * TALLNESS[sides], (0.33, 0.45, 0.67, 0.85)
    stickers = [part(opened(path), *middle) for path in own]
    cells = {number: (x, y, turn) for y, turn, row in rows for number, x in row.items()}
    for number, sticker in enumerate(stickers, 1):
        x, y, turn = cells[number]
        cut = part(texture, x - width / 2, y - height / 2, x + width / 2, y + height / 2).rotate(turn)
        differences = [difference(other, part(cut, *middle)) for other in stickers]
        assert difference(sticker, part(cut, *middle)) == min(differences) < 12, number

    assert [entry["Value"] for entry in made["RotationValues"]] == list(range(1, sides + 1))
    ups = [up(entry["Rotation"]) for entry in made["RotationValues"]]
    assert all(dist(a, b) > 0.65 for a, b in combinations(ups, 2))
    assert all(any(dist(a, b) > 1.99 for b in ups) for a in ups)  # Each face has one opposite it.


def test_a_d4_shows_its_result_upright_on_all_three_sides(cli, game, export):
    folder = game(die(4))
    (made,), own = named(export(folder), "Custom_Dice"), own_pictures(cli, folder, 300)["D"]
    assert made["CustomImage"]["CustomDice"] == {"Type": 0}
    texture, top = asset(made["CustomImage"]["ImageURL"]), (0.39, 0.3, 0.61, 0.55)
    stickers = [part(opened(path), *top) for path in own]
    # From the template: each triangle's centre, and how far each of its numbers is turned, clockwise.
    triangles = {
        (0.247, 0.376): {2: 0, 3: 120, 1: 240},
        (0.754, 0.241): {3: 180, 4: 300, 1: 60},
        (0.247, 0.844): {2: 0, 4: 120, 3: 240},
        (0.755, 0.846): {2: 0, 1: 120, 4: 240},
    }
    for (x, y), turns in triangles.items():
        around = part(texture, x - 0.3, y - 0.3 * 1.045, x + 0.3, y + 0.3 * 1.045).resize((600, 600))
        for number, turn in turns.items():
            cut = part(around.rotate(turn).crop((80, 46, 520, 427)), *top)
            differences = [difference(sticker, cut) for sticker in stickers]
            assert differences[number - 1] == min(differences) < 12
    ups = [up(entry["Rotation"]) for entry in made["RotationValues"]]
    assert [dist(a, b) for a, b in combinations(ups, 2)] == pytest.approx([1.633] * 6, abs=0.03)


SIDES = "layout: [{rect: '#ff0000'}], back: [{rect: '#0000ff'}]"


def colors(thing, *keys):
    images = (
        asset(thing["CustomImage"][key]).convert("RGB") for key in keys or ("ImageURL", "ImageSecondaryURL")
    )
    return [image.getpixel((image.width // 2, image.height // 2)) for image in images]


def test_a_standee_is_a_figurine_with_both_its_sides(game, export):
    items = "[{name: Small, pnp: {size: 20mm x 30mm}}, {name: Large, pnp: {size: 40mm x 60mm}}]"
    save = export(game(f"components:\n  s: {{kind: standee, {SIDES}, items: {items}}}"))
    small, large = sorted(named(save, "Figurine_Custom"), key=lambda thing: thing["Nickname"], reverse=True)
    image = asset(small["CustomImage"]["ImageURL"])
    assert colors(small) == [(255, 0, 0), (0, 0, 255)] and image.height / image.width == pytest.approx(
        1.5, abs=0.01
    )
    for axis in "XYZ":
        assert large["Transform"][f"scale{axis}"] == pytest.approx(
            2 * small["Transform"]["scaleX"], abs=0.001
        )


def test_a_screen_stands_between_its_players_things_and_the_middle(game, export):
    screens = f"s: {{kind: screen, size: 120mm x 88.9mm, {SIDES}, items: [One, Two]}}"
    coins = "c: {kind: token, items: [{name: Coin, count: 2}]}"
    tiles = named(export(game(f"players: 2\ncomponents:\n  {screens}\n  {coins}")), "Custom_Tile")
    for name, side, turn in (("One", -1, 0), ("Two", 1, 180)):
        (screen,) = (tile for tile in tiles if tile["Nickname"] == name)
        at = screen["Transform"]
        assert screen["Locked"] and (at["rotX"], at["rotY"], at["rotZ"]) == (90, turn, 0)
        assert at["posY"] - at["scaleZ"] == pytest.approx(0.96, abs=0.001) and at["scaleZ"] == 1.53
        assert colors(screen) == [(255, 0, 0), (0, 0, 255)]
        assert (
            0
            < side * at["posZ"]
            < max(side * t["Transform"]["posZ"] for t in tiles if t["Nickname"] == "Coin")
        )


@pytest.mark.parametrize(("face", "other", "shown"), [("up", "2", 0), ("down", "1", 1)])
def test_a_shaped_tokens_back_is_its_other_state(game, export, face, other, shown):
    text = f"components:\n  t: {{kind: token, shape: triangle, {SIDES}, table: {{face: {face}}}, items: [A]}}"
    (token,) = named(export(game(text)), "Custom_Token")
    states, wanted = [token, token["States"][other]], [[(255, 0, 0)], [(0, 0, 255)]]
    assert [colors(state, "ImageURL") for state in states] == [wanted[shown], wanted[1 - shown]]
    assert all(s["Transform"]["rotZ"] == 0 and set(s["ColorDiffuse"].values()) == {1} for s in states)


@pytest.mark.parametrize(("face", "order"), [("down", "ABC"), ("up", "CBA")])
def test_the_first_card_is_on_top_either_way_up(game, export, face, order):
    text = f"components:\n  c: {{kind: card, table: {{order: listed, face: {face}}}, items: [A, B, C]}}"
    assert "".join(card["Nickname"] for card in named(export(game(text)), "Card")) == order


def test_a_face_down_board_hands_and_the_notebook_are_as_in_real_saves(game, export):
    items = "[Up, {name: Down, pnp: {table: {face: down}}}]"
    text = f"players: 3\ncomponents:\n  b: {{kind: board, size: 50mm x 50mm, {SIDES}, items: {items}}}"
    save = export(game(text, {"rules.md": "Win."}))
    heights = {tile["Nickname"]: tile["Transform"]["posY"] for tile in named(save, "Custom_Tile")}
    assert (heights["Up"], heights["Down"]) == (0.96, 1.06)
    hands = {hand["FogColor"]: hand["ColorDiffuse"] for hand in named(save, "HandTrigger")}
    assert hands["Red"] == {"r": 0.856, "g": 0.1, "b": 0.094, "a": 0}
    assert save["TabStates"]["0"]["visibleColor"] == {"r": 0.5, "g": 0.5, "b": 0.5}


def test_local_addresses():
    assert local_address(PureWindowsPath(r"C:\My Games\a.png")) == r"file:///C:\My Games\a.png"
    assert local_address(PurePosixPath("/games/No #1/a.png")) == "file:///games/No %231/a.png"
