"""A document's headings as a page has them, and the section in which each anchor stands."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from pnp.document.block_walks import all_blocks, changed
from pnp.document.blocks import Block, Figure, Footnote, Heading, Prose
from pnp.export.html.descriptions import spoken

DEEPEST = 5  # Below the page's own title, that is <h6>.


class PageOutline(NamedTuple):
    blocks: list[Block]  # Each heading has an id, and none skips a level.
    sections: dict[str, str]  # For each anchor, the title of the heading above it.


def outline_of_page(blocks: Sequence[Block], title: str, notes_title: str) -> PageOutline:
    """A screen reader takes a skipped level for a missing heading."""
    open_levels: list[int] = []
    numbers = count(1)

    def levelled(block: Block) -> Block:
        if not isinstance(block, Heading):
            return block
        open_levels[:] = [*(level for level in open_levels if level < block.level), block.level]
        return block._replace(level=min(len(open_levels), DEEPEST), id=block.id or f"pnp:{next(numbers)}")

    blocks = changed(blocks, levelled)
    sections: dict[str, str] = {}
    for block in all_blocks(blocks):
        if isinstance(block, Heading | Footnote):
            title = spoken(block.phrases) if isinstance(block, Heading) else notes_title
        anchors = [block.id] if isinstance(block, Heading | Figure) else []
        anchors += [phrase.anchor for phrase in block.phrases] if isinstance(block, Heading | Prose) else []
        for anchor in filter(None, anchors):
            sections.setdefault(anchor, title)
    return PageOutline(blocks, sections)
