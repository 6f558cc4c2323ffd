"""The rulebook: a title page with contents, the rules, credits and rulings."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.document.blocks import Block, Heading, Prose, Table
from pnp.document.book import Book, Manuscript, Stationery
from pnp.document.composer import Composer
from pnp.document.rules import rules_parts
from pnp.drawing.primitives import Drawing, Page
from pnp.model.words import sentences
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.markup import Phrase


def draw_rulebook(
    composer: Composer, banner: Drawing, stationery: Stationery, sides: Iterable[Drawing | None]
) -> list[Page]:
    """It credits the icons on the pieces' `sides`, as well as its own."""
    rules = _rules(composer)
    manuscript = _closed(rules, composer, "")

    def credited(own: Drawing) -> Manuscript:
        credit = icon_credit(game_icons_in([banner, own, *sides]), composer.words)
        return _closed(rules, composer, credit) if credit else manuscript

    return Book(composer, composer.game.rulebook, stationery, banner).pages(manuscript, credited)


def rulebook_manuscript(composer: Composer, icon_credit: str = "") -> Manuscript:
    return _closed(_rules(composer), composer, icon_credit)


def _closed(rules: Manuscript, composer: Composer, icon_credit: str) -> Manuscript:
    return rules._replace(blocks=[*rules.blocks, *_closing(composer, icon_credit)])


def _rules(composer: Composer) -> Manuscript:
    """All but the credits and errata."""
    game = composer.game
    assert game.rules
    files = [game.rules, *(game.expansion.further_rules if game.expansion else ())]
    first, *further = rules_parts(files, composer, game.rulebook.summary)
    summary = _as_chapters(further.pop()) if game.rulebook.summary else []
    title, blocks = _titled(first, composer)
    blocks += [block for part in further for block in part]  # An expansion's own title becomes a chapter.
    return Manuscript(title, blocks, summary)


def _titled(blocks: list[Block], composer: Composer) -> tuple[Prose, list[Block]]:
    """A lone # heading at the top is the book's title; the highest of the rest are its chapters."""
    game = composer.game
    title = Prose([Phrase(composer.words.say(sentences.RULEBOOK))], game.span, "chapter")
    levels = [block.level for block in blocks if isinstance(block, Heading)]
    if blocks and isinstance(first := blocks[0], Heading) and first.level == 1 and levels.count(1) == 1:
        title = title if first.title == game.name else Prose(first.phrases, first.span, "chapter")
        blocks = blocks[1:]
    return title, _as_chapters(blocks)


def _as_chapters(blocks: list[Block]) -> list[Block]:
    shift = min((block.level for block in blocks if isinstance(block, Heading)), default=1) - 1
    return [b._replace(level=b.level - shift) if isinstance(b, Heading) else b for b in blocks]


def _closing(composer: Composer, for_icons: str) -> list[Block]:
    game, say = composer.game, composer.words.say

    def heading(title: str, id: str) -> Heading:
        return Heading([Phrase(title, anchor=id)], game.span, id=id)

    blocks: list[Block] = []
    if game.credits or for_icons:
        blocks.append(heading(say(sentences.CREDITS), "pnp/credits"))
        blocks += [Prose(composer.phrases(credit), game.span) for credit in game.credits]
        blocks += [Prose([Phrase(for_icons)], game.span)] if for_icons else []
    if game.errata:
        rows = [[Prose(composer.phrases(text), e.span) for text in (e.issue, e.ruling)] for e in game.errata]
        titles = sentences.IN_THE_ORIGINAL, sentences.IN_THIS_EDITION
        header = [Prose([Phrase(say(title))], game.span) for title in titles]
        blocks += [heading(say(sentences.ERRATA), "pnp/errata"), Table([header, *rows])]
    return blocks
