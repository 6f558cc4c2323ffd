"""The real command, a real server, and a real browser where there is one."""

import http.client
import importlib
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import pnp

# CI names its browser, and there a missing driver must fail the run.
require = importlib.import_module if os.environ.get("PNP_TEST_BROWSER") else pytest.importorskip
driver = require("playwright.sync_api")
expect, sync_playwright = driver.expect, driver.sync_playwright

GAME = "components:\n  cards: {kind: card, items: cards.csv, back: yes}\n"
ROWS = "name,text\n" + "".join(f"Card {n},Gain {n} gold.\n" for n in range(1, 61))
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture
def serve():
    running = []

    def start(folder):
        command = [sys.executable, "-m", "pnp", "preview", str(folder), "--no-open", "--port", "0"]
        home = {**os.environ, "PYTHONPATH": str(Path(pnp.__file__).parent.parent)}
        running.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=home)
        )
        return int(re.search(r"http://127\.0\.0\.1:(\d+)/", running[-1].stdout.readline())[1])

    start.running = running
    yield start
    for process in running:
        process.kill()
        assert process.communicate()[1] == ""


@pytest.fixture
def page():
    wanted = os.environ.get("PNP_TEST_BROWSER")
    browser = shutil.which(wanted or "chromium") or shutil.which("google-chrome")
    if not browser and not wanted:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        quiet = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        launched = playwright.chromium.launch(executable_path=browser or wanted, args=quiet)
        page, crashes = launched.new_page(), []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda fault: crashes.append(fault))
        yield page
        launched.close()
        assert crashes == []


def get(port, path, host=None):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path, headers={"Host": host} if host else {})
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def test_the_page_follows_an_edit_a_break_and_a_mend(game, serve, page):
    folder = game(GAME, {"cards.csv": ROWS})
    port, asked = serve(folder), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"http://127.0.0.1:{port}/")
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
    assert after != before and b"Lose everything" in get(port, f"/{after}")[1]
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
    assert all(url.startswith((f"http://127.0.0.1:{port}/", "data:")) for url in asked)


def test_search_zoom_guides_and_text_that_stays_text(game, serve, page):
    trap = "<img src=x onerror=alert(1)>"
    page.goto(f"http://127.0.0.1:{serve(game(GAME, {'cards.csv': ROWS + trap + ',:nope:'}))}/")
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


def test_it_serves_pictures_and_nothing_else(game, serve):
    port = serve(game(GAME, {"cards.csv": ROWS}))
    picture = json.loads(get(port, "/state")[1])["components"][0]["items"][0]["sides"][0]["picture"]
    assert b"Gain 1 gold" in get(port, f"/picture/{picture}", f"localhost:{port}")[1]
    for path in ("/game.yaml", "/cards.csv", "/picture/../game.yaml", "/../server.py", "/picture/"):
        assert get(port, path)[0] == 404
    for host in ("games.invalid", f"games.invalid:{port}", f"localhost.games.invalid:{port}"):
        assert get(port, "/state", host)[0] == get(port, f"/picture/{picture}", host)[0] == 403


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_is_quiet(game, serve):
    get(serve(game(GAME, {"cards.csv": ROWS})), "/state")
    serve.running[0].send_signal(signal.SIGINT)
    assert serve.running[0].wait(60) == 130


def test_a_port_in_use_is_a_usage_error(game, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli(
            "preview", game(GAME, {"cards.csv": ROWS}), "--no-open", "--port", taken.getsockname()[1]
        )
    assert result.exit_code == 2 and "in use" in result.stderr
