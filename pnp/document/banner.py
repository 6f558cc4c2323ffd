"""The picture at the head of the kit's cover and the rulebook."""

from __future__ import annotations

from collections.abc import Collection

from pnp.document.composer import Composer
from pnp.document.expansion_pages import cover_names
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Group
from pnp.model.game import Item
from pnp.model.records import Entries
from pnp.resolve.subsets import narrowed
from pnp.template.stock import stock_file

BANNER = Box(0.0, 0.0, 180.0, 100.0)


def draw_banner(composer: Composer, shown: Collection[Item] | None = None) -> Drawing:
    """An expansion's stock cover pictures only the `shown` items."""
    game = composer.game
    # The stock cover shows the pieces that print, even if a component has this name for its id.
    printed = Entries(map(composer.world.summary, narrowed(game).components))
    names: dict[str, object] = {} if game.cover else {"components": printed}
    layout = game.cover or "cover"
    if game.expansion:  # A layout called cover is most likely the base's.
        layout, names = game.cover or stock_file("layouts/cover.yaml"), cover_names(composer, shown)
    drawing = composer.figure(layout, names, BANNER, game.cover.span if game.cover else game.span)
    return Drawing(BANNER.width, BANNER.height, (Group(drawing.children, clip=rectangle(BANNER, 3.0)),))
