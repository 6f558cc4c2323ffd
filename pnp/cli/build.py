"""pnp build."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pnp.cli import arguments
from pnp.cli.arguments import DESIGNERS, PRINTING
from pnp.cli.each_edition import for_each_edition
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import CODES_HIDDEN_IN_BUILD, amount, exit_codes, progress_bar, say, show_diagnostics

if TYPE_CHECKING:
    from pnp.project.load import Source
    from pnp.project.results import BuildResult, OutputFile

CUTTING = "For players: cutting and dice"


def _option(metavar: str, help: str, panel: str) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel=panel)


def _switch(help: str, panel: str) -> Any:
    return typer.Option(help=help, show_default=False, rich_help_panel=panel)


@game_flags()
def build_command(
    context: typer.Context,
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    paper: arguments.PaperOption = None,
    only: arguments.OnlyOption = None,
    since: Annotated[
        str | None,
        typer.Option(metavar="BASE", help=f"Add an update: what changed since {arguments.BASE_HELP}"),
    ] = None,
    low_ink: Annotated[bool | None, _switch("Black text and outlines only.", PRINTING)] = None,
    backs: Annotated[
        str | None, _option("none|duplex|fold", "No backs, two-sided, or to fold and glue.", PRINTING)
    ] = None,
    flip: arguments.FlipOption = None,
    back_offset: arguments.BackOffsetOption = None,
    margin: Annotated[
        str | None, _option("LENGTH", "The edge that your printer cannot reach.", PRINTING)
    ] = None,
    booklet: Annotated[bool | None, _switch("The rulebook to fold and staple.", PRINTING)] = None,
    precut: Annotated[
        bool | None, _switch("Use the game's pre-cut labels and cards, or plain sheets.", PRINTING)
    ] = None,
    marks: Annotated[str | None, _option("corners|lines|none", "The cut marks.", CUTTING)] = None,
    bleed: Annotated[
        str | None, _option("LENGTH", "Colour past the cut, round every piece.", CUTTING)
    ] = None,
    gap: Annotated[str | None, _option("LENGTH", "Room between pieces.", CUTTING)] = None,
    shared_cuts: Annotated[
        bool | None, _switch("Round tokens as squares; hexagons and triangles edge to edge.", CUTTING)
    ] = None,
    cut_files: Annotated[bool | None, _switch("Add outlines for a cutting machine.", CUTTING)] = None,
    cubes: Annotated[bool | None, _switch("Small paper cubes instead of stickers for a d6.", CUTTING)] = None,
    paper_dice: Annotated[
        bool | None, _switch("Paper dice of every shape instead of stickers.", CUTTING)
    ] = None,
    sticker_size: Annotated[
        str | None, _option("LENGTH", "The side of the stickers for dice.", CUTTING)
    ] = None,
    format: Annotated[str, _option("pdf|svg", "One PDF, or an SVG a page.", DESIGNERS)] = "pdf",
    strict: arguments.StrictOption = False,
    draft: Annotated[
        bool,
        typer.Option("--draft", help="Print in spite of errors, and mark each.", rich_help_panel=DESIGNERS),
    ] = False,
) -> None:
    """Check a game, and write its kit and rulebook, ready to print."""
    advice = "" if draft else "To print anyway, with each fault marked, add --draft."

    def build(source: "Source", folder: Path | None) -> Path:
        with exit_codes(advice), progress_bar() as progress:
            from pnp.model.printing import PRINT_KEYS
            from pnp.project.build import BuildRequest, build_game

            printing = {name: value for name, value in context.params.items() if name in PRINT_KEYS}
            request = BuildRequest(folder, format.lower(), only or (), strict, printing, since, draft)
            result = build_game(source, request, progress)
        show_diagnostics(result.diagnostics, CODES_HIDDEN_IN_BUILD)
        _summarize(result, since)
        return result.folder

    for_each_edition(game, context, out, build)


def _document_of(file: "OutputFile") -> str:
    """What the pages of one document share. Further documents all have one role."""
    if file.role != "document":
        return file.role
    return file.path.stem.rpartition("-")[0] if file.path.suffix == ".svg" else file.path.name


def _summarize(result: "BuildResult", since: str | None) -> None:
    say(f"Built for {result.paper.capitalize()} paper:")
    for _, group in groupby(result.files, key=_document_of):
        files = list(group)
        pages = sum(file.pages for file in files)
        last = f" to {files[-1].path.name}" if len(files) > 1 else ""
        say(f"  {files[0].path}{last}" + (f"  ({amount(pages, 'page')})" if pages else ""))
    if errors := sum(found.severity == "error" for found in result.diagnostics):
        say(f"This is a draft with {amount(errors, 'error')}. Its cover has the list.")
    roles = {file.role for file in result.files}
    if "update" in roles:
        say("Print the update only. Its first page says which old pieces to take out.")
    elif since is not None:
        earlier = "the last build" if since == "last" else since
        say(f"Nothing changed on the pieces since {earlier}. The rulebook is not compared.")
        say("To compare with an older kit, give its release, or the code in its footer, as --since.")
    elif "kit" in roles:
        say("The kit's first page says what to print on which paper. Print at actual size.")
