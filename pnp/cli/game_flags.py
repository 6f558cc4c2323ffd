"""The flags that change how a game is read: one definition for every command that takes them."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from pnp.cli import arguments

Command = Callable[..., None]
VARIANTS = "For hosts and publishers: editions, expansions and parts of a game"
EditionOption = Annotated[
    str | None,
    typer.Option(
        "--edition",
        metavar="NAME",
        help="One of the game's editions. build, check and export also take all.",
        rich_help_panel=VARIANTS,
    ),
]
WhereOption = Annotated[
    str | None,
    typer.Option(
        "--where",
        metavar="EXPR",
        help="Just the items for which this holds, like \"item.set == 'base'\".",
        rich_help_panel=VARIANTS,
    ),
]
SortOption = Annotated[
    list[str] | None,
    typer.Option(
        "--sort",
        metavar="FIELD",
        help='Put the items in order, like cost or "cost descending". May be repeated.',
        rich_help_panel=VARIANTS,
    ),
]
WholeOption = Annotated[
    bool | None,
    typer.Option("--whole", help="An expansion together with its base game.", rich_help_panel=VARIANTS),
]
# By the name that `arguments.source` reads. odds and stats have a `where` of their own.
FLAGS: dict[str, Any] = {
    "changes": arguments.SetOption,
    "allow": arguments.AllowOption,
    "sheet": arguments.SheetOption,
    "headings": arguments.HeadingsOption,
    "layout": arguments.LayoutOption,
    "lang": arguments.LangOption,
    "edition": EditionOption,
    "subset": WhereOption,
    "sort": SortOption,
    "whole": WholeOption,
}


def game_flags(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Gives a command the flags, apart from these and those that it has itself. They stay in its context."""

    def decorate(command: Command) -> Command:
        own = inspect.signature(command)
        added = {name: kind for name, kind in FLAGS.items() if name not in (*without, *own.parameters)}

        @functools.wraps(command)
        def run(**given: Any) -> None:
            command(**{name: value for name, value in given.items() if name not in added})

        more = (
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in added.items()
        )
        run.__dict__["__signature__"] = own.replace(parameters=[*own.parameters.values(), *more])
        run.__annotations__ = {**command.__annotations__, **added}
        return run

    return decorate
