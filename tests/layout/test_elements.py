"""Each element is drawn in red on a 100 x 60 card, and measured on the page."""

import pytest

RED = (255, 0, 0)


@pytest.fixture
def drawn(build):
    def draw(elements):
        built = build(
            f"components:\n  cards: {{kind: card, size: 100 x 60, layout: [{{rect: '#ddddff', inset: 0.05}}, {elements}], items: [A]}}"
        )
        left, top, _, _ = built.kit.areas(2, (221, 221, 255))
        return built.kit, left - 0.05, top - 0.05

    return draw


@pytest.mark.parametrize(
    ("elements", "box"),
    [
        ("{rect: red, x: 1cm, y: 10%, width: 1in, height: 72pt}", (10, 6, 35.4, 31.4)),
        ("{rect: red, right: 10, bottom: 5, side: 20}", (70, 35, 90, 55)),
        ("{ellipse: red, cx: 50%, cy: 20, side: 10}", (45, 15, 55, 25)),
        ("{rect: red, cx: 50, cy: 30, width: 20, height: 20, rotate: 45}", (35.9, 15.9, 64.1, 44.1)),
        ("{polygon: '10,10 50%,10 10,50%', fill: red}", (10, 10, 50, 30)),
        ("{polygon: 4, fill: red, x: 10, y: 10, side: 20}", (10, 10, 30, 30)),
        ("{line: '10,20 30,20', stroke: red, stroke_width: 2}", (10, 19, 30, 21)),
        ("{path: M0 0h4v2H0z, view: 4, fill: red, x: 10, y: 10, width: 40, height: 20}", (20, 10, 40, 20)),
        ("{group: [{rect: red, width: 50%}], inset: [5, 10], padding: 5}", (15, 10, 50, 50)),
        ("{group: [{rect: red, x: -5, y: -5, side: 10}], inset: 10, clip: yes}", (10, 10, 15, 15)),
        (
            "{row: [{rect: none, width: 10}, {rect: red, grow: 2}, {rect: none}], gap: 5, inset: 10}",
            (25, 10, 65, 50),
        ),
        (
            "{row: [{rect: none, side: 10}, {rect: red, side: 10}], align: spread, inset: 10}",
            (80, 25, 90, 35),
        ),
        ("{column: [{text: a, size: 10mm, leading: 1}, {rect: red}], inset: 10}", (10, 20, 90, 50)),
        ("{column: [{rect: red, height: 10}], valign: bottom, inset: 10}", (10, 40, 90, 50)),
        (
            "{grid: [{rect: \"{{ 'red' if n == 5 }}\", for: n in range(6)}], columns: 3, gap: 4, inset: 10}",
            (66, 32, 90, 50),
        ),
        ("{track: [{rect: \"{{ 'red' if n == 1 }}\", for: n in range(4)}], inset: 10}", (30, 10, 50, 50)),
        (
            "{track: [{rect: \"{{ 'red' if n == 4 }}\", for: n in range(8)}], shape: snake, columns: 4, inset: 10}",
            (70, 30, 90, 50),
        ),
        (
            "{track: [{rect: \"{{ 'red' if n == 8 }}\", for: n in range(20)}], shape: edge, inset: 10}",
            (80, 20, 90, 30),
        ),
        (
            "{track: [{rect: \"{{ 'red' if n == 1 }}\", for: n in range(20)}], shape: edge, start: bottom-left, direction: counterclockwise, inset: 10}",
            (20, 40, 30, 50),
        ),
        (
            "{track: [{rect: \"{{ 'red' if n == 1 }}\", for: n in range(4)}], shape: loop, depth: 10, inset: 10}",
            (80, 25, 90, 35),
        ),
        ("{table: [[a], [b]], stripe: red, color: black, inset: 10}", (10, 30, 90, 50)),
        (
            "{rect: red, let: {a: 5, b: '{{ a * 2 }}'}, inset: '{{ b }}'}, {rect: red, if: item.count > 1}",
            (10, 10, 90, 50),
        ),
        ("{rect: red, width: 10, right: 0, y: 10, height: 10}", (90, 10, 102, 20)),
        ("{polygon: '100%,10 100%,20 90,15', fill: red}", (90, 10, 102, 20)),
    ],
)
def test_where_it_lands(drawn, elements, box):
    kit, left, top = drawn(elements)
    found = kit.areas(2, RED)
    assert [edge - origin for edge, origin in zip(found, (left, top) * 2, strict=True)] == pytest.approx(
        box, abs=0.4
    )


@pytest.mark.parametrize(
    ("align", "valign", "x", "y"),
    [("left", "top", 10, 10), ("center", "middle", 50, 30), ("right", "bottom", 90, 50)],
)
def test_alignment(drawn, align, valign, x, y):
    kit, left, top = drawn(f"{{text: HTH, inset: 10, align: {align}, valign: {valign}}}")
    (found,) = kit.find("HTH", 2)
    assert {"left": found.left, "center": found.x, "right": found.right}[align] - left == pytest.approx(
        x, abs=0.5
    )
    assert {"top": found.top, "middle": found.y, "bottom": found.bottom}[valign] - top == pytest.approx(
        y, abs=1.1
    )


def test_a_crowded_column_shrinks_all_its_text_alike(drawn):
    kit, _, _ = drawn("{column: [{text: one}, {text: two}, {text: six}], size: 20, inset: [20, 5]}")
    sizes = {round(kit.find(word, 2)[0].size, 1) for word in ("one", "two", "six")}
    assert len(sizes) == 1 and 14.5 < sizes.pop() <= 20 / 3 / 1.2 * 72 / 25.4


def test_use_passes_names_and_piece_shows_another_item(build):
    kit = build("""
        layouts: {tag: [{text: "{{ word }}-{{ item.name }}", inset: 5}]}
        components:
          cards: {kind: card, layout: [{use: tag, with: {word: hello}}], items: [A]}
          mats: {kind: sheet, layout: [{piece: "{{ cards.A }}"}], items: [M]}
    """).kit
    assert kit.pages_with("hello-A") == [2, 3]


@pytest.mark.parametrize(
    "elements",
    [
        "{row: [{rect: red, width: 40}, {rect: red, width: 40}]}",
        "{table: '{{ range(60) }}'}",
        "{grid: [{rect: red, for: n in range(5)}], rows: 2, columns: 2}",
    ],
)
def test_nothing_is_dropped_in_silence(faults, elements):
    assert [
        found.code
        for found in faults(f"components:\n  cards: {{kind: card, layout: [{elements}], items: [A, B]}}")
    ] == ["overflow"]


def test_stock_layouts_show_every_field(build):
    kit = build("""
        components:
          cards: {kind: card, items: [{name: Aa, type: Bb, cost: 0, text: Cc, flavor: Dd, hit_points: 0, back_text: Ee}]}
          minis: {kind: card, size: mini-american, items: [{name: Ff, type: Gg, cost: 10, text: Hh}]}
          coins: {kind: token, shape: round, items: [{name: Ii, icon: coin, back_text: Jj}]}
          hexes: {kind: token, shape: hex, size: 30, items: [{name: Kk, text: Ll, worth: 2}]}
          dice: {kind: die, items: [{name: Red, faces: [{label: Mm, icon: star}, 10, blank]}]}
          board: {kind: board, items: [{name: Nn, text: Oo, spaces: 31}]}
          pad: {kind: sheet, items: [{name: Pp, text: Qq, lines: 5}]}
          box: {kind: box, holds: cards, items: [Rr]}
          need: {kind: supply, items: [{name: Ss, note: Tt, count: 2}]}
    """).kit
    pieces = " ".join(kit.pages[1:])
    for words in [
        "Aa BB 0 Cc Hit points: 0 Dd",
        "Ee",
        "Ff GG 10 Hh",
        "Ii",
        "Jj",
        "Kk Ll Worth 2",
        "Mm",
        "30 31",
        "Nn Oo",
        "Pp",
        "Qq",
        "Rr",
    ]:
        assert words in pieces
    assert "2 × Ss: Tt" in kit.pages[0]
