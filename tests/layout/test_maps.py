"""Maps as they print, measured against the geometry of hexagons, squares and circles."""

import json
from math import sqrt
from pathlib import Path

import pytest
from readback import opened

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
BOARD = "components:\n  map: {kind: board, size: 100mm x 80mm, items: [Map], layout: [%s]}\n"
TOWNS = "network: [{name: Oakby, x: 20, y: 40}, {name: Ness, x: 80, y: 40}], place_size: 10"


@pytest.fixture
def picture(game, cli):
    """Gives the colour at a point of the board, in millimetres."""

    def draw(element):
        result = cli(
            "export", "images", game(BOARD % element), "--dpi", 254, "--strict", "--no-sheets", "--out", "out"
        )
        assert result.exit_code == 0, result.output
        image = opened("out/images/map-map.front.png").convert("RGB")
        return lambda x, y: image.getpixel((int(x * 10), int(y * 10)))

    return draw


@pytest.mark.parametrize(
    ("element", "right", "below"),
    [
        ("hexes: 3 x 3", (20, 0), (10, 10 * sqrt(3))),
        ("hexes: 3 x 3, shifted: odd", (20, 0), (-10, 10 * sqrt(3))),
        ("hexes: 3 x 3, shape: flat", (10 * sqrt(3), 10), (0, 20)),
        ("squares: 3 x 3", (20, 0), (0, 20)),
    ],
)
def test_cells_lie_a_cell_apart(build, element, right, below):
    kit = build(BOARD % f"{{{element}, cell_size: 20, labels: 0304}}").kit
    (first,), *others = (kit.find(label, len(kit)) for label in ("0101", "0201", "0102"))
    for (found,), step in zip(others, (right, below), strict=True):
        assert (found.x - first.x, found.y - first.y) == pytest.approx(step, abs=0.2)


def test_a_cells_layout_is_clipped_to_it(picture):
    at = picture("{hexes: [{q: 0, r: 0}], cell_size: 40, cell: [{rect: '#f00'}]}")
    assert [at(50, 18), at(31, 40), at(32, 19), at(29, 40)] == [RED, RED, WHITE, WHITE]


def test_rivers_follow_edges_and_roads_join_centres_over_the_ground(picture):
    lines = "rivers: [A1/B1 A3/e], river_color: '#00f', roads: [A2 C2], road_color: '#f00'"
    at = picture(f"{{squares: 3 x 3, cell_size: 20, {lines}, cell: [{{rect: white}}]}}")
    assert [at(40, y) for y in (12, 30, 45, 68)] == [BLUE] * 4
    assert [at(x, 40) for x in (31, 40, 69, 75)] == [RED, RED, RED, WHITE]


def test_a_route_ends_at_each_outline_and_lanes_lie_side_by_side(picture):
    at = picture(
        f"{{{TOWNS}, place: [{{ellipse: none}}], routes: [{{from: Oakby, to: Ness, color: '#f00'}}]}}"
    )
    assert [at(x, 40) for x in (24.7, 25.2, 74.7, 75.2)] == [WHITE, RED, RED, WHITE]
    at = picture(
        f"{{{TOWNS}, routes: [{{from: Oakby, to: Ness, color: '#f00', bend: 20%}}, {{from: Ness, to: Oakby, color: '#00f', bend: -20%}}]}}"
    )
    assert [at(50, 27.1), at(50, 28.9), at(50, 40)] == [RED, BLUE, WHITE]


def test_spaces_are_counted_out(picture):
    at = picture(f"{{{TOWNS}, routes: [{{from: Oakby, to: Ness, spaces: 5, color: ['#f00', '#00f']}}]}}")
    for y, color in ((37.7, RED), (42.3, BLUE)):
        row = "".join("x" if at(x / 10, y) == color else " " for x in range(1000))
        assert len(row.split()) == 5


def test_cells_places_and_spaces_are_snap_points(game, cli):
    elements = f"{{hexes: hexagon 2}}, {{{TOWNS}, routes: [{{from: Oakby, to: Ness, spaces: 3}}]}}"
    text = BOARD % elements + "  pawns: {kind: token, items: [Pawn], table: {slot: B2}}\n"
    assert cli("export", "tts", game(text), "--strict", "--out", "out").exit_code == 0
    saved = [json.loads(path.read_text("utf-8")) for path in Path("out/tts").glob("*.json")]
    things = [thing for save in saved for thing in save.get("ObjectStates", ())]
    assert max(len(thing.get("AttachedSnapPoints", ())) for thing in things) == 7 + 2 + 3


@pytest.mark.parametrize(
    ("element", "code", "words"),
    [
        ("hexes: [{q: 0, r: 0}, {q: 0, r: 0}]", "bad-map", "q 0, r 0 is given twice"),
        ("hexes: [{q: 0.5, r: 0}]", "bad-map", "coordinate"),
        ("hexes: [Sea]", "bad-map", "which cell"),
        ("hexes: terrain", "bad-map", "is not a map"),
        ("hexes: 3 x 3, cell_size: 0", "bad-map", "must be over 0"),
        ('hexes: "a b a b\\n a b a b\\nab a b"', "bad-map", "'a' in line 3 of the picture has no space"),
        ("hexes: 0 x 3", "bad-map", "no cells"),
        ("hexes: 9 x 2, cell_size: 20", "overflow", "needs 190.0 mm"),
        ("hexes: 3 x 3, rivers: [A1/C3]", "bad-map", "no edge A1/C3"),
        ("hexes: 3 x 3, roads: [A1 Z9]", "unknown-place", "'Z9'"),
        ("hexes: [{q: 0, r: 0}, {q: 3, r: 0}], roads: [A1 D1]", "bad-map", "gap"),
        (
            "hexes: 1 x 1, cell_size: 40, cell: [{text: Corner, x: 0, y: 1, height: 5, align: left}]",
            "covered-text",
            "cut off",
        ),
        ("squares: hexagon 3", "bad-map", "hexagon"),
        ("network: [{name: A, x: 500, y: 5}]", "bad-map", "outside"),
        ("network: [{name: A}]", "bad-map", "no position"),
        ("network: [{name: A, x: 9, y: 9}, {name: A, x: 30, y: 9}]", "bad-map", "twice"),
        (TOWNS + ", routes: [{from: Oakby, to: Ness, spaces: 40}]", "overflow", "40 spaces"),
    ],
)
def test_faults(faults, element, code, words):
    (found,) = faults(BOARD % f"{{{element}}}")
    assert found.code == code and words in found.message


def test_each_route_to_an_unknown_place_has_its_row_and_a_suggestion(faults):
    text = "tables: {ways: ways.csv}\n" + BOARD % f"{{{TOWNS}, routes: '{{{{ tables.ways }}}}'}}"
    found = faults(text, {"ways.csv": "From,To\nOakby,Ness\nOakbee,Ness\nOakby,Nes\n"})
    assert [(each.file, each.line, each.hint) for each in found] == [
        ("ways.csv", 3, "did you mean 'Oakby'?"),
        ("ways.csv", 4, "did you mean 'Ness'?"),
    ]


def test_a_tables_shape_is_part_of_the_cache(build):
    text = "tables: {t: {items: [{q: 0, r: 0}, {q: 1, r: 0}], shape: %s}}\n"
    drops = []
    for shape in ("pointy", "flat"):
        kit = build(text % shape + BOARD % "{hexes: '{{ tables.t }}', cell_size: 20, labels: 0304}").kit
        drops.append(kit.find("0201")[0].y - kit.find("0101")[0].y)
    assert drops == pytest.approx([0, 10], abs=0.2)


def test_a_river_stays_wide_with_low_ink(build):
    kit = build(BOARD % "{squares: 2 x 2, cell_size: 30, rivers: [A1/B1], labels: yes}", low_ink=True).kit
    (left,), (right,) = kit.find("A1", len(kit)), kit.find("B1", len(kit))
    assert kit.color_at(len(kit), (left.x + right.x) / 2 + 1, left.y + 10) == (150, 150, 150)


def test_each_lane_shows_its_icon_on_its_spaces(picture):
    at = picture(
        f"{{{TOWNS}, routes: [{{from: Oakby, to: Ness, spaces: 1, color: ['#00f', '#00f'], icon: [star, '']}}]}}"
    )
    assert [at(50, 37.7), at(50, 42.3)] == [WHITE, BLUE]


def test_places_on_the_globe_fill_the_box_with_north_at_the_top(picture):
    places = "[{name: Port Ash, latitude: 1, longitude: 5, color: '#f00'}, {name: B, latitude: -1, longitude: 5, color: '#00f'}]"
    at = picture(f"{{network: {places}, labels: no, place_size: 10, routes: [[Port\u00a0Ash, B]]}}")
    assert [at(50, 6), at(50, 74)] == [RED, BLUE]
