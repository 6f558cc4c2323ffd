"""pnp release."""

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import EditionOption
from pnp.cli.terminal import (
    CODES_HIDDEN_IN_BUILD,
    as_argument,
    exit_codes,
    progress_bar,
    say,
    show_diagnostics,
)


def release_command(
    context: typer.Context,
    game: arguments.GameArgument,
    strict: arguments.StrictOption = False,
    allow: arguments.AllowOption = None,
    edition: EditionOption = None,
    lang: arguments.LangOption = None,
) -> None:
    """Record the game's present version in its folder, so that --since can name it anywhere."""
    with exit_codes(), progress_bar() as progress:
        from pnp.project.release import release_game

        released = release_game(arguments.source(game, context), strict, progress)
    show_diagnostics(released.diagnostics, (*CODES_HIDDEN_IN_BUILD, "columns"))
    if not released.is_new:
        say(f"Version {released.version} is recorded already, just as it is now.")
        return
    say(f"Recorded version {released.version} in {released.file}. Keep that folder with the game.")
    if released.previous:
        game, previous = as_argument(game), as_argument(released.previous)
        game += f" --edition {as_argument(edition)}" if edition else ""
        game += f" --lang {lang}" if lang else ""
        say(f"  pnp build {game} --since {previous}           prints what has changed")
        say(f"  pnp diff {game} --since {previous} --notes    writes the patch notes")
