"""--edition all: runs a command once for each edition, and sums up."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from pnp.cli import arguments
from pnp.cli.terminal import amount, exit_codes, say

if TYPE_CHECKING:
    from pnp.project.load import Source

FAILURES = {1: "has errors", 2: "cannot take these flags", 3: "could not be written"}


def for_each_edition(
    game: str, context: typer.Context, out: Path | None, run: Callable[["Source", Path | None], Path]
) -> None:
    """`run` gives the folder that it wrote, or exits. One edition's failure does not stop the next."""
    with exit_codes():
        from pnp.model.file_names import portable_name
        from pnp.project.load import every_edition
        from pnp.resolve.ids import slug

        source = arguments.source(game, context)
        names = every_edition(source)
    if not names:
        run(source, out)
        return
    outcomes, codes = {}, []
    for name in names:
        say(f"Edition {name}")
        try:
            outcomes[name] = str(run(replace(source, edition=name), out and out / portable_name(slug(name))))
        except typer.Exit as stop:
            if stop.exit_code not in FAILURES:
                raise
            outcomes[name] = f"FAILED: it {FAILURES[stop.exit_code]}; see above"
            codes.append(stop.exit_code)
        say("")
    say(f"Wrote {len(names) - len(codes)} of {amount(len(names), 'edition')}:")
    for name, outcome in outcomes.items():
        say(f"  {name:{max(map(len, names))}}  {outcome}")
    raise typer.Exit(max(codes, default=0))
