"""Shared cuts, shared sheets, seams, pre-cut sheets and marks, judged from the printed page."""

from collections import Counter
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from readback import Pdf

import pnp
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, around
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Page, Path
from pnp.impose.cut_sheets import impose
from pnp.impose.grid import best_grid
from pnp.impose.pages import draw_sheet
from pnp.impose.shared_edges import corners_of
from pnp.impose.sheet import Batch, Piece
from pnp.model.content import chunks
from pnp.model.printing import PrintOptions
from pnp.model.shape import HEX, regular
from pnp.paint.pdf import paint_pdf

RED, WHITE = (255, 0, 0), (255, 255, 255)
SIDE = (
    "[{rect: '#ff0000'}, {text: '(%s{{ item.name }})', align: center, valign: middle, size: 7, color: white}]"
)


def component(id, count, more, back=False):
    """Red pieces that say (id7) at their centres, and (Z7) on their backs."""
    items = f"[{{name: '{{{{ n }}}}', pnp: {{for: 'n in range({count})'}}}}]"
    return f"  {id}: {{{more}, layout: {SIDE % id}, back: {SIDE % 'Z' if back else 'no'}, items: {items}}}\n"


def game_of(*components):
    return "components:\n" + "".join(components)


def centres(kit, id, count):
    return [(found.x, found.y) for n in range(count) for found in kit.find(f"({id}{n})")]


def nearest(points):
    return min(dist(a, b) for a, b in combinations(points, 2))


def notes(folder, code, **options):
    return [found.message for found in pnp.build(folder, **options).diagnostics if found.code == code]


@pytest.mark.parametrize(
    ("own", "games", "flag", "pitch"),
    [
        ("", "no", None, 23),
        ("", "yes", None, 20),
        ("shared_cuts: yes", "no", None, 20),
        ("shared_cuts: no", "yes", None, 23),
        ("shared_cuts: no", "no", True, 20),
        ("shared_cuts: yes", "yes", False, 23),
    ],
)
def test_a_flag_beats_a_component_which_beats_the_game(build, own, games, flag, pitch):
    tokens = component("t", 4, f"kind: token, shape: round, print: {{{own}}}")
    kit = build(game_of(tokens) + f"print: {{shared_cuts: {games}}}", shared_cuts=flag).kit
    assert nearest(centres(kit, "t", 4)) == pytest.approx(pitch, abs=0.2)
    assert ("Cut or punch round" in kit.pages[0]) == (pitch == 23)


@pytest.mark.parametrize(
    "layout", ["[{ellipse: '#ff0000'}]", "[{rect: white}, {ellipse: '#ff0000'}]", "token"]
)
def test_a_round_tokens_colour_fills_its_square(build, layout):
    items = "[{name: A, color: '#ff0000', count: 2}]"
    text = f"components:\n  t: {{kind: token, shape: round, layout: {layout}, items: {items}}}"
    kit = build(text, shared_cuts=True, marks="none", strict=False).kit
    left, top, right, bottom = kit.areas(2, RED)
    assert (right - left, bottom - top) == pytest.approx((44, 24), abs=0.3)
    assert kit.color_at(2, left + 22, top + 2.5) == RED


def test_hexagons_touch_and_their_backs_meet(build):
    text = game_of(component("t", 30, "kind: token, shape: hex, size: 30", back=True))
    kit = build(text, shared_cuts=True, paper="a4").kit
    fronts, backs = centres(kit, "t", 30), centres(kit, "Z", 30)
    for front, back in zip(fronts, backs, strict=True):
        assert back == pytest.approx((210 - front[0], front[1]), abs=0.6)
    assert sum(abs(dist(a, b) - 30) < 0.5 for a, b in combinations(fronts, 2)) == 69  # 5 rows of 6.


@pytest.mark.parametrize(("shape", "size"), [(HEX, (26, 30)), (HEX, (30, 26)), (regular(3)[0], (40, 34))])
@pytest.mark.parametrize("count", [1, 11, 23])
def test_pieces_that_share_edges_keep_their_own_colour_up_to_each_corner(shape, size, count):
    colors = [(10 * n, 250 - 10 * n, 200 * (n % 2)) for n in range(count)]
    fills = [Path(rectangle(Box(0, 0, *size).grown(4)), Color(*color)) for color in colors]
    batch = Batch([Piece(Drawing(*size, (fill,)), None, "a") for fill in fills], shape, shares_cuts=True)
    (sheet,) = impose([batch], PrintOptions())
    page = Page(draw_sheet(sheet, "", lambda *_: [], PrintOptions()))
    image = Pdf(b"".join(chunks(paint_pdf([page])))).image(1, 127)
    for placement, color in zip(sheet.placements, colors, strict=True):
        corners = corners_of(placement)
        x, y = (sum(numbers) / len(corners) for numbers in zip(*corners, strict=True))
        for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
            assert image.getpixel((5 * (x + 0.9 * (ax - x)), 5 * (y + 0.9 * (ay - y)))) == color
            beyond = x + 1.1 * ((ax + bx) / 2 - x), y + 1.1 * ((ay + by) / 2 - y)
            assert image.getpixel((5 * beyond[0], 5 * beyond[1])) != WHITE  # A neighbour, or bleed.


def test_small_pieces_fill_the_room_beside_a_board_and_a_last_row(build):
    board = component("m", 1, "kind: board, size: 120 x 250")
    kit = build(game_of(board, component("t", 20, "kind: token")), paper="a4").kit
    assert len(kit) == 2 and min(x for x, _ in centres(kit, "t", 20)) > kit.find("(m0)")[0].x + 60 + 10
    cards = component("c", 7, "kind: card", back=True)
    kit = build(game_of(cards, component("t", 12, "kind: token")), paper="a4").kit
    assert {found.page for n in range(12) for found in kit.find(f"(t{n})")} == {kit.find("(c6)")[0].page}
    assert "cut the groups apart" in kit.pages[0]


SIDES = st.floats(8, 130).map(lambda side: round(side, 2))
KINDS = st.lists(st.tuples(SIDES, SIDES, st.integers(1, 14), st.booleans()), min_size=1, max_size=5)
OPTIONS = st.builds(
    PrintOptions,
    paper=st.sampled_from(["a4", "letter", "a5", "a6"]),
    backs=st.sampled_from(["", "fold"]),
    bleed=st.sampled_from([0.0, 2.0, 4.0]),
    margin=st.sampled_from([3.0, 5.0, 6.35]),
)


def imposed(kinds, options):
    batches = [
        Batch([Piece(Drawing(w, h), Drawing(w, h) if backed else None, "a")] * n) for w, h, n, backed in kinds
    ]
    return impose([batch for batch in batches if best_grid(batch, options, folded=False)], options)


def comes_apart(boxes):
    """Whether cuts from edge to edge can free every piece."""
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        for cut in {box[axis] for box in boxes}:
            before = [box for box in boxes if box[axis] + box[axis + 2] <= cut + 1e-6]
            after = [box for box in boxes if box[axis] >= cut - 1e-6]
            if before and len(before) + len(after) == len(boxes):
                return comes_apart(before) and comes_apart(after)
    return False


@settings(max_examples=150)
@given(KINDS, OPTIONS)
def test_sharing_never_costs_a_sheet_and_straight_cuts_free_every_piece(kinds, options):
    sheets = imposed(kinds, options)
    assert all(comes_apart([placement.box for placement in sheet.placements]) for sheet in sheets)
    alone = [sheet for kind in kinds for sheet in imposed([kind], options)]
    assert sum(sheet.side != "back" for sheet in sheets) <= sum(sheet.side != "back" for sheet in alone)


def check_marks(kinds, options):
    sheets = [sheet for sheet in imposed(kinds, options) if sheet.side != "back"][-2:]
    if not sheets:
        return
    pages = [Page(draw_sheet(sheet, "", lambda *_: [], options)) for sheet in sheets]
    pdf = Pdf(b"".join(chunks(paint_pdf(pages))))
    for number, sheet in enumerate(sheets, 1):
        image = pdf.image(number, 127).convert("L")
        boxes = [placement.box for placement in sheet.placements if not placement.is_back]
        for box in boxes:
            for axis, at in ((0, box.x), (0, box.right), (1, box.y), (1, box.bottom)):
                # Follow the cut both ways, over every piece in its path, to where the paper is bare.
                on_line = [b for b in boxes if b[axis] - 1e-3 <= at <= b[axis] + b[axis + 2] + 1e-3]
                run, reach = box, 2 * options.bleed + 0.01
                for _ in on_line:
                    near = [b for b in on_line if b.meets(run.grown(reach))]
                    run = around(corner for b in near for corner in b.corners)
                for along in (run[1 - axis] - 1.1, run[1 - axis] + run[3 - axis] + 1.1):
                    x, y = (round(5 * n) for n in ((along, at) if axis else (at, along)))
                    assert image.crop((x - 1, y - 1, x + 2, y + 2)).getextrema()[0] < 200, (axis, at, along)


@settings(max_examples=40)
@given(KINDS, OPTIONS)
def test_every_cut_has_a_mark_beyond_both_its_ends(kinds, options):
    check_marks(kinds, options)


@pytest.mark.parametrize("paper", ["a4", "letter", "a6"])
@pytest.mark.parametrize("size", [(57.15, 88.9), (63.5, 88.9), (44.45, 63.5), (199.5, 260), (14, 14)])
def test_so_do_full_pages_of_the_usual_sizes(paper, size):
    check_marks([(*size, 20, False)], PrintOptions(paper))


def board(elements, printing=""):
    return f"components:\n  map: {{kind: board, size: 300 x 250, print: {{{printing}}}, layout: [{elements}], items: [M]}}"


TITLE = "{text: Harbour of the Seven Winds, x: 120, y: 20, width: 60, height: 8, align: center}"


def test_seams_miss_text_and_slots_at_no_cost_in_paper(game, build):
    slot = "{rect: red, slot: deck, x: 150, y: 100, width: 25, height: 30}"
    assert not notes(game(board(f"{TITLE}, {slot}")), "seams", paper="a4")
    kit = build(board(f"{TITLE}, {slot}"), paper="a4").kit
    assert len(kit) == 3 and kit.areas(2, RED) is None
    left, _, right, _ = kit.areas(3, RED)
    assert right - left == pytest.approx(25, abs=0.2)


def test_a_designers_seams_hold_and_a_note_names_what_they_cross(game, build):
    text = board(f"{{rect: '#ff0000'}}, {TITLE}", "seams: {x: 150}")
    assert notes(game(text), "seams", paper="a4") == ["the seams of map cross 'Harbour of the Seven Winds'"]
    kit = build(text, paper="a4").kit
    widths = [right - left for left, _, right, _ in (kit.areas(page, RED) for page in (2, 3))]
    assert widths == pytest.approx([150 + 10 + 4, 150 + 4], abs=0.3)
    assert "too far apart" in notes(game(board(TITLE, "seams: {x: 20, y: 20}")), "seams", paper="a5")[0]


def test_a_turned_tile_has_its_label_and_map_turned_with_it(build):
    kit = build(board(TITLE).replace("300 x 250", "480 x 360"), paper="a4").kit
    a1, a2, b1 = (kit.find(label, 5)[0] for label in ("A1", "A2", "B1"))
    assert (
        kit.find("Harbour", 2)[0].angle
        == a1.angle
        == max(kit.find("B2", 5), key=lambda f: f.size).angle
        == 90
    )
    assert a2.y > a1.y and b1.x < a1.x


# Each is a sheet's keys, a piece's size, and the centres of the first and last label in inches.
SHEETS = {
    "address labels": (
        "columns: 3, rows: 10, size: 2.625 x 1in, pitch: 2.75 x 1in, left: 0.1875in, top: 0.5in",
        "60 x 22",
        30,
        (1.5, 1, 7, 10),
    ),
    "round labels": ("columns: 4, rows: 5, pitch: 2in", "1.5in, shape: round", 20, (1.25, 1.5, 7.25, 9.5)),
    "off centre": (
        "columns: 3, rows: 3, pitch: 2.6875 x 3in, left: 0.25in, top: 1in",
        "2.5in",
        9,
        (1.5, 2.25, 6.875, 8.25),
    ),
    "turned cards": (
        "columns: 2, rows: 5, size: 3.5 x 2in",
        "2 x 3.5in, corners: 3mm",
        10,
        (2.5, 1.5, 6, 9.5),
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_pieces_and_backs_land_on_the_labels(build, name):
    keys, size, count, inches = SHEETS[name]
    pieces = component("t", count + 1, f"kind: token, size: {size}, print: {{precut: {{{keys}}}}}", back=True)
    kit = build(game_of(pieces), paper="letter", back_offset="1.5,0").kit
    fronts, backs = centres(kit, "t", count + 1), centres(kit, "Z", count + 1)
    assert (*fronts[0], *fronts[count - 1]) == pytest.approx([25.4 * n for n in inches], abs=0.5)
    assert fronts[count] == pytest.approx(fronts[0], abs=0.2) and len(kit) == 6
    for front, back in zip(fronts, backs, strict=True):
        assert back == pytest.approx((215.9 - front[0] + 1.5, front[1]), abs=0.6)
    assert kit.image(3, 100).crop((0, 0, 850, 1060)).getchannel("R").getextrema()[0] > 250  # No marks.
    assert "Perforated cards" in kit.pages[0] and "mark to mark" not in kit.pages[0]


def test_a_round_label_has_a_round_bleed(build):
    sheet = "print: {precut: {columns: 1, rows: 1, left: 20, top: 20}}"
    kit = build(game_of(component("t", 1, f"kind: token, shape: round, size: 40, {sheet}"))).kit
    assert kit.areas(2, RED) == pytest.approx((18, 18, 62, 62), abs=0.3) and kit.color_at(2, 21, 21) == WHITE


def test_a_precut_sheet_gives_way_to_other_paper_or_a_flag(game, build):
    text = game_of(
        component("t", 2, "kind: token, print: {precut: {columns: 2, rows: 2, pitch: 50, paper: letter}}")
    )
    assert "plain sheets" in notes(game(text), "precut", paper="a4")[0]
    for options, pitch in (({}, 50), ({"precut": False}, 20), ({"paper": "a4"}, 20)):
        kit = build(text, **{"paper": "letter", **options}).kit
        assert nearest(centres(kit, "t", 2)) == pytest.approx(pitch, abs=0.2)


@pytest.mark.parametrize(
    ("printing", "code", "words"),
    [
        ("{precut: {columns: 2, rows: 2, size: 30}}", "precut", "does not fit"),
        ("{precut: {columns: 2, rows: 2, pitch: 30}}", "precut", "overlap"),
        ("{precut: {columns: 9, rows: 9}}", "precut", "need 360.0"),
        ("{precut: {columns: 2}}", "missing-key", "rows"),
        ("{precut: {columns: 0, rows: 2}}", "wrong-type", "rows or columns"),
        ("{precut: {columns: 1, rows: 1, top: -2}}", "wrong-type", "margin"),
        ("{precut: yes}", "wrong-type", "set of keys"),
        ("{seams: {x: [38]}}", "seams", "x: 38"),
        ("{seams: {x: [[1]]}}", "wrong-type", "length"),
        ("{seams: [20]}", "wrong-type", "set of keys"),
        ("{shared_cut: yes}", "unknown-key", "shared_cut"),
    ],
)
def test_a_wrong_setting_is_one_error_with_its_line(faults, printing, code, words):
    (found,) = faults(game_of(component("t", 1, f"kind: token, size: 40, print: {printing}")))
    assert (found.code, found.line) == (code, 4) and words in found.message and found.hint


def test_the_cover_speaks_only_of_what_the_kit_holds(build):
    words = {"round": "round pieces", "hex": "hexagons", "rect": "mark to mark"}
    for shape in words:
        cover = build(game_of(component("t", 1, f"kind: token, shape: {shape}", back=True))).kit.pages[0]
        assert [other for other in words if words[other] in cover] == [shape]
        assert not any(word in cover for word in ("calibrate", "box", "paper die", "tile", "groups"))
        assert "2 No need to print" in cover and "Card stock, both sides" in cover
    assert "mark to mark" not in build(game_of(component("t", 1, "kind: token")), marks="none").kit.pages[0]
    folded = build(game_of(component("t", 1, "kind: token", back=True)), backs="fold").kit.pages[0]
    assert "one side, to be folded" in folded and "two-sided" not in folded


def test_the_cover_counts_a_component_that_is_spread_over_two_runs(build):
    cards, map = component("c", 3, "kind: card", back=True), component("m", 1, "kind: board, size: 190 x 200")
    kit = build(game_of(cards, map, component("t", 90, "kind: token")), paper="a4").kit
    pages = Counter(found.page for n in range(90) for found in kit.find(f"(t{n})"))
    assert len(pages) == 2 and all(f"{count} of 90" in kit.pages[0] for count in pages.values())


def test_a6_takes_two_poker_cards(build):
    kit = build(game_of(component("c", 2, "kind: card")), paper="a6").kit
    assert kit.size() == pytest.approx((105, 148), abs=0.01)
    assert kit.find("(c0)")[0].page == kit.find("(c1)")[0].page
