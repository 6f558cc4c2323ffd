"""pnp odds."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import exit_codes, say, say_json

if TYPE_CHECKING:
    from pnp.expr.odds import Odds

BAR_LENGTH = 40
MOST_ROWS = 60


def odds_command(
    context: typer.Context,
    game: arguments.GameArgument,
    pool: Annotated[
        str, typer.Argument(metavar="POOL", help='Dice to add up: "3d6 + 2", or by name, "2 Red + 1 Gold".')
    ],
    at_least: Annotated[
        int | None, typer.Option(metavar="N", help="Give the chance of this total or more.")
    ] = None,
    as_json: arguments.JsonOption = False,
    changes: arguments.SetOption = None,
    allow: arguments.AllowOption = None,
    sheet: arguments.SheetOption = None,
    headings: arguments.HeadingsOption = None,
) -> None:
    """Give the exact chances for a pool of dice."""
    with exit_codes():
        from pnp.expr.arithmetic import percent
        from pnp.model.scalars import show
        from pnp.project.odds import pool_odds

        odds = pool_odds(arguments.source(game, context), pool)
    chance = None if at_least is None else odds.at_least(at_least)
    if as_json:
        distribution = {str(total): str(share) for total, share in odds.distribution.items()}
        say_json(
            {
                "mean": str(odds.mean),
                "distribution": distribution,
                "at_least": None if chance is None else str(chance),
            }
        )
        return
    _chart(odds)
    say(f"\nMean: {odds.mean}" + (f" ({show(odds.mean)})" if odds.mean.denominator > 1 else ""))
    if chance is not None:
        say(f"At least {at_least}: {chance} ({percent(chance, 1)})")


def _chart(odds: "Odds") -> None:
    from pnp.expr.arithmetic import percent
    from pnp.model.scalars import show

    chances, chances_or_more = odds.distribution, odds.or_more
    tallest = max(chances.values())
    shown = [
        total for total in chances if len(chances) <= MOST_ROWS or chances[total] * BAR_LENGTH * 2 >= tallest
    ]
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    say(f"{'total':>6} {'exactly':>8} {'or more':>8}")
    for total in shown:
        bar = block * round(chances[total] / tallest * BAR_LENGTH)
        exactly, or_more = percent(chances[total], 1), percent(chances_or_more[total], 1)
        say(f"{show(total):>6} {exactly:>8} {or_more:>8}  {bar}".rstrip())
    if len(shown) < len(chances):
        say(f"Totals run from {show(min(chances))} to {show(max(chances))}; --json lists the rare ones too.")
