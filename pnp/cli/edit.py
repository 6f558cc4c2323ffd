"""pnp edit."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.preview import announce
from pnp.cli.terminal import exit_codes

if TYPE_CHECKING:
    from pnp.project.load import Source


@game_flags(without=("changes",))
def edit_command(
    context: typer.Context,
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="A game's folder, a new folder, a card list, or a game from pnp list."
        ),
    ],
    port: arguments.PortOption = None,
    open_browser: arguments.OpenOption = True,
    paper: arguments.PaperOption = None,
    out: arguments.OutOption = None,
    layout: arguments.LayoutOption = None,
) -> None:
    """Design a game in your browser. Each change is a small edit of its files."""
    with exit_codes():
        import secrets

        from pnp.model.diagnostics import UsageError
        from pnp.project.first_game import Opening, folder_without_game, opening_of
        from pnp.web.editor import Editor
        from pnp.web.editor_routes import editor_routes
        from pnp.web.runs import Runs
        from pnp.web.server import serve
        from pnp.web.session import Session

        folder = folder_without_game(game)
        opening = Opening(None, folder) if folder else opening_of(arguments.source(game, context))
        if layout and not opening.needs_copy:
            raise UsageError("pnp edit takes --layout with a card list; in a game, choose it on the page")
        # Only the Translate tab sees a translation, so that no edit can write one into the source.
        language = _language_of(opening.source) if opening.source else context.params["lang"] or ""
        if opening.source:
            opening = opening._replace(source=replace(opening.source, lang="", is_as_written=True))
        session = Session(opening.source, paper)
        routes = editor_routes(session, Editor(session, opening, language), Runs(session, out))
        serve(session, port, partial(announce, "editor", open_browser), routes, secrets.token_urlsafe(18))


def _language_of(source: "Source") -> str:
    from pnp.model.diagnostics import Report, UsageError
    from pnp.project.choices import chosen_edition
    from pnp.resolve.editions import ALL

    if source.lang == ALL:
        raise UsageError("pnp edit takes one language, and its Translate tab offers the others")
    return source.lang or chosen_edition(source.edition, source.file, source.allowed, Report()).lang
