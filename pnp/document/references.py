"""Cross-references. They are checked once, and get their page numbers after each setting of the pages."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from pnp.document.block_walks import all_blocks, changed, reworded
from pnp.document.blocks import Block, Figure, Footnote, Heading, Index, Prose
from pnp.document.composer import Composer
from pnp.document.footnotes import numbered
from pnp.document.ids import with_anchors
from pnp.document.index import indexed, with_page_ranges
from pnp.drawing.primitives import Drawing, Slot
from pnp.model.diagnostics import Report, closest
from pnp.model.source import Span
from pnp.model.words import sentences
from pnp.text.markup import Phrase

UNNAMED = "\ufddd"  # The text of [](#setup), until it is given that of its target.
Targets = Mapping[str, tuple[str, str]]  # By the id that is typed: an anchor, and its words.


class DocumentPart(NamedTuple):
    """One file of a document, as it was read."""

    blocks: Sequence[Block]
    links: Sequence[tuple[str, Span]]  # The ids that it refers to.
    terms: Sequence[str]  # Those that an index looks for, besides the keywords.
    is_summary: bool = False


def cross_referenced(parts: Sequence[DocumentPart], composer: Composer) -> list[list[Block]]:
    """Each part's blocks, with anchors, footnotes' numbers and the index. The first gets all the footnotes.

    Each file has ids of its own. A link looks in its own file first, but a summary's looks there last.
    """
    prefixes = [f"{n}/" if n else "" for n in range(len(parts))]  # No typed id has a slash.
    anchored = [with_anchors(part.blocks, composer.report) for part in parts]
    known = [
        {id: (prefix + id, title) for id, title in _titles(blocks).items()}
        for prefix, blocks in zip(prefixes, anchored, strict=True)
    ]
    linked = []
    for part, blocks, prefix, own in zip(parts, anchored, prefixes, known, strict=True):
        targets = ChainMap(*known) if part.is_summary else ChainMap(own, *known)
        if composer.is_complete:  # Another fault may have hidden a target.
            _check_links(part.links, targets, composer.report)
        linked.append(_linked(_apart(blocks, prefix) if prefix else blocks, targets))
    terms = [term for part in parts for term in part.terms if term]
    rest = iter(indexed(numbered([block for blocks in linked for block in blocks]), terms, composer))
    found = [list(islice(rest, sum(not isinstance(b, Footnote) for b in blocks))) for blocks in linked]
    found[0] += rest
    return found


def _check_links(links: Sequence[tuple[str, Span]], targets: Targets, report: Report) -> None:
    for id, span in links:
        if id not in targets:
            hint = _hint(id, {known: title for known, (_, title) in targets.items()})
            report.error("missing-reference", f"nothing has the id '#{id}'", span, hint)


def _linked(blocks: Sequence[Block], targets: Targets) -> list[Block]:
    """Each link gets its target's anchor, and one with no words gets its target's."""

    def aimed(phrase: Phrase) -> Phrase:
        if not phrase.link.startswith("#"):
            return phrase
        anchor, title = targets.get(phrase.link[1:], ("", ""))
        text = phrase.text.replace(UNNAMED, title or phrase.link[1:])
        return phrase._replace(text=text, link=anchor and f"#{anchor}")

    return reworded(blocks, lambda text: list(map(aimed, text.phrases)))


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


def _apart(blocks: Sequence[Block], prefix: str) -> list[Block]:
    """With the prefix before each id and each footnote's key."""

    def own(name: str) -> str:
        return name and prefix + name

    def phrase_apart(phrase: Phrase) -> Phrase:
        return phrase._replace(anchor=own(phrase.anchor), note=own(phrase.note))

    def block_apart(block: Block) -> Block:
        if isinstance(block, Figure) and block.id and block.drawings:
            first, *rest = block.drawings
            parts = tuple(p._replace(name=own(p.name)) if isinstance(p, Slot) else p for p in first.children)
            block = block._replace(drawings=[Drawing(first.width, first.height, parts), *rest])
        if isinstance(block, Heading | Figure):
            return block._replace(id=own(block.id))
        return block._replace(key=own(block.key)) if isinstance(block, Footnote) else block

    return changed(reworded(blocks, lambda text: list(map(phrase_apart, text.phrases))), block_apart)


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
