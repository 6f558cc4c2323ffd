"""The benchmark: uv run --group browser python bench/run.py. It prints the tables in docs/speed.md."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from decks import write_deck
from measure import (
    Figures,
    Job,
    checked_size,
    clear,
    editor_delay,
    medians,
    memory_with_workers,
    preview_delay,
    run_once,
)

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "output" / "bench"
PNP = Path(sys.executable).with_name("pnp")
# Each peer gets an environment of its own. protograf is under the GPL.
PEERS = {"protograf": "protograf==0.5.2", "typst": "typst==0.15.2"}
EMPTY_PROGRAM = "import typer\napp = typer.Typer()\n@app.command()\ndef main(): pass\napp()"
Row = tuple[object, ...]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--runs", type=int, default=5, help="how many runs each median is of")
parser.add_argument("--table", choices=("typst", "protograf"), help="only the table for this peer")
options = parser.parse_args()


@cache
def python_for(peer: str) -> Path:
    if peer not in PEERS:
        return Path(sys.executable)
    python = WORK / peer / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", PEERS[peer]], check=True)
    return python


def deck_job(
    tool: str, cards: int, art: bool = False, as_png: bool = False, again: bool = False, layout: str = "card"
) -> Job:
    """`again` times a second build, after one card's text has changed."""
    folder = write_deck(WORK / (f"{cards}-art" if art else str(cards)), cards, art)
    settings = {"BENCH_ART": "1" if art else "", "BENCH_PNG": "1" if as_png else ""}
    if tool == "pnp":
        words = ["export", "images", "--no-sheets"] if as_png else ["build", "--paper", "a4"]
        command = [PNP, *words, "cards.csv", "--out", "out", "--strict", "--layout", layout]
    else:  # protograf looks for files beside its script.
        command = [python_for(tool), shutil.copy(HERE / f"with_{tool}.py", folder)]
        command += [HERE.parent / "fonts"] if tool == "typst" else []

    def once() -> Figures:
        if cards == 100 and not (art or as_png):
            run_once(command, folder, settings)  # Untimed, as in plain_job.
        clear(folder)
        figures = run_once(command, folder, settings)
        if again:
            deck = folder / "cards.csv"
            deck.write_text(deck.read_text().replace(".,", " again.,", 1).replace(".\n", " again.\n", 1))
            figures = run_once(command, folder, settings)
            write_deck(folder, cards, art)
        return figures._replace(size=checked_size(folder, cards, art, as_png))

    return once


def plain_job(*command: object) -> Job:
    def once() -> Figures:
        run_once(command, WORK)  # Untimed: the system may have dropped its files from memory.
        clear(WORK)
        return run_once(command, WORK)

    return once


def typst_rows() -> Iterator[Row]:
    jobs = {
        **{f"{tool} {cards}": deck_job(tool, cards) for cards in (100, 1000) for tool in ("pnp", "typst")},
        "again": deck_job("pnp", 1000, again=True),
        "fantasy": deck_job("pnp", 1000, layout="fantasy"),
        "pnp 10000": deck_job("pnp", 10_000),
        **{game: plain_job(PNP, "build", game, "--out", "out") for game in ("eclips", "technopoly")},
    }
    jobs["eclips"]()  # Compiles the modules.
    found = medians(jobs, options.runs)
    clear(WORK / "1000")
    memory = memory_with_workers([PNP, "build", "cards.csv", "--out", "out"], WORK / "1000")
    found["preview"] = preview_delay(PNP, WORK / "1000", options.runs)
    found["editor"] = editor_delay(PNP, WORK / "1000", options.runs)

    def ratio(first: str, second: str) -> str:
        return f"{found[first].seconds / found[second].seconds:.2f} ×"

    yield "Work", "pnp", "Typst", "Result", "Target"
    for work, job, peer, target in (
        ("1,000 cards", "pnp 1000", "typst 1000", "1.3 ×"),
        ("The same, after editing one card", "again", "typst 1000", "2.5 ×"),
        ("100 cards", "pnp 100", "typst 100", "0.5 ×"),
    ):
        yield work, found[job], found[peer], f"{ratio(peer, job)} Typst's speed", target
    yield "Memory for 1,000 cards, with the workers", f"{memory:.0f} MB", "", "", "under 150 MB"
    yield (
        "10,000 cards",
        found["pnp 10000"],
        "",
        f"{ratio('pnp 10000', 'pnp 1000')} the time of 1,000",
        "9.2 ×",
    )
    yield "1,000 fantasy cards", found["fantasy"], "", f"{ratio('fantasy', 'pnp 1000')} the stock card", "2 ×"
    yield "`pnp build eclips`", found["eclips"], "", "", ""
    yield (
        "`pnp build technopoly`",
        found["technopoly"],
        "",
        f"{ratio('technopoly', 'eclips')} eClips",
        "1.5 ×",
    )
    yield "Preview, one card of 1,000", found["preview"], "", f"{ratio('preview', 'pnp 1000')} a build", ""
    yield (
        "Editor, one cell of 1,000 cards",
        found["editor"],
        "",
        f"{ratio('editor', 'preview')} the preview",
        "",
    )


def protograf_rows() -> Iterator[Row]:
    tools = ("pnp", "protograf", "reportlab")
    decks = {  # The number of cards, whether they have art, and whether they become PNG.
        "100 cards with art": (100, True, False),
        "1,000 text cards to PDF": (1000, False, False),
        "100 cards to PNG": (100, False, True),
    }
    jobs = {
        **{f"{tool} {work}": deck_job(tool, *deck) for work, deck in decks.items() for tool in tools},
        "help": plain_job(PNP, "--help"),
        "empty": plain_job(sys.executable, "-c", EMPTY_PROGRAM, "--help"),
    }
    found = medians(jobs, options.runs)
    yield "Work", "pnp", "protograf", "Plain ReportLab", "Result"
    for work in decks:
        ours, peer, plain = (found[f"{tool} {work}"] for tool in tools)
        yield work, ours, peer, plain, f"{peer.seconds / ours.seconds:.1f} × protograf's speed"
    slower = found["help"].seconds / found["empty"].seconds
    yield "`pnp --help`", found["help"], "", "", f"{slower:.2f} × the time of an empty Typer program"


def print_table(rows: Iterable[Row]) -> None:
    headings, *body = rows
    for row in (headings, ["---"] * len(headings), *body):
        print("|", " | ".join(map(str, row)), "|")
    print()


for peer, rows in (("typst", typst_rows), ("protograf", protograf_rows)):
    if options.table in (None, peer):
        print_table(rows())
