"""--draft, and warnings that a layout accepts."""

import pytest
from readback import Built

import pnp

GAME = "components:\n  cards: {kind: card, items: cards.csv}\n"
RED = (224, 20, 20)
EDGE = "components:\n  c: {kind: card, items: [Ace, King], layout: [{text: Edge, height: 4%s}, {text: Foot, bottom: 0, height: 4}]}\n"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Odd," + "word " * 600 + ",", "does not fit"),
        ("Odd,Hi,gone.png", "gone.png"),
        ("Odd,\U00013000,", "cannot be printed"),
    ],
    ids=["overflow", "picture", "glyph"],
)
def test_a_draft_prints_all_and_marks_the_fault_on_its_piece_and_the_cover(game, cli, row, cause):
    folder = game(GAME, {"cards.csv": f"name,text,art\nAce,Win.,\n{row}\nKing,Rule.,\n"})
    assert cli("build", folder).exit_code == 1
    result = cli("build", folder, "--draft", "--out", "out")
    assert result.exit_code == 0 and "a draft with 1 error" in result.stdout
    kit = Built("out").kit
    assert "This is a draft" in kit.pages[0] and cause in kit.pages[0] and "cards.csv:3" in kit.pages[0]
    (tag,), (odd,), _ = (kit.find(words, 2) for words in ("! 1", "Odd", "King"))
    assert 0 < tag.x - odd.left < 40 and 0 < odd.y - tag.y < 10 and kit.areas(2, RED)


def test_text_that_is_too_tall_prints_whole_and_is_reprinted_once_it_is_mended(game):
    layout = '[{text: "{{ item.text }}", x: 6, y: 6, width: 40, height: 4, size: 9, min_size: 9}]'
    text = f"components:\n  c: {{kind: card, layout: {layout}, items: [{{name: Ace, text: %s}}, {{name: King, text: Hi}}]}}"
    kit = Built(
        pnp.build(game(text % "This is much too long for a single line of it"), draft=True).folder
    ).kit
    assert "This is much too long for a single line of it" in kit.pages[1]
    mended = pnp.build(game(text % "Short"), since="last")
    assert [file.pages for file in mended.files if file.role == "update"] == [2]


def test_a_fault_of_a_layout_marks_every_piece_that_lost_an_element(game):
    layout = '[{text: "{{ item.name }}", inset: 6}, {rect: red, wdith: 3}]'
    folder = game(
        f"components:\n  c: {{kind: card, layout: {layout}, items: [Ace, King]}}\n  d: {{kind: card, items: [Jack]}}"
    )
    assert len(Built(pnp.build(folder, draft=True).folder).kit.find("! 1", 2)) == 2


def test_a_sound_game_is_the_same_as_a_draft(game):
    folder = game(GAME, {"cards.csv": "name\nAce\n"})
    assert Built(pnp.build(folder, draft=True).folder).kit.data == Built(pnp.build(folder).folder).kit.data


def test_a_draft_stops_if_nothing_can_be_drawn_or_a_slip_would_take_pieces_out(game, cli):
    text = GAME + "  more: {kind: card, items: more.csv}\n"
    pnp.build(game(text, {"cards.csv": "name\nAce\n", "more.csv": "name\nKing\n"}))
    result = cli("build", game(text, {"more.csv": 'name\n"King\n'}), "--draft", "--since", "last")
    assert result.exit_code == 1 and "King seems to be gone" in result.output
    assert cli("build", game(GAME, {"cards.csv": 'name\n"Ace\n'}), "--draft").exit_code == 1


def test_an_element_accepts_just_the_warning_that_it_names(game, cli):
    folder = game(EDGE % ", accept: {safe-area: It is a tab}")
    for _ in range(2):  # The second time, from the cache.
        found = [(d.severity, d.message) for d in pnp.build(folder).diagnostics]
        assert [severity for severity, message in found if "Foot" in message] == ["warning"]
        assert [severity for severity, message in found if "accepted: It is a tab" in message] == ["note"]
        assert len(found) == 2
    assert len(pnp.check(game(EDGE % ", accept: {low-dpi: Why not}")).diagnostics) == 2


@pytest.mark.parametrize("keys", ["safe-area", "{safe-area: }", "{overflow: Please}", "{safe-aera: Yes}"])
def test_accepting_needs_a_warning_and_a_reason(faults, keys):
    (error,) = [found for found in faults(EDGE % f", accept: {keys}") if found.severity == "error"]
    assert error.line == 4 and error.hint
