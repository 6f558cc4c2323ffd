"""The checks judge what really shows on a piece, and name the line that caused it."""

import pytest
from PIL import Image
from samples import picture

TEXT = "{text: Some words, x: 5, y: 40, height: 8}"


def card(*elements):
    return "components:\n  c:\n    kind: card\n    items: [A]\n    layout:\n" + "".join(
        f"      - {element}\n" for element in elements
    )


def codes(found):
    return [diagnostic.code for diagnostic in found]


@pytest.mark.parametrize(
    ("over", "expected"),
    [
        ("{rect: navy}", ["covered-text"]),
        ("{ellipse: gold, x: 14, y: 38, side: 12}", ["covered-text"]),
        ("{polygon: 4, x: 2, y: 34, side: 20, rotate: 30}", ["covered-text"]),
        ("{image: a.png, fit: cover}", ["covered-text"]),
        ("{image: frame.png, fit: cover}", []),
        ("{rect: '#00008030'}", []),
        ("{rect: none, stroke: navy}", []),
        ("{rect: black, y: 43.9, height: 0.2}", []),
        ("{group: [{rect: navy, height: 80}], height: 20, clip: yes}", []),
    ],
)
def test_text_under_something_opaque(faults, tmp_path, over, expected):
    Image.new("RGBA", (750, 1050)).save(tmp_path / "frame.png")
    files = {"a.png": picture("red", (750, 1000)), "frame.png": (tmp_path / "frame.png").read_bytes()}
    found = faults(card(TEXT, over), files)
    assert codes(found) == expected
    assert all(fault.line == 8 and "game.yaml:9" in fault.hint for fault in found)


def test_text_that_a_clip_cuts_off(faults):
    assert codes(faults(card(f"{{group: [{TEXT}], height: 20, clip: yes}}"))) == ["covered-text"]


@pytest.mark.parametrize(("x", "expected"), [(50, []), (58, []), (64, ["off-piece"]), (-20, ["off-piece"])])
def test_an_icon_or_a_picture_off_the_piece(faults, x, expected):
    for element in ("icon: heart", "image: a.png"):
        assert (
            codes(faults(card(f"{{{element}, x: {x}, y: 9, side: 8}}"), {"a.png": picture("red")}))
            == expected
        )


@pytest.mark.parametrize(
    ("clip", "ink", "expected"), [("yes", "white", 1), ("yes", "black", 0), ("no", "black", 1)]
)
def test_contrast_is_with_the_ground_that_shows(faults, clip, ink, expected):
    ground = f"{{group: [{{rect: black, height: 80}}], height: 20, clip: {clip}}}"
    assert codes(faults(card(ground, TEXT.replace("}", f", color: {ink}}}")))) == ["low-contrast"] * expected


def test_a_large_grid_is_judged_like_a_small_one(faults):
    cell = """{text: "{{ n }}", for: n in range(400), align: center, fill: "{{ 'black' if n == 217 else 'white' }}"}"""
    (found,) = faults(
        f"components: {{b: {{kind: board, items: [B], layout: [{{inset: 4, grid: [{cell}]}}]}}}}"
    )
    assert found.code == "low-contrast" and "'217'" in found.message


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [("Draw two :x1:", 6, "'Draw two :x1:'"), ("{{ item.type }}", 8, "Zap's type")],
)
def test_a_field_is_blamed_only_if_the_text_read_it(faults, text, line, message):
    (found,) = faults(f"""
        layouts:
          own:
            - {{text: "{{{{ item.type | length }}}}", inset: 5, valign: top}}
            - {{text: "{text}", inset: 5}}
        components:
          c: {{kind: card, layout: own, items: [{{name: Zap, type: "two :x1:"}}]}}
    """)
    assert (found.code, found.line) == ("unknown-icon", line) and found.message.startswith(message)


def test_a_field_is_blamed_through_let_for_and_with(faults):
    (found,) = faults("""
        layouts:
          line: [{text: "{{ words }}", inset: 5}]
          own: [{let: {all: "{{ item.powers }}"}, group: [{for: p in all, use: line, with: {words: "{{ p }}"}}]}]
        components:
          c: {kind: card, layout: own, items: [{name: Zap, powers: ["gain :x1:"]}]}
    """)
    assert found.line == 7 and found.message.startswith("Zap's powers")


@pytest.mark.parametrize("kind", ["card", "token, size: 40mm"])
def test_back_text_that_no_back_shows(faults, kind):
    game = f"components: {{c: {{kind: {kind}, %sitems: [{{name: Q, back_text: Yes}}]}}}}"
    assert codes(faults(game % "back: [{text: Quiz, align: center}], ")) == ["unshown-field"]
    assert faults(game % "") == []


def test_pieces_that_low_ink_makes_alike(build):
    game = "components: {d: {kind: die, items: [{name: Red, color: red, faces: [1]}, {name: Blue, color: blue, faces: [%d]}]}}"
    build(game % 2, low_ink=True)
    build(game % 1)
    with pytest.raises(Exception, match="Red and Blue of d look the same in low ink"):
        build(game % 1, low_ink=True)
