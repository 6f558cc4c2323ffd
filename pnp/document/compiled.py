"""A game that is laid out: all that the checks, the exports and the preview need.

It is in this folder because it holds the documents, and `checks/` must be able to import it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pnp.document.blocks import Block
from pnp.document.composer import Composer
from pnp.drawing.primitives import Drawing, Page
from pnp.model.diagnostics import Report
from pnp.model.game import Game, Item
from pnp.model.printing import PrintOptions
from pnp.pieces.findings import Subject
from pnp.pieces.rendered import Rendered
from pnp.read.snapshots import Printed
from pnp.template.world import World


@dataclass(frozen=True, slots=True)
class Compiled:
    game: Game
    world: World
    options: PrintOptions
    pieces: Mapping[Item, Rendered]
    banner: Drawing
    rulebook: Sequence[Page]
    report: Report  # The checks and the exports add to it.
    composer: Composer  # For what only an export needs, such as the kit's cover.
    # Only for an expansion without its base: the base's pieces that go, and the cover's words on them.
    taken_out: Sequence[Printed] | None = None
    notices: Sequence[Block] = ()
    documents: Mapping[str, Sequence[Page]] = field(default_factory=dict)  # Besides the rulebook, by id.

    @property
    def is_complete(self) -> bool:
        """No element of any layout, and no part of the rules, was left out for a fault."""
        return self.composer.is_complete and all(piece.log.is_complete for piece in self.pieces.values())

    def deduplicate(self, drawing: Drawing) -> Drawing:
        """The same one for all drawings that look alike, whichever elements drew them."""
        return self.composer.renderer.deduplicate(drawing)

    def render_back(self, item: Item) -> Drawing:
        """The item's own back, or else the stock one. Faults in drawing it go to the report."""
        back, draw_log = self.composer.renderer.render_back(item)
        self.composer.take(draw_log, Subject(item.span, item))
        return back
