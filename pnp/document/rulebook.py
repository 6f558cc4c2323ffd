"""The rulebook: a title page with contents, the rules, credits and rulings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pnp.document.bands import Band, drawing_of
from pnp.document.blocks import Block, Heading, Prose, Table
from pnp.document.composer import Composer
from pnp.document.flow import Leaf, flow
from pnp.document.galley import Galley
from pnp.document.rules import rules_blocks
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Page, Primitive
from pnp.model.game import Game
from pnp.model.words import sentences
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase

TEXT_WIDTH, TOP, BOTTOM = 164.0, 20.0, 24.0
MOST_CONTENTS = 20  # With more headings than this, the contents list only the chapters.


def draw_rulebook(
    composer: Composer,
    banner: Drawing,
    size: tuple[float, float],
    margin: float,
    sides: Iterable[Drawing | None],
) -> list[Page]:
    """It credits the icons on the pieces' `sides`, as well as its own."""
    game = composer.game
    edge = margin * 1.2 + 1  # A booklet's pages shrink, margins and all.
    width, top, bottom = min(TEXT_WIDTH, size[0] - 2 * max(edge, 12)), max(TOP, edge), max(BOTTOM, edge + 14)
    area = Box((size[0] - width) / 2, top, width, size[1] - top - bottom)
    galley = Galley(composer, area.height, keywords=composer.theme.keywords)
    title, blocks = rulebook_blocks(composer)
    bands = galley.bands(blocks, width)
    own = drawing_of([*galley.bands([title], width), *bands])
    if credit := icon_credit(game_icons_in([banner, own, *sides]), composer.words):
        bands = galley.bands(rulebook_blocks(composer, credit)[1], width)
    body = flow(bands, area)
    front = flow(_title_page(galley, banner, title, body, 1, width), area)
    if len(front) > 1:
        front = flow(_title_page(galley, banner, title, body, len(front), width), area)
    pages = []
    for number, leaf in enumerate([*front, *body], 1):
        footer = _footer(galley, game, number, area) if number > 1 else []
        marks = tuple((heading.title, heading.level - 1) for heading in leaf.headings if heading.level < 3)
        pages.append(Page(Drawing(*size, (*leaf.parts, *footer)), marks))
    return pages


def rulebook_blocks(composer: Composer, icon_credit: str = "") -> tuple[Prose, list[Block]]:
    """The book's title, and all that follows its title page."""
    assert composer.game.rules
    title, blocks = _titled(rules_blocks(composer.game.rules, composer), composer)
    for rules in composer.game.expansion.further_rules if composer.game.expansion else ():
        blocks += rules_blocks(rules, composer)  # An expansion's own title becomes a chapter.
    return title, [*blocks, *_closing(composer, icon_credit)]


def _titled(blocks: list[Block], composer: Composer) -> tuple[Prose, list[Block]]:
    """A lone # heading at the top is the book's title; the highest of the rest are its chapters."""
    game = composer.game
    title = Prose([Phrase(composer.words.say(sentences.RULEBOOK))], game.span, "chapter")
    levels = [block.level for block in blocks if isinstance(block, Heading)]
    if blocks and isinstance(first := blocks[0], Heading) and first.level == 1 and levels.count(1) == 1:
        title = title if first.title == game.name else Prose(first.phrases, first.span, "chapter")
        blocks, levels = blocks[1:], levels[1:]
    shift = min(levels, default=1) - 1
    return title, [b._replace(level=b.level - shift) if isinstance(b, Heading) else b for b in blocks]


def _closing(composer: Composer, for_icons: str) -> list[Block]:
    game, say = composer.game, composer.words.say
    blocks: list[Block] = []
    if game.credits or for_icons:
        blocks.append(Heading([Phrase(say(sentences.CREDITS))], game.span))
        blocks += [Prose(composer.phrases(credit), game.span) for credit in game.credits]
        blocks += [Prose([Phrase(for_icons)], game.span)] if for_icons else []
    if game.errata:
        rows = [[Prose(composer.phrases(text), e.span) for text in (e.issue, e.ruling)] for e in game.errata]
        titles = sentences.IN_THE_ORIGINAL, sentences.IN_THIS_EDITION
        header = [Prose([Phrase(say(title))], game.span) for title in titles]
        blocks += [Heading([Phrase(say(sentences.ERRATA))], game.span), Table([header, *rows])]
    return blocks


def _title_page(
    galley: Galley, banner: Drawing, title: Prose, body: list[Leaf], before: int, width: float
) -> list[Band]:
    height = width * banner.height / banner.width
    bands = [Band(height + 9, (fitted(banner, Box(0, 0, width, height)),)), *galley.bands([title], width)]
    entries = [(h, n) for n, leaf in enumerate(body, before + 1) for h in leaf.headings if h.level < 3]
    if len(entries) > MOST_CONTENTS:
        entries = [entry for entry in entries if entry[0].level == 1]
    for index, (heading, number) in enumerate(entries):
        style = galley.style("prose")._replace(bold=heading.level == 1, keywords=False)
        indent = 6.0 * (heading.level - 1)
        name = Prose([Phrase(heading.title)], heading.span)
        left = galley.fitted(name, galley.text(name, style), width - indent - 14)
        right = fit(
            galley.text(Prose([Phrase(str(number))], heading.span), style._replace(align="right")), 12, 12
        )
        box = galley.direction.box(Box(indent, 0, width - indent, left.height), width)
        gap = Box(0, 0, width, 0).inset(0, right.width + 2, 0, indent + left.width + 2)
        gap = galley.direction.box(gap, width)
        dots = galley.rule(gap.x, gap.right, right.height * 0.72, "muted", 0.3)
        parts = (*set_lines(left, box), dots._replace(dash=(0.01, 1.2), round=True), *set_lines(right, box))
        bands.append(replace(Band(left.height, parts), before=0.9 if index else 4.0))
    return bands


def _footer(galley: Galley, game: Game, number: int, area: Box) -> list[Primitive]:
    style, box = galley.style("caption"), Box(area.x, area.bottom + 9, area.width, 5)
    parts: list[Primitive] = [galley.rule(box.x, box.right, box.y - 1.5)]
    for text, align in ((f"{game.name} {game.version}".strip(), "left"), (str(number), "right")):
        styled = galley.text(
            Prose([Phrase(text)], game.span), style._replace(align=align, italic=False, keywords=False)
        )
        parts += set_lines(fit(styled, box.width - 15, box.height), box)
    return parts
