"""A glossary of the game's keywords and the rulebook's own terms."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

from pnp.document.blocks import Prose
from pnp.document.composer import Composer
from pnp.document.ids import slug
from pnp.model.diagnostics import Problem
from pnp.model.source import Span
from pnp.model.worded import source_of
from pnp.model.words.alphabets import alphabetical_key
from pnp.text.keywords import Keyword, without_amount
from pnp.text.markup import Phrase, Role
from pnp.text.rich import parse_text

TERMS_HINT = "give each with its meaning: glossary({'Supply': 'The coins that nobody owns.'})"


def glossary_entries(terms: Any, composer: Composer, span: Span) -> list[Prose]:
    """In alphabetical order. A term stands in for the keyword of its name, which it explains more fully."""
    if not isinstance(terms, Mapping):
        raise Problem("wrong-type", "a glossary's terms must be a mapping", TERMS_HINT)
    keywords = {k.name: k for k in composer.theme.keywords.listed} if composer.theme.keywords else {}
    if not keywords and not terms:
        hint = "list them in game.yaml, like keywords: {Haste: It may attack at once.}"
        raise Problem("empty", "the game has no keywords for a glossary", hint)
    entries = {}
    for name, keyword in keywords.items():
        reminder = parse_text(keyword.reminder, "rich", composer.game.language)
        entries[name] = Prose(
            _entry(_head(keyword), reminder), keyword.span, is_checked=False, is_definition=True
        )
    for term, meaning in terms.items():
        name = printed_term(term, composer)
        own = Phrase(name, True, role=Role.ESCAPED, anchor=slug(source_of(str(term))), term=name)
        head = _head(keywords[name]) if name in keywords else [own]
        phrases = _entry(head, composer.phrases(composer.theme.show(meaning)))
        entries[name] = Prose(phrases, span, is_definition=True)
    return [entries[name] for name in sorted(entries, key=lambda name: _sort_key(name, composer))]


def printed_term(term: object, composer: Composer) -> str:
    return "".join(phrase.text for phrase in composer.phrases(composer.theme.show(term))).strip()


def _head(keyword: Keyword) -> list[Phrase]:
    name = Phrase(keyword.name, styles=(keyword.style,), role=Role.ESCAPED)
    icon = [name._replace(text=keyword.icon, icon=True), Phrase("\xa0")] if keyword.icon else []
    id = slug(without_amount(keyword.first_name or keyword.name))
    return [*icon, name._replace(anchor=id, term=without_amount(keyword.name))]


def _entry(head: list[Phrase], meaning: list[Phrase]) -> list[Phrase]:
    return [*head, Phrase(": "), *meaning] if any(phrase.text for phrase in meaning) else head


def _sort_key(name: str, composer: Composer) -> list[tuple[str, int]]:
    if language := composer.words.language:
        return alphabetical_key(name, language)
    return [(sign, 0) for sign in normalize("NFKD", name.casefold())]
