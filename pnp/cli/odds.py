"""pnp odds."""

from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import exit_codes

if TYPE_CHECKING:
    from pnp.expr.chances.totals import Bounds

CARDS = "For a draw of cards"


@game_flags(without=("whole", "layout", "lang", "subset", "sort"))
def odds_command(
    context: typer.Context,
    game: arguments.GameArgument,
    pool: Annotated[
        str | None,
        typer.Argument(
            metavar="[POOL]",
            help='Dice: "3d6 + 2", "2 Red + 1 Gold", 4d6kh3, 2d6r1, 1d6!, "5d10>=8" or "3d6 vs 2d8".',
        ),
    ] = None,
    at_least: Annotated[
        int | None, typer.Option(metavar="N", help="Give the chance of this total or more.")
    ] = None,
    at_most: Annotated[
        int | None, typer.Option(metavar="N", help="Give the chance of this total or less.")
    ] = None,
    exactly: Annotated[int | None, typer.Option(metavar="N", help="Give the chance of this total.")] = None,
    hand: Annotated[
        int | None,
        typer.Option("--draw", metavar="N", min=0, help="Draw so many cards.", rich_help_panel=CARDS),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="DECK",
            help="A component's id, if there are several decks.",
            rich_help_panel=CARDS,
        ),
    ] = None,
    conditions: Annotated[
        list[str] | None,
        typer.Option(
            "--where",
            metavar="EXPR",
            help="The cards to count: \"item.type == 'Land'\".",
            rich_help_panel=CARDS,
        ),
    ] = None,
    needs: Annotated[
        list[str] | None,
        typer.Option(
            "--need",
            metavar="COUNT:EXPR",
            help='What the hand must hold: 2+, 2 or 2-4 cards, like "2+: item.cost == 1". May be repeated.',
            rich_help_panel=CARDS,
        ),
    ] = None,
    turns: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, help="Give the chance by each turn up to this one.", rich_help_panel=CARDS
        ),
    ] = None,
    per_turn: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="The cards drawn each turn; 1 by default.", rich_help_panel=CARDS
        ),
    ] = None,
    as_json: arguments.JsonOption = False,
) -> None:
    """Give the exact chances for a pool of dice, or a draw of cards."""
    with exit_codes():
        from pnp.cli.odds_report import show_draw, show_pool
        from pnp.model.diagnostics import UsageError
        from pnp.project.odds import Draw, draw_odds, pool_odds

        bounds = _bounds(at_least, at_most, exactly)
        if pool is not None:
            if conditions or needs or any(flag is not None for flag in (hand, deck, turns, per_turn)):
                raise UsageError(
                    f"'{pool}' is taken for dice, but the flags are for cards\n"
                    "  hint: leave out one of them; name a deck with --from, and put a condition in quotes"
                )
            show_pool(*pool_odds(arguments.source(game, context), pool), bounds, at_least, as_json)
            return
        if hand is None:
            raise UsageError(
                'give a pool of dice, or --draw\n  hint: like "3d6 + 2", or --draw 7 --where "item.cost == 1"'
            )
        has_bounds = any(end is not None for end in bounds)
        if fault := _fault_in_draw(conditions or [], needs or [], has_bounds, turns, per_turn):
            raise UsageError(fault)
        where = conditions[0] if conditions else ""
        draw = Draw(deck or "", hand, where, bounds, needs or (), turns or 0, per_turn or 1)
        show_draw(draw, draw_odds(arguments.source(game, context), draw), at_least, as_json)


def _bounds(at_least: int | None, at_most: int | None, exactly: int | None) -> "Bounds":
    from pnp.expr.odds import bounds_of
    from pnp.model.diagnostics import Problem, UsageError

    try:
        return bounds_of(at_least, at_most, exactly)
    except Problem as problem:
        raise UsageError(f"{problem.message}\n  hint: {problem.hint}") from None


def _fault_in_draw(
    conditions: list[str], needs: list[str], has_bounds: bool, turns: int | None, per_turn: int | None
) -> str:
    """What is wrong with these flags together, or nothing."""
    one_each = (
        '\n  hint: give each condition its count: --need "2+: item.cost == 1" --need "0: item.cost > 5"'
    )
    if not needs and not any(condition.strip() for condition in conditions):
        return '--draw needs the cards to look for\n  hint: add --where "item.cost == 1", or --need'
    if len(conditions) > 1:
        return "--where can be given only once" + one_each
    if needs and (conditions or has_bounds):
        return "--need cannot go with --where, --at-least, --at-most or --exactly" + one_each
    if turns is not None and not (needs or has_bounds):
        return "--turns needs a number of cards to wait for\n  hint: add --at-least 1"
    if per_turn is not None and turns is None:
        return "--per-turn goes with --turns\n  hint: add --turns 5"
    return ""
