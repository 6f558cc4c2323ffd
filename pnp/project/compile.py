"""Everything up to the painting: what `check` runs, and `build` and the exports go on from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from pnp.checks.run import run_checks
from pnp.document.banner import draw_banner
from pnp.document.compiled import Compiled
from pnp.document.composer import Composer
from pnp.document.rulebook import draw_rulebook
from pnp.impose.booklet import booklet_page
from pnp.model.diagnostics import GameError, Report
from pnp.model.game import Game
from pnp.pieces.cache import PieceCache
from pnp.pieces.findings import Subject, findings_in
from pnp.project.load import Source, load_game
from pnp.project.options import print_options
from pnp.project.rendering import Rendering
from pnp.template.world import World

T = TypeVar("T")
Progress = Callable[[str, int, int], None]


class PieceStore(Protocol):
    """Where rendered pieces wait between runs."""

    def lend_to(self, cache: PieceCache, game: Game) -> None:
        """Offer the cache what is stored. What it has used in the end is to be stored next."""


def compile_game(
    source: Source,
    report: Report,
    printing: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    store: PieceStore | None = None,
    for_pdf: bool = False,
) -> Compiled:
    """Faults go to the report. Raises GameError only if the game cannot be laid out at all."""
    print_options(None, printing or {})  # A wrong flag is told at once.
    resolved = load_game(source, report)
    game = resolved.game
    options = print_options(game, printing or {})
    with report.catching(game.span):
        world = World(resolved, report)
        rendering = Rendering(source, world, for_pdf)
        if store:
            store.lend_to(rendering.cache, game)
        pieces = rendering.render_all(partial(progress or no_progress, "Laying out"))
        composer = Composer(rendering.renderer, report)
        for item, piece in pieces.items():
            report.extend(findings_in(piece.remarks, Subject(item.span, item), world.pictures))
        banner, rulebook = draw_banner(composer), []
        with report.catching(game.span):
            size = booklet_page(options.page) if options.booklet else options.page
            rulebook = draw_rulebook(composer, banner, size, options.margin) if game.rules else []
        compiled = Compiled(game, world, options, pieces, banner, rulebook, report, composer)
        run_checks(compiled)
        for family in world.theme.fonts.from_system:
            hint = "to make the game the same everywhere, put that font's file in its fonts folder"
            report.note("system-font", f"the font {family} comes from this computer", game.span, hint)
        return compiled
    raise GameError(report.diagnostics)


def require_sound(report: Report, strict: bool) -> None:
    if report.has("error") or (strict and report.has("warning")):
        raise GameError(report.diagnostics)


def no_progress(label: str, done: int, total: int) -> None:
    """Stands in for `Progress` where nobody watches."""


def counted(entries: Sequence[T], label: str, progress: Progress | None) -> Iterator[T]:
    for index, entry in enumerate(entries):
        if progress:
            progress(label, index, len(entries))
        yield entry
