"""pnp pull, and the flags and reports that pnp new shares with it."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pnp.cli import arguments
from pnp.cli.terminal import amount, exit_codes, say, show_diagnostics

if TYPE_CHECKING:
    from pnp.project.pull.art import PulledArt
    from pnp.project.pull.download import Downloader
    from pnp.project.pull.lists import PulledList

NETWORK = "For downloads"
MOST_LINES, LONGEST_CELL = 20, 40
AllowHttpOption = Annotated[
    bool, typer.Option("--allow-http", help="Accept http, which is not encrypted.", rich_help_panel=NETWORK)
]
AllowPrivateOption = Annotated[
    bool,
    typer.Option(
        "--allow-private", help="Accept this computer and its own network.", rich_help_panel=NETWORK
    ),
]
ProxyOption = Annotated[
    str | None,
    typer.Option("--proxy", metavar="URL", help="Connect through this proxy.", rich_help_panel=NETWORK),
]


def pull_command(
    context: typer.Context,
    game: arguments.GameArgument,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that was edited here, and keep a copy of it.")
    ] = False,
    art: Annotated[
        Literal["all", "missing", "none"], typer.Option(help="Which pictures to download.")
    ] = "all",
    changes: arguments.SetOption = None,
    allow: arguments.AllowOption = None,
    sheet: arguments.SheetOption = None,
    headings: arguments.HeadingsOption = None,
    layout: arguments.LayoutOption = None,
    allow_http: AllowHttpOption = False,
    allow_private: AllowPrivateOption = False,
    proxy: ProxyOption = None,
) -> None:
    """Download a game's shared sheets, and its art given by address, into its folder."""
    with exit_codes():
        from pnp.project.pull.art import PulledArt, pull_art
        from pnp.project.pull.game import open_files, pull_game_lists

        source, downloader = arguments.source(game, context), downloader_for(context)
        files = open_files(source, force)
        lists = pull_game_lists(source, files, downloader)
        for pulled in lists:
            _show_list(pulled)
        pictures = PulledArt() if art == "none" else pull_art(source, files, downloader, art == "all")
    show_art(pictures)
    for name, copy in files.kept.items():
        say(f"Your own {name} is kept as {copy}.")
    if not lists and not _art_summary(pictures):
        say("Nothing to pull: no component has a url:, and no picture is to be downloaded.")


def downloader_for(context: typer.Context) -> "Downloader":
    from pnp.project.pull.download import Downloader, NetworkRules

    flags = context.params
    rules = NetworkRules(flags["allow_http"], flags["allow_private"], flags["proxy"] or "")
    return Downloader(rules, lambda host: say(f"Contacting {host}"))


def show_art(art: "PulledArt") -> None:
    if summary := _art_summary(art):
        say(f"Art: {summary}")
    _show_lines([f"+ {name}" for name in art.added] + [f"~ {name}" for name in art.changed])
    show_diagnostics(art.report.diagnostics)


def _art_summary(art: "PulledArt") -> str:
    groups = {"new": art.added, "changed": art.changed, "unchanged": art.same, "not pulled": art.failed}
    return ", ".join(f"{len(names)} {word}" for word, names in groups.items() if names)


def _show_list(pulled: "PulledList") -> None:
    head = f"{pulled.component} ({pulled.file}): {amount(pulled.rows, 'row')}"
    if pulled.changes is None:
        say(f"{head}, new")
    elif not any(pulled.changes):
        say(f"{head}, unchanged" if pulled.is_same else f"{head}, whose cells read as before")
    else:
        added, changed, removed = pulled.changes
        say(f"{head}; {len(added)} added, {len(changed)} changed, {len(removed)} removed")
        lines = [f"+ {name}" for name in added]
        for name, cells in changed:
            edits = (f"{key} {_short(old)} → {_short(new)}" for key, (old, new) in cells.items())
            lines.append(f"~ {name}: {'; '.join(edits)}")
        _show_lines(lines + [f"- {name}" for name in removed])


def _short(cell: str) -> str:
    return f"'{cell[:LONGEST_CELL]}…'" if len(cell) > LONGEST_CELL else f"'{cell}'"


def _show_lines(lines: list[str]) -> None:
    for line in lines[:MOST_LINES]:
        say("  " + line.replace("\n", " "))
    if lines[MOST_LINES:]:
        say(f"  … and {len(lines) - MOST_LINES} more")
