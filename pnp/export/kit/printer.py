"""A compiled game's kit and rulebook, as pages for a home printer."""

from __future__ import annotations

from pnp.document.compiled import Compiled
from pnp.document.cover import Notices
from pnp.drawing.primitives import Drawing, Page
from pnp.export.kit.left_out import left_out_blocks
from pnp.export.kit.pages import Kit, KitMaker
from pnp.impose.booklet import impose_booklet
from pnp.impose.low_ink import LowInk
from pnp.model.game import Copies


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
        return impose_booklet(pages, self._options.page, self._compiled.world.words.right_to_left)


def _unchanged(drawing: Drawing) -> Drawing:
    return drawing
