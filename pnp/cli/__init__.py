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
app.command("list")(games.list_command)
app.command("build")(build.build_command)
app.command("check")(check.check_command)
app.command("odds")(odds.odds_command)
app.command("eval")(evaluate.eval_command)
app.command("stats")(stats.stats_command)
app.command("diff")(diff.diff_command)
app.command("release")(release.release_command)
app.command("translate")(translate.translate_command)
app.command("new")(new.new_command)
app.command("pull")(pull.pull_command)
app.command("preview")(preview.preview_command)
app.command("edit")(edit.edit_command)
app.command("icons")(icons.icons_command)
app.command("calibrate")(calibrate.calibrate_command)
app.add_typer(export.app, name="export")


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
