"""The commands: parse, call, print. Each imports the engine only when it runs."""

import gc
import io
import sys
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
PLAYERS = "For players: print a game"
DESIGNERS = "For designers: make a game"
BALANCING = "For designers: balance it"
HOSTS = "For hosts: keep a kit up to date, or play online"
PUBLISHERS = "For publishers: versions and languages (for a shop, see export)"

app.command("list", rich_help_panel=PLAYERS)(games.list_command)
app.command("build", rich_help_panel=PLAYERS)(build.build_command)
app.command("calibrate", rich_help_panel=PLAYERS)(calibrate.calibrate_command)
app.command("new", rich_help_panel=DESIGNERS)(new.new_command)
app.command("edit", rich_help_panel=DESIGNERS)(edit.edit_command)
app.command("preview", rich_help_panel=DESIGNERS)(preview.preview_command)
app.command("check", rich_help_panel=DESIGNERS)(check.check_command)
app.command("pull", rich_help_panel=DESIGNERS)(pull.pull_command)
app.command("icons", rich_help_panel=DESIGNERS)(icons.icons_command)
app.command("stats", rich_help_panel=BALANCING)(stats.stats_command)
app.command("odds", rich_help_panel=BALANCING)(odds.odds_command)
app.command("eval", rich_help_panel=BALANCING)(evaluate.eval_command)
app.command("diff", rich_help_panel=HOSTS)(diff.diff_command)
app.command("release", rich_help_panel=PUBLISHERS)(release.release_command)
app.command("translate", rich_help_panel=PUBLISHERS)(translate.translate_command)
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
    gc.set_threshold(1_000_000, 20, 20)
    try:
        app(prog_name="pnp")
    finally:
        gc.freeze()  # Nor is there any use in a last one at exit.
