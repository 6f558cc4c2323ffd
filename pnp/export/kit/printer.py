"""A compiled game's kit and rulebook, as pages for a home printer."""

from __future__ import annotations

from pnp.document.compiled import Compiled
from pnp.document.cover import Notices
from pnp.drawing.primitives import Drawing, Page
from pnp.export.kit.left_out import left_out_blocks
from pnp.export.kit.pages import Kit, KitMaker
from pnp.impose.booklet import booklet_scale, impose_booklet
from pnp.impose.low_ink import LowInk
from pnp.model.game import Copies

NOTABLE_SHRINKING = 0.9


class HomePrinter:
    """Makes the pages of the kit and the rulebook. `code` goes in the footers."""

    def __init__(self, compiled: Compiled, code: str) -> None:
        self._compiled, self._options, self._code = compiled, compiled.options, code
        self._finish = LowInk().of if self._options.low_ink else _unchanged

    def kit(self, copies: Copies, title: str = "", notices: Notices = ()) -> Kit:
        """With a `title`, the cover has that in place of the banner."""
        compiled = self._compiled
        with compiled.report.catching(compiled.game.span):
            maker = KitMaker(compiled, self._code, self._options, self._finish)
            return maker.kit(
                copies, title or compiled.banner, [*compiled.notices, *left_out_blocks(compiled), *notices]
            )
        return Kit([], {})  # Reached only after a Problem, which is now in the report.

    def rulebook(self) -> list[Page]:
        pages = [page._replace(drawing=self._finish(page.drawing)) for page in self._compiled.rulebook]
        if not self._options.booklet:
            return pages
        compiled, paper, settings = self._compiled, self._options.page, self._compiled.game.rulebook
        if pages and settings.size and (scale := booklet_scale(pages[0].drawing, paper)) < NOTABLE_SHRINKING:
            message = f"the rulebook's pages shrink to {scale:.0%}, to fit two on a sheet"
            compiled.report.note("booklet", message, settings.span, "use a larger --paper, or a smaller size")
        return impose_booklet(pages, paper, compiled.world.words.right_to_left, bool(settings.size))

    def document(self, id: str) -> list[Page]:
        return [page._replace(drawing=self._finish(page.drawing)) for page in self._compiled.documents[id]]


def _unchanged(drawing: Drawing) -> Drawing:
    return drawing
