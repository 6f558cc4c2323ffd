"""Loads, renders and checks a game. `check` stops here; `build` and the exports use the result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from pnp.checks.run import run_checks
from pnp.document.banner import draw_banner
from pnp.document.compiled import Compiled
from pnp.document.composer import Composer
from pnp.drawing.primitives import Drawing, Page
from pnp.impose.booklet import booklet_page
from pnp.model.diagnostics import GameError, Problem, Report, UsageError
from pnp.model.expansion import Expansion
from pnp.model.game import Game, Item
from pnp.model.printing import PrintOptions
from pnp.model.progress import Progress, no_progress
from pnp.pieces.cache import PieceCache
from pnp.pieces.findings import Subject, findings_in
from pnp.pieces.rendered import Rendered
from pnp.pieces.renderer import Renderer
from pnp.project.expansions import find_additions, only_additions
from pnp.project.further_cards import with_further_cards
from pnp.project.left_out import left_out_pieces, unseen, with_subset_alone, without_faults
from pnp.project.load import Source, base_of, load_game
from pnp.project.options import print_options
from pnp.project.scheduler import RenderScheduler
from pnp.template.world import World


class PieceStore(Protocol):
    """Where rendered pieces wait between runs."""

    def load_into(self, cache: PieceCache, game: Game) -> None:
        """Fill `cache.previous` from the store. `cache.current` is what gets saved."""

    def for_base(self) -> PieceStore:
        """Where an expansion keeps its base's pieces, with which it compares its own."""


def compile_game(
    source: Source,
    report: Report,
    printing: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    store: PieceStore | None = None,
    for_pdf: bool = False,
) -> Compiled:
    """Faults go to the report. Raises GameError only if the game cannot be laid out at all."""
    print_options(None, printing or {})  # Raises for a wrong flag, before any work is done.
    resolved = load_game(source, report)
    game = resolved.game
    options = print_options(game, printing or {})
    with report.catching(game.span):
        world = World(resolved, report)
        scheduler = RenderScheduler(source, world, for_pdf)
        if store:
            store.load_into(scheduler.cache, game)
        rendered = scheduler.render_all(partial(progress or no_progress, "Laying out"))
        composer = Composer(scheduler.renderer, report)
        game, pieces = with_further_cards(game, rendered, composer)
        left_out = left_out_pieces(game, pieces)
        _report_faults((piece for item, piece in pieces.items() if item not in left_out), world, report)
        compiled = Compiled(game, world, options, pieces, Drawing(0, 0), [], report, composer)
        additions = None
        if game.expansion and not game.expansion.is_whole:
            base_pieces = _base_pieces(replace(source, lang=game.lang), game.expansion, store, progress)
            additions = find_additions(with_subset_alone(compiled), base_pieces)
        banner, rulebook = draw_banner(composer, additions.to_picture if additions else pieces), []
        with report.catching(game.span):
            rulebook = _rulebook(composer, banner, pieces.values(), options) if game.rules else []
        documents = _documents(composer, banner, options) if game.documents else {}
        hidden = unseen(left_out, scheduler.renderer.shown)
        _report_faults((piece for item, piece in left_out.items() if item not in hidden), world, report)
        pieces = {item: without_faults(piece) if item in hidden else piece for item, piece in pieces.items()}
        compiled = replace(compiled, pieces=pieces, banner=banner, rulebook=rulebook, documents=documents)
        run_checks(compiled)
        for family in world.theme.fonts.from_system:
            hint = "to make the game the same everywhere, put that font's file in its fonts folder"
            report.note("system-font", f"the font {family} comes from this computer", game.span, hint)
        compiled = with_subset_alone(compiled)
        return only_additions(compiled, additions) if additions else compiled
    raise GameError(report.diagnostics)  # Reached only after a Problem, which is now in the report.


def _rulebook(
    composer: Composer, banner: Drawing, pieces: Iterable[Rendered], options: PrintOptions
) -> list[Page]:
    from pnp.document.book import Stationery
    from pnp.document.rulebook import draw_rulebook

    size = booklet_page(options.page) if options.booklet else options.page
    sides = _printed_sides(composer.renderer, pieces, options)
    return draw_rulebook(composer, banner, Stationery(size, options.margin, options.booklet), sides)


def _documents(composer: Composer, banner: Drawing, options: PrintOptions) -> dict[str, list[Page]]:
    from pnp.document.further_documents import draw_documents

    return draw_documents(composer, banner, options)


def _report_faults(pieces: Iterable[Rendered], world: World, report: Report) -> None:
    for piece in pieces:
        report.extend(findings_in(piece.log, Subject(piece.item.span, piece.item), world.pictures))


def _base_pieces(
    source: Source, expansion: Expansion, store: PieceStore | None, progress: Progress | None
) -> Mapping[Item, Rendered]:
    """As the base prints them by itself. Its faults, if they still matter, show in the whole game."""
    report, base = Report(), base_of(source, expansion.base_file)
    with suppress(GameError, UsageError), report.catching(None):
        world = World(load_game(base, report), report)
        scheduler = RenderScheduler(base, world, for_pdf=False)
        if store:
            store.for_base().load_into(scheduler.cache, world.game)
        rendered = scheduler.render_all(partial(progress or no_progress, "Laying out the base game"))
        return with_further_cards(world.game, rendered, Composer(scheduler.renderer, report))[1]
    message = f"the base game {expansion.base_name} cannot be laid out by itself"
    raise Problem("broken-base", message, f"pnp check {expansion.base_file} tells why")


def _printed_sides(
    renderer: Renderer, pieces: Iterable[Rendered], options: PrintOptions
) -> Iterator[Drawing | None]:
    for piece in pieces:
        yield from (*piece.faces, piece.back)
        if options.backs in ("duplex", "fold") and piece.component.kind == "card":
            yield renderer.render_back(piece.item)[0]  # Its faults are reported when the kit draws it.


def raise_on_errors(report: Report, strict: bool, excused: int = 0) -> None:
    """The first `excused` findings stop nothing."""
    severities = ("error", "warning") if strict else ("error",)
    if any(found.severity in severities for found in report.findings[excused:]):
        raise GameError(report.diagnostics)
