"""pnp diff."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import arguments
from pnp.cli.game_flags import game_flags
from pnp.cli.terminal import CODES_HIDDEN_IN_BUILD, exit_codes, progress_bar, say, say_json, show_diagnostics

if TYPE_CHECKING:
    from pnp.project.differences import Change


@game_flags()
def diff_command(
    context: typer.Context,
    game: arguments.GameArgument,
    since: Annotated[str, typer.Option(metavar="BASE", help=f"The earlier kit: {arguments.BASE_HELP}")],
    out: arguments.OutOption = None,
    notes: Annotated[
        bool,
        typer.Option("--notes", help="Write patch notes: as Markdown, and as a PDF of old and new pieces."),
    ] = False,
    paper: arguments.PaperOption = None,
    as_json: arguments.JsonOption = False,
) -> None:
    """List the pieces that were added, changed and removed since an earlier build."""
    with exit_codes(), progress_bar() as progress:
        from pnp.project.diff import changes_since

        source = arguments.source(game, context)
        found, diagnostics, written = changes_since(source, since, out, progress, notes, paper)
    show_diagnostics(diagnostics, (*CODES_HIDDEN_IN_BUILD, "columns"))
    if as_json:
        say_json({kind: [_entry(c, kind) for c in entries] for kind, entries in found._asdict().items()})
        return
    for kind, entries in found._asdict().items():
        for change in entries:
            say(f"{kind:8} {change.copies} × {change.name} ({change.component})")
            for field, pair in change.fields.items():
                old, new = (json.dumps(value, ensure_ascii=False) for value in pair)
                say(f"           {field}: {old} -> {new}")
            if kind == "changed" and not change.fields:
                say("           its look: its size, a layout, a picture, or a value that it shows")
    if not any(found):
        say(f"Nothing changed since {since}.")
    for path in written:
        say(f"Wrote {path}")


def _entry(change: "Change", kind: str) -> dict[str, object]:
    entry = {"component": change.component, "name": change.name, "count": change.copies}
    return {**entry, "fields": change.fields} if kind == "changed" else entry
