"""Standees, dials, screens and dividers, cut out of real kits and put together."""

import json
from math import atan2, degrees, dist

import pytest
from paper_model import BLUE, RED, Model, bounds, contours, holds, labels, middle
from PIL import Image

EVERYTHING = """
components:
  hero: {kind: standee, items: [{name: Ranger, back_text: Hurt}]}
  life: {kind: dial, items: [{name: Life, faces: [10, 11, 12]}]}
  wall: {kind: screen, items: [{name: North, back_text: Bid}]}
  sort: {kind: divider, back: yes, items: [Spells, Traps]}
"""


def one(kind, keys, *items):
    return f"components:\n  it: {{kind: {kind}, {keys} items: [{', '.join(items)}]}}"


def cut_file(built):
    return min(built.folder.glob("cut/*.svg")).read_text("utf-8")


def label(built, page, text):
    return [found for found in labels(built.kit, page) if found.text.strip() == text]


def test_a_standee_stands_on_its_sole_with_both_sides_upright(build):
    built = build(one("standee", "size: 30x44, base: 24,", "{name: Ranger, back_text: Hurt}"), cut_files=True)
    model = Model(cut_file(built))
    model.parts.sort(key=lambda part: middle(part)[1])
    creases = sorted(next(iter(fold))[1] for fold in model.folds)
    bends = dict(zip(creases, (-90, 180, -90, 180), strict=True))
    moves = model.folded(lambda hinge: bends[hinge[0][1]])
    far_foot, back, front, near_foot, sole = (
        [move(corner) for corner in part] for move, part in zip(moves, model.parts, strict=True)
    )
    assert all(abs(z) < 0.01 for _, _, z in far_foot + near_foot + sole)
    assert bounds([p[:2] for p in sole]) == pytest.approx(
        bounds([p[:2] for p in far_foot + near_foot]), abs=0.01
    )
    assert dist(middle(front), middle(back)) < 0.01 and middle(front)[2] == pytest.approx(22, abs=0.01)
    assert middle(front)[:2] == pytest.approx(middle(sole)[:2], abs=0.01)
    names = label(built, 2, "Ranger")
    for side in (1, 2):
        (name,) = [found for found in names if holds(model.parts[side], found.at)]
        above = name.at[0], name.at[1] + (1 if round(name.angle) == 180 else -1)
        assert moves[side](above)[2] - moves[side](name.at)[2] == pytest.approx(1, abs=0.01)
    assert holds(model.parts[1], label(built, 2, "Hurt")[0].at)
    assert "standee" in built.kit.pages[0] and "tabs marked" not in built.kit.pages[0]


def test_a_standee_with_no_base_folds_once(build):
    svg = cut_file(build(one("standee", "base: none,", "Ranger"), cut_files=True))
    left, top, right, bottom = bounds(contours(svg, RED)[0])
    assert len(contours(svg, BLUE)) == 1 and sorted([right - left, bottom - top]) == pytest.approx([25, 80])


@pytest.mark.parametrize(("steps", "low_ink"), [(2, False), (7, True), (21, False)])
def test_a_dials_window_shows_one_upright_value_at_each_step(build, steps, low_ink):
    dial = one("dial", "pivot: 4,", f"{{name: Life, faces: {list(range(10, 10 + steps))}}}")
    built = build(dial, cut_files=True, low_ink=low_ink)
    svg = cut_file(built)
    wheel_hole, cover_hole, window, wheel, cover = map(bounds, contours(svg, RED))
    hub, pin = (middle([box[:2], box[2:]]) for box in (wheel_hole, cover_hole))
    assert not contours(svg, BLUE) and wheel_hole[2] - wheel_hole[0] == pytest.approx(4)
    assert [*hub, *pin] == pytest.approx([n for box in (wheel, cover) for n in middle([box[:2], box[2:]])])
    assert wheel[2] - wheel[0] == pytest.approx(60) and cover[2] - cover[0] < 56
    rise = pin[1] - (window[1] + window[3]) / 2
    half_open = degrees(atan2((window[2] - window[0]) / 2, pin[1] - window[3]))
    assert half_open <= 180 / steps + 0.01
    for step in range(steps):
        (value,) = label(built, 2, str(10 + step))
        bearing = degrees(atan2(value.at[0] - hub[0], hub[1] - value.at[1]))
        assert all(
            abs((turn - 360 * step / steps + 180) % 360 - 180) < 1.5 for turn in (bearing, value.angle)
        )
        assert dist(value.at, hub) == pytest.approx(rise, abs=0.8)
    image = built.kit.image(2, 508).convert("L")
    rim, opening = ((round(x * 20), round(y * 20)) for x, y in ((hub[0], wheel[1]), (pin[0], pin[1] - rise)))
    assert image.getpixel(rim) < 60 and image.getpixel(opening) == 255
    assert "dial" in built.kit.pages[0]


def test_a_screen_stands_by_itself_and_has_an_inside(build):
    built = build(one("screen", "size: 100x60, wings: 40,", "{name: North, back_text: Bid}"), cut_files=True)
    model = Model(cut_file(built))
    model.parts.sort(
        key=lambda part: not holds(part, label(built, built.kit.pages_with("North")[0], "North")[0].at)
    )
    moves = model.folded(lambda hinge: 60)
    corners = [move(corner) for move, part in zip(moves, model.parts, strict=True) for corner in part]
    floor = max(y for _, y, _ in corners)
    feet = [(x, z) for x, y, z in corners if y > floor - 0.01]
    left, far, right, near = bounds(feet)
    assert len(feet) == 6 and (right - left, near - far) == pytest.approx((140, 34.64), abs=0.01)
    assert built.kit.pages_with("Bid") == [built.kit.pages_with("North")[-1]]
    assert "screen" in built.kit.pages[0]


def test_dividers_fit_their_deck_with_tabs_in_turn_and_labels_back_to_back(build):
    names = ["Ant", "Bee", "Cat", "Dog"]
    text = one("divider", "holds: deck, sleeved: yes, back: yes, tab_height: 10,", *names)
    built = build(text + "\n  deck: {kind: card, size: 57x87, items: [Ace]}", cut_files=True, only="it")
    outlines, front = contours(cut_file(built), RED), built.kit.pages_with("Ant")[0]
    for name, share in zip(names, (1 / 6, 1 / 2, 5 / 6, 1 / 6), strict=True):
        tab, behind = (
            min(label(built, page, name), key=lambda found: found.at[1]) for page in (front, front + 1)
        )
        (outline,) = [
            o for o in outlines if (b := bounds(o))[0] < tab.at[0] < b[2] and b[1] < tab.at[1] < b[3]
        ]
        left, top, right, bottom = bounds(outline)
        assert (right - left, bottom - top) == pytest.approx((90, 70), abs=0.01)
        ridge = middle([corner for corner in outline[:-1] if corner[1] < top + 0.01])
        assert ridge[0] == pytest.approx(left + 90 * share, abs=0.01) and dist(ridge, tab.at) < 7
        assert behind.at == pytest.approx((built.kit.size()[0] - tab.at[0], tab.at[1]), abs=0.4)


def test_a_new_divider_moves_the_tabs_of_cached_ones(build):
    before = build(one("divider", "", "Ant", "Cat")).items("it")[1]["hash"]
    assert build(one("divider", "", "Ant", "Bee", "Cat")).items("it")[2]["hash"] != before


def test_a_piece_element_shows_them_put_together_even_from_the_cache(build):
    shown = [("hero", "back"), ("life", 2), ("wall", "back")]
    pieces = ", ".join(f"{{piece: '{{{{ {id}[0] }}}}', show: {side}}}" for id, side in shown)
    build(EVERYTHING)
    built = build(
        EVERYTHING + f"  aid: {{kind: sheet, items: [Aid], layout: [{{column: [{pieces}]}}]}}", only="aid"
    )
    upright = {found.text.strip() for found in labels(built.kit, 2) if round(found.angle) % 360 == 0}
    assert {"Hurt", "11", "Bid"} <= upright and not {"10", "12"} & upright


def test_images_and_the_virtual_table(cli, game, tmp_path):
    for target in ("images", "tts"):
        assert cli("export", target, game(EVERYTHING), "--out", "out", "--strict").exit_code == 0
    with Image.open(tmp_path / "out/images/hero-ranger.front.png") as strip:
        assert strip.height / strip.width == pytest.approx(120 / 25, rel=0.01)
    save = json.loads((tmp_path / "out/tts/demo.json").read_text("utf-8"))
    made = {thing["Nickname"]: thing for thing in save["ObjectStates"]}
    assert all(made[name]["CustomImage"]["ImageSecondaryURL"] for name in ("Ranger", "North"))
    assert (
        made["Spells"]["States"]["2"]["CustomImage"]["ImageURL"] != made["Spells"]["CustomImage"]["ImageURL"]
    )
    turns = [made["Life"], *made["Life"]["States"].values()]
    assert [turn["Description"] for turn in turns] == ["10", "11", "12"]
    assert len({turn["CustomImage"]["ImageURL"] for turn in turns}) == 3


@pytest.mark.parametrize(
    ("kind", "keys", "item", "words"),
    [
        ("dial", "", "Life", "a dial needs 'faces'"),
        ("dial", "", "{name: Life, faces: '{{ range(50) }}'}", "too small to show its 50 faces"),
        ("dial", "size: 60x40,", "{name: Life, faces: [1, 2]}", "one length"),
        ("dial", "pivot: 40,", "{name: Life, faces: [1, 2]}", "pivot cannot be"),
        ("standee", "base: 2,", "Ranger", "base cannot be"),
        ("standee", "shape: round,", "Ranger", "a standee has no shape"),
        ("screen", "wings: -5,", "North", "wings cannot be"),
        ("divider", "tabs: 0,", "Ant", "tabs cannot be"),
        ("divider", "tabs: 2.5,", "Ant", "tabs cannot be"),
        ("divider", "holds: nothing,", "Ant", "no deck"),
        ("card", "wings: 20,", "Ace", "a card has no wings"),
    ],
)
def test_a_wrong_key_is_one_error_with_its_line(faults, kind, keys, item, words):
    (found,) = faults(one(kind, keys, item))
    assert words in found.message and found.line == 4 and found.hint
