"""The page that only shows: its pieces, its search, and how it follows the files."""

import json
import shutil
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest
from browsing import eventually, request
from samples import picture

GAME = "components:\n  cards: {kind: card, items: cards.csv, back: yes}\n"
ROWS = "name,text\n" + "".join(f"Card {n},Gain {n} gold.\n" for n in range(1, 61))
RULES = "## Goal\n\nHoard the most treasure.\n"


@pytest.fixture
def preview(game, serve, page):
    def open_preview(text=GAME, files=None):
        folder = game(text, {"cards.csv": ROWS, **(files or {})})
        page.goto(serve("preview", folder))
        page.wait_for_selector('[id="Kit/"]')
        return folder

    return open_preview


def test_the_page_follows_an_edit_a_break_and_a_mend(preview, page, expect):
    folder = preview()
    cards, card = page.locator('[id^="cards/"] figure'), page.locator('[id="cards/card-40"]')
    expect(cards).to_have_count(60)
    expect(page.locator('[id="Kit/"] figure')).to_have_count(2 + 2 * 7)
    expect(card.locator("img")).to_have_count(2)
    card.scroll_into_view_if_needed()
    position, before = page.evaluate("scrollY"), card.locator("img").first.get_attribute("src")
    assert position > 1000

    (folder / "cards.csv").write_text(ROWS.replace("Gain 40 gold", "Lose everything"))
    expect(page.locator(".changed")).to_have_id("cards/card-40")
    after = card.locator("img").first.get_attribute("src")
    assert after != before and b"Lose everything" in request(page.url, f"/{after}")[1]
    expect(card.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    assert page.evaluate("scrollY") == position

    sound = (folder / "game.yaml").read_text()
    (folder / "game.yaml").write_text(sound + "values: [oops\n")
    expect(page.locator("#broken")).to_contain_text("game.yaml:")
    expect(cards).to_have_count(60)
    (folder / "game.yaml").write_text(sound)
    expect(page.locator("#broken")).to_be_hidden()

    (folder / "cards.csv").write_text(ROWS.replace("Gain 40 gold", "word " * 900))
    expect(card.locator(".diagnostic")).to_contain_text("cards.csv:41")
    expect(page.locator("#status")).to_have_text("1 error")
    (folder / "cards.csv").write_text(ROWS)
    expect(page.locator("#status")).to_have_text("All checks pass")
    expect(page.locator(".diagnostic.error")).to_have_count(0)


def test_search_zoom_guides_and_text_that_stays_text(preview, page, expect):
    trap = "<img src=x onerror=alert(1)>"
    preview(GAME, {"cards.csv": ROWS + trap + ",:nope:"})
    expect(page.locator('[id^="cards/"] figcaption').last).to_have_text(trap)
    expect(page.locator("aside .diagnostic.warning")).to_contain_text(trap)
    expect(page.locator('img[src="x"]')).to_have_count(0)
    page.fill("#search", "GAIN 17")
    expect(page.locator("figure:visible")).to_have_count(1)
    expect(page.locator("figure:visible")).to_have_id("cards/card-17")
    side = page.locator("figure:visible .side").first
    page.fill("#zoom", "6")
    assert side.bounding_box()["width"] == pytest.approx((63.5 + 6) * 6, abs=1)
    expect(side.locator(".safe")).to_have_css("stroke", "none")
    page.check("#guides")
    expect(side.locator(".safe")).not_to_have_css("stroke", "none")
    assert side.locator(".safe").evaluate("path => path.getBBox().width") == pytest.approx(63.5 - 6)


@pytest.mark.parametrize("width", [390, 700, 1000])
def test_every_control_is_on_a_narrow_screen(preview, page, expect, width):
    page.set_viewport_size({"width": width, "height": 700})
    preview(GAME, {"rules.md": RULES, "cards.csv": ROWS + "Odd,:nope:"})
    for control in ("#status", "#search", "#zoom", "#guides"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.click("#status")
    expect(page.locator("aside .diagnostic.warning")).to_be_in_viewport()


def test_cards_that_were_scrolled_to_while_it_was_stopped_come_back(game, serve, page, expect):
    folder = game(GAME, {"cards.csv": "name\n" + "".join(f"Card {n}\n" for n in range(200))})
    address = serve("preview", folder)
    page.goto(address)
    last = page.locator('[id="cards/card-199"] img').first
    expect(last).to_be_attached()
    serve.running[0].kill()
    expect(page.locator("#status")).to_have_text("pnp preview has stopped")
    last.scroll_into_view_if_needed()
    expect(last).to_have_attribute("data-failed", "")
    serve("preview", folder, "--port", str(urlsplit(address).port))
    expect(last).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.parametrize("is_moved", [True, False])
def test_it_follows_a_folder_that_is_replaced(preview, page, expect, is_moved):
    folder = preview()
    shutil.copytree(folder, "spare")
    folder.rename("old") if is_moved else shutil.rmtree(folder)
    shutil.copytree("spare", folder)
    for name in ("First", "Second"):
        (folder / "cards.csv").write_text(f"name\n{name}\n")
        expect(page.locator('[id^="cards/"] figcaption')).to_have_text([name])
        expect(page.locator('[id="Kit/"] figure')).to_have_count(4)


def test_beside_a_lone_list_it_follows_art_in_a_new_nested_folder(serve, page, expect, tmp_path):
    (tmp_path / "cards.csv").write_text("name,art\nAce,art/aces/one.png\n")
    page.goto(serve("preview", "cards.csv"))
    expect(page.locator("#status")).to_have_text("1 error")
    (tmp_path / "art" / "aces").mkdir(parents=True)
    image = page.locator('[id="cards/ace"] img')
    for color in ("red", "blue"):
        before = image.get_attribute("src")
        (tmp_path / "art" / "aces" / "one.png").write_bytes(picture(color))
        expect(image).not_to_have_attribute("src", before)
        page.wait_for_selector('[id="Kit/"]')


def test_search_finds_what_prints_and_says_when_it_finds_nothing(preview, page, expect):
    layout = '[{text: "{{ item.text }} Property of the guild", inset: 6}]'
    game = f"{GAME}  deeds: {{kind: card, items: [{{name: Élan, text: Gold gain 7}}], layout: {layout}}}\n"
    preview(game, {"rules.md": RULES})
    for query, found in (
        ("guild", "deeds/élan"),
        ("gain 7 gold", "cards/card-7"),
        ("elan", "deeds/élan"),
        ("most treasure", "Rulebook/2"),
        ("property 7", "deeds/élan"),
    ):
        page.fill("#search", query)
        eventually(lambda: page.locator("figure:visible").evaluate_all("all => all.map(f => f.id)"), [found])
    page.fill("#search", '"property 7"')
    expect(page.locator("#no-match")).to_contain_text("property 7")


def test_a_slip_in_the_rules_freezes_no_card(preview, page, expect):
    folder = preview(GAME, {"rules.md": RULES})
    (folder / "rules.md").write_text(RULES + "{{ values.oops \n")
    expect(page.locator("aside .diagnostic.error")).to_contain_text("rules.md:4")
    (folder / "cards.csv").write_text("name\nAlone\n")
    expect(page.locator('[id^="cards/"] figcaption')).to_have_text(["Alone"])
    expect(page.locator("#broken")).to_be_hidden()
    (folder / "game.yaml").write_text("components: [")
    page.click("#close-broken")
    expect(page.locator("#broken")).to_be_hidden()


def test_a_second_preview_keeps_its_port(game, serve):
    folder = game(GAME, {"cards.csv": ROWS})
    serve("preview", "eclips", "--paper", "a4")
    first = serve("preview", folder, "--paper", "a4")
    serve.running[1].kill()
    serve.running[1].wait()
    assert serve("preview", folder, "--paper", "a4") == first


def test_a_reload_and_a_cleared_search_keep_the_place(preview, page, expect):
    preview()
    page.fill("#zoom", "4")
    card = page.locator('[id="cards/card-40"]')
    card.scroll_into_view_if_needed()
    top = card.bounding_box()["y"]
    page.reload()
    expect(card).to_be_in_viewport()
    assert card.bounding_box()["y"] == pytest.approx(top, abs=1)
    page.fill("#search", "gain 7 gold")
    expect(card).to_be_hidden()
    page.fill("#search", "")
    expect(card).to_be_in_viewport()


def test_a_save_keeps_the_focus_and_points_to_a_card_out_of_sight(preview, page, expect):
    folder = preview()
    link = page.locator("#contents a").first
    link.focus()
    (folder / "cards.csv").write_text(ROWS.replace("Gain 50 gold", "Lose"))
    expect(page.locator("#to-changed")).to_have_text("↓ Card 50 changed")
    expect(link).to_be_focused()
    page.click("#to-changed")
    expect(page.locator('[id="cards/card-50"]')).to_be_in_viewport()
    expect(page.locator("#to-changed")).to_be_hidden()


def test_a_page_of_the_rules_is_as_large_as_on_paper(preview, page):
    preview(GAME, {"rules.md": RULES})
    assert page.locator('[id="Rulebook/2"] img').bounding_box()["width"] >= 210 / 25.4 * 96


def test_it_serves_pictures_and_nothing_else(game, serve):
    address = serve("preview", game(GAME, {"cards.csv": ROWS}))
    port, state = urlsplit(address).port, json.loads(request(address, "/state")[1])
    path = f"/picture/{state['components'][0]['items'][0]['sides'][0]['picture']}"
    assert b"Gain 1 gold" in request(address, path, {"Host": f"localhost:{port}"})[1]
    for other in (
        "/game.yaml",
        "/cards.csv",
        "/picture/../game.yaml",
        "/../server.py",
        "/picture/",
        "/api/text",
    ):
        assert request(address, other)[0] == 404
    assert request(address, "/api/action", body="{}")[0] == 405
    for host in ("games.invalid", f"games.invalid:{port}", f"localhost.games.invalid:{port}"):
        assert (
            request(address, "/state", {"Host": host})[0] == request(address, path, {"Host": host})[0] == 403
        )


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_is_quiet(game, serve):
    request(serve("preview", game(GAME, {"cards.csv": ROWS})), "/state")
    serve.running[0].send_signal(signal.SIGINT)
    assert serve.running[0].wait(60) == 130


def test_a_port_in_use_is_a_usage_error(game, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli(
            "preview", game(GAME, {"cards.csv": ROWS}), "--no-open", "--port", taken.getsockname()[1]
        )
    assert result.exit_code == 2 and "in use" in result.stderr
