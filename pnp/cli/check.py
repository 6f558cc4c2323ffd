"""pnp check."""

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import amount, exit_codes, progress_bar, say, say_json, show_diagnostics, tally


@game_flags()
def check_command(
    context: typer.Context,
    game: arguments.GameArgument,
    as_json: arguments.JsonOption = False,
    strict: arguments.StrictOption = False,
    paper: arguments.PaperOption = None,
) -> None:
    """Prove that a game agrees with itself and will print well. Writes nothing.

    --lang all checks it in each of its languages too.
    """
    with exit_codes(), progress_bar() as progress:
        from pnp.api import check_game
        from pnp.model.diagnostics import PUBLIC_FIELDS

        result = check_game(arguments.source(game, context), strict, paper, progress)
    if as_json:
        listed = [{name: getattr(found, name) for name in PUBLIC_FIELDS} for found in result.diagnostics]
        editions = {"editions": result.editions} if result.editions else {}
        say_json({"ok": result.ok, "diagnostics": listed, **editions})
    else:
        show_diagnostics(result.diagnostics)
        for name, is_ok in result.editions.items():
            say(f"Edition {name}: {'OK' if is_ok else 'failed'}")
        for code, is_ok in result.languages.items():
            say(f"Language {code}: {'OK' if is_ok else 'failed'}")
        verdict = "OK" if result.ok else "Failed"
        say(f"{verdict}: {amount(result.checks, 'check')} ran; {tally(result.diagnostics)}.")
    raise typer.Exit(0 if result.ok else 1)
