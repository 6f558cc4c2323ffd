"""Pieces that are alike share work, and pieces that differ in anything are never taken for one another."""

import pickle
from math import cos, radians, sin

import pytest
from samples import picture

import pnp
from pnp.drawing.walks import walk
from pnp.model.bundled import FONTS
from pnp.model.diagnostics import Report
from pnp.project.compile import compile_game
from pnp.project.load import Source


def compiled(folder):
    return compile_game(Source(folder / "game.yaml"), Report())


def test_paths_with_the_same_numbers_stay_apart(build):
    built = build("""
        components:
          c:
            kind: card
            layout: [{path: "{{ item.d }}", stroke: black}]
            items: [{d: M5 5 L50 5 L50 50 L5 50}, {d: M5 5 L50 5 M50 50 L5 50}, {d: M5 5 C50 5 50 50 5 50}]
    """)
    assert len({item["hash"] for item in built.items("c")}) == 3


def test_equal_values_print_as_they_were_typed(build):
    kit = build("""
        components:
          d: {kind: die, shape: square, items: [{name: D, faces: [1, +1, 1.0, 01]}], layout: [{text: "({{ face.label }})", align: center}]}
          c:
            kind: card
            items: [{name: A, n: 7}, {name: B, n: +7}, {name: C, n: 007}, {name: D, n: 7.0}]
            layout: [{let: {n: "{{ item.n }}"}, text: "[{{ n }}]", align: center}]
    """).kit
    for typed in ("(1)", "(+1)", "(1.0)", "(01)", "[7]", "[+7]", "[007]", "[7.0]"):
        assert kit.text.count(typed) == 1


def test_text_that_a_shaped_sticker_shrinks_is_told_how_to_get_squares(faults):
    found = faults(
        "components: {d: {kind: die, items: [{name: D, faces: [1, 2, 3, 4]}], layout: [{text: Go, align: center}]}}"
    )
    assert [(fault.code, "shape: square" in fault.hint) for fault in found] == [("small-text", True)]


def test_boards_that_look_alike_keep_their_own_slots(game, cli):
    folder = game("""
        components:
          b: {kind: board, size: 100mm, items: [left, right], layout: [{rect: grey, side: 70, slot: "{{ item.name }}"}]}
          c: {kind: card, items: [A], table: {slot: right}}
    """)
    assert cli("export", "tts", folder).exit_code == 0


@pytest.mark.parametrize("angle", [0, 30, 90, 180])
def test_a_translucent_fill_is_painted_once_at_any_angle(build, angle):
    kit = build(
        f"components: {{c: {{kind: card, items: [A], layout: [{{text: '', fill: '#ff000080', x: 20, y: 20, side: 20, rotate: {angle}}}]}}}}"
    ).kit
    left, top, right, bottom = kit.areas(2, (255, 127, 127))
    assert kit.color_at(2, (left + right) / 2, (top + bottom) / 2) == pytest.approx((255, 127, 127), abs=2)


@pytest.mark.parametrize(("size", "first"), [("50mm", 30), ("57.735mm x 50mm", 0)])
def test_a_shape_bleeds_over_each_edge_of_a_hexagon(build, size, first):
    kit = build(
        f"""
        components:
          t:
            kind: token
            shape: hex
            size: {size}
            items: [A]
            layout:
              - for: n in range(6)
                let: {{a: "{{{{ n * 60 + {first} }}}}", x: "{{{{ canvas.width / 2 }}}}", y: "{{{{ canvas.height / 2 }}}}", r: "{{{{ max(x, y) }}}}"}}
                polygon: "{{{{ x }}}},{{{{ y }}}} {{{{ x + r * cos(a) }}}},{{{{ y + r * sin(a) }}}} {{{{ x + r * cos(a + 60) }}}},{{{{ y + r * sin(a + 60) }}}}"
                fill: red
              - {{ellipse: blue, cx: 50%, cy: 50%, side: 4}}
    """,
        bleed=3,
    ).kit
    left, top, right, bottom = kit.areas(2, (0, 0, 255))
    x, y = (left + right) / 2, (top + bottom) / 2
    for angle in range(0, 360, 15):  # 26 mm is past every edge's middle, whichever way the piece lies.
        assert kit.color_at(2, x + 26 * cos(radians(angle)), y + 26 * sin(radians(angle)))[1] < 200


def test_a_font_whose_glyphs_change_is_a_change(game, build):
    text = "components: {c: {kind: card, items: [A], layout: [{text: Hello, font: Source Sans 3, inset: 5}]}}"
    font = next(FONTS.glob("source-sans-3/*-Regular.ttf")).read_bytes()
    build(text, {"fonts/own.ttf": font})
    assert "update" not in build(text, since="last").paths
    assert "update" in build(text, {"fonts/own.ttf": font + bytes(4)}, since="last").paths


EVERYTHING = """
    components:
      c:
        kind: card
        items: [{name: A, text: "Gain :heart:"}]
        layout:
          - {text: "{{ item.text }}", fill: red, stroke: black, rotate: 10, inset: 9, slot: here}
          - {image: a.png, side: 9, radius: 2}
          - {line: across, arrow: yes}
          - {table: [[1, 2], [3, 4]], rule: black, stripe: grey, height: 20}
          - {track: [{icon: star}, {polygon: 5}], link: black, height: 9}
"""


def test_every_drawn_part_knows_its_element(game):
    (piece,) = compiled(game(EVERYTHING, {"a.png": picture("red")})).pieces.values()
    parts = [part for part, _ in walk(piece.faces[0].children) if hasattr(part, "origin")]
    assert {part.origin.span.line for part in parts} == {8, 9, 10, 11, 12}
    text = next(part.origin for part in parts if part.origin.content == "Gain :heart:")
    assert text.fields == ("text",)
    span = text.span
    assert span.file.lines[7][span.column : span.end_column].startswith("{text:")
    assert (span.end_line, span.file.lines[7][span.end_column - 5 : span.end_column]) == (8, "here}")


def test_a_drawing_survives_pickling(game):
    (piece,) = compiled(game(EVERYTHING, {"a.png": picture("red")})).pieces.values()
    copy = pickle.loads(pickle.dumps(piece.faces[0]))
    assert copy is not piece.faces[0] and copy == piece.faces[0]


def test_equal_subtrees_are_laid_out_once(game):
    folder = game("components: {c: {kind: card, items: [{name: A, cost: 1}, {name: B, cost: 1}]}}")
    first, second = (
        [part for part, _ in walk(p.faces[0].children)] for p in compiled(folder).pieces.values()
    )
    shared = [one.text for one, two in zip(first, second, strict=True) if one is two and hasattr(one, "text")]
    assert shared == ["1"]


def test_a_namespace_starts_afresh_on_each_card(build):
    kit = build("""
        components:
          c:
            kind: card
            items: [A, B]
            layout:
              - let: {ns: "{{ namespace(n=0) }}"}
                text: "{% set ns.n = ns.n + 1 %}({{ ns.n }})"
                align: center
    """).kit
    assert kit.text.count("(1)") == 2


def test_aggregates_over_a_long_list_are_right_for_each_item(game):
    rows = "".join(f"n{n},{'ab'[n % 3 > 0]},{n % 5}\n" for n in range(60))
    flavor = (
        "{{ count(c, type=item.type) }} {{ count(c, type=item.type, cost=item.cost) }} {{ sum(c, 'cost') }}"
    )
    folder = game(
        f'components: {{c: {{kind: card, items: c.csv, defaults: {{flavor: "{flavor}"}}}}}}',
        {"c.csv": "name,type,cost\n" + rows},
    )
    flavors = [item.fields["flavor"] for item in pnp.load(folder).components[0].items]
    assert flavors == ["40 8 120" if n % 3 else "20 4 120" for n in range(60)]
