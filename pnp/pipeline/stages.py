"""Everything up to the painting: what `check` runs, and `build` goes on from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pnp.checks.run import run_checks
from pnp.document.banner import draw_banner
from pnp.document.rulebook import draw_rulebook
from pnp.drawing.primitives import Page
from pnp.layout.studio import Studio
from pnp.model.diagnostics import GameError, Report
from pnp.model.printing import PrintOptions
from pnp.pipeline.kit import Kit, KitMaker
from pnp.pipeline.loading import Source, load_game
from pnp.pipeline.manifest import kit_code
from pnp.pipeline.options import print_options
from pnp.pipeline.selection import Copies, select

T = TypeVar("T")
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True, slots=True)
class Prepared:
    studio: Studio
    options: PrintOptions
    copies: Copies
    code: str
    maker: KitMaker
    kit: Kit
    rulebook: list[Page]


def counted(entries: Sequence[T], label: str, progress: Progress | None) -> Iterator[T]:
    for index, entry in enumerate(entries):
        if progress:
            progress(label, index, len(entries))
        yield entry


def prepare(
    source: Source,
    report: Report,
    printing: Mapping[str, Any] | None = None,
    only: Iterable[str] = (),
    progress: Progress | None = None,
) -> Prepared:
    """Faults go to the report. Raises GameError only if the game cannot be laid out at all."""
    print_options(None, printing or {})  # A wrong flag is told at once.
    resolved = load_game(source, report)
    game = resolved.game
    options = print_options(game, printing or {})
    with report.catching(game.place):
        studio = Studio(resolved, report)
        copies = select(game, () if report.has("error") else list(only))
        for item in counted([item for c in game.components for item in c.items], "Laying out", progress):
            studio.artwork(item)
        banner, code = draw_banner(studio), kit_code(studio)
        rulebook = []
        with report.catching(game.place):
            rulebook = draw_rulebook(studio, banner, options.page) if game.rules else []
        run_checks(studio, [page.drawing for page in rulebook])
        maker = KitMaker(studio, banner, code, options)
        prepared = Prepared(studio, options, copies, code, maker, maker.kit(copies), rulebook)
        for family in studio.look.fonts.from_system:
            hint = "to make the game the same everywhere, put that font's file in its fonts folder"
            report.note("system-font", f"the font {family} comes from this computer", game.place, hint)
        return prepared
    raise GameError(report.diagnostics)


def require_sound(report: Report, strict: bool) -> None:
    if report.has("error") or (strict and report.has("warning")):
        raise GameError(report.diagnostics)
