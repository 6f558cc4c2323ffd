"""Times whole processes, and checks what they made. Needs Linux, for peak memory."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

import pypdfium2
from decks import title
from PIL import Image

MB = 2**20
USUAL = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # Else each run may compile every module again.
# A child's peak memory starts at its parent's, so a small process starts each command.
LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=sys.stderr)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss, status)
"""


class Figures(NamedTuple):
    seconds: float
    memory: float = 0.0  # In MB, as is the size.
    size: float = 0.0

    def __str__(self) -> str:
        memory = f", {self.memory:.0f} MB" if self.memory else ""
        size = f", file {self.size:.1f} MB" if self.size else ""
        return f"{self.seconds:.2f} s{memory}{size}"


def run_once(command: Sequence[object], folder: Path, settings: Mapping[str, str] = {}) -> Figures:
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    done = subprocess.run(
        launch, cwd=folder, env={**USUAL, **settings}, capture_output=True, text=True, check=True
    )
    seconds, peak, status = done.stdout.split()
    if status != "0":
        sys.exit(f"{command} failed in {folder}:\n{done.stderr[-2000:]}")
    return Figures(float(seconds), int(peak) / 1024)


def memory_with_workers(command: Sequence[object], folder: Path) -> float:
    """The peak for a process and its children together, with shared pages counted once. Linux only."""
    peak = 0
    with subprocess.Popen(
        list(map(str, command)), cwd=folder, env=USUAL, stdout=DEVNULL, stderr=DEVNULL
    ) as job:
        while job.poll() is None:
            with suppress(OSError, IndexError):  # A process may end while it is being read.
                children = Path(f"/proc/{job.pid}/task/{job.pid}/children").read_text().split()
                accounts = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in (job.pid, *children)]
                peak = max(peak, sum(int(re.findall(r"Pss: +(\d+)", text)[0]) for text in accounts))
            time.sleep(0.005)
    return peak / 1024


Job = Callable[[], Figures]


def medians(jobs: Mapping[str, Job], runs: int) -> dict[str, Figures]:
    """The jobs take turns, so that a slow spell of the computer falls on all alike."""
    rounds = [[job() for job in jobs.values()] for _ in range(runs)]
    each = zip(jobs, zip(*rounds, strict=True), strict=True)
    return {name: Figures(*map(statistics.median, zip(*found, strict=True))) for name, found in each}


def clear(folder: Path) -> None:
    """Removes all that a run made, its cache included."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    for path in [*folder.glob("card*.png"), *folder.glob("*.pdf")]:
        path.unlink()


def checked_size(folder: Path, cards: int, art: bool, as_png: bool) -> float:
    """The output's size, after making sure that it holds every card."""
    if as_png:
        files = [*folder.glob("card*.png"), *folder.glob("out/images/*.front.png")]
        assert len({path.read_bytes() for path in files}) == cards, f"{len(files)} pictures in {folder}"
        with Image.open(files[0]) as image:
            assert abs(image.width - 750) < 9, image.size
        return sum(path.stat().st_size for path in files) / MB
    (path,) = [*folder.glob("*.pdf"), *folder.glob("out/*-kit.pdf")]
    document = pypdfium2.PdfDocument(path)
    text = " ".join(page.get_textpage().get_text_range() for page in document)
    assert set(re.findall(r"Card \d{5}", text)) == set(map(title, range(cards))), f"{path} lacks cards"
    assert len(text.split()) >= 35 * cards, f"{path} lacks text"
    kind = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    assert not art or sum(len(list(page.get_objects(kind))) for page in document) >= cards, (
        f"{path} lacks art"
    )
    return path.stat().st_size / MB


def editor_delay(pnp: Path, folder: Path, runs: int) -> Figures:
    """From pressing Enter in a cell to the card's new picture having loaded in Chromium."""
    from playwright.sync_api import sync_playwright

    copy, delays = folder.with_name("edited"), []
    shutil.rmtree(copy, ignore_errors=True)
    subprocess.run([pnp, "new", copy, "--from", folder / "cards.csv"], check=True, capture_output=True)
    command = [str(pnp), "edit", str(copy), "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, env=USUAL, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as browsers,
    ):
        try:
            assert server.stdout
            page = browsers.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(re.findall(r"http\S+", server.stdout.readline())[0])
            picture = "document.querySelector('.stage img')"
            for number in range(runs):
                page.dblclick("#cell-0-0")
                page.fill(".cell-editor", f"Name {number}")
                time.sleep(3)
                old = page.evaluate(f"{picture}.src")
                start = time.perf_counter()
                page.keyboard.press("Tab")
                while not page.evaluate(f"old => {picture}.src != old && {picture}.complete", old):
                    time.sleep(0.01)
                delays.append(time.perf_counter() - start)
        finally:
            server.kill()
    return Figures(statistics.median(delays))


def preview_delay(pnp: Path, folder: Path, runs: int) -> Figures:
    """From saving one card to its new picture having loaded in Chromium."""
    from playwright.sync_api import sync_playwright

    deck, delays = folder / "cards.csv", []
    rows = deck.read_text()
    command = [str(pnp), "preview", deck.name, "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, cwd=folder, env=USUAL, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as browsers,
    ):
        try:
            assert server.stdout
            page = browsers.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(re.findall(r"http\S+", server.stdout.readline())[0])
            page.wait_for_selector('[id="Kit/"]')
            picture = "document.querySelector('figure img')"
            for number in range(runs):
                time.sleep(3)
                old = page.evaluate(f"{picture}.src")
                start = time.perf_counter()
                deck.write_text(rows.replace(".\n", f" {number}.\n", 1))
                while not page.evaluate(f"old => {picture}.src != old && {picture}.naturalWidth > 0", old):
                    time.sleep(0.01)
                delays.append(time.perf_counter() - start)
        finally:
            server.kill()
            deck.write_text(rows)
    return Figures(statistics.median(delays))
