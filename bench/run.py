"""The benchmark: uv run python bench/run.py. It prints the table in docs/speed.md."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from decks import write_deck
from measure import Figures, Job, checked_size, clear, medians, preview_delay, run_once

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "output" / "bench"
PNP = Path(sys.executable).with_name("pnp")
PROTOGRAF = "protograf==0.5.2"  # GPL, so it gets an environment of its own.
EMPTY_PROGRAM = "import typer\napp = typer.Typer()\n@app.command()\ndef main(): pass\napp()"
TOOLS = ("pnp", "protograf", "reportlab")
THOUSAND, HUNDRED, WITH_ART = "1,000 text cards to PDF", "100 text cards to PDF", "100 cards with art"
DECKS = {  # The target, the number of cards, whether they have art, and whether they become PNG.
    WITH_ART: ("5 ×, file under 20 MB", 100, True, False),
    THOUSAND: ("12 ×, under 150 MB", 1000, False, False),
    "100 cards to PNG": ("3 ×", 100, False, True),
    HUNDRED: ("5 ×", 100, False, False),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--runs", type=int, default=5, help="how many runs each median is of")
options = parser.parse_args()


@cache
def protograf_python() -> Path:
    python = WORK / "protograf" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", PROTOGRAF], check=True)
    return python


def deck_job(tool: str, cards: int, art: bool = False, as_png: bool = False, again: bool = False) -> Job:
    """`again` times a second build, after one card's text has changed."""
    folder = write_deck(WORK / f"{cards}{'-art' * art}", cards, art)
    settings = {"BENCH_ART": "1" * art, "BENCH_PNG": "1" * as_png}
    if tool == "pnp":
        words = ["export", "images", "--no-sheets"] if as_png else ["build", "--paper", "a4"]
        command = [PNP, *words, "cards.csv", "--out", "out", "--strict"]
    else:  # protograf looks for files beside its script.
        script = shutil.copy(HERE / f"with_{tool}.py", folder)
        command = [protograf_python() if tool == "protograf" else sys.executable, script]

    def once() -> Figures:
        if cards == 100 and not (art or as_png):
            run_once(command, folder, settings)  # Untimed, as in plain_job.
        clear(folder)
        figures = run_once(command, folder, settings)
        if again:
            deck = folder / "cards.csv"
            deck.write_text(deck.read_text().replace(".,", " again.,", 1))
            figures = run_once(command, folder, settings)
        return figures._replace(size=checked_size(folder, cards, art, as_png))

    return once


def plain_job(*command: object) -> Job:
    def once() -> Figures:
        run_once(command, WORK)  # Untimed: the system may have dropped its files from memory.
        clear(WORK)
        return run_once(command, WORK)

    return once


def rows() -> Iterator[tuple[object, ...]]:
    jobs = {
        "again": deck_job("pnp", 100, art=True, again=True),
        **{f"{tool} {work}": deck_job(tool, *deck) for work, (_, *deck) in DECKS.items() for tool in TOOLS},
        "eclips": plain_job(PNP, "build", "eclips", "--out", "out"),
        "help": plain_job(PNP, "--help"),
        "empty": plain_job(sys.executable, "-c", EMPTY_PROGRAM, "--help"),
        "huge": deck_job("pnp", 10_000),
    }
    jobs["eclips"]()  # Compiles the modules.
    found = medians(jobs, options.runs)

    def ratio(first: str, second: str) -> float:
        return found[first].seconds / found[second].seconds

    for work, (target, *_) in DECKS.items():
        faster = f"{ratio(f'protograf {work}', f'pnp {work}'):.1f} × faster"
        yield work, *(found[f"{tool} {work}"] for tool in TOOLS), faster, target
        if work == WITH_ART:
            faster = f"{ratio(f'protograf {work}', 'again'):.1f} × faster"
            yield "The same, after a text edit", found["again"], "", "", faster, "15 ×"
    times = f"{ratio('huge', f'pnp {THOUSAND}'):.1f} × 1,000 cards"
    yield "10,000 text cards", found["huge"], "", "", times, "11 ×, under 500 MB"
    share = f"{ratio('eclips', f'protograf {HUNDRED}'):.2f} of protograf's 100 cards"
    yield "`pnp build eclips`", found["eclips"], "", "", share, "0.5"
    found["preview"] = preview_delay(PNP, WORK / "1000", options.runs)
    share = f"{ratio('preview', f'pnp {THOUSAND}'):.2f} of a build"
    yield "Preview, one card of 1,000", found["preview"], "", "", share, "0.2"
    yield (
        "`pnp --help`",
        found["help"],
        "",
        "",
        f"{ratio('help', 'empty'):.2f} × an empty Typer program",
        "1.3 ×",
    )


print("| Work | pnp | protograf | Plain ReportLab | Result | Target |\n|---|---|---|---|---|---|")
for row in rows():
    print("|", " | ".join(map(str, row)), "|")
