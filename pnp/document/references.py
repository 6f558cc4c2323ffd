"""Cross-references. They are checked once, and get their page numbers after each setting of the pages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.document.block_walks import reworded
from pnp.document.blocks import Block, Heading, Prose
from pnp.document.composer import Composer
from pnp.model.words import sentences
from pnp.text.markup import Phrase


def with_pages(blocks: Sequence[Block], pages: Mapping[str, int], composer: Composer) -> list[Block]:
    """The blocks for paper, given the page of each anchor. The result equals `blocks` if none needs one.

    Set the pages with none known, and again with `anchor_pages` of the result, until that stays the same.
    """

    def numbered(text: Prose | Heading) -> Sequence[Phrase]:
        phrases = []
        for phrase, after in zip(text.phrases, [*text.phrases[1:], Phrase("")], strict=False):
            phrases.append(phrase)
            if phrase.link.startswith("#") and phrase.link != after.link:
                page = composer.words.say(sentences.ON_PAGES, pages=str(pages.get(phrase.link[1:], 0)))
                phrases.append(Phrase(f" ({page})", link=phrase.link, is_for_paper=True))
        return phrases if len(phrases) > len(text.phrases) else text.phrases

    return reworded(blocks, numbered)
