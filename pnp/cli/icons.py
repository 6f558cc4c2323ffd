"""pnp icons."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import amount, exit_codes, say


def icons_command(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="What to look for, in English.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder, instead of output; or a name like my.pdf.")
    ] = None,
    paper: arguments.PaperOption = None,
) -> None:
    """Search the icons that come with pnp, and show what is found on a contact sheet."""
    with exit_codes():
        from pnp.project.icons import find_icons

        names, sheet = find_icons(words, out, paper)
    for name in names:
        say(f":{name}:")
    say(f"\nWrote {sheet}, which shows {amount(len(names), 'icon')}.")
    say(f"Type :{names[0]}: in any text, or icon: {names[0]} in a layout.")
