"""Goes through blocks, and through those that they hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from pnp.document.blocks import Aside, Block, Bullets, Figure, Footnote, Heading, Prose, Table
from pnp.text.markup import Phrase

Reword = Callable[[Prose | Heading], Sequence[Phrase]]


def all_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """In the order of reading, with cells, captions and callouts' titles."""
    for block in blocks:
        yield block
        match block:
            case Bullets():
                yield from all_blocks(inner for entry in block.entries for inner in entry)
            case Table():
                yield from (cell for row in block.rows for cell in row)
            case Aside():
                yield from all_blocks([block.title, *block.blocks] if block.title else block.blocks)
            case Footnote():
                yield from all_blocks(block.blocks)
            case Figure(caption=Prose() as caption):
                yield caption


def changed(blocks: Iterable[Block], change: Callable[[Block], Block]) -> list[Block]:
    """Changes each block after those that it holds. A block must keep its type."""

    def prose(block: Prose) -> Prose:
        new = change(block)
        assert isinstance(new, Prose)
        return new

    def opened(block: Block) -> Block:
        match block:
            case Bullets():
                return block._replace(entries=[changed(entry, change) for entry in block.entries])
            case Table():
                return block._replace(rows=[list(map(prose, row)) for row in block.rows])
            case Aside(title=title):
                return block._replace(title=title and prose(title), blocks=changed(block.blocks, change))
            case Footnote():
                return block._replace(blocks=changed(block.blocks, change))
            case Figure(caption=Prose() as caption):
                return block._replace(caption=prose(caption))
        return block

    return [change(opened(block)) for block in blocks]


def reworded(blocks: Iterable[Block], reword: Reword) -> list[Block]:
    """With new phrases for each text."""
    return changed(blocks, lambda b: b._replace(phrases=reword(b)) if isinstance(b, Prose | Heading) else b)
