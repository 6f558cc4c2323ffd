"""pnp new."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import arguments, pull
from pnp.cli.terminal import amount, as_argument, exit_codes, say


def new_command(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")],
    origin: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="GAME",
            help="Copy this instead: a game or starter from pnp list, a card list, or a shared sheet's link.",
        ),
    ] = None,
    changes: arguments.SetOption = None,
    allow: arguments.AllowOption = None,
    sheet: arguments.SheetOption = None,
    headings: arguments.HeadingsOption = None,
    layout: arguments.LayoutOption = None,
    allow_http: pull.AllowHttpOption = False,
    allow_private: pull.AllowPrivateOption = False,
    proxy: pull.ProxyOption = None,
) -> None:
    """Start a game of your own, from a small commented one. Never overwrites."""
    with exit_codes():
        from pnp.model.picture import is_address
        from pnp.project.new_game import STARTER, start_game

        if origin and is_address(origin):
            from pnp.project.pull.start import start_from_address

            flags, downloader = arguments.source(str(STARTER), context), pull.downloader_for(context)
            names, art = start_from_address(folder, origin.strip(), flags, downloader)
            pull.show_art(art)
        else:
            names = start_game(folder, arguments.source(origin or str(STARTER), context))
    typed = as_argument(folder)
    say(f"Wrote {amount(len(names), 'file')} in {folder}. Start with {folder / 'game.yaml'}.")
    say(f"  pnp preview {typed}    shows each change as you save it")
    say(f"  pnp build {typed}      writes the kit")
    if origin and is_address(origin):
        say(f"  pnp pull {typed}       downloads the sheet again")
