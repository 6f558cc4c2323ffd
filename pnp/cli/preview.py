"""pnp preview."""

from typing import Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import exit_codes, say


def preview_command(
    context: typer.Context,
    game: arguments.GameArgument,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="The port on 127.0.0.1. A free one by default."),
    ] = None,
    open_browser: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the page in your browser.")
    ] = True,
    paper: arguments.PaperOption = None,
    changes: arguments.SetOption = None,
    allow: arguments.AllowOption = None,
    sheet: arguments.SheetOption = None,
    headings: arguments.HeadingsOption = None,
    layout: arguments.LayoutOption = None,
) -> None:
    """Show every piece in your browser, and redraw on each save."""

    def ready(address: str) -> None:
        say(f"The preview is at {address}  (Ctrl-C stops it)")
        if open_browser:
            import webbrowser

            webbrowser.open(address)

    with exit_codes():
        from pnp.web.preview import run_preview

        run_preview(arguments.source(game, context), paper, port, ready)
