"""Gathers an index: where the keywords, the glossary's terms and the marked words stand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from unicodedata import normalize

from pnp.document.block_walks import all_blocks, changed, reworded
from pnp.document.blocks import Block, Heading, Index, IndexEntry, Prose
from pnp.document.composer import Composer
from pnp.model.words.alphabets import alphabetical_key
from pnp.text.keywords import Keyword, Keywords, without_amount
from pnp.text.markup import Phrase


def indexed(blocks: Sequence[Block], own_terms: Sequence[str], composer: Composer) -> list[Block]:
    """Fills each index, and anchors each place that it lists. `own_terms` are sought as keywords are."""
    indexes = [block for block in all_blocks(blocks) if isinstance(block, Index)]
    if not indexes:
        return list(blocks)
    language = composer.words.language or composer.game.language
    sought = list(composer.theme.keywords.listed) if composer.theme.keywords else []
    sought += [Keyword(term, indexes[0].span, (term[0].lower() + term[1:],)) for term in own_terms]
    finder, numbers = Keywords(sought, language), count(1)
    terms: dict[str, str] = {}  # As first spelled, by their folded form.
    anchors: dict[str, list[str]] = {}

    def with_anchors(text: Prose | Heading) -> list[Phrase]:
        phrases = []
        for phrase, term in (found for whole in text.phrases for found in _terms_in(whole, finder)):
            if term:
                phrase = phrase._replace(anchor=phrase.anchor or f"index/{next(numbers)}")
                terms.setdefault(term.casefold(), term[0].upper() + term[1:])
                anchors.setdefault(term.casefold(), []).append(phrase.anchor)
            phrases.append(phrase)
        return phrases

    blocks = reworded(blocks, with_anchors)
    entries = [IndexEntry(term, anchors[key], _letter(term, language)) for key, term in terms.items()]
    if not entries:
        hint = "mark words as [harbour]{index}, or name them: index('harbour', 'supply')"
        composer.report.warning("empty", "the index has no entries", indexes[0].span, hint)
    entries.sort(key=lambda entry: alphabetical_key(entry.term, language))
    return changed(blocks, lambda b: b._replace(entries=entries) if isinstance(b, Index) else b)


def _terms_in(phrase: Phrase, finder: Keywords) -> Iterator[tuple[Phrase, str]]:
    """The phrase in pieces, each with its term or with none."""
    if phrase.term:  # A marked plural is listed with the keyword that it is a form of.
        whole = [k for start, end, k in finder.matches(phrase.term) if end - start == len(phrase.term)]
        yield phrase, without_amount(whole[0].name) if whole else phrase.term
        return
    found = list(finder.matches(phrase.text)) if phrase.is_typed and not phrase.is_for_paper else []
    position, rest = 0, phrase
    for start, end, keyword in found:
        if start > position:
            yield rest._replace(text=phrase.text[position:start]), ""
            rest = phrase._replace(anchor="")
        yield rest._replace(text=phrase.text[start:end]), without_amount(keyword.name)
        position, rest = end, phrase._replace(anchor="")
    if position < len(phrase.text) or not found:
        yield rest._replace(text=phrase.text[position:]), ""


def _letter(term: str, language: str) -> str:
    """É is listed under E, but a Swedish Å under Å. Digits, and scripts with no capitals, have no letter."""
    base, rank = next(iter(alphabetical_key(term, language)), ("", 0))
    letter = normalize("NFC", term)[0] if rank else base
    return letter.upper() if letter.upper() != letter.lower() else ""


def with_page_ranges(entry: IndexEntry, pages: Mapping[str, int]) -> IndexEntry:
    firsts: dict[int, str] = {}
    for anchor in entry.anchors:
        if anchor in pages:
            firsts.setdefault(pages[anchor], anchor)
    phrases: list[Phrase] = []
    for _, run in groupby(enumerate(sorted(firsts)), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (page for _, page in run)
        text = f"{first}\u2060–\u2060{rest[-1]}" if rest else str(first)
        phrases += [Phrase(", "), Phrase(text, link=f"#{firsts[first]}", is_for_paper=True)]
    return entry._replace(pages=phrases[1:])
