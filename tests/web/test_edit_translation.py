"""The editor's Translate tab."""

import re

import pytest
from browsing import becomes, call, eventually, press, turn_to

GAME = "components:\n  cards: {kind: card, items: cards.csv}"
ROWS = "Name,Text\nScout,Draw 3 cards.\nSage,Gain 4 coins.\n"
GERMAN = """\
# Checked by the club.
msgid "Scout"
msgstr "Späher"

msgid "Draw 2 cards."
msgstr "Ziehe 2 Karten."
"""


@pytest.fixture
def translate(game, serve, page):
    def start(files):
        folder = game(GAME, files)
        page.goto(serve("edit", folder, "--port", "0", "--lang", "de"))
        page.wait_for_selector(".text-row")
        return folder

    return start


def box(page, source):
    return page.get_by_label(f"Translation of {source}", exact=True)


def enter(page, source, text):
    box(page, source).fill(text)
    page.keyboard.press("Enter")


def pictures(page):
    addresses = page.locator(".both-sides img").evaluate_all("all => all.map((picture) => picture.src)")
    return [page.request.get(address).text() for address in addresses]


def test_a_translation_is_saved_shown_checked_and_undone(translate, page, expect):
    folder = translate({"cards.csv": ROWS, "translations/de.po": GERMAN})
    po = folder / "translations/de.po"
    enter(page, "Gain 4 coins.", "Nimm 5 <b>Münzen</b>.")
    expect(page.locator(".remarks [role=status]").last).to_have_text(
        "The translation has 5 where its source has 4."
    )
    assert 'msgid "Gain 4 coins."\nmsgstr "Nimm 5 <b>Münzen</b>."' in po.read_text("utf-8")
    assert "# Checked by the club." in po.read_text("utf-8")
    box(page, "Gain 4 coins.").focus()
    eventually(
        lambda: [("Münzen" in svg, "coins" in svg) for svg in pictures(page)], [(False, True), (True, False)]
    )
    press(page, "Undo")
    becomes(po, GERMAN)
    expect(box(page, "Gain 4 coins.")).to_have_value("")
    assert (folder / "cards.csv").read_text() == ROWS
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("[document.documentElement, workspace].map((part) => part.scrollWidth)") == [
        390,
        390,
    ]


def test_filters_find_what_is_stale_and_what_is_untranslated(translate, page, expect):
    folder = translate({"cards.csv": ROWS, "translations/de.po": GERMAN})
    page.get_by_role("button", name=re.compile("^Untranslated")).click()
    expect(box(page, "Sage")).to_be_visible()
    expect(box(page, "Scout")).to_have_count(0)
    page.get_by_role("button", name=re.compile("^Stale")).click()
    expect(page.locator(".text-row")).to_have_count(1)
    expect(page.locator(".text-row :is(ins, del)")).to_have_text(["3", "2"])
    enter(page, "Draw 3 cards.", "Ziehe 3 Karten.")
    expect(page.get_by_role("button", name="Stale 0")).to_be_visible()
    text = (folder / "translations/de.po").read_text("utf-8")
    assert 'msgid "Draw 3 cards."\nmsgstr "Ziehe 3 Karten."' in text and "\n#, fuzzy" not in text


def test_editing_the_source_writes_no_translated_word(translate, page, expect):
    folder = translate({"cards.csv": ROWS, "translations/de.po": GERMAN})
    turn_to(page, "Items")
    expect(page.locator("#cell-0-0")).to_have_text("Scout")
    page.locator("#cell-0-0").click()
    page.keyboard.press("F2")
    page.keyboard.press("End")
    page.keyboard.type("s")
    page.keyboard.press("Enter")
    becomes(folder / "cards.csv", ROWS.replace("Scout", "Scouts"))
    turn_to(page, "Translate")
    page.locator(".text-row", has=box(page, "Scouts")).get_by_role("button", name="Still right").click()
    eventually(
        lambda: 'msgid "Scouts"\nmsgstr "Späher"' in (folder / "translations/de.po").read_text("utf-8"), True
    )
    turn_to(page, "Output")
    expect(page.get_by_label("lang", exact=True)).to_have_value("de")


def test_a_column_is_edited_where_it_is(translate, page, expect):
    rows = "Name,Text,text_de\nScout,Draw 3 cards.,Ziehe 3 Karten.\nSage,Gain 4 coins.,\n"
    folder = translate({"cards.csv": rows})
    expect(box(page, "Draw 3 cards.")).to_have_value("Ziehe 3 Karten.")
    enter(page, "Gain 4 coins.", "Nimm 4 Münzen.")
    becomes(folder / "cards.csv", rows.replace("coins.,", "coins.,Nimm 4 Münzen."))
    assert not (folder / "translations").exists()


def test_a_column_of_a_joined_list_is_edited_in_its_own_file(game, serve):
    rows = "Name,Text,text_de\nSmith,Pay 1.,Zahle.\n"
    folder = game(GAME.replace("cards.csv", "{from: [a.csv, b.csv]}"), {"a.csv": ROWS, "b.csv": rows})
    edit = {"action": "translate", "lang": "de", "source": "Pay 1.", "file": "b.csv", "text": "Zahle 1."}
    assert call(serve("edit", folder), "action", edit)[0] == 200
    assert (folder / "b.csv").read_text() == rows.replace("Zahle.", "Zahle 1.")


def test_a_language_is_started_on_the_page_and_a_broken_file_is_left_alone(edit, page, expect):
    folder = edit(GAME, {"cards.csv": ROWS}, tab="Translate")
    page.get_by_label("New language").fill("fr")
    page.keyboard.press("Enter")
    enter(page, "Scout", "Éclaireur")
    po = folder / "translations/fr.po"
    eventually(lambda: po.exists() and "Éclaireur" in po.read_text("utf-8"), True)
    po.write_text('msgid "Scout\n')
    expect(page.locator(".translate-panel .notice")).to_contain_text("translations/fr.po:1")
    enter(page, "Sage", "Sage")
    expect(page.get_by_text("was changed by something else")).to_be_visible()
    assert po.read_text() == 'msgid "Scout\n'
