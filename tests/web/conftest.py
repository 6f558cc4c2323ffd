"""The real command, a real server, and a real browser where there is one."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from browsing import PATIENCE

import pnp

# CI names its browser, and there a missing driver must fail the run.
WANTED = os.environ.get("PNP_TEST_BROWSER")


@pytest.fixture
def serve():
    """serve(command, game) gives the address that the command prints."""
    running = []

    def start(command, target, *flags):
        words = [sys.executable, "-m", "pnp", command, str(target), "--no-open", *(flags or ("--port", "0"))]
        home = {**os.environ, "PYTHONPATH": str(Path(pnp.__file__).parent.parent)}
        running.append(
            subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=home)
        )
        return re.search(r"http://127\.0\.0\.1:\S+", running[-1].stdout.readline())[0]

    start.running = running
    yield start
    for process in running:
        process.kill()
    assert [process.communicate()[1] for process in running] == [""] * len(running)


@pytest.fixture(scope="module")
def driver():
    found = (importlib.import_module if WANTED else pytest.importorskip)("playwright.sync_api")
    found.expect.set_options(timeout=PATIENCE * 1000)
    return found


@pytest.fixture
def expect(driver):
    return driver.expect


@pytest.fixture(scope="module")
def browser(driver):
    program = shutil.which(WANTED or "chromium") or shutil.which("google-chrome")
    if not program and not WANTED:
        pytest.skip("needs chromium on the PATH")
    with driver.sync_playwright() as playwright:
        quiet = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        launched = playwright.chromium.launch(executable_path=program or WANTED, args=quiet)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """No script may fail on it, and it may ask nothing of another address."""
    page, crashes, asked = browser.new_page(viewport={"width": 1400, "height": 850}), [], []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda fault: crashes.append(fault.stack))
    page.on("request", lambda request: asked.append(request.url))
    yield page
    page.close()
    assert crashes == []
    assert [url for url in asked if not url.startswith(("http://127.0.0.1:", "data:", "blob:"))] == []


@pytest.fixture
def edit(game, serve, page):
    """edit(yaml, files, tab) writes a game and opens the editor on it. It gives the game's folder."""

    def open_editor(text, files=None, tab="Items"):
        folder = game(text, files)
        page.goto(serve("edit", folder))
        page.locator("#tabs").get_by_role("button", name=tab, exact=True).click()
        if ready := {"Items": "#cell-0-0", "Layout": "[role=treeitem]", "Game": ".key"}.get(tab):
            page.wait_for_selector(ready)
        return folder

    return open_editor
