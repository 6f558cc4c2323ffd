"""Cross-references. They are checked once, and get their page numbers after each setting of the pages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.document.block_walks import all_blocks, changed, reworded
from pnp.document.blocks import Block, Figure, Footnote, Heading, Index, Prose
from pnp.document.composer import Composer
from pnp.document.footnotes import numbered
from pnp.document.ids import with_anchors
from pnp.document.index import ANCHOR_START, indexed, with_page_ranges
from pnp.drawing.primitives import Drawing, Slot
from pnp.model.diagnostics import Report, closest
from pnp.model.source import Span
from pnp.model.words import sentences
from pnp.text.markup import Phrase

UNNAMED = "\ufddd"  # The text of [](#setup), until it is given that of its target.


def cross_referenced(
    blocks: Sequence[Block], links: Sequence[tuple[str, Span]], terms: Sequence[str], composer: Composer
) -> list[Block]:
    """One file's blocks, with their anchors, their footnotes' numbers and their index."""
    blocks = numbered(with_anchors(blocks, composer.report))
    # After another fault, a link's target may only be hidden by it.
    blocks = _linked(blocks, links, composer.report if composer.is_complete else None)
    blocks = changed(blocks, lambda block: block._replace(terms=terms) if isinstance(block, Index) else block)
    blocks = indexed(blocks, composer)
    for block in all_blocks(blocks):
        if isinstance(block, Index) and not block.entries:
            hint = "mark words as [harbour]{index}, or name them: index('harbour', 'supply')"
            composer.report.warning("empty", "the index has no entries", block.span, hint)
    return blocks


def _linked(blocks: Sequence[Block], links: Sequence[tuple[str, Span]], report: Report | None) -> list[Block]:
    """Reports each link that leads nowhere, and gives those with no words their target's."""
    if not links:
        return list(blocks)
    titles = _titles(blocks)
    for id, span in links:
        if id not in titles and report:
            report.error("missing-reference", f"nothing has the id '#{id}'", span, _hint(id, titles))

    def named(phrase: Phrase) -> Phrase:
        id = phrase.link[1:]
        if phrase.text == UNNAMED:
            phrase = phrase._replace(text=titles.get(id) or id)
        return phrase._replace(link="") if phrase.link.startswith("#") and id not in titles else phrase

    return reworded(blocks, lambda text: list(map(named, text.phrases)))


def _titles(blocks: Sequence[Block]) -> dict[str, str]:
    titles = {}
    for block in all_blocks(blocks):
        if isinstance(block, Heading):
            titles[block.id] = block.title
        elif isinstance(block, Figure) and block.id:
            caption = block.caption and Heading(block.caption.phrases, block.caption.span).title
            titles[block.id] = (caption or block.alt).rstrip(".")
        elif isinstance(block, Prose):
            titles |= {phrase.anchor: phrase.term for phrase in block.phrases if phrase.anchor}
    return titles


def _hint(id: str, titles: Mapping[str, str]) -> str:
    by_title = {title: known for known, title in titles.items()}
    if near := closest(id, titles) or by_title.get(closest(id, by_title) or id):
        return f"did you mean '#{near}'?"
    return f"write {{#{id}}} at the end of the heading that it should lead to"


def continued(blocks: Sequence[Block], further: Sequence[Block], composer: Composer) -> list[Block]:
    """Two files of rules as one book. Each keeps its own ids, and they share the index and the numbers."""
    prefix = f"{len(blocks)}/"

    def own(name: str) -> str:
        return name and (name if name.startswith(ANCHOR_START) else prefix + name)

    def phrase_apart(phrase: Phrase) -> Phrase:
        link = "#" + own(phrase.link[1:]) if phrase.link.startswith("#") else phrase.link
        return phrase._replace(link=link, anchor=own(phrase.anchor), note=own(phrase.note))

    def block_apart(block: Block) -> Block:
        if isinstance(block, Figure) and block.id and block.drawings:
            first, *rest = block.drawings
            parts = tuple(p._replace(name=own(p.name)) if isinstance(p, Slot) else p for p in first.children)
            block = block._replace(drawings=[Drawing(first.width, first.height, parts), *rest])
        if isinstance(block, Heading | Figure):
            return block._replace(id=own(block.id))
        return block._replace(key=own(block.key)) if isinstance(block, Footnote) else block

    further = changed(reworded(further, lambda text: list(map(phrase_apart, text.phrases))), block_apart)
    return indexed(numbered([*blocks, *further]), composer)


def with_pages(blocks: Sequence[Block], pages: Mapping[str, int], composer: Composer) -> list[Block]:
    """The blocks for paper, given the page of each anchor. The result equals `blocks` if none needs one.

    Set the pages with none known, and again with `anchor_pages` of the result, until that stays the same.
    """

    def paged(block: Block) -> Block:
        if isinstance(block, Index):
            return block._replace(entries=[with_page_ranges(entry, pages) for entry in block.entries])
        if not isinstance(block, Prose) or not any(phrase.link.startswith("#") for phrase in block.phrases):
            return block
        typed, phrases = [phrase for phrase in block.phrases if phrase.text], []
        for phrase, after in zip(typed, [*typed[1:], Phrase("")], strict=True):
            phrases.append(phrase)
            if phrase.link.startswith("#") and phrase.link != after.link:
                # The book's own title is the one anchor that may be on no page.
                page = composer.words.say(sentences.ON_PAGES, pages=str(pages.get(phrase.link[1:], 1)))
                text = f", {page}" if after.text.startswith((")", "）")) else f" ({page})"
                phrases.append(Phrase(text, link=phrase.link, is_for_paper=True))
        return block._replace(phrases=phrases)

    return changed(blocks, paged)
