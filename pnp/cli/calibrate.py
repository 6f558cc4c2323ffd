"""pnp calibrate."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import exit_codes, say


def calibrate_command(
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder, instead of output.")] = None,
    paper: arguments.PaperOption = None,
    flip: arguments.FlipOption = None,
    back_offset: arguments.BackOffsetOption = None,
) -> None:
    """Write a two-sided sheet that shows how far your printer shifts the backs."""
    with exit_codes():
        from pnp.project.calibrate import write_calibration

        path = write_calibration(out, {"paper": paper, "flip": flip, "back_offset": back_offset})
    say(f"Wrote {path}. Print it on both sides of one sheet, at actual size, and follow what it says.")
