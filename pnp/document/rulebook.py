"""The rulebook: a title page with contents, the rules, credits and rulings."""

from __future__ import annotations

from dataclasses import replace

from pnp.document.blocks import Block, Heading, Prose, Table
from pnp.document.flow import Leaf, flow
from pnp.document.rules import rules_blocks
from pnp.document.strips import Strip, StripMaker
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Page, Primitive, fitted
from pnp.layout.studio import Studio
from pnp.model.game import Game
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Span, parse_markup

TEXT_WIDTH, TOP, BOTTOM = 164.0, 20.0, 24.0
MOST_CONTENTS = 20  # With more headings than this, the contents list only the chapters.


def draw_rulebook(studio: Studio, banner: Drawing, size: tuple[float, float], margin: float) -> list[Page]:
    game = studio.game
    edge = margin * 1.2 + 1  # A booklet's pages shrink, margins and all.
    width, top, bottom = min(TEXT_WIDTH, size[0] - 2 * max(edge, 12)), max(TOP, edge), max(BOTTOM, edge + 14)
    area = Box((size[0] - width) / 2, top, width, size[1] - top - bottom)
    maker = StripMaker(studio, area.height)
    title, blocks = rulebook_blocks(studio)
    body = flow(maker.strips(blocks, width), area)
    front = flow(_title_page(maker, banner, title, body, 1, width), area)
    if len(front) > 1:
        front = flow(_title_page(maker, banner, title, body, len(front), width), area)
    pages = []
    for number, leaf in enumerate([*front, *body], 1):
        footer = _footer(maker, game, number, area) if number > 1 else []
        marks = tuple((heading.title, heading.level - 1) for heading in leaf.headings if heading.level < 3)
        pages.append(Page(Drawing(*size, (*leaf.parts, *footer)), marks))
    return pages


def rulebook_blocks(studio: Studio) -> tuple[Prose, list[Block]]:
    """The book's title, and all that follows its title page."""
    assert studio.game.rules
    title, blocks = _titled(rules_blocks(studio.game.rules, studio), studio.game)
    return title, [*blocks, *_closing(studio.game)]


def _titled(blocks: list[Block], game: Game) -> tuple[Prose, list[Block]]:
    """A lone # heading at the top is the book's title; the highest of the rest are its chapters."""
    title = Prose([Span("Rulebook")], game.place, "chapter")
    levels = [block.level for block in blocks if isinstance(block, Heading)]
    if blocks and isinstance(first := blocks[0], Heading) and first.level == 1 and levels.count(1) == 1:
        title = title if first.title == game.name else Prose(first.spans, first.place, "chapter")
        blocks, levels = blocks[1:], levels[1:]
    shift = min(levels, default=1) - 1
    return title, [b._replace(level=b.level - shift) if isinstance(b, Heading) else b for b in blocks]


def _closing(game: Game) -> list[Block]:
    blocks: list[Block] = []
    if game.credits:
        blocks.append(Heading([Span("Credits")], game.place))
        blocks += [Prose(parse_markup(credit), game.place) for credit in game.credits]
    if game.errata:
        rows = [[Prose(parse_markup(text), e.place) for text in (e.issue, e.ruling)] for e in game.errata]
        header = [Prose([Span(title)], game.place) for title in ("In the original", "In this edition")]
        blocks += [Heading([Span("Errata and rulings")], game.place), Table([header, *rows])]
    return blocks


def _title_page(
    maker: StripMaker, banner: Drawing, title: Prose, body: list[Leaf], before: int, width: float
) -> list[Strip]:
    height = width * banner.height / banner.width
    strips = [Strip(height + 9, (fitted(banner, Box(0, 0, width, height)),)), *maker.strips([title], width)]
    entries = [(h, n) for n, leaf in enumerate(body, before + 1) for h in leaf.headings if h.level < 3]
    if len(entries) > MOST_CONTENTS:
        entries = [entry for entry in entries if entry[0].level == 1]
    for index, (heading, number) in enumerate(entries):
        style, indent = maker.style("prose")._replace(bold=heading.level == 1), 6.0 * (heading.level - 1)
        name = Prose([Span(heading.title)], heading.place)
        left = maker.fitted(name, maker.text(name, style), width - indent - 14)
        right = fit(
            maker.text(Prose([Span(str(number))], heading.place), style._replace(align="right")), 12, 12
        )
        box = Box(indent, 0, width - indent, left.height)
        dots = maker.rule(indent + left.width + 2, width - right.width - 2, right.height * 0.72, "muted", 0.3)
        parts = (*set_lines(left, box), dots._replace(dash=(0.01, 1.2), round=True), *set_lines(right, box))
        strips.append(replace(Strip(left.height, parts), before=0.9 if index else 4.0))
    return strips


def _footer(maker: StripMaker, game: Game, number: int, area: Box) -> list[Primitive]:
    style, box = maker.style("caption"), Box(area.x, area.bottom + 9, area.width, 5)
    parts: list[Primitive] = [maker.rule(box.x, box.right, box.y - 1.5)]
    for text, align in ((f"{game.name} {game.version}".strip(), "left"), (str(number), "right")):
        styled = maker.text(Prose([Span(text)], game.place), style._replace(align=align, italic=False))
        parts += set_lines(fit(styled, box.width - 15, box.height), box)
    return parts
