"""pnp preview."""

from functools import partial

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import exit_codes, say


@game_flags()
def preview_command(
    context: typer.Context,
    game: arguments.GameArgument,
    port: arguments.PortOption = None,
    open_browser: arguments.OpenOption = True,
    paper: arguments.PaperOption = None,
) -> None:
    """Show every piece in your browser, and redraw on each save."""
    with exit_codes():
        from pnp.web.server import serve
        from pnp.web.session import Session

        session = Session(arguments.source(game, context), paper)
        serve(session, port, partial(announce, "preview", open_browser))


def announce(what: str, open_browser: bool, address: str) -> None:
    say(f"The {what} is at {address}  (Ctrl-C stops it)")
    if open_browser:
        import webbrowser

        webbrowser.open(address)
