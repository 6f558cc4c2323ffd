"""pnp stats."""

from typing import Annotated

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import CODES_HIDDEN_IN_BUILD, exit_codes, say, say_json, show_diagnostics

AS_PDF = "As a PDF"


@game_flags(without=("whole", "layout", "lang", "subset", "sort"))
def stats_command(
    context: typer.Context,
    game: arguments.GameArgument,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Just this component. May be repeated.")
    ] = None,
    where: Annotated[
        str, typer.Option(metavar="EXPR", help="Just the items for which this holds, like item.cost > 2.")
    ] = "",
    cost: Annotated[
        str, typer.Option(metavar="FIELD", help="The number to fit to the rest, if it is not cost or price.")
    ] = "",
    table: Annotated[str, typer.Option(metavar="FIELD,FIELD", help="Count by these two fields.")] = "",
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Leave this field out. May be repeated.")
    ] = None,
    less_is_better: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="This number is a drawback. May be repeated.")
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="BASE", help=f"Show what moved since: {arguments.BASE_HELP}")
    ] = None,
    as_json: arguments.JsonOption = False,
    pdf: Annotated[
        bool, typer.Option("--pdf", help="Write <game>-stats.pdf, with charts.", rich_help_panel=AS_PDF)
    ] = False,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="Draw its charts in outline.", rich_help_panel=AS_PDF)
    ] = False,
    paper: arguments.PaperOption = None,
    out: arguments.OutOption = None,
) -> None:
    """Count each deck by its fields, and find the cards whose cost stands out."""
    with exit_codes():
        from pnp.balance.as_json import deck_data
        from pnp.balance.cost_report import CAUTION
        from pnp.balance.report import deck_report
        from pnp.cli.stats_text import report_lines
        from pnp.model.diagnostics import Report
        from pnp.project.stats import StatsRequest, game_stats, load_world, write_stats_pdf

        pair = [name.strip() for name in table.split(",")] if table else []
        request = StatsRequest(only or (), where, cost, pair, ignore or (), less_is_better or (), since, out)
        report = Report()
        world = load_world(arguments.source(game, context), report)
        decks = game_stats(world, request)
        printing = {"paper": paper, "low_ink": low_ink or None}
        path = write_stats_pdf(world, decks, request, printing) if pdf else None
    show_diagnostics(report.diagnostics, (*CODES_HIDDEN_IN_BUILD, "columns"))
    if as_json:
        say_json({"game": world.game.id, "caution": CAUTION, "decks": [deck_data(deck) for deck in decks]})
    elif not pdf:
        lines = [line for deck in decks for line in report_lines(deck_report(deck, since or ""))]
        say("\n".join(lines).strip() or "The game has no decks.")
        has_numbers = any(field.kind == "number" for deck in decks for field in deck.plan.fields)
        if has_numbers and not any(deck.plan.cost for deck in decks):
            say("\nNo number is called cost or price. To fit one to the rest, name it with --cost FIELD.")
    if path:
        say(f"Wrote {path}", err=as_json)
