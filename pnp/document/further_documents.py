"""Draws a game's documents besides its rulebook."""

from __future__ import annotations

from copy import copy
from dataclasses import replace

from pnp.document.blocks import Prose
from pnp.document.book import Book, Manuscript, Stationery
from pnp.document.composer import Composer
from pnp.document.rulebook import rulebook_manuscript
from pnp.document.single_page import draw_single_page
from pnp.drawing.primitives import Drawing, Page
from pnp.model.further_documents import Document
from pnp.model.printing import PrintOptions
from pnp.pieces.icon_credits import game_icons_in, icon_credit


def draw_documents(composer: Composer, banner: Drawing, options: PrintOptions) -> dict[str, list[Page]]:
    """By id. One that fails is left out, and its fault is in the report."""
    drawn = {}
    for document in composer.game.documents:
        with composer.report.catching(document.span):
            if document.text:
                drawn[document.id] = _as_book(composer, document, banner, options)
            else:
                drawn[document.id] = [Page(draw_single_page(composer, document, options.page))]
    return drawn


def composer_for(composer: Composer, document: Document) -> Composer:
    """A document is set as the rulebook of a game with no other rules, and no credits or errata."""
    own = copy(composer)
    own.game = replace(
        composer.game, rules=document.text, rulebook=document.settings, credits=(), errata=(), expansion=None
    )
    return own


def document_manuscript(own: Composer, document: Document, credit: str = "") -> Manuscript:
    """`own` is from `composer_for`."""
    manuscript = rulebook_manuscript(own, credit)
    if manuscript.title.span != own.game.span:
        return manuscript
    name = own.phrases(document.id.replace("-", " ").capitalize())  # It has no title of its own.
    return manuscript._replace(title=Prose(name, document.span, "chapter"))


def _as_book(composer: Composer, document: Document, banner: Drawing, options: PrintOptions) -> list[Page]:
    own = composer_for(composer, document)

    def credited(drawn: Drawing) -> Manuscript:
        shown = [drawn] if document.settings.title == "none" else [drawn, banner]
        credit = icon_credit(game_icons_in(shown), own.words)
        return document_manuscript(own, document, credit) if credit else plain

    plain = document_manuscript(own, document)
    book = Book(own, document.settings, Stationery(options.page, options.margin), banner)
    pages = book.pages(plain, credited)
    composer.is_complete = composer.is_complete and own.is_complete
    return pages
