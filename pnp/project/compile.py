"""Everything up to the painting: what `check` runs, and `build` and the exports go on from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from pnp.checks.run import run_checks
from pnp.document.banner import draw_banner
from pnp.document.cover import Notices
from pnp.document.rulebook import draw_rulebook
from pnp.drawing.primitives import Drawing, Page
from pnp.export.kit.batches import Finish
from pnp.export.kit.pages import Kit, KitMaker
from pnp.impose.booklet import booklet_page, impose_booklet
from pnp.impose.low_ink import LowInk
from pnp.layout.memory import Memory
from pnp.layout.studio import Studio
from pnp.model.diagnostics import GameError, Report
from pnp.model.game import Copies
from pnp.model.printing import PrintOptions
from pnp.project.load import Source, load_game
from pnp.project.manifest import kit_code
from pnp.project.options import print_options

T = TypeVar("T")
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Prepared:
    """A game that is laid out and checked, with its faults in the studio's report."""

    studio: Studio
    options: PrintOptions
    banner: Drawing
    rules: list[Page]

    @cached_property
    def code(self) -> str:
        return kit_code(self.studio)

    @cached_property
    def _finish(self) -> Finish:
        return LowInk().of if self.options.low_ink else lambda drawing: drawing

    def kit(self, copies: Copies, title: str = "", notices: Notices = (), code: str = "") -> Kit:
        with self.studio.report.catching(self.studio.game.span):
            maker = KitMaker(self.studio, code or self.code, self.options, self._finish)
            return maker.kit(copies, title or self.banner, notices)
        return Kit([], {})

    def rulebook(self) -> list[Page]:
        pages = [page._replace(drawing=self._finish(page.drawing)) for page in self.rules]
        return impose_booklet(pages, self.options.page) if self.options.booklet else pages


def counted(entries: Sequence[T], label: str, progress: Progress | None) -> Iterator[T]:
    for index, entry in enumerate(entries):
        if progress:
            progress(label, index, len(entries))
        yield entry


def prepare(
    source: Source,
    report: Report,
    printing: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    memory: Memory | None = None,
) -> Prepared:
    """Faults go to the report. Raises GameError only if the game cannot be laid out at all."""
    print_options(None, printing or {})  # A wrong flag is told at once.
    resolved = load_game(source, report)
    game = resolved.game
    options = print_options(game, printing or {})
    with report.catching(game.span):
        studio = Studio(resolved, report, memory)
        for item in counted([item for c in game.components for item in c.items], "Laying out", progress):
            studio.artwork(item)
        banner, rules = draw_banner(studio), []
        with report.catching(game.span):
            size = booklet_page(options.page) if options.booklet else options.page
            rules = draw_rulebook(studio, banner, size, options.margin) if game.rules else []
        run_checks(studio, [page.drawing for page in rules])
        for family in studio.look.fonts.from_system:
            hint = "to make the game the same everywhere, put that font's file in its fonts folder"
            report.note("system-font", f"the font {family} comes from this computer", game.span, hint)
        return Prepared(studio, options, banner, rules)
    raise GameError(report.diagnostics)


def require_sound(report: Report, strict: bool) -> None:
    if report.has("error") or (strict and report.has("warning")):
        raise GameError(report.diagnostics)
