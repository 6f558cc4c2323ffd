"""How results, diagnostics, progress and failures look in a terminal."""

from __future__ import annotations

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from pnp.model.diagnostics import Diagnostic

COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")
MOST_OF_A_KIND = 30
PATIENCE = 0.5  # Seconds before a progress bar appears.


def say(text: str, err: bool = False) -> None:
    """Text from a game's files must not steer the terminal."""
    typer.echo(CONTROL.sub("?", text), err=err)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def as_argument(value: object) -> str:
    """For a command that the user is told to type. Every system's shell takes double quotes."""
    return f'"{value}"' if re.search(r"[\s'&;()|<>]", str(value)) else str(value)


def amount(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def show_diagnostics(diagnostics: Iterable[Diagnostic], hide: Sequence[str] = ()) -> None:
    """Notes first and errors last, where the eye is."""
    seen: dict[str, int] = {}
    for found in sorted(diagnostics, key=lambda found: -list(COLORS).index(found.severity)):
        seen[found.code] = seen.get(found.code, 0) + 1
        if found.code not in hide and (seen[found.code] <= MOST_OF_A_KIND or found.severity == "note"):
            head, _, rest = CONTROL.sub("?", str(found)).partition(":")
            typer.echo(typer.style(head, fg=COLORS[found.severity], bold=True) + ":" + rest, err=True)
        elif found.code not in hide and seen[found.code] == MOST_OF_A_KIND + 1:
            say(f"… and more of {found.code}: pnp check --json lists them all", err=True)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    counts = {severity: sum(found.severity == severity for found in diagnostics) for severity in COLORS}
    return ", ".join(
        amount(count, severity) for severity, count in counts.items() if count or severity != "note"
    )


# What a game admits about itself is for `pnp check`, and would bury a build's summary.
CODES_HIDDEN_IN_BUILD = ("erratum", "known-failure", "accepted")


@contextmanager
def exit_codes(advice: str = "") -> Iterator[None]:
    """`advice` is for a game with errors."""
    from pnp.model.diagnostics import GameError, UsageError, WriteError

    try:
        yield
    except GameError as fault:
        show_diagnostics(fault.diagnostics, CODES_HIDDEN_IN_BUILD)
        faults = [found for found in fault.diagnostics if found.severity != "note"]
        if advice:
            say(advice, err=True)
        say(f"Stopped, and nothing was written: {tally(faults)}.", err=True)
        raise typer.Exit(1) from None
    except (UsageError, WriteError) as fault:
        say(f"error: {fault}", err=True)
        raise typer.Exit(2 if isinstance(fault, UsageError) else 3) from None
    except KeyboardInterrupt:
        raise typer.Exit(130) from None


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    """A callback that draws a bar, on a terminal only, and only once the work proves long."""
    start = time.monotonic()
    bar: Any = None

    def update(label: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - start > PATIENCE:
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True)
            bar.add_task(label)
            bar.start()
        if bar is not None:
            bar.update(bar.task_ids[0], description=label, completed=done, total=total)

    try:
        yield update if sys.stderr.isatty() else None
    finally:
        if bar is not None:
            bar.stop()
