"""What the cover of a kit says of the pieces that a filter has left out."""

from __future__ import annotations

from pnp.document.blocks import Block, Prose
from pnp.document.compiled import Compiled
from pnp.expr.wording import plain
from pnp.model.words import sentences
from pnp.text.markup import parse_markup, unmarked


def left_out_blocks(compiled: Compiled) -> list[Block]:
    whole, say = compiled.world.game, compiled.world.words.say
    if not (left_out := whole.subset.left_out):
        return []
    counts = {c: sum(item.count for item in c.items if (c.id, item.id) in left_out) for c in whole.components}
    pieces = " · ".join(
        f"{plain(unmarked(c.title))}\xa0×\u2060{count}" for c, count in counts.items() if count
    )
    texts = [say(sentences.LEFT_OUT, pieces=pieces), say(sentences.WHOLE_RULES) if whole.rules else ""]
    return [Prose(parse_markup(" ".join(filter(None, texts))), whole.span)]
