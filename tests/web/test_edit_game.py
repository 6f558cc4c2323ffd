"""Starting a game, and the Game and Output tabs, in a browser."""

import io
import zipfile
from pathlib import Path

import pytest
from browsing import becomes, drop, eventually, press, turn_to, type_into
from readback import Pdf

import pnp

GAME = """values: values.yaml
components:
  cards: {kind: card, items: [{name: Ace, text: "Draw {{ values.hand }}."}, King]}
"""
FILES = {"values.yaml": "hand: 4  # At the start.\n", "rules.md": "## Goal\n\nWin.\n"}


def fetched(page, name):
    return page.request.get(page.get_by_role("link", name=name).evaluate("link => link.href")).body()


def test_an_empty_folder_offers_a_theme(serve, page, expect):
    page.goto(serve("edit", "deep-space"))
    press(page, "scifi")
    press(page, "Start with a few sample cards")
    expect(page.locator("#cell-0-0")).to_have_text("Survey Probe")
    assert "layout: scifi" in Path("deep-space/game.yaml").read_text()
    assert pnp.check("deep-space", strict=True).ok


def test_an_empty_folder_takes_a_dropped_spreadsheet(serve, page, expect):
    Path("mine").mkdir()
    page.goto(serve("edit", "mine"))
    drop(page, ".drop-zone", "notes.docx", b"x")
    expect(page.locator(".toast.error")).to_contain_text("not a card list")
    drop(page, ".drop-zone", "Spells.csv", b"Title,Qty\nSpark,3\n")
    expect(page.locator("#cell-0-0")).to_have_text("Spark")
    Path("mine/Spells.csv").write_text("Title,Qty\nFlame,3\n")
    expect(page.locator("#cell-0-0")).to_have_text("Flame")


@pytest.mark.parametrize(("given", "folder"), [("chip-trade", "my-chip-trade"), ("spells.csv", "spells")])
def test_a_bundled_game_or_a_list_is_copied_first(serve, page, expect, given, folder):
    Path("spells.csv").write_text("name\nSpark\n")
    page.goto(serve("edit", given))
    expect(page.locator("#tabs")).to_be_hidden()
    press(page, "Make the folder")
    expect(page.locator("#cell-0-0")).to_be_visible()
    assert [c.count for c in pnp.load(folder).components] == [c.count for c in pnp.load(given).components]


def test_values_colours_styles_and_a_new_component(edit, page, expect):
    folder = edit(GAME, FILES, "Game")
    original = (folder / "game.yaml").read_text()
    press(page, "Values")
    type_into(page, "hand", "6")
    becomes(folder / "values.yaml", "hand: 6  # At the start.\n")
    press(page, "Colours")
    press(page, "Add a colour")
    page.keyboard.type("sea\n")
    type_into(page, "sea", "#123456")
    press(page, "Styles")
    page.get_by_text("title", exact=True).click()
    page.locator('[data-key="styles/title/font"]').select_option("Cinzel")
    eventually(lambda: "Cinzel" in (folder / "game.yaml").read_text(), True)
    press(page, "Add a component")
    page.get_by_label("Kind").select_option("token")
    type_into(page, "Name", "Gold coins")
    expect(page.get_by_label("Component", exact=True)).to_have_value("gold_coins")
    token = "  gold_coins:\n    kind: token\n    shape: round\n    items:\n      - {name: 1, count: 10, icon: coin, color: gold}\n"
    look = 'colors: {sea: "#123456"}\nstyles:\n  title: {font: Cinzel}\n'
    assert (folder / "game.yaml").read_text() == original + token + look


def test_a_new_key_of_the_game_stands_near_its_name(edit, page):
    file = edit(GAME, FILES, "Game") / "game.yaml"
    original = file.read_text()
    type_into(page, "players", "2-4")
    becomes(file, original.replace("values:", "players: 2-4\nvalues:"))


def test_the_rules_are_saved_as_they_are_typed_with_their_pages_beside_them(edit, page, expect):
    file = edit(GAME, FILES, "Game") / "rules.md"
    press(page, "Rules")
    box, last = page.get_by_label("rules.md", exact=True), page.locator(".results .page img").first
    expect(box).to_have_value(FILES["rules.md"])
    box.fill("## Goal\n\nHold {{ values.hand }} cards.\n")
    eventually(
        lambda: "Hold 4 cards" in page.request.get(last.evaluate("picture => picture.src")).text(), True
    )
    file.write_text("## Goal\n\nFine.\n\n{{ oops }}\n")
    expect(box).to_have_value(file.read_text())
    turn_to(page, "Items")
    page.click("#status")
    page.locator("aside .diagnostic.error").click()
    expect(box).to_be_focused()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "{{ oops }}"


def test_a_game_that_cannot_be_read_can_be_mended_on_the_page(edit, page, expect):
    file = edit(GAME, FILES) / "game.yaml"
    sound = file.read_text()
    file.write_text(sound + "colors: [")
    page.locator("#broken .diagnostic").click()
    expect(page.get_by_label("game.yaml", exact=True)).to_have_value(sound + "colors: [")
    page.get_by_label("game.yaml", exact=True).fill(sound)
    expect(page.locator("#status")).to_have_text("All checks pass")


def test_a_kit_an_update_and_an_export(edit, page, expect):
    folder = edit(GAME, FILES, "Output")
    type_into(page, "paper", "letter")
    press(page, "Build the kit")
    kit = Pdf(fetched(page, "demo-kit.pdf"))
    assert "Draw 4." in kit.text and kit.size() == pytest.approx((215.9, 279.4), abs=0.1)
    (folder / "values.yaml").write_text("hand: 5\n")
    press(page, "Update")
    press(page, "Build the update")
    update = Pdf(fetched(page, "demo-update.pdf"))
    assert "Draw 5." in update.pages[-1] and "King" not in update.pages[-1]
    press(page, "Images")
    type_into(page, "dpi", "20")
    press(page, "Export")
    expect(page.locator(".outcome")).to_contain_text("cards-ace.front.png")
    assert "cards-king.front.png" in zipfile.ZipFile(io.BytesIO(fetched(page, "as a zip"))).namelist()
    type_into(page, "dpi", "wide")
    press(page, "Export")
    expect(page.locator(".outcome")).to_contain_text("wide")


@pytest.mark.parametrize("width", [390, 800])
def test_no_tab_is_wider_than_a_narrow_screen(edit, page, expect, width):
    page.set_viewport_size({"width": width, "height": 750})
    edit(GAME, FILES)
    for tab, part in (("Items", ".grid"), ("Layout", ".canvas"), ("Game", ".key"), ("Output", ".primary")):
        turn_to(page, tab)
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#status")).to_be_in_viewport(ratio=1)
        assert page.locator("#workspace").evaluate("area => area.scrollWidth") <= width
