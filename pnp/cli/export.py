"""pnp export."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pnp.cli import arguments
from pnp.cli.each_edition import for_each_edition
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import CODES_HIDDEN_IN_BUILD, amount, exit_codes, progress_bar, say, show_diagnostics

if TYPE_CHECKING:
    from pnp.project.load import Source

app = typer.Typer(
    help="Write a game for a virtual table, a print shop, the web or the Dvorak wiki.", no_args_is_help=True
)
MOST_NAMED = 8
HOSTS = "For hosts: play online"
PUBLISHERS = "For publishers"


@app.command("tts", rich_help_panel=HOSTS)
@game_flags()
def tts_command(
    context: typer.Context,
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    install: Annotated[bool, typer.Option("--install", help="Copy it into Tabletop Simulator too.")] = False,
    tts_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Install into this folder, which holds Saves.")
    ] = None,
    base_url: Annotated[str, typer.Option(metavar="URL", help="Where you will host the tts folder.")] = "",
    shuffle: Annotated[
        int, typer.Option(metavar="N", help="Each number gives another shuffle and deal.")
    ] = 0,
    strict: arguments.StrictOption = False,
) -> None:
    """A Tabletop Simulator save, with the table set, and a Saved Object."""
    with exit_codes():
        from pnp.project.tts_folder import find_tts_folder

        home = tts_dir or (find_tts_folder() if install else None)
    settings = {"base_url": base_url, "shuffle": shuffle, "tts_folder": home}
    _run(game, context, target="tts", out=out, strict=strict, **settings)


@app.command("vtt", rich_help_panel=HOSTS)
@game_flags()
def vtt_command(
    context: typer.Context,
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    strict: arguments.StrictOption = False,
) -> None:
    """A package for VirtualTabletop.io, a free table in the browser."""
    _run(game, context, target="vtt", out=out, strict=strict)


@app.command("images", rich_help_panel=HOSTS)
@game_flags()
def images_command(
    context: typer.Context,
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    dpi: Annotated[int, typer.Option(metavar="N", min=10, max=2400, help="Pixels to the inch.")] = 300,
    bleed: Annotated[str | None, typer.Option(metavar="LENGTH", help="Colour past the edge.")] = None,
    sheets: Annotated[bool, typer.Option(help="Add each deck as sheets of cards.")] = True,
    only: arguments.OnlyOption = None,
    strict: arguments.StrictOption = False,
) -> None:
    """A PNG of each face and back, for Screentop, Tabletopia or playingcards.io."""
    settings = {"dpi": dpi, "sheets": sheets, "printing": {"bleed": bleed}}
    _run(game, context, target="images", out=out, strict=strict, only=only or (), **settings)


@app.command("shop", rich_help_panel=PUBLISHERS)
@game_flags()
def shop_command(
    context: typer.Context,
    game: arguments.GameArgument,
    preset: Annotated[
        str | None,
        typer.Option(
            metavar="tgc|mpc|pdf|pdfx", help="The Game Crafter, MakePlayingCards, PDF, or PDF/X-1a in CMYK."
        ),
    ] = None,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE.icc", help="For pdfx: the shop's CMYK profile.")
    ] = None,
    ink_limit: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=150, max=400, help="For pdfx: the most ink, in percent. 240 if left out."
        ),
    ] = None,
    fit: Annotated[
        bool, typer.Option("--fit", help="Lay pieces out at the shop's size, where theirs is near one.")
    ] = False,
    bleed: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Colour past the cut in a PDF, from 0 to 4mm.")
    ] = None,
    out: arguments.OutOption = None,
    only: arguments.OnlyOption = None,
    strict: arguments.StrictOption = False,
) -> None:
    """Files for a print shop, with quantities and a parts list."""
    _run(
        game,
        context,
        target="shop",
        out=out,
        strict=strict,
        only=only or (),
        fit=fit,
        profile=profile,
        ink_limit=ink_limit,
        printing={"preset": preset, "bleed": bleed},
    )


@app.command("dvorak", rich_help_panel=PUBLISHERS)
@game_flags()
def dvorak_command(
    context: typer.Context,
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    only: arguments.OnlyOption = None,
    strict: arguments.StrictOption = False,
) -> None:
    """The cards and rules as a page for the Dvorak wiki."""
    _run(game, context, target="dvorak", out=out, strict=strict, only=only or ())


@app.command("html", rich_help_panel=PUBLISHERS)
@game_flags()
def html_command(
    context: typer.Context,
    game: arguments.GameArgument,
    out: arguments.OutOption = None,
    strict: arguments.StrictOption = False,
) -> None:
    """The rules as one web page, for phones and screen readers."""
    _run(game, context, target="html", out=out, strict=strict)


def _run(game: str, context: typer.Context, out: Path | None, **request: Any) -> None:
    for_each_edition(game, context, out, partial(_export, request))


def _export(request: dict[str, Any], source: "Source", out: Path | None) -> Path:
    with exit_codes(), progress_bar() as progress:
        from pnp.project.export import ExportRequest, export_game

        result = export_game(source, ExportRequest(out=out, **request), progress)
    show_diagnostics(result.diagnostics, CODES_HIDDEN_IN_BUILD)
    say(f"Exported to {result.folder}:")
    kinds = [(Path(name).parent, Path(name).suffix) for name in result.files]
    counts = Counter(kinds)
    for name, kind in zip(result.files, kinds, strict=True):
        if counts[kind] <= MOST_NAMED and not kind[0].name:
            say(f"  {name}")
    for (folder, suffix), count in counts.items():
        if count > MOST_NAMED or folder.name:
            say(f"  {folder / ('*' + suffix)}  ({amount(count, 'file')})")
    say(result.advice)
    return result.folder
