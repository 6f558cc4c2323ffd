"""What an expansion's cover has of its own: its picture, and what to do to the base game."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from pnp.document.blocks import Block, Heading
from pnp.document.composer import Composer
from pnp.document.take_out import take_out_blocks
from pnp.drawing.primitives import Drawing
from pnp.model.game import Item
from pnp.model.records import Entries, Record
from pnp.model.worded import source_of
from pnp.model.words import sentences
from pnp.read.snapshots import Printed
from pnp.text.markup import Phrase, unmarked


def cover_names(composer: Composer, shown: Collection[Item] | None) -> dict[str, object]:
    """On the cover alone, `game` is the expansion. The stock cover pictures the `shown` items."""
    game, world = composer.game, composer.world
    assert game.expansion
    usual = sentences.TOGETHER_WITH if game.expansion.is_whole else sentences.EXPANSION_FOR
    tagline = game.tagline or composer.words.say(usual, game=game.expansion.base_name)
    own = {"name": source_of(game.name), "version": source_of(game.version), "tagline": source_of(tagline)}
    about = Record({**world.scope["game"].cells, **own})
    if game.cover:
        return {"game": about}
    records, components = {item.record for item in shown or ()}, []
    for summary in world.components:
        if items := Entries(record for record in summary["items"] if shown is None or record in records):
            components.append(Record({**summary.cells, "items": items}))
    return {"game": about, "components": Entries(components)}


def base_piece_blocks(
    composer: Composer,
    heading: sentences.Sentence,
    pieces: Sequence[Printed],
    pictures: Mapping[str, Drawing],
    whole: Mapping[str, int],
) -> list[Block]:
    """Pieces of the base game under a heading, or nothing if there are none."""
    assert composer.game.expansion
    title = composer.words.say(heading, game=unmarked(composer.game.expansion.base_name))
    blocks = take_out_blocks(composer, pieces, pictures, whole)
    return [Heading([Phrase(title)], composer.game.span, 2), *blocks[1:]] if blocks else []
