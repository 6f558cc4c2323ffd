"""pnp build."""

from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import ADMISSIONS, amount, exit_codes, progress_bar, say, show_diagnostics

if TYPE_CHECKING:
    from pnp.pipeline.results import BuildResult


def build_command(
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    paper: arguments.PaperOption = None,
    format: Annotated[
        str, typer.Option(metavar="pdf|svg", help="One PDF, or an SVG file for each page.")
    ] = "pdf",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Print just this component, this item, or the rulebook."),
    ] = None,
    backs: Annotated[
        str | None,
        typer.Option(
            metavar="none|duplex|fold", help="No backs, two-sided pages, or pages to fold and glue."
        ),
    ] = None,
    strict: arguments.StrictOption = False,
    changes: arguments.SetOption = None,
    allow: arguments.AllowOption = None,
) -> None:
    """Check a game, and write its kit and rulebook, ready to print."""
    with exit_codes(), progress_bar() as progress:
        from pnp.pipeline.building import BuildRequest, build_game

        printing = {"paper": paper, "backs": backs}
        request = BuildRequest(out, format.lower(), only or (), strict, printing)
        result = build_game(arguments.source(game, changes, allow), request, progress)
    show_diagnostics(result.diagnostics, ADMISSIONS)
    _summarize(result)


def _summarize(result: "BuildResult") -> None:
    say(f"Built for {result.paper.capitalize()} paper:")
    for _, group in groupby(result.files, key=lambda file: file.role):
        files = list(group)
        pages = sum(file.pages for file in files)
        last = f" to {files[-1].path.name}" if files[1:] else ""
        say(f"  {files[0].path}{last}" + f"  ({amount(pages, 'page')})" * bool(pages))
    if any(file.role == "kit" for file in result.files):
        say("The kit's first page says what to print on which paper. Print at actual size.")
