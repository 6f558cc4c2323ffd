import csv
import re
from pathlib import Path

import pytest
from readback import Pdf, opened

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SHOP = Path("o/shop")
OWN_SIZE = "size: '{{ item.cut }}'"
CYAN = (0, 174, 239)  # As the ink looks.
MARKED = "[{rect: '#f00'}, {rect: '#00f', x: 5, y: 5, width: 10, height: 10}]"  # Blue at the top left.


@pytest.fixture
def export(cli, game):
    def run(components, preset="pdf", *flags, code=0, more=""):
        lines = "".join(f"  {id}: {{{keys}}}\n" for id, keys in components.items())
        folder = game(f"{more}components:\n{lines}")
        result = cli("export", "shop", folder, "--preset", preset, "--out", "o", *flags)
        assert result.exit_code == code, result.output
        return " ".join(result.output.split())

    return run


def table(name):
    return list(csv.DictReader((SHOP / name).read_text("utf-8-sig").splitlines()))


def plain(kind, keys="", items="[A]"):
    return f"kind: {kind}, layout: [{{rect: '#f00'}}], items: {items}, {keys}"


def colors(image):
    return {color for _, color in image.getcolors(1 << 20)}


def test_the_plain_pdf_keeps_each_card_as_it_lies_in_one_file(export):
    items = "[{name: B, cut: poker landscape}, {name: C, cut: mini}]"
    export({"c": f"kind: card, {OWN_SIZE}, layout: {MARKED}, items: {items}"})
    (file,) = SHOP.glob("*.pdf")
    assert [Pdf(file).size(n) for n in (2, 4)] == [
        pytest.approx(size, abs=0.01) for size in ((95.25, 69.85), (50.8, 69.85))
    ]


def test_a_press_file_has_one_page_size_and_landscape_cards_are_turned(export):
    marked = MARKED.replace("#00f", "device-cmyk(100% 0% 0% 0%)").replace("#f00", "white")
    items = "[{name: A, cut: poker}, {name: B, cut: poker landscape}, {name: C, cut: mini, count: 2}]"
    export({"c": f"kind: card, {OWN_SIZE}, layout: {marked}, back: {marked}, items: {items}"}, "pdfx")
    poker, mini = Pdf(SHOP / "demo-c.pdf"), Pdf(SHOP / "demo-c.44.45x63.5mm.pdf")
    assert [poker.size(n) for n in (1, 2, 3, 4)] == [pytest.approx((69.85, 95.25), abs=0.01)] * 4
    assert len(poker) == len(mini) == 4 and mini.size() == pytest.approx((50.8, 69.85), abs=0.01)
    # The face's top is on the right and the back's on the left, which is one edge of the card.
    assert poker.areas(4, CYAN)[:2] == pytest.approx((3.175 + 63.5 - 15, 8.175), abs=0.2)
    assert poker.areas(3, CYAN)[:2] == pytest.approx((8.175, 3.175 + 88.9 - 15), abs=0.2)
    rows = [(row["back"], row["face"]) for row in table("quantities.csv")]
    assert rows[1:] == [
        ("demo-c.pdf page 3", "demo-c.pdf page 4"),
        ("demo-c.44.45x63.5mm.pdf page 1", "demo-c.44.45x63.5mm.pdf page 2"),
    ]
    assert not (SHOP / "cut").exists()


@pytest.mark.parametrize(("flags", "bleed"), [((), 3.175), (("--bleed", "4mm"), 4), (("--bleed", "0"), 0)])
def test_only_the_flag_sets_the_bleed(export, flags, bleed):
    export({"c": plain("card")}, "pdf", *flags, more="print: {bleed: 1mm}\n")
    pdf = Pdf(SHOP / "demo-c.pdf")
    trim = [side * 25.4 / 72 for side in pdf.document[1].get_trimbox()]
    assert trim == pytest.approx([bleed, bleed, bleed + 63.5, bleed + 88.9], abs=0.01)
    assert pdf.color_at(2, 0.1, 0.1) == RED


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("tgc", "--bleed", "3mm"), "sets its own"),
        (("pdf", "--bleed", "9mm"), "4.0mm"),
        (("pdf", "--fit"), "takes any size"),
        (("tgc", "--fit", "--only", "nothing"), "no such component"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(export, flags, words):
    assert words in export({"c": plain("card")}, *flags, code=2) and not SHOP.exists()


@pytest.mark.parametrize(
    "keys",
    [
        "kind: box, size: 60 x 90 x 20",
        "kind: box, shape: tray, size: 60 x 90 x 20",
        "kind: standee, base: none",
        "kind: screen",
        "kind: divider",
        "kind: board, size: 100 x 80",
        "kind: token, shape: triangle, size: 30",
    ],
)
def test_art_has_no_lines_and_the_cut_file_lies_over_it(export, keys):
    export({"p": f"{keys}, layout: [{{rect: '#f00'}}], items: [A]"})
    art, cuts = Pdf(SHOP / "demo-p.pdf"), Pdf(SHOP / "cut/demo-p.pdf")
    width, height = art.size()
    assert cuts.size() == art.size() and len(cuts) == len(art)
    assert cuts.ink(1) == pytest.approx((3.175, 3.175, width - 3.175, height - 3.175), abs=0.35)
    # Red on white alone, with what lies between at their edges.
    assert all(red == 255 for red, _, _ in colors(art.image(1)))
    svg = (SHOP / "p-a.cut.svg").read_text()
    assert float(re.search(r'width="([\d.]+)mm"', svg)[1]) == pytest.approx(width, abs=0.01)
    assert ("#0000ff" in svg) == bool(re.search("box|standee|screen", keys))


def test_a_boxs_walls_bleed_past_cuts_but_not_into_each_other(export):
    layout = "[{rect: \"{{ '#00f' if panel == 'base' else '#f00' }}\"}]"
    export(
        {"p": f"kind: box, shape: tray, size: 60 x 90 x 20, layout: {layout}, items: [A]"},
        "pdf",
        "--bleed",
        3,
    )
    art = Pdf(SHOP / "demo-p.pdf")
    assert art.size() == pytest.approx((106, 136), abs=0.01)
    assert art.areas(1, BLUE) == pytest.approx((23, 23, 83, 113), abs=0.2)
    assert art.color_at(1, 0.3, 60) == art.color_at(1, 50, 0.3) == art.color_at(1, 21, 12) == RED
    assert art.color_at(1, 12, 12) == WHITE  # A tab for glue.


def test_a_dials_discs_each_have_their_bleed(export):
    export({"p": plain("dial", items="[{name: A, faces: [1, 2, 3]}]")}, "pdf", "--bleed", 4)
    art, cuts = Pdf(SHOP / "demo-p.pdf"), Pdf(SHOP / "cut/demo-p.pdf")
    # The cover is 54 mm wide, and ends at the trim.
    left, right = art.size()[0] - 4 - 54, art.size()[0] - 4
    assert art.areas(1, RED)[::2] == pytest.approx((left - 4, right + 4), abs=0.3)
    assert left - 4 > 4 + 60 + 4 and cuts.ink(1, 254)[2] == pytest.approx(right, abs=0.3)


def test_cuts_turn_with_a_card_and_are_mirrored_on_its_back(export):
    layout = "[{rect: 'device-cmyk(100% 0% 0% 0%)', x: 5, y: 5, width: 10, height: 10}, {rect: none, cut: hole, x: 5, y: 5, side: 10}]"
    export({"c": f"kind: card, size: poker landscape, layout: {layout}, items: [A]"}, "pdfx")
    art, cuts = Pdf(SHOP / "demo-c.pdf"), Pdf(SHOP / "cut/demo-c.pdf")
    left, top, right, bottom = art.areas(2, CYAN)
    for page, start in ((2, left), (1, 69.85 - right)):
        inside = cuts.image(page, 254).crop((45, 45, 650, 900)).convert("L").point(lambda level: level < 250)
        assert [(edge + 45) / 10 for edge in inside.getbbox()] == pytest.approx(
            [start, top, start + 10, bottom], abs=0.3
        )


@pytest.mark.parametrize(
    ("preset", "kind", "keys", "pixels"),
    [
        ("mpc", "card", "size: euro-poker", (816, 1110)),
        ("mpc", "card", "size: 3.5 x 5.75in", (1122, 1797)),
        ("tgc", "card", "size: us-game", (750, 1125)),
        ("tgc", "card", "size: mint-tin", (750, 1125)),
        ("tgc", "card", "size: 3 x 3.5in", (975, 1125)),
        ("tgc", "card", "size: 3.5in, shape: round", (1125, 1125)),
        ("tgc", "card", "size: 3.25in, shape: hex", (1200, 1050)),
        ("tgc", "token", "size: 0.5in", (225, 225)),
        ("tgc", "token", "size: 0.75in, shape: round", (300, 300)),
        ("tgc", "token", "size: 2in", (675, 675)),
        ("tgc", "token", "size: 1.08in, shape: hex-flat", (450, 450)),
        ("tgc", "token", "size: 1.75in, shape: hex-pointy", (675, 600)),
        ("tgc", "board", "size: 8 x 2in", (675, 2475)),
    ],
)
def test_a_product_has_the_shops_pixels_and_colour_to_its_edge(export, preset, kind, keys, pixels):
    export({"p": plain(kind, keys)}, preset)
    (row,) = table("quantities.csv")
    face = opened(SHOP / row["face"])
    assert face.size == opened(SHOP / row["back"]).size == pixels and colors(face) == {RED}


@pytest.mark.parametrize(
    ("keys", "faces", "count", "side"),
    [("", "[1, 2, 3]", 6, 180), ("size: 0.5in, shape: square", "[1, 2, 3, 4, 5, 6, 7, 8]", 8, 188)],
)
def test_a_die_has_a_picture_for_each_face(export, keys, faces, count, side):
    export({"d": f"kind: die, items: [{{name: A, faces: {faces}}}], {keys}"}, "tgc")
    images = [opened(SHOP / row["face"]) for row in table("quantities.csv")]
    assert [image.size for image in images] == [(side, side)] * count
    assert len({image.tobytes() for image in images}) == faces.count(",") + 1


def test_fit_is_offered_and_lays_the_piece_out_anew(export):
    layout = "[{rect: '#f00'}, {rect: '#00f', right: 5, bottom: 5, width: 10, height: 10}]"
    game = {"c": f"kind: card, size: mini-american, layout: {layout}, items: [A]"}
    said = export(game, "tgc", code=1)
    assert "pnp knows no such size" in said and "add --fit" in said
    assert "laid out at 44.45 × 63.5 mm" in export(game, "tgc", "--fit")
    blue = opened(SHOP / "c-a.front.png").getchannel("B").point(lambda level: level > 127).getbbox()
    # Still 10 mm square, and 5 mm from the new corner.
    assert [edge * 25.4 / 300 - 3.175 for edge in blue] == pytest.approx([29.45, 48.5, 39.45, 58.5], abs=0.1)


def test_fit_checks_the_new_size_of_the_chosen_pieces_alone(export):
    text = "[{text: Harbourmaster, size: 9, x: 5, y: 84.5, height: 4}]"  # Too low for a poker card.
    game = {"tight": f"kind: card, size: 62 x 92, layout: {text}, items: [A]", "c": plain("card")}
    assert "safe-area" not in export(game)
    assert "safe-area" in export(game, "mpc", "--fit", "--strict", code=1)
    export(game, "mpc", "--fit", "--strict", "--only", "c")


def test_fit_leaves_far_sizes_and_sets_of_tiles_alone(export):
    tiles = plain("token", OWN_SIZE, "[{name: A, cut: 24}, {name: B, cut: 24 x 48}]")
    said = export(
        {"c": plain("card"), "far": plain("token", "size: 300 x 30"), "tiles": tiles}, "tgc", "--fit"
    )
    assert "shop-fit" not in said and "add --fit" not in said and said.count("it is left out") == 2
    assert [row["component"] for row in table("quantities.csv")] == ["c"]


@pytest.mark.parametrize("preset", ["tgc", "mpc"])
def test_chip_trade_exports_with_fit(cli, preset):
    result = cli(
        "export",
        "shop",
        "chip-trade",
        "--preset",
        preset,
        "--fit",
        "--only",
        "cards",
        "--strict",
        "--out",
        "o",
    )
    assert result.exit_code == 0 and [row["product"] for row in table("quantities.csv")] == ["mini"] * 8


@pytest.mark.parametrize(
    ("keys", "preset", "warns"),
    [
        ("x: 3", "tgc", True),
        ("x: 3", "pdf", False),
        ("x: 3.2", "mpc", False),
        ("x: 3, accept: {safe-area: meant}", "tgc", False),
    ],
)
def test_a_shop_has_its_own_safe_margin(export, cli, keys, preset, warns):
    game = {"c": f"kind: card, layout: [{{text: Hello, y: 20, height: 8, {keys}}}], items: [A]"}
    for _ in ("drawn", "cached"):
        assert ("warning[safe-area]" in export(game, preset)) == warns
        assert cli("build", "demo", "--strict", "--out", "o").exit_code == 0


def test_the_parts_list_has_all_that_is_in_the_box(cli, game):
    text = """
        components:
          c: {kind: card, title: "=Deck <i>", corners: 3, items: [{name: A, count: 3}, B]}
          t: {kind: token, shape: round, size: 1in, stock: label, items: [{name: X, count: 5}]}
          b: {kind: box, shape: tray, size: 60 x 90 x 20, items: [Tray]}
          s: {kind: supply, items: [{name: "+1 cube", count: 12, note: <script>}]}
    """
    folder = game(text, {"rules.md": "Play."})
    assert cli("export", "shop", folder, "--preset", "pdf", "--out", "o").exit_code == 0
    deck, token, box, book, supply = (list(row.values()) for row in table("parts.csv"))
    assert deck[:7] == [
        "'=Deck <i>",
        "card",
        "4",
        "63.5 x 88.9",
        "2.5 x 3.5",
        "",
        "rectangular, 3 mm corners",
    ]
    assert deck[7:] == ["2", "1", "2", "card", "", "demo-c.pdf; cut/demo-c.pdf", ""]
    assert token[2:11] == ["5", "25.4 x 25.4", "1 x 1", "", "round", "1", "0", "1", "label"]
    assert box[3:7] == ["60 x 90 x 20", "2.36 x 3.54 x 0.79", "100 x 130", "tray"]
    rules = Pdf(SHOP / book[-2])
    assert book[-1] == f"{len(rules)} pages; no bleed" and "Play." in rules.text
    assert (supply[0], supply[2], supply[-1]) == ("'+1 cube", "12", "<script>")
    page = (SHOP / "parts.html").read_text("utf-8")
    assert (
        "&lt;script&gt;" in page and "<script" not in page and "<i>" not in page and page.count("<tr>") == 6
    )
