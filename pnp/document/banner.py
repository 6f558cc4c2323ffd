"""The picture at the head of the kit's cover and the rulebook."""

from __future__ import annotations

from pnp.document.composer import Composer
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Drawing, Group
from pnp.model.records import Entries
from pnp.resolve.subsets import narrowed

BANNER = Box(0.0, 0.0, 180.0, 100.0)


def draw_banner(composer: Composer) -> Drawing:
    game = composer.game
    # The stock cover shows the pieces that print, even if a component has this name for its id.
    printed = Entries(map(composer.world.summary, narrowed(game).components))
    names = {} if game.cover else {"components": printed}
    drawing = composer.figure(
        game.cover or "cover", names, BANNER, game.cover.span if game.cover else game.span
    )
    return Drawing(BANNER.width, BANNER.height, (Group(drawing.children, clip=rectangle(BANNER, 3.0)),))
