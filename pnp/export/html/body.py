"""Blocks as HTML."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import assert_never

from markupsafe import Markup

from pnp.document.blocks import Aside, Block, Break, Bullets, Figure, Footnote, Heading, Index, Prose, Table
from pnp.document.callout_bands import LOOKS
from pnp.document.callout_signs import SIGNS
from pnp.document.compiled import Compiled
from pnp.document.galley import HEADINGS
from pnp.export.html.descriptions import Describer, spoken
from pnp.export.html.inline import InlineWriter, citation_id, note_id
from pnp.export.html.pictures import line_sign
from pnp.export.html.tags import address_of, fragment, tag
from pnp.model.words import sentences
from pnp.paint.svg_painter import path_data
from pnp.text.markup import Phrase
from pnp.text.style import Style

COLUMN = 164.0  # Millimetres on paper that the page's column stands for.
LONG_CELL = 28  # A column with more letters than this scrolls, and is not squeezed to a word a line.
SHORT_CELL = 10  # One with no more than this keeps each cell on one line.
MOST_IN_ROW = 4
WIDEST_IN_PAIR = 72.0  # On a phone, pieces up to this wide stand two abreast.
CELL_ALIGNS = {"center": "center", "right": "end", "end": "end"}
SIDES = {"left": "beside-start", "right": "beside-end"}


class BodyWriter:
    def __init__(self, compiled: Compiled, sections: Mapping[str, str]) -> None:
        self._sections, self._theme, self._say = sections, compiled.world.theme, compiled.world.words.say
        self.inline, self.describer = InlineWriter(compiled.composer, sections), Describer(compiled)
        self._own_colors = compiled.game.theme["colors"]

    def blocks(self, blocks: Sequence[Block]) -> Markup:
        parts: list[Markup] = []
        for is_glossary, run in groupby(blocks, lambda block: _as_definition(block) is not None):
            alike = list(run)
            parts += [self._glossary(alike)] if is_glossary else map(self._block, alike)
        return fragment(*parts)

    def text(self, element: str, phrases: Sequence[Phrase], style: Style, id: str = "") -> Markup:
        claimed = self.inline.claim(id)  # Before its phrases, which carry the same anchor.
        words, class_ = self.inline.write(phrases, style), self.inline.stylesheet.block_class(style)
        return tag(element, words, id=claimed, class_=class_, dir=self.inline.direction(phrases))

    def plain(self, words: str, style: str = "prose") -> Markup:
        return self.inline.write([Phrase(words)], self._theme.style(style)._replace(keywords=False))

    def _block(self, block: Block) -> Markup:
        match block:
            case Prose():
                return self.text("p", block.phrases, self._theme.style(block.style))
            case Heading():
                style = self._theme.style(HEADINGS[min(block.level, len(HEADINGS))][0])
                return self.text(f"h{block.level + 1}", block.phrases, style, block.id)
            case Bullets():
                return self._bullets(block)
            case Table():
                return self._table(block)
            case Aside():
                return self._aside(block)
            case Figure():
                return self._figure(block)
            case Break():
                return Markup() if block.new_page else tag("hr")
            case Footnote():
                return self._footnote(block)
            case Index():
                return self._index(block)
            case _:
                assert_never(block)

    def _bullets(self, bullets: Bullets) -> Markup:
        if bullets.pictures and bullets.first_number is None:
            # Each entry's words say what its picture shows.
            pairs = zip(bullets.pictures, bullets.entries, strict=True)
            cells = [
                tag("li", self.inline.pictures.image(shown, ""), self.blocks(entry)) for shown, entry in pairs
            ]
            return tag("ul", *cells, class_="pictured", role="list")
        entries = [tag("li", self.blocks(entry)) for entry in bullets.entries]
        if bullets.first_number is None:
            return tag("ul", *entries)
        return tag("ol", *entries, start=None if bullets.first_number == 1 else bullets.first_number)

    def _aside(self, aside: Aside) -> Markup:
        if not aside.title:
            return tag("blockquote", self.blocks(aside.blocks))
        look, sheet = LOOKS[aside.kind], self.inline.stylesheet
        color = self._theme.palette.color(aside.kind if aside.kind in self._own_colors else look.color)
        style = self._theme.style("prose")._replace(bold=True, color=color, keywords=False)
        sign = line_sign(path_data(SIGNS[aside.kind]))
        title = tag("p", sign, self.inline.write(aside.title.phrases, style), class_=sheet.block_class(style))
        class_ = f"callout {aside.kind} {sheet.tinted_class(color)}"
        return tag("div", title, self.blocks(aside.blocks), role="note", class_=class_)

    def _glossary(self, entries: Iterable[Block]) -> Markup:
        style, parts = self._theme.style("prose"), []
        for term, meaning in filter(None, map(_as_definition, entries)):
            parts += [self.text("dt", term, style), self.text("dd", meaning, style)]
        return tag("dl", *parts)

    def _table(self, table: Table) -> Markup:
        """The first cell of a row is its header. The frame can be scrolled, with the keyboard too."""
        style, (header, *rows) = self._theme.style("cell"), table.rows
        classes = []
        for column, align in enumerate(table.aligns or ["start"] * len(header)):
            longest = max((len(spoken(row[column].phrases)) for row in rows), default=0)
            length = "long" if longest > LONG_CELL else "short" if longest <= SHORT_CELL else ""
            classes.append(" ".join(filter(None, [CELL_ALIGNS.get(align), length])))

        def cell(text: Prose, column: int, scope: str | None) -> Markup:
            is_title = scope == "col"
            own = style._replace(bold=True, keywords=False) if is_title else style
            words = self.inline.write(text.phrases, own, keeps_color=not is_title)
            scope = scope if spoken(text.phrases) else None
            direction = self.inline.direction(text.phrases)
            return tag(
                "th" if scope else "td", words, scope=scope, class_=classes[column] or None, dir=direction
            )

        head = tag("tr", *(cell(text, column, "col") for column, text in enumerate(header)))
        body = [
            tag("tr", *(cell(text, n, None if n else "row") for n, text in enumerate(row))) for row in rows
        ]
        whole = tag(
            "table", tag("thead", head), tag("tbody", *body), class_=self.inline.stylesheet.block_class(style)
        )
        name = ", ".join(filter(None, (spoken(text.phrases) for text in header)))
        return tag("div", whole, class_="table", role="group", aria_label=name or None, tabindex=0)

    def _figure(self, figure: Figure) -> Markup:
        caption = spoken(figure.caption.phrases) if figure.caption else ""
        own = figure.alt
        if figure.caption and own in (caption, caption.removesuffix(".")):
            own = ""  # The caption is read out anyway.
        width = figure.share * COLUMN if figure.share else figure.width
        images = []
        for index, drawing in enumerate(figure.drawings):
            said = filter(None, ["" if index else own, self.describer.describe(drawing)])
            alt = ". ".join(said) or self._say(sentences.PICTURE)
            images.append(self.inline.pictures.image(drawing, alt, width))
        layout, count = "plate", None
        if len(images) > 1 and all((width or drawing.width) <= WIDEST_IN_PAIR for drawing in figure.drawings):
            layout = "plate several"
            if len(images) <= MOST_IN_ROW and not width:
                layout, count = "plate several row", f"--count:{len(images)}"
        content = [tag("div", *images, class_=layout, style=count)]
        if figure.caption:
            content.append(self.text("figcaption", figure.caption.phrases, self._theme.style("caption")))
        return tag("figure", *content, id=self.inline.claim(figure.id), class_=SIDES.get(figure.side))

    def _footnote(self, note: Footnote) -> Markup:
        content = [self.blocks(note.blocks)]
        if citation_id(note.key) in self.inline.ids:
            words = self.plain(self._say(sentences.BACK_TO_TEXT))
            content.append(tag("a", words, href=address_of(citation_id(note.key)), role="doc-backlink"))
        return tag("li", *content, id=self.inline.claim(note_id(note.key)), value=note.number)

    def _index(self, index: Index) -> Markup:
        """A screen has no pages, so a term leads to each section that has it."""
        lists = []
        for _, entries in groupby(index.entries, lambda entry: entry.letter):
            lines = []
            for entry in entries:
                first: dict[str, str] = {}
                for anchor in filter(self._sections.__contains__, entry.anchors):
                    first.setdefault(self._sections[anchor], anchor)
                links = [tag("a", self.plain(title), href=address_of(id)) for title, id in first.items()]
                term = self.inline.write(
                    [Phrase(entry.term, bold=True)], self._theme.style("prose")._replace(keywords=False)
                )
                lines.append(tag("li", term, self.plain(": "), self.plain(", ").join(links)))
            lists.append(tag("ul", *lines, class_="index"))
        return fragment(*lists)


def _as_definition(block: Block) -> tuple[Sequence[Phrase], Sequence[Phrase]] | None:
    """The term and the meaning, if this is an entry of a glossary."""
    if isinstance(block, Prose) and block.is_definition:
        for index, phrase in enumerate(block.phrases):
            if phrase.term:
                return block.phrases[: index + 1], block.phrases[index + 2 :]
    return None
