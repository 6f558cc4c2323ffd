"""Maps in the Layout tab, in a browser."""

import pytest
from browsing import eventually, on_piece, press, type_into

import pnp

GAME = "components:\n  cards: {kind: card, size: 60mm x 90mm, layout: face, items: [Ace]}\n"
FACE = "- hexes: hexagon 2\n  cell_size: 18\n  cell:\n    - {ellipse: red, side: 8}\n"


def test_a_click_in_any_cell_selects_its_element_and_the_map_can_be_changed(edit, page, expect):
    face = edit(GAME, {"layouts/face.yaml": FACE}, "Layout") / "layouts" / "face.yaml"
    selected = page.locator('[role=treeitem][aria-selected="true"]')
    page.mouse.click(*on_piece(page, 48, 45))
    expect(selected).to_have_text("ellipsered")
    page.keyboard.press("Escape")
    expect(selected).to_contain_text("hexes")
    type_into(page, "cell_size", "15")
    eventually(face.read_text, FACE.replace("18", "15"))


@pytest.mark.parametrize("kind", ["hexes", "squares", "network"])
def test_a_new_map_draws_at_once(edit, page, kind):
    folder = edit(GAME, {"layouts/face.yaml": "- {rect: white}\n"}, "Layout")
    press(page, "Add")
    press(page, kind)
    eventually(lambda: f"{kind}:" in (folder / "layouts" / "face.yaml").read_text(), True)
    assert [found for found in pnp.check(folder).diagnostics if found.severity != "note"] == []
