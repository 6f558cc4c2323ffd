"""Imposition in every mode, judged by turning or folding the sheet as a person would."""

import itertools
import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from readback import Pdf

from pnp.drawing.geometry import into
from pnp.drawing.primitives import Drawing
from pnp.impose.cut_sheets import impose
from pnp.impose.grid import best_grid
from pnp.impose.sheet import Batch, Piece
from pnp.model.printing import PrintOptions
from pnp.model.shape import HEX, RECT, ROUND

SIDES = st.floats(8, 150).map(lambda side: round(side, 2))
BATCHES = st.tuples(
    SIDES, SIDES, st.integers(1, 40), st.booleans(), st.sampled_from([RECT, RECT, ROUND, HEX])
)
OPTIONS = st.builds(
    PrintOptions,
    paper=st.sampled_from(["a4", "letter", "a3", "legal", "tabloid", "170x240mm"]),
    backs=st.sampled_from(["", "duplex", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.floats(0, 4),
    gap=st.none() | st.floats(0, 8),
    margin=st.floats(0, 15),
)


def corners(placement):
    """Where the piece's top left, top right and bottom left corners land."""
    width, height = placement.drawing.width, placement.drawing.height
    at = into(placement.box, width, height, placement.turn)
    return [at.point(0, 0), at.point(width, 0), at.point(0, height)]


@settings(max_examples=300)
@given(st.lists(BATCHES, min_size=1, max_size=4), OPTIONS)
def test_each_copy_lies_once_in_the_clear_with_its_back_behind_it(kinds, options):
    owners = map(str, itertools.count())  # Empty drawings are equal, so these tell the pieces apart.
    batches = [
        Batch(
            [Piece(Drawing(w, h), Drawing(w, h) if backed else None, next(owners)) for _ in range(n)], shape
        )
        for w, h, n, backed, shape in kinds
    ]
    batches = [batch for batch in batches if best_grid(batch, options, folded=False)]
    sheets, (width, height), edge = impose(batches, options), options.page, options.margin - 1e-4
    pieces = [piece for batch in batches for piece in batch.pieces]
    placed = Counter((p.piece, p.is_back) for sheet in sheets for p in sheet.placements)
    assert placed == Counter([(p, False) for p in pieces] + [(p, True) for p in pieces if p.back])
    for number, sheet in enumerate(sheets):
        boxes = [placement.box for placement in sheet.placements]
        assert all(min(b.x, b.y, width - b.right, height - b.bottom) >= edge for b in boxes)
        for a, b in combinations(boxes, 2):
            assert min(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)) < 1e-4
        if sheet.side not in ("front", "fold"):
            continue
        backs = {p.piece: p for p in sheets[number + (sheet.side == "front")].placements if p.is_back}
        head_over_heels = sheet.side == "front" and options.flip == "short"
        for front in (p for p in sheet.placements if p.piece.back and not p.is_back):
            seen = [
                (x, height - y) if head_over_heels else (width - x, y) for x, y in corners(backs[front.piece])
            ]
            # Turned over like a page, a card has its back's top left behind its front's top right.
            left, right, foot = corners(front)
            expected = [right, left, (foot[0] + right[0] - left[0], foot[1] + right[1] - left[1])]
            assert sum(seen, ()) == pytest.approx(sum(expected, ()), abs=0.1)


SIDE = "[{rect: '#ffcc00'}, {text: '(%s{{ item.name }})', align: center}]"
DECK = f"components:\n  cards: {{kind: card, layout: {SIDE % 'F'}, back: {SIDE % 'B'}, items: [0, 1, 2, 3, 4]}}\n"


def test_fold_short_edge_and_offset_on_paper(build):
    for settings_, (page, x, y, turn) in {
        "{backs: fold}": (0, 210, None, 0),
        "{flip: short}": (1, None, 297, 180),
        "{back_offset: '1.5,-2'}": (1, 211.5, None, 0),
    }.items():
        kit = build(DECK + f"print: {settings_}", paper="a4").kit
        for n in range(5):
            (front,), (back,) = kit.find(f"(F{n})"), kit.find(f"(B{n})")
            expected = (x - front.x, front.y - 2 * (x > 210)) if x else (front.x, y - front.y)
            assert (back.x, back.y) == pytest.approx(expected, abs=1.0 if front.angle or turn else 0.4)
            assert back.page == front.page + page and (front.angle + back.angle) % 360 == turn


def test_flags_beat_the_game_and_set_gap_margin_and_paper(cli, game):
    folder = game(DECK + "print: {backs: fold, gap: 0}")
    flags = [
        "--backs",
        "duplex",
        "--gap",
        "6mm",
        "--margin",
        "20",
        "--paper",
        "250x350mm",
        "--marks",
        "lines",
    ]
    assert cli("build", folder, "--out", "o", *flags).exit_code == 0
    kit = Pdf("o/demo-kit.pdf")
    first, second = kit.find("(F0)")[0], kit.find("(F1)")[0]
    assert kit.size() == pytest.approx((250, 350), abs=0.01) and kit.find("(B0)")[0].page == first.page + 1
    assert second.x - first.x == pytest.approx(63.5 + 6, abs=0.2)
    assert all(min(kit.ink(page)[:2]) >= 19.8 for page in range(1, len(kit) + 1))


def test_each_kind_of_cut_marks(build):
    blank = "components:\n  c: {kind: card, size: 60, layout: [{rect: white}], items: [{name: A, count: 4}]}"
    middles = {
        marks: build(blank, marks=marks).kit.image(2, 127).crop((0, 0, 1050, 1380))
        for marks in ("none", "corners", "lines")
    }
    ink = {marks: sum(image.convert("L").histogram()[:250]) for marks, image in middles.items()}
    assert 0 == ink["none"] < ink["corners"] < ink["lines"] / 2


def test_a_booklet_is_in_saddle_stitch_order(build):
    rules = "".join(f"(P{n})\n\n{{{{ page_break() }}}}\n\n" for n in range(2, 7)) + "(P7)"
    book = build(DECK, {"rules.md": rules}, booklet=True, paper="a4").rulebook
    assert book.size() == pytest.approx((297, 210), abs=0.01) and len(book) == 4
    places = [(found.page, found.x > 297 / 2) for n in range(2, 8) for found in book.find(f"(P{n})")]
    assert places == [(2, False), (3, True), (4, False), (4, True), (3, False), (2, True)]


@pytest.mark.parametrize(("booklet", "together"), [(True, True), (False, False)])
def test_a_page_break_can_be_for_full_pages_only(build, booklet, together):
    rules = "(One)\n\n{{ page_break(booklet=false) }}\n\n(Two)"
    book = build(DECK, {"rules.md": rules}, booklet=booklet).rulebook
    (one,), (two,) = book.find("(One)"), book.find("(Two)")
    assert ((one.page, round(one.x)) == (two.page, round(two.x))) == together


def test_the_calibration_sheet_reads_the_shift(cli):
    for offset, (right, down) in {"0,0": (0, 0), "2,-1": (2, -1)}.items():
        assert cli("calibrate", "--paper", "a4", f"--back-offset={offset}").exit_code == 0
        sheet = Pdf("output/calibration.pdf")
        fives = sheet.find("-5", 2)
        assert len(sheet) == 2 and max(found.x for found in fives) == pytest.approx(105 - 5 + right, abs=0.3)
        assert max(found.y for found in fives) == pytest.approx(148.5 - 5 + down, abs=0.5)


def test_cut_files_match_the_printed_page(build):
    built = build(
        "components:\n  t: {kind: token, shape: round, size: 30, layout: [{rect: blue}], items: [A]}",
        cut_files=True,
        bleed=0,
    )

    svg = built.paths["cut"].read_text()
    (path,) = re.findall(r' d="([^"]+)"', svg)
    numbers = list(map(float, re.findall(r"[\d.]+", path)))
    outline = min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])
    assert outline == pytest.approx(built.kit.areas(2, (0, 0, 255)), abs=0.3) and 'width="210mm"' in svg
