"""The rules as lines of text, for a place that cannot show the rulebook's pages."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pnp.document.blocks import Aside, Block, Bullets, Heading, Prose, Table
from pnp.document.composer import Composer
from pnp.document.rulebook import rulebook_blocks
from pnp.text.markup import Phrase


class Notation(NamedTuple):
    text: Callable[[Sequence[Phrase]], str]
    heading: Callable[[str, int], str]
    marker: Callable[[Sequence[int | None]], str]  # From each enclosing list's number, or None for a bullet.


def rules_chapters(composer: Composer, notation: Notation) -> list[tuple[str, str]]:
    """Each chapter's title and text. Figures are left out."""
    chapters: list[tuple[str, list[str]]] = [("", [])]
    for block in rulebook_blocks(composer)[1] if composer.game.rules else ():
        if isinstance(block, Heading) and block.level == 1:
            chapters.append((notation.text(block.phrases), []))
        elif lines := list(_lines(block, notation, ())):
            chapters[-1][1].append("\n".join(lines))
    return [(title, "\n\n".join(parts)) for title, parts in chapters if parts]


def _lines(block: Block, notation: Notation, lists: tuple[int | None, ...]) -> Iterator[str]:
    match block:
        case Heading():
            yield notation.heading(notation.text(block.phrases), block.level)
        case Prose():
            yield (notation.marker(lists) if lists else "") + notation.text(block.phrases)
        case Aside():
            yield from (line for inner in block.blocks for line in _lines(inner, notation, lists))
        case Bullets(entries, first):
            for index, entry in enumerate(entries):
                number = None if first is None else first + index
                yield from (line for inner in entry for line in _lines(inner, notation, (*lists, number)))
        case Table():
            for row in block.rows:
                yield notation.marker((*lists, None)) + " · ".join(
                    notation.text(cell.phrases) for cell in row
                )
