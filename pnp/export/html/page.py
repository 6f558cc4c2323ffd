"""One document as a whole page: its head, banner, contents, text and notes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from pnp.document.blocks import Block, Footnote, Heading, Prose
from pnp.document.compiled import Compiled
from pnp.drawing.primitives import Drawing
from pnp.export.html.body import COLUMN, BodyWriter
from pnp.export.html.descriptions import spoken
from pnp.export.html.outline import outline_of_page
from pnp.export.html.pictures import line_sign
from pnp.export.html.tags import address_of, fragment, tag
from pnp.model.words import sentences
from pnp.pieces.icon_credits import game_icons_in, icon_credit
from pnp.text.markup import Phrase

# Even if something slipped through, the browser would neither run it nor fetch it.
POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'"
CONTENTS_ID = "pnp:contents"
FEWEST_CONTENTS = 3


class WebDocument(NamedTuple):
    title: Prose
    blocks: Sequence[Block]
    banner: Drawing | None
    has_contents: bool = True


def web_page(compiled: Compiled, document: WebDocument) -> bytes:
    game, theme, words = compiled.game, compiled.world.theme, compiled.world.words
    title, notes_title = spoken(document.title.phrases), words.say(sentences.NOTES)
    blocks, sections = outline_of_page(document.blocks, title, notes_title)
    sections |= {phrase.anchor: title for phrase in document.title.phrases if phrase.anchor}
    writer = BodyWriter(compiled, sections)
    name = [] if game.name in title else [Phrase(f"{game.name}: ")]
    chapter = theme.style("chapter")
    header = [writer.text("h1", [*name, *document.title.phrases], chapter._replace(size=chapter.size * 1.2))]
    if banner := document.banner:
        header.insert(0, writer.inline.pictures.image(banner, writer.describer.describe(banner), COLUMN))
    contents = _contents(writer, blocks, compiled) if document.has_contents else Markup()
    main = [writer.blocks([block for block in blocks if not isinstance(block, Footnote)])]
    if notes := [block for block in blocks if isinstance(block, Footnote)]:
        heading = writer.text("h2", [Phrase(notes_title)], chapter)
        main.append(tag("section", heading, tag("ol", writer.blocks(notes)), role="doc-endnotes"))
    credit = icon_credit(game_icons_in(writer.inline.pictures.shown), words)
    if credit and not _has_credit(blocks, credit):
        main += [tag("hr"), writer.text("p", [Phrase(credit)], theme.style("caption"))]
    body = tag(
        "body",
        writer.inline.pictures.definitions(),
        tag("header", *header),
        contents,
        tag("main", *main),
        class_="with-contents" if contents else None,
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="description", content=game.tagline) if game.tagline else "",
        tag("title", spoken([*name, *document.title.phrases])),
        tag("link", rel="icon", href="data:,"),  # Or the browser would ask the server for one.
        tag("style", writer.inline.stylesheet.css()),
    )
    page = tag("html", head, body, lang=game.language.replace("_", "-"), dir=writer.inline.page_direction)
    return f"<!doctype html>\n{page}\n".encode()


def _has_credit(blocks: Sequence[Block], credit: str) -> bool:
    """The rulebook's credits have the licence already."""
    licence = credit.partition("\n")[2]
    return any(isinstance(b, Prose) and any(licence in p.text for p in b.phrases) for b in blocks)


def _contents(writer: BodyWriter, blocks: Sequence[Block], compiled: Compiled) -> Markup:
    headings = [block for block in blocks if isinstance(block, Heading) and block.level <= 2]
    if len(headings) < FEWEST_CONTENTS:
        return Markup()
    chapters: list[tuple[Markup, list[Markup]]] = []
    for heading in headings:
        link = tag("a", writer.plain(spoken(heading.phrases)), href=address_of(heading.id))
        if heading.level == 1 or not chapters:
            chapters.append((link, []))
        else:
            chapters[-1][1].append(tag("li", link))
    entries = [tag("li", link, tag("ol", *sections) if sections else "") for link, sections in chapters]
    title = compiled.world.words.say(sentences.CONTENTS)
    content = fragment(
        writer.text("h2", [Phrase(title)], compiled.world.theme.style("section"), CONTENTS_ID),
        tag("ol", *entries),
        tag(
            "a",
            line_sign("M4 6h16M4 12h16M4 18h16"),
            href=address_of(CONTENTS_ID),
            class_="top",
            aria_label=title,
        ),
    )
    return tag("nav", content, aria_labelledby=CONTENTS_ID)
