"""The commands: parse, call, print. Each imports the engine only when it runs."""

import gc
import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from pnp.cli import (
    build,
    calibrate,
    check,
    diff,
    edit,
    evaluate,
    export,
    games,
    icons,
    new,
    odds,
    preview,
    pull,
    release,
    stats,
    translate,
)
from pnp.model.version import VERSION

app = typer.Typer(
    help="Make a whole print-and-play game from one set of data. Try: pnp list, then pnp build GAME.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
HOSTS = "For hosts: keep a kit up to date, or play online"
COMMANDS: dict[str, dict[str, Callable[..., None]]] = {  # As --help groups them.
    "For players: print a game": {
        "list": games.list_command,
        "build": build.build_command,
        "calibrate": calibrate.calibrate_command,
    },
    "For designers: make a game": {
        "new": new.new_command,
        "edit": edit.edit_command,
        "preview": preview.preview_command,
        "check": check.check_command,
        "pull": pull.pull_command,
        "icons": icons.icons_command,
    },
    "For designers: balance it": {
        "stats": stats.stats_command,
        "odds": odds.odds_command,
        "eval": evaluate.eval_command,
    },
    HOSTS: {"diff": diff.diff_command},
    "For publishers: versions and languages (for a shop, see export)": {
        "release": release.release_command,
        "translate": translate.translate_command,
    },
}
for panel, commands in COMMANDS.items():
    for name, command in commands.items():
        app.command(name, rich_help_panel=panel)(command)
app.add_typer(export.app, name="export", rich_help_panel=HOSTS)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"pnp {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old console lacks many signs.
    # Drawings are many small objects and few cycles, so Python's usual sweeps find nothing.
    gc.set_threshold(200_000, 20, 20)
    try:
        app(prog_name="pnp")
    finally:
        gc.freeze()  # Nor is there any use in a last one at exit.
