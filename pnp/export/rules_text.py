"""The rules as lines of text, for a place that cannot show the rulebook's pages."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, assert_never

from pnp.document.blocks import Aside, Block, Break, Bullets, Figure, Footnote, Heading, Index, Prose, Table
from pnp.document.composer import Composer
from pnp.document.footnotes import cited_in
from pnp.document.rulebook import rulebook_manuscript
from pnp.model.formatted import Format
from pnp.text.markup import Phrase


class Notation(NamedTuple):
    text: Callable[[Sequence[Phrase]], str]
    heading: Callable[[str, int], str]
    marker: Callable[[Sequence[int | None]], str]  # From each enclosing list's number, or None for a bullet.


def rules_chapters(composer: Composer, notation: Notation) -> list[tuple[str, str]]:
    """Each chapter's title and text, which ends with its footnotes. Figures and the index are left out."""
    if not composer.game.rules:
        return []
    manuscript = rulebook_manuscript(composer)
    blocks = [*manuscript.blocks, *manuscript.summary]
    notes = {block.key: block for block in blocks if isinstance(block, Footnote)}
    chapters: list[list[Block]] = [[]]
    for block in blocks:
        if isinstance(block, Heading) and block.level == 1:
            chapters.append([])
        if not isinstance(block, Footnote):
            chapters[-1].append(block)
    texts = []
    for index, chapter in enumerate(chapters):
        title = notation.text(chapter[0].phrases) if index and isinstance(chapter[0], Heading) else ""
        body = [*chapter[1 if index else 0 :], *(notes.pop(key) for key in cited_in(chapter) if key in notes)]
        if parts := ["\n".join(lines) for block in body if (lines := list(_lines(block, notation, ())))]:
            texts.append((title, "\n\n".join(parts)))
    return texts


def _lines(block: Block, notation: Notation, lists: tuple[int | None, ...]) -> Iterator[str]:
    match block:
        case Heading():
            yield notation.heading(notation.text(block.phrases), block.level)
        case Prose():
            yield (notation.marker(lists) if lists else "") + notation.text(block.phrases)
        case Footnote():
            sign = notation.text([Phrase(str(block.number), format=Format.RAISED)])
            lines = [line for inner in block.blocks for line in _lines(inner, notation, ())]
            yield from [" ".join([sign, *lines[:1]]), *lines[1:]]
        case Aside(title=title):
            if title:
                bold = [phrase._replace(bold=True) for phrase in title.phrases]
                ending = [Phrase(":")] if title.phrases[-1].text[-1:].isalnum() else []
                yield from _lines(title._replace(phrases=[*bold, *ending]), notation, lists)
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
        case Figure() | Break() | Index():
            pass
        case _:
            assert_never(block)
