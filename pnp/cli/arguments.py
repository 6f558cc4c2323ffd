"""The arguments that several commands take."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from pnp.project.load import Source

GameArgument = Annotated[
    str,
    typer.Argument(metavar="GAME", help="A game from pnp list, a folder, a game.yaml, or a card list."),
]
DESIGNERS = "For designers"
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="Try another value, without editing the game.",
        rich_help_panel=DESIGNERS,
    ),
]
AllowOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--allow",
        metavar="FOLDER",
        help="Let the game read this folder as well as its own.",
        rich_help_panel=DESIGNERS,
    ),
]
LISTS = "For designers: a bare card list"
SheetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--sheet",
        metavar="NAME",
        help="Just this sheet or keyed list. May be repeated.",
        rich_help_panel=LISTS,
    ),
]
HeadingsOption = Annotated[
    str | None,
    typer.Option(
        "--headings",
        metavar="ROW",
        help="The row that holds the headings; none; or headings like Name,Count,Text.",
        rich_help_panel=LISTS,
    ),
]
LayoutOption = Annotated[
    str | None,
    typer.Option(
        "--layout",
        metavar="NAME",
        help="A stock layout or a YAML file, for the cards that have no layout of their own.",
        rich_help_panel=DESIGNERS,
    ),
]
LangOption = Annotated[
    str | None,
    typer.Option("--lang", metavar="CODE", help="Print in this language, such as de; see pnp translate."),
]
OutOption = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="The output folder, instead of output/<game>.")
]
PaperOption = Annotated[
    str | None,
    typer.Option(
        "--paper",
        metavar="SIZE",
        help="a4, letter, a3, legal, tabloid, or like 200x300mm. Your locale's by default.",
    ),
]
PortOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="The port on 127.0.0.1. A free one by default."),
]
OpenOption = Annotated[bool, typer.Option("--open/--no-open", help="Open the page in your browser.")]
PRINTING = "For players: your printer"
FlipOption = Annotated[
    str | None,
    typer.Option(
        metavar="long|short", help="The edge on which your printer flips.", rich_help_panel=PRINTING
    ),
]
BackOffsetOption = Annotated[
    str | None,
    typer.Option(
        metavar="X,Y",
        envvar="PNP_BACK_OFFSET",
        help="Move the backs right and down, in mm; see pnp calibrate.",
        rich_help_panel=PRINTING,
    ),
]
OnlyOption = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="Just this component or item. May be repeated.")
]
BASE_HELP = "last, a release, the code in an earlier kit's footer, or a manifest."
StrictOption = Annotated[
    bool, typer.Option("--strict", help="Treat warnings as errors.", rich_help_panel=DESIGNERS)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def source(game: str, context: typer.Context) -> "Source":
    """The game, with the flags that change how it is read."""
    from pnp.api import source_of
    from pnp.model.diagnostics import UsageError

    flags, values = context.params, {}
    for change in flags.get("changes") or ():
        name, equals, value = change.partition("=")
        if not equals or not name.strip():
            raise UsageError(f"--set {change} needs a name and a value, like --set hand=5")
        values[name.strip()] = value.strip()
    allow, sheets = flags.get("allow") or (), flags.get("sheet") or ()
    named = {name: flags.get(name) for name in ("headings", "layout", "lang", "edition", "whole")}
    return source_of(
        game, values, allow, sheets, where=flags.get("subset"), sort=flags.get("sort") or (), **named
    )
