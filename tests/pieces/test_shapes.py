"""Shaped pieces, read back from each output."""

import io
import json
import re
import subprocess
import sys
from math import cos, pi, sqrt

import pytest
from PIL import Image, ImageDraw
from readback import opened

L = "polyomino(X. / XX)"
RED, WHITE = (255, 0, 0), (255, 255, 255)
HOLE = "{ellipse: none, cut: hole, side: 6, cx: 10, cy: 10}"


def piece(keys, layout="{rect: red}", items="[A]", kind="token"):
    layout = f", layout: [{layout}]" if layout else ""
    return f"components:\n  t: {{kind: {kind}, {keys}{layout}, items: {items}}}\n"


@pytest.fixture
def images(game, cli, tmp_path):
    """Each side's picture by its name, at ten pixels a millimetre."""

    def export(text, files=None):
        result = cli(
            "export", "images", game(text, files), "--dpi", 254, "--strict", "--out", tmp_path / "out"
        )
        assert result.exit_code == 0, result.output
        return {path.stem: opened(path).convert("RGBA") for path in (tmp_path / "out/images").glob("*.png")}

    return export


def area(image):
    return sum(level * count for level, count in enumerate(image.getchannel("A").histogram())) / 255 / 100


def at(image, x, y):
    return image.getpixel((int(x * 10), int(y * 10)))


@pytest.mark.parametrize(
    ("keys", "width", "height", "covered"),
    [
        ("shape: triangle, size: 30", 30, 15 * sqrt(3), 225 * sqrt(3)),
        ("shape: triangle, size: 30 x 30", 30, 30, 450),
        ("shape: hex-pointy, size: 30", 30, 60 / sqrt(3), 450 * sqrt(3)),
        ("shape: hex-flat, size: 30", 60 / sqrt(3), 30, 450 * sqrt(3)),
        ("shape: polygon(8), size: 30", 30, 30, 1800 * (sqrt(2) - 1)),
        ("shape: polygon(5), size: 30", 30, 30 * cos(pi / 10), 591.4),
        ("shape: 'polygon(1 1, 4 1, 1 5)', size: 40", 30, 40, 600),
        ("shape: polyomino(..X / XXX), size: 10", 30, 20, 400),
        ("shape: polyomino(XXX X.X XXX), size: 10", 30, 30, 800),
        ("shape: path(M0 0 A5 5 0 0 0 10 0 Z), size: 40", 40, 20, 200 * pi),
        ("shape: path(M0 0H4V4H0Z M1 1H3V3H1Z), size: 40", 40, 40, 1200),
        ("corners: 5, size: 30", 30, 30, 900 - 25 * (4 - pi)),
        (f"shape: {L}, corners: 5, size: 20", 40, 40, 1200 - 5 * 25 * (1 - pi / 4)),
        ("shape: triangle, corners: 99, size: 30", 30, 15 * sqrt(3), 75 * pi),
    ],
)
def test_each_shape_has_its_size_and_area(images, keys, width, height, covered):
    image = images(piece(keys))["t-a.front"]
    assert image.size == (round(width * 10), round(height * 10))
    assert area(image) == pytest.approx(covered, rel=0.012)


def test_a_flat_hexagon_stays_flat_in_a_tall_size(images):
    image = images(piece("shape: hex-flat, size: 30 x 40"))["t-a.front"]
    assert [at(image, *spot)[3] for spot in ((9, 1), (1, 12), (1, 20))] == [255, 0, 255]


def test_an_item_has_its_shape_from_its_own_key_or_a_column_or_else_the_default(images):
    items = "[{name: A, cut: triangle}, {name: B}, {name: C, cut: triangle, pnp: {shape: round}}]"
    found = images(piece('shape: "{{ item.cut }}", size: 20', items=items))
    covered = [area(found[f"t-{name}.front"]) for name in "abc"]
    assert covered == pytest.approx([100 * sqrt(3), 400, 100 * pi], rel=0.015)


def test_icons_of_every_sort_give_one_piece(images):
    picture = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(picture).polygon([(0, 0), (400, 400), (0, 400)], "black")
    picture.save(data := io.BytesIO(), "PNG")
    icons = "icons: {bar: M2 8H22V16H2Z M5 10H9V14H5Z, dots: M0 0H10V10H0Z M12 0H22V10H12Z, pin: M0 0H20V1H1V20H0Z}\n"
    text = icons + piece('shape: "icon({{ item.name }})", size: 40', items="[bar, dots, wedge, pin]")
    found = images(text, {"icons/wedge.png": data.getvalue()})
    assert area(found["t-bar.front"]) == pytest.approx(40 * 16, rel=0.015)
    assert area(found["t-wedge.front"]) == pytest.approx(800, rel=0.04)
    assert at(found["t-dots.front"], 20, 20) == (*RED, 255)
    assert area(found["t-pin.front"]) > 1.8 * 39 * 4


def test_an_icon_that_is_only_an_outline_is_credited(build):
    assert "game-icons.net" in build(piece("shape: icon(gi_meeple)")).kit.text


def test_a_back_is_the_mirror_image_with_the_hole_behind_the_hole(images):
    found = images(piece(f"shape: {L}, size: 20, back: [{{rect: blue}}]", f"{{rect: red}}, {HOLE}"))
    front, back = found["t-a.front"], found["t.back"]
    spots = (10, 10), (10, 3), (30, 10), (30, 3)
    assert [at(front, *spot)[3] for spot in spots] == [0, 255, 0, 0]
    assert [at(back, *spot)[3] for spot in spots] == [0, 0, 0, 255]


def test_on_paper_bleed_follows_the_outline_and_the_back_lies_behind_the_front(build):
    kit = build(piece(f"shape: {L}, size: 30, back: [{{rect: red}}]"), paper="a4", bleed="2mm", gap="6mm").kit
    front, back = len(kit) - 1, len(kit)
    left, top, right, bottom = kit.areas(front, RED)
    assert (right - left, bottom - top) == pytest.approx((64, 64), abs=0.3)
    spots = [(left + x, top + y) for x, y in ((10, 10), (33, 10), (36, 10), (50, 10), (50, 31), (50, 50))]
    wanted = [RED, RED, WHITE, WHITE, RED, RED]
    assert [kit.color_at(front, x, y) for x, y in spots] == wanted
    assert [kit.color_at(back, 210 - x, y) for x, y in spots] == wanted


def test_a_fill_along_an_inner_edge_bleeds_there_and_stays_off_the_rest(build):
    layout = "{rect: blue}, {rect: red, side: 30}"
    kit = build(piece(f"shape: {L}, size: 30", layout), bleed="2mm", gap="6mm").kit
    left, top, right, bottom = kit.areas(len(kit), RED)
    assert (right - left, bottom - top) == pytest.approx((34, 32), abs=0.3)


def test_cut_files_have_the_outline_holes_and_scores(build):
    layout = f"{HOLE}, {{line: '0,20 30,20', cut: score}}, {{line: '20,0 20,5', cut: slit}}"
    svg = next(
        build(piece("size: 30, corners: 2", layout), cut_files=True).folder.glob("cut/*.svg")
    ).read_text()
    paths = re.findall(r"<path [^>]*>", svg)
    pens = [
        (re.search(r'stroke="(.*?)"', path)[1], re.search(r' d="(.*?)"', path)[1].count("M"))
        for path in paths
    ]
    assert pens == [("#0000ff", 1), ("#ff0000", 1), ("#ff0000", 2)]


@pytest.mark.parametrize("keys", ["size: 40", "size: 40, shape: round", "size: 400 x 200"])
def test_a_hole_is_marked_on_the_sheet_even_if_that_is_tiled(build, keys):
    layout = "{rect: none, stroke: red, stroke_width: 1, side: 16, cx: 120, cy: 100}, {rect: none, cut: hole, side: 10, cx: 120, cy: 100}"
    if "400" not in keys:
        layout = layout.replace("120", "20").replace("100", "20")
    kit = build(piece(keys, layout, kind="board")).kit
    page = next(page for page in range(2, len(kit) + 1) if kit.areas(page, RED))
    left, top, right, bottom = kit.areas(page, RED)
    x, y, image = (left + right) / 2, (top + bottom) / 2, kit.image(page, 254).convert("L")
    darkest = [min(at(image, x + reach + step / 10, y) for step in range(-3, 4)) for reach in (3.5, 5)]
    assert darkest[0] == 255 and darkest[1] < 220


@pytest.mark.parametrize(
    ("keys", "layout"),
    [
        (f"shape: {L}, size: 20", "{text: Out, x: 25, y: 5, height: 5}"),
        ("shape: polyomino(X.X / XXX), size: 10", "{text: Over the bay, size: 10, x: 5, y: 3, height: 5}"),
        ("size: 40", f"{HOLE}, {{text: Over a hole, size: 10, x: 2, y: 8, height: 5}}"),
        ("size: 40, corners: 15", "{text: Out, x: 2, y: 1, height: 5}"),
    ],
)
def test_text_off_the_true_outline_is_unsafe(faults, keys, layout):
    assert [found.code for found in faults(piece(keys, layout))] == ["safe-area"]


def test_pieces_of_one_size_share_a_grid_and_the_cover_tells_of_their_cuts(build):
    shapes = "[X./XX, .X/XX, XX/X., XX/.X]"
    kit = build(piece('shape: "polyomino({{ item.name }})", size: 15', items=shapes)).kit
    _, top, _, bottom = kit.areas(len(kit), RED)
    assert bottom - top < 36 and "knife" not in kit.text and "corner" not in kit.text
    kit = build(piece("corners: 3", HOLE, kind="card")).kit
    assert "knife" in kit.text and "corner punch" in kit.text


def test_pieces_that_differ_in_outline_are_no_twins_in_low_ink(build):
    text = piece('shape: "polyomino({{ item.name }})", size: 15', items="[X./XX, .X/XX]")
    assert build(text, low_ink=True, strict=True).count("t") == 2


def test_a_named_hexagon_is_a_tile_on_a_virtual_table(game, cli, tmp_path):
    assert cli("export", "tts", game(piece("shape: hex-flat")), "--out", tmp_path / "out").exit_code == 0
    things = json.loads((tmp_path / "out/tts/demo.json").read_text())["ObjectStates"]
    assert [t["CustomImage"]["CustomTile"]["Type"] for t in things if t["Nickname"] == "A"] == [1]


def test_a_backs_text_is_judged_by_the_mirrored_outline(faults):
    def codes(x):
        return [
            f.code
            for f in faults(piece(f"shape: {L}, size: 20, back: [{{text: Up, x: {x}, y: 5, height: 5}}]"))
        ]

    assert (codes(25), codes(5)) == ([], ["safe-area"])


@pytest.mark.parametrize("shape", [L, "triangle", "hex-flat", "icon(heart)", "polyomino(X.X / XXX)"])
def test_text_inside_the_piece_and_the_stock_layouts_are_safe(faults, shape):
    keys = f"shape: {shape}, size: {30 if 'X' in shape else 70}, back: yes"
    assert faults(piece(keys, f"{{text: {'Run and hide. ' * 6}, inside: piece}}")) == []
    for kind in ("token", "card"):
        assert faults(piece(keys, "", "[{name: Crypt, text: Roll.}]", kind)) == []


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("shape: triangel", "did you mean 'triangle'"),
        ("shape: polygon(2)", "three or more"),
        ("shape: polygon(999999)", "over 2,000"),
        ("shape: 'polygon(0 0, 1 1, 1 0, 0 1)'", "crosses itself"),
        ("shape: 'polygon(0 0, 1 1, 2 2)'", "encloses nothing"),
        ("shape: 'polygon(0 0, 1mm 0, 0 1)'", "no unit"),
        ("shape: polyomino(X. / .X)", "2 parts"),
        ("shape: polyomino(X / XX)", "one length"),
        ("shape: polyomino(..)", "encloses nothing"),
        ("shape: polyomino(XX), size: 9000", "one square"),
        ("shape: path(M0 0H1V1Z M5 5H6V6Z)", "2 parts"),
        ("shape: path(M0 0)", "encloses nothing"),
        ("shape: path(round)", "not a path"),
        ("shape: icon(heart", "closing bracket"),
        ("shape: icon(haert)", "heart"),
        ("shape: [1, 2]", "not a shape"),
        ("corners: -1", "radius"),
    ],
)
def test_a_bad_shape_is_one_error_on_its_line(faults, keys, said):
    (found,) = faults(piece(keys))
    assert (found.severity, found.line) == ("error", 4) and said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("layout", "severity", "said"),
    [
        ("{rect: none, cut: hole}", "error", "leaves nothing"),
        ("{rect: none, cut: hole, x: 8, width: 2}", "error", "2 parts"),
        ("{ellipse: none, cut: hole, x: 50, side: 2}", "warning", "makes no hole"),
        ("{line: across, cut: hole}", "error", "cannot be a hole"),
    ],
)
def test_a_bad_cut_is_reported(faults, layout, severity, said):
    (found,) = faults(piece("size: 20", layout))
    assert found.severity == severity and said in found.message


def test_a_hole_that_misses_does_not_hide_one_that_splits(faults):
    layout = "{for: 'x in [50, 8]', rect: none, cut: hole, x: '{{ x }}', width: 2}"
    assert {found.code for found in faults(piece("size: 20", layout))} == {"off-piece", "bad-cut"}


def test_the_hash_follows_the_outline_and_the_cuts_also_from_the_cache(build):
    square = "{rect: none, side: 4, x: 4, y: 4, cut: %s}"
    games = [piece("size: 20", square % cut) for cut in ("hole", "slit", "score")]
    games += [piece(f"size: 20 x 20, {keys}") for keys in ("corners: 1", "corners: 2", f"shape: {L}")]
    games += [piece(f"size: 20, shape: icon({name})") for name in ("heart", "star")]

    def look(text):
        built = build(text, cut_files=True)
        return built.items("t")[0]["hash"], next(built.folder.glob("cut/*.svg")).read_text()

    looks = [(look(text), look(text)) for text in games]
    assert all(first == again for first, again in looks)
    assert len({hash for (hash, _), _ in looks}) == len(games)


def test_a_virtual_table_gets_a_token_with_a_clear_border(game, cli, tmp_path):
    text = piece(f"shape: {L}, size: 20, back: [{{rect: blue}}]")
    assert cli("export", "tts", game(text), "--out", tmp_path / "out").exit_code == 0
    save = json.loads((tmp_path / "out/tts/demo.json").read_text())
    (token,) = [thing for thing in save["ObjectStates"] if thing["Name"] == "Custom_Token"]
    for side, corners in ((token, [255, 0]), (token["States"]["2"], [0, 255])):
        image = opened(
            tmp_path / "out/tts/assets" / side["CustomImage"]["ImageURL"].rpartition("/")[2]
        ).getchannel("A")
        assert min(image.getbbox()[:2]) > 4
        assert [image.getpixel((image.width * n // 4, image.height // 4)) for n in (1, 3)] == corners


def test_card_shops_take_round_corners_and_refuse_other_cuts(game, cli, tmp_path):
    def export(keys, layout, preset):
        folder = game(piece(keys, layout, kind="card"))
        return cli("export", "shop", folder, "--preset", preset, "--out", tmp_path / "out")

    assert export("corners: 3", "{rect: red}", "mpc").exit_code == 0
    assert "no shaped cards" in export("shape: triangle, size: poker", "{rect: red}", "mpc").output
    assert "does not cut into" in export("corners: 3", HOLE, "tgc").output
    assert export("corners: 3", HOLE, "pdf").exit_code == 0
    assert "#ff0000" in (tmp_path / "out/shop/t-a.cut.svg").read_text()


def test_plain_pieces_and_round_corners_do_not_load_the_geometry_library(game):
    text = piece("corners: 3", "", kind="card") + "  h: {kind: token, shape: hex, items: [A]}\n"
    code = f"import pnp, sys; pnp.build({str(game(text))!r}); sys.exit('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
