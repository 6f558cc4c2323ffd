"""QR codes, scanned from the real output by a decoder that shares nothing with the encoder."""

import pytest
import zxingcpp
from readback import opened, render_svg

import pnp
from pnp.layout.qr_codes import qr_code

ADDRESS = "https://example.com/rules?game=1&page=2"


def card(*elements, items="[Ace]"):
    return f"components:\n  cards:\n    kind: card\n    items: {items}\n    layout: [{', '.join(elements)}]\n"


def code(keys="side: 30", text=ADDRESS):
    return f'{{qr: "{text}", x: 8, y: 8, {keys}}}'


def scanned(image):
    return sorted(found.text for found in zxingcpp.read_barcodes(image))


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("keys", ["side: 30", "side: 14, rotate: 90", "side: 40, color: navy, fill: gold"])
def test_it_scans_from_the_page(build, keys, low_ink):
    kit = build(card("{rect: black}", code(keys)), low_ink=low_ink).kit
    assert scanned(kit.image(2, 300)) == [ADDRESS]


def test_each_card_has_its_own_text_in_any_script_also_from_the_cache(build):
    names = ["Épée", "剣と魔法", "Меч", "0042"]
    text = card(code(text="{{ item.name }}"), items=str(names))
    for _ in range(2):
        assert scanned(build(text, low_ink=True).kit.image(2, 150)) == sorted(names)


def test_it_scans_from_svg_and_png(game, cli, tmp_path):
    folder = game(card("{rect: teal}", code()))
    pages = [file.path for file in pnp.build(folder, format="svg").files if file.path.suffix == ".svg"]
    assert scanned(render_svg(pages[-1].read_text("utf-8"), 1400)) == [ADDRESS]
    assert cli("export", "images", folder, "--out", tmp_path / "out").exit_code == 0
    assert scanned(opened(next(tmp_path.rglob("*.front.png"))).convert("RGB")) == [ADDRESS]


def test_the_quiet_zone_is_four_modules_inside_its_side(build):
    kit = build(card(code("side: 29, color: '#0000ff', fill: '#ffff00'", "Hi"))).kit
    outer, inner = kit.areas(2, (255, 255, 0)), kit.areas(2, (0, 0, 255))
    assert outer[2] - outer[0] == pytest.approx(29, abs=0.25)
    assert inner[2] - inner[0] == pytest.approx(21, abs=0.25)
    assert inner[0] - outer[0] == pytest.approx(4, abs=0.25)


def test_high_correction_survives_a_logo(build):
    kit = build(card(code("side: 40, correction: high"), "{rect: red, side: 9, cx: 28, cy: 28}")).kit
    (found,) = zxingcpp.read_barcodes(kit.image(2, 150))
    assert (found.text, found.ec_level) == (ADDRESS, "H")


def test_no_edge_runs_between_two_dark_modules():
    steps, start, pen = [], None, None
    for verb, point in qr_code(ADDRESS, "medium").outline:
        if verb == "M":
            start = pen = point
            continue
        (x, y), (to_x, to_y), pen = pen, point or start, point
        steps += [("across", n, y) for n in range(min(x, to_x), max(x, to_x))]
        steps += [("down", x, n) for n in range(min(y, to_y), max(y, to_y))]
    assert len(steps) == len(set(steps)) > 300


@pytest.mark.parametrize(
    ("elements", "words"),
    [
        ([code("side: 9")], "modules of 0.24 mm"),
        (["{design_size: 635mm x 889mm, group: [" + code() + "]}"], "too fine"),
        ([code("side: 30, color: silver")], "faint"),
        ([code("side: 30, opacity: 0.2")], "faint"),
        (["{rect: navy}", code("side: 30, fill: none")], "faint"),
        (["{rect: black}", code("side: 30, quiet_zone: 0")], "faint"),
        ([code("side: 30, color: white, fill: black")], "light QR code"),
        ([code("side: 70")], "cut off"),
        ([code(), "{rect: red, height: 20}"], "under a shape"),
    ],
)
def test_a_code_that_may_not_scan_is_a_warning(faults, elements, words):
    (found,) = faults(card(*elements))
    assert (found.severity, found.code, found.line) == ("warning", "hard-to-scan", 7)
    assert words in found.message


def test_a_round_piece_may_cut_its_corners_off(faults):
    token = (
        "components:\n  t: {kind: token, shape: round, size: 40mm, layout: [{qr: Hi, inset: %s}], items: [A]}"
    )
    assert [found.code for found in faults(token % -4)] == ["hard-to-scan"]
    assert not faults(token % 5)


def test_a_tiled_boards_seam_misses_it(build):
    layout = f'[{{qr: "{ADDRESS}", side: 30, cx: 50%, cy: 50%}}]'
    kit = build(f"components:\n  b: {{kind: board, size: 300mm x 240mm, layout: {layout}, items: [A]}}").kit
    assert ADDRESS in [text for page in range(2, len(kit) + 1) for text in scanned(kit.image(page, 150))]


def test_too_much_text_is_an_error_and_none_is_no_code(faults):
    (found,) = faults(card(code(text="é" * 1200)))
    assert (found.code, found.line) == ("limit", 7)
    assert "2,400 bytes" in found.message
    assert not faults(card(code(text="")))
