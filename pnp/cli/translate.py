"""pnp translate."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import arguments
from pnp.cli.terminal import amount, as_argument, exit_codes, say, show_diagnostics

if TYPE_CHECKING:
    from pnp.project.translating.command import Translated

MOST_LISTED = 10
LONGEST_EXCERPT = 70


def translate_command(
    context: typer.Context,
    game: arguments.GameArgument,
    lang: Annotated[
        str,
        typer.Option("--lang", metavar="CODE", help="The language to translate into, such as de or pt-BR."),
    ],
    outgoing: Annotated[
        Path | None,
        typer.Option("--to", metavar="FILE", help="Also write the texts as a spreadsheet: xlsx or CSV."),
    ] = None,
    returned: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Take in a spreadsheet that has come back.")
    ] = None,
    allow: arguments.AllowOption = None,
    headings: arguments.HeadingsOption = None,
    layout: arguments.LayoutOption = None,
) -> None:
    """Gather a game's words into translations/CODE.po. Run again, it marks what has changed."""
    with exit_codes():
        from pnp.model.bundled import GAMES, STARTERS
        from pnp.model.diagnostics import UsageError
        from pnp.project.translating.command import translate_game

        source = arguments.source(game, context)
        if source.lang in ("", "all"):
            raise UsageError("--lang needs one language's code, like de, ja or pt-BR")
        is_ours = any(source.file.resolve().is_relative_to(home.resolve()) for home in (GAMES, STARTERS))
        is_bundled = is_ours and not Path(game).exists()  # Whoever names its folder means to change it.
        if is_bundled and (returned or not outgoing):
            raise UsageError(
                f"{game} comes with pnp, and an upgrade would take your work with it. Translate a copy:\n"
                f"  pnp new my-{game} --from {game}\n  pnp translate my-{game} --lang {source.lang}"
            )
        result = translate_game(source, returned, outgoing, saves=not is_bundled)
    show_diagnostics(result.diagnostics)
    for line in [] if is_bundled else _what_was_done(result, returned):
        say(line)
    states, total = result.states, result.states.total()
    left = "".join(f", {states[state]} {state}" for state in ("stale", "untranslated") if states[state])
    say(f"{amount(total, 'text')}: {states['translated']} translated{left}.")
    named = as_argument(game)
    if outgoing and is_bundled:
        say(f"Wrote {outgoing}. To take it back, first copy the game: pnp new my-{game} --from {game}")
    elif outgoing:
        say(f"Wrote {outgoing}. When it comes back:")
        say(f"  pnp translate {named} --lang {source.lang} --from {as_argument(outgoing)}")
    elif left:
        say(f"Translate them in that file, or with: pnp edit {named} --lang {source.lang}")


def _what_was_done(result: "Translated", returned: Path | None) -> Iterator[str]:
    from pnp.project.translating.merging import places_of

    merged, taken, outdated, unused = result.imported
    file = result.file.relative_to(Path.cwd()) if result.file.is_relative_to(Path.cwd()) else result.file
    own = sum(bool(entry.context) for entry in merged.current)
    counts = {"new": merged.added, "changed": len(merged.changed), "no longer used": merged.retired}
    changes = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    if result.is_new:
        yield f"Wrote {file}."
        if own:
            yield f"  Its last {own} texts are pnp's own, such as those of the cover."
    elif result.is_written:
        yield f"Updated {file}: {changes}." if changes else f"Updated {file}."
    else:
        yield f"{file} is up to date."
    for entry in merged.changed[:MOST_LISTED]:
        text = " ".join(entry.source.split())
        excerpt = text[:LONGEST_EXCERPT] + ("…" if text[LONGEST_EXCERPT:] else "")
        yield f"  changed: {places_of(entry).partition(', ')[0]}   {excerpt}"
    if merged.changed[MOST_LISTED:]:
        yield f"  and {len(merged.changed) - MOST_LISTED} more"
    if returned:
        yield f"Took {amount(taken + outdated + unused, 'row')} from {returned}."
    if outdated:
        yield f"  {outdated} marked as stale, since the source has changed meanwhile"
    if unused:
        yield f"  {unused} kept at the end of the file, since the game no longer has the source"
