"""pnp eval."""

from typing import Annotated

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import exit_codes, say, say_json


@game_flags(without=("whole", "layout", "lang"))
def eval_command(
    context: typer.Context,
    game: arguments.GameArgument,
    expression: Annotated[
        str, typer.Argument(metavar="EXPR", help="An expression, as in a check: \"mean(cards, 'cost')\".")
    ],
    as_json: arguments.JsonOption = False,
) -> None:
    """Print the value of an expression."""
    with exit_codes():
        from pnp.project.evaluate import evaluate

        answer = evaluate(arguments.source(game, context), expression)
    if as_json:
        say_json({"value": answer.data})
    else:
        say(answer.text)
