"""The Items tab, in a browser. Each action must leave exactly the file that a hand would."""

import pytest
from browsing import becomes, drop, eventually, paste, press, shown_piece, type_into
from openpyxl import Workbook
from samples import picture

import pnp

GAME = "components:\n  cards: {kind: card, items: cards.csv}\n"
ROWS = "Name;Cost;Text\r\nWolf;10;Howl.\r\nÉlan;9;Leap.\r\nBear;2;Sleep.\r\n"
INLINE = """values: {hand: 4}
components:
  cards:
    kind: card
    items:
      - {name: Ace, text: "Draw {{ values.hand }}."}  # The best.
      - {name: King, text: Rule.}
"""


def test_the_keyboard_edits_adds_duplicates_and_deletes(edit, page, expect):
    file = edit(GAME, {"cards.csv": ROWS}) / "cards.csv"
    page.get_by_role("grid").focus()
    for key in ("ArrowDown", "End", "Enter", "!", "Enter"):
        page.keyboard.press(key)
    rows = ROWS.replace("Leap.", "Leap.!")
    becomes(file, rows)
    page.keyboard.press("ArrowUp")
    eventually(lambda: "Leap.!" in shown_piece(page), True)
    page.click("#cell-3-0")
    for text, key in (("Fox", "Tab"), ("3", "Tab"), ("Hide; run.", "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    rows += 'Fox;3;"Hide; run."\r\n'
    becomes(file, rows)
    page.click("#cell-0-1")
    press(page, "Duplicate rows")
    becomes(file, rows.replace("Wolf;10;Howl.\r\n", "Wolf;10;Howl.\r\n" * 2))
    expect(page.locator("#cell-1-0")).to_have_text("Wolf")
    page.click("#cell-1-1", modifiers=["Shift"])
    press(page, "Delete rows")
    becomes(file, rows.replace("Wolf;10;Howl.\r\n", ""))


def test_sort_and_filter_change_the_view_until_the_order_is_kept(edit, page, expect):
    file = edit(GAME, {"cards.csv": ROWS}) / "cards.csv"
    names = page.locator('[role=gridcell][aria-colindex="2"]')
    page.get_by_label("Filter rows").fill("elan")
    expect(names).to_have_text(["Élan", ""])
    page.get_by_label("Filter rows").fill("")
    press(page, "Cost")
    expect(names).to_have_text(["Bear", "Élan", "Wolf", ""])
    page.dblclick("#cell-0-2")
    type_into(page, "Text", "Snore.")
    becomes(file, ROWS.replace("Sleep", "Snore"))
    press(page, "Keep this order")
    becomes(file, "Name;Cost;Text\r\nBear;2;Snore.\r\nÉlan;9;Leap.\r\nWolf;10;Howl.\r\n")


def test_a_column_pasted_rows_and_dropped_art_and_their_undoing(edit, page, expect):
    folder = edit(GAME, {"cards.csv": "name,text\nAce,Win.\n"})
    file = folder / "cards.csv"
    press(page, "Add column")
    page.keyboard.type("cost\n")
    expect(page.get_by_role("columnheader").last).to_have_text("cost")
    page.click("#cell-1-0")
    paste(page, 'King\t"Two\nlines"\t3\r\n')
    expect(page.locator("#cell-1-2")).to_have_text("3")
    page.click("#cell-0-0")
    drop(page, ".stage", "My Ace.PNG", picture("red"))
    finished = 'name,text,cost,art\nAce,Win.,,art/my-ace.png\nKing,"Two\nlines",3,\n'
    becomes(file, finished)
    eventually(lambda: "<image" in shown_piece(page), True)
    for _ in range(3):
        page.keyboard.press("Control+z")
    becomes(file, "name,text\nAce,Win.\n")
    assert list(folder.glob("art/*")) == []
    for _ in range(3):
        page.keyboard.press("Control+Shift+z")
    becomes(file, finished)
    assert (folder / "art" / "my-ace.png").read_bytes() == picture("red")


def test_a_computed_cell_shows_both_and_is_replaced_only_on_request(edit, page, expect):
    file = edit(INLINE) / "game.yaml"
    original = file.read_text()
    expect(page.locator("#cell-0-1")).to_have_text("Draw 4.Draw {{ values.hand }}.")
    for answer in ("Cancel", "Replace it"):
        assert file.read_text() == original
        page.dblclick("#cell-0-1")
        type_into(page, "text", "Draw 5.")
        press(page, answer)
    becomes(file, original.replace('"Draw {{ values.hand }}."', "Draw 5."))


@pytest.mark.parametrize("typed", ["{{ 1 + 1 }}: <b>x</b>, #y", "a: {b: c}} # d"])
def test_typed_text_stays_text(edit, page, expect, typed):
    folder = edit(INLINE)
    page.dblclick("#cell-1-1")
    type_into(page, "text", typed)
    if "{{" in typed:
        press(page, "Print as typed")
    eventually(lambda: dict(pnp.load(folder).components[0].items[1].fields)["text"], typed)
    expect(page.locator("#cell-1-1")).to_have_text(typed)
    assert "# The best." in (folder / "game.yaml").read_text()


def test_a_workbook_is_read_only_until_it_is_converted(edit, page, expect, tmp_path):
    book = Workbook()
    for row in (("Name", "Cost"), ("Ace", 1)):
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    original = (tmp_path / "book.xlsx").read_bytes()
    folder = edit(GAME.replace("cards.csv", "cards.xlsx"), {"cards.xlsx": original})
    page.dblclick("#cell-0-1")
    expect(page.locator(".cell-editor")).to_have_count(0)
    press(page, "Convert to CSV")
    expect(page.locator(".toolbar .file")).to_have_text("cards.csv")
    page.dblclick("#cell-0-1")
    type_into(page, "Cost", "2")
    eventually(lambda: pnp.load(folder).components[0].items[0].fields["cost"], 2)
    assert (folder / "cards.xlsx").read_bytes() == original


def test_the_page_follows_the_file_and_a_stale_edit_is_refused(edit, page, expect):
    file = edit(GAME, {"cards.csv": ROWS}) / "cards.csv"
    page.dblclick("#cell-0-2")
    elsewhere = ROWS.replace("Wolf", "Mouse;1;Hide.\r\nWolf")
    file.write_bytes(elsewhere.encode())
    expect(page.locator("#cell-0-0")).to_have_text("Mouse")
    type_into(page, "Text", "Growl.")
    expect(page.locator(".toast.error")).to_contain_text("cards.csv was changed by something else")
    expect(page.locator(".toast.error")).to_contain_text("You typed: Growl.")
    assert file.read_bytes().decode() == elsewhere


def test_a_failed_write_is_shown(edit, page, expect):
    folder = edit(GAME, {"cards.csv": ROWS, "art": "A file, where the folder of pictures would be."})
    drop(page, ".stage", "wolf.png", picture("red"))
    expect(page.locator(".toast.error")).to_contain_text("art")
    assert (folder / "cards.csv").read_bytes().decode() == ROWS


def test_text_that_does_not_fit_is_drawn_and_its_diagnostic_leads_to_its_cell(edit, page, expect):
    edit(GAME, {"cards.csv": ROWS + "Owl;1;" + "Hoot " * 700}, tab="Output")
    page.click("#status")
    page.locator("aside .diagnostic.error").click()
    expect(page.locator(".grid .active")).to_have_id("cell-3-2")
    expect(page.get_by_role("grid")).to_be_focused()
    assert "Hoot" in shown_piece(page) and 'stroke="#e01414"' in shown_piece(page)


def test_a_long_list_has_only_the_rows_in_sight(edit, page, expect):
    edit(GAME, {"cards.csv": "name\n" + "".join(f"Card {n}\n" for n in range(1000))})
    page.get_by_role("grid").focus()
    page.keyboard.press("Control+ArrowDown")
    expect(page.locator("#cell-999-0")).to_be_in_viewport()
    assert page.get_by_role("row").count() < 60


def test_a_column_can_be_hidden_and_an_icon_picked(edit, page):
    folder = edit(GAME, {"cards.csv": "name,icon,My notes\nAce,star,Too strong\n"})
    assert "Too strong" in shown_piece(page)
    press(page, "Hide columns")
    page.get_by_label("My notes").check()
    press(page, "OK")
    eventually(lambda: "Too strong" in shown_piece(page), False)
    assert pnp.check(folder, strict=True).ok
    page.click("#cell-0-1")
    press(page, "Choose icon…")
    press(page, "heart")
    becomes(folder / "cards.csv", "name,icon,My notes\nAce,heart,Too strong\n")


def test_joined_lists_are_one_table_that_writes_to_each_file(edit, page, expect):
    text = "components:\n  cards: {kind: card, sort: name, items: {from: [cards.csv, promo.yaml]}}\n"
    folder = edit(text, {"cards.csv": ROWS, "promo.yaml": "- {name: Ant, text: Dig.}\n"})
    page.dblclick("#cell-3-2")
    type_into(page, "Text", "Bite.")
    becomes(folder / "promo.yaml", "- {name: Ant, text: Bite.}\n")
    page.click("#cell-3-0")
    drop(page, ".stage", "ant.png", picture("red"))
    becomes(folder / "promo.yaml", "- {name: Ant, text: Bite., art: art/ant.png}\n")
    page.click("#cell-0-0")
    expect(page.locator("small.file").first).to_have_text("cards.csv")
    press(page, "Delete rows")
    becomes(folder / "cards.csv", ROWS.replace("Wolf;10;Howl.\r\n", ""))
