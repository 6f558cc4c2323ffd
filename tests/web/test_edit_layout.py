"""The Layout tab, in a browser. Lengths are worked out by hand, on a card of 60 × 90 mm."""

import pytest
from browsing import becomes, drag, eventually, on_piece, press, shown_piece, type_into
from readback import Built

import pnp

GAME = "components:\n  cards: {kind: card, size: 60mm x 90mm, layout: face, items: cards.csv}\n"
ROWS = "name,text,rank\nAce,Win.,1\nKing,Rule the whole of the land.,2\nJack,Steal.,3\n"
FACE = """# The front.
- rect: "#eeeeee"
- {rect: red, x: 10, y: 10, width: 12, height: 8}  # A badge.
- {ellipse: blue, cx: 75%, cy: 35, side: 10}
- {rect: green, x: "{{ 5 * item.rank }}", y: 44, width: 6, height: 6}
- y: 60
  inset: 5
  column:
    - {text: "{{ item.name }}", height: 8, fill: white}
    - {text: "{{ item.text }}", height: 8, fill: white}
- {rect: none, inset: 1, stroke: black}
"""


@pytest.fixture
def face(edit):
    return edit(GAME, {"cards.csv": ROWS, "layouts/face.yaml": FACE}, "Layout") / "layouts" / "face.yaml"


def click(page, x, y):
    page.mouse.click(*on_piece(page, x, y))


def selected(page):
    return page.locator('[role=treeitem][aria-selected="true"]')


def test_a_click_selects_what_drew_that_point(face, page, expect):
    for point, element in (
        ((15, 14), "rectred"),
        ((40.5, 30.5), "rect#eeeeee"),  # In the ellipse's box, but beside it.
        ((45, 35), "ellipseblue"),
        ((30, 77), "text‹text›"),
        ((1, 50), "rectnone"),
    ):
        click(page, *point)
        expect(selected(page)).to_have_text(element)
    click(page, 30, 77)
    page.keyboard.press("Escape")
    expect(selected(page)).to_contain_text("column")


@pytest.mark.parametrize(
    ("start", "end", "old", "new"),
    [
        ((15, 14), (20.1, 23.1), "x: 10, y: 10", "x: 15, y: 19"),
        ((15, 14), (29.3, 14), "x: 10", "x: 24"),  # Its middle snaps to the card's.
        ((15, 14), (8.4, 7.4), "x: 10, y: 10", "x: 3, y: 3"),  # To the safe area.
        ((15, 14), (15, 33.6), "y: 10", "y: 30"),  # To its neighbour's top.
        ((45, 35), (51, 20), "cx: 75%, cy: 35", "cx: 85%, cy: 20"),
    ],
)
def test_a_drag_snaps_and_keeps_the_way_it_was_placed(face, page, start, end, old, new):
    drag(page, start, end)
    becomes(face, FACE.replace(old, new))


def test_a_drag_shows_at_once_and_escape_takes_it_back(face, page, expect):
    drag(page, (15, 14), (20, 23), release=False)
    expect(page.locator(".canvas .selected")).to_have_attribute("points", "15,19 27,19 27,27 15,27")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator(".ghost")).to_have_count(0)
    assert face.read_text() == FACE


def test_handles_resize_and_rotate_and_arrows_nudge(face, page, expect):
    click(page, 15, 14)
    drag(page, (22, 18), (26, 24))
    becomes(face, FACE.replace("width: 12, height: 8", "width: 16, height: 14"))
    expect(page.locator(".ghost")).to_have_count(0)
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    moved = FACE.replace("x: 10, y: 10, width: 12, height: 8", "x: 11, y: 15, width: 16, height: 14")
    becomes(face, moved)
    expect(page.locator(".ghost")).to_have_count(0)
    page.locator('[data-grip="rotate"]').hover()
    page.mouse.down()
    page.mouse.move(*on_piece(page, 19 + 10, 22 - 10.3), steps=3)
    page.mouse.up()
    becomes(face, moved.replace("height: 14", "height: 14, rotate: 45"))


def test_in_a_column_a_drag_reorders(face, page):
    lines = FACE.splitlines(keepends=True)
    drag(page, (30, 69), (30, 80))
    becomes(face, "".join([*lines[:8], lines[9], lines[8], lines[10]]))


def test_a_drag_asks_before_it_replaces_an_expression(face, page, expect):
    drag(page, (8, 47), (21, 47))
    expect(page.get_by_role("dialog")).to_contain_text("{{ 5 * item.rank }}")
    press(page, "Cancel")
    expect(page.locator(".ghost")).to_have_count(0)
    drag(page, (8, 47), (8, 54))
    becomes(face, FACE.replace("y: 44", "y: 51"))


def test_the_tree_adds_groups_reorders_and_removes(face, page, expect):
    badge = "{rect: red, x: 10, y: 10, width: 12, height: 8}  # A badge.\n"
    disc = "{ellipse: blue, cx: 75%, cy: 35, side: 10}\n"
    page.get_by_role("treeitem").nth(1).click()
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.press("Control+g")
    grouped = FACE.replace(f"- {badge}- {disc}", f"- group:\n    - {badge}    - {disc}")
    becomes(face, grouped)
    expect(selected(page)).to_contain_text(["group"])
    page.get_by_role("treeitem").nth(3).drag_to(
        page.get_by_role("treeitem").nth(2), target_position={"x": 60, "y": 2}
    )
    becomes(face, grouped.replace(f"{badge}    - {disc}", f"{disc}    - {badge}"))
    expect(selected(page)).to_have_attribute("id", "element-2")
    expect(selected(page)).to_contain_text("ellipse")
    press(page, "Add")
    press(page, "rank")
    added = "{text: \"{{ item.rank }}\", if: item.rank != '', x: 15, y: 40, width: 30, height: 10}\n"
    becomes(face, grouped.replace(f"{badge}    - {disc}", f"{disc}    - {added}    - {badge}"))
    page.get_by_role("treeitem").nth(1).click()
    page.keyboard.press("Delete")
    becomes(face, FACE.replace(f"- {badge}- {disc}", ""))


def test_the_inspector_has_a_fitting_control_for_each_kind(face, page, expect):
    click(page, 30, 69)
    page.get_by_label("font", exact=True).select_option("Cinzel")
    type_into(page, "padding", "[0, 2]")
    press(page, "Take text from a field")
    press(page, "rank")
    press(page, "Choose fill")
    page.get_by_label("Kind of paint").select_option("linear")
    page.get_by_label("Colour 2").fill("#ffcc00")
    press(page, "Use it")
    new = '{text: "{{ item.rank }}", height: 8, fill: "linear-gradient(white, #ffcc00)", font: Cinzel, padding: [0, 2]}'
    becomes(face, FACE.replace('{text: "{{ item.name }}", height: 8, fill: white}', new))
    press(page, "Add")
    press(page, "icon")
    page.get_by_label("Search icons").last.fill("broadsword")
    press(page, "gi_broadsword")
    expect(selected(page)).to_have_text("icongi_broadsword")
    page.get_by_label("side", exact=True).press("ArrowDown")
    eventually(lambda: "{icon: gi_broadsword, side: 7.5}" in face.read_text(), True)
    expect(page.get_by_label("side", exact=True)).to_be_focused()


def test_the_first_change_copies_a_stock_layout_and_undo_removes_it(edit, page, expect):
    decks = "".join(
        f"  {id}: {{kind: card, layout: fantasy, back: yes, items: [Ace]}}\n" for id in ("heroes", "foes")
    )
    folder = edit(f"components:\n{decks}", tab="Layout")
    original = (folder / "game.yaml").read_text()
    click(page, 9, 8.5)
    page.get_by_label("font", exact=True).select_option("Oxanium")
    becomes(folder / "game.yaml", original.replace("fantasy, back: yes", "heroes, back: fantasy-back", 1))
    expect(page.locator(".inspector .file")).to_contain_text("layouts/heroes.yaml")
    assert "style: title, font: Oxanium, size: 11" in (folder / "layouts" / "heroes.yaml").read_text()
    press(page, "Undo")
    becomes(folder / "game.yaml", original)
    assert list(folder.glob("layouts/*")) == []


def test_stepping_and_the_longest_text(face, page, expect):
    press(page, "Previous piece")
    expect(page.locator(".stage .title")).to_have_text("Jack")
    press(page, "Longest text")
    assert "Rule the whole" in shown_piece(page)


def test_a_diagnostic_leads_to_its_element(edit, page, expect):
    edit(GAME, {"cards.csv": ROWS, "layouts/face.yaml": FACE + "- {text: Edge, y: 0, height: 4}\n"})
    page.locator(".stage .diagnostic.warning").click()
    expect(selected(page)).to_have_text("textEdge")


def test_a_field_that_is_added_to_a_theme_prints_once_and_not_where_it_is_empty(edit, page):
    game = "components:\n  cards: {kind: card, layout: fantasy, items: cards.csv}\n"
    folder = edit(game, {"cards.csv": "name,icon,tide\nAce,star,High\nKing,star,\n"}, "Layout")
    click(page, 32, 35)
    press(page, "Add")
    press(page, "tide")
    eventually(lambda: "hide: [tide]" in (folder / "game.yaml").read_text(), True)
    assert Built(pnp.build(folder).folder).kit.pages[1].count("High") == 1
    assert [path.name for path in folder.glob("layouts/*")] == ["cards.yaml"]
