"""The benchmark: uv run python bench/run.py. It prints the table in docs/speed.md."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from decks import write_deck
from measure import Figures, checked_size, clear, median_of, preview_delay, run_once

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "output" / "bench"
PNP = Path(sys.executable).with_name("pnp")
PROTOGRAF = "protograf==0.5.2"  # GPL, so it gets an environment of its own.
EMPTY_PROGRAM = "import typer\napp = typer.Typer()\n@app.command()\ndef main(): pass\napp()"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--runs", type=int, default=3, help="how many runs each median is of")
options = parser.parse_args()


@cache
def protograf_python() -> Path:
    python = WORK / "protograf" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", PROTOGRAF], check=True)
    return python


@cache
def measured(tool: str, cards: int, art: bool = False, as_png: bool = False, again: bool = False) -> Figures:
    """`again` times a second build, after one card's text has changed."""
    folder = write_deck(WORK / f"{cards}{'-art' * art}", cards, art)
    settings = {"BENCH_ART": "1" * art, "BENCH_PNG": "1" * as_png}
    if tool == "pnp":
        job = ["export", "images", "--no-sheets"] if as_png else ["build", "--paper", "a4"]
        command = [PNP, *job, "cards.csv", "--out", "out", "--strict"]
    else:  # protograf looks for files beside its script.
        script = shutil.copy(HERE / f"with_{tool}.py", folder)
        command = [protograf_python() if tool == "protograf" else sys.executable, script]

    def once() -> Figures:
        clear(folder)
        figures = run_once(command, folder, settings)
        if again:
            deck = folder / "cards.csv"
            deck.write_text(deck.read_text().replace(".,", " again.,", 1))
            figures = run_once(command, folder, settings)
        return figures._replace(size=checked_size(folder, cards, art, as_png))

    return median_of(options.runs, once)


def timed(*command: object, runs: int = 1) -> Figures:
    def once() -> Figures:
        clear(WORK)
        return run_once(command, WORK)

    return median_of(options.runs * runs, once)


def rows() -> Iterator[tuple[object, ...]]:
    for work, target, cards, art, as_png in (
        ("1,000 text cards to PDF", "12 ×, under 150 MB", 1000, False, False),
        ("100 text cards to PDF", "5 ×", 100, False, False),
        ("100 cards with art", "5 ×, file under 20 MB", 100, True, False),
        ("100 cards to PNG", "3 ×", 100, False, True),
    ):
        ours, theirs, plain = (
            measured(tool, cards, art, as_png) for tool in ("pnp", "protograf", "reportlab")
        )
        yield work, ours, theirs, plain, f"{theirs.seconds / ours.seconds:.1f} × faster", target
        if art:
            ours = measured("pnp", cards, art, again=True)
            yield (
                "The same, after a text edit",
                ours,
                "",
                "",
                f"{theirs.seconds / ours.seconds:.1f} × faster",
                "15 ×",
            )
    thousand, ours = measured("pnp", 1000, False, False).seconds, measured("pnp", 10_000)
    yield (
        "10,000 text cards",
        ours,
        "",
        "",
        f"{ours.seconds / thousand:.1f} × 1,000 cards",
        "11 ×, under 500 MB",
    )
    ours = timed(PNP, "build", "eclips", "--out", "out")
    share = ours.seconds / measured("protograf", 100, False, False).seconds
    yield "`pnp build eclips`", ours, "", "", f"{share:.2f} of protograf's 100 cards", "0.5"
    ours = preview_delay(PNP, WORK / "1000", options.runs + 2)
    yield "Preview, one card of 1,000", ours, "", "", f"{ours.seconds / thousand:.2f} of a build", "0.2"
    ours, empty = timed(PNP, "--help", runs=7), timed(sys.executable, "-c", EMPTY_PROGRAM, "--help", runs=7)
    yield (
        "`pnp --help`",
        ours,
        "",
        f"empty Typer: {empty}",
        f"{ours.seconds / empty.seconds:.2f} × empty Typer",
        "1.3 ×",
    )


WORK.mkdir(parents=True, exist_ok=True)
run_once([PNP, "build", "eclips", "--out", "out"], WORK)  # Compiles the modules.
print("| Work | pnp | protograf | Plain ReportLab | Result | Target |\n|---|---|---|---|---|---|")
for row in rows():
    print("|", " | ".join(map(str, row)), "|", flush=True)
