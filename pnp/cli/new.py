"""pnp new."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import amount, exit_codes, say


def new_command(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")],
    origin: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Copy this game or card list instead.")
    ] = None,
    changes: arguments.SetOption = None,
    allow: arguments.AllowOption = None,
    sheet: arguments.SheetOption = None,
    headings: arguments.HeadingsOption = None,
    layout: arguments.LayoutOption = None,
) -> None:
    """Start a game of your own, from a small commented one. Never overwrites."""
    with exit_codes():
        from pnp.project.new_game import STARTER, start_game

        names = start_game(folder, arguments.source(origin or str(STARTER), context))
    typed = f'"{folder}"' if " " in str(folder) else folder
    say(f"Wrote {amount(len(names), 'file')} in {folder}. Start with {folder / 'game.yaml'}.")
    say(f"  pnp preview {typed}    shows each change as you save it")
    say(f"  pnp build {typed}      writes the kit")
