"""Finds what a card has besides its numbers: keywords, bold terms, the entries of lists, and flags."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.balance.cards import Card, one_line
from pnp.balance.fields import Field
from pnp.model.formatted import Format
from pnp.model.scalars import show
from pnp.text.keywords import Keywords, without_amount
from pnp.text.rich import parse_text

WITH_AMOUNT = re.compile(r"(.*\D) ([0-9]{1,6})")
LONGEST_TERM = 3  # In words. More is a bold sentence.


class Abilities(NamedTuple):
    amounts: dict[str, int]  # By keyword: 2 for Armor 2, and 1 for one without an amount.
    has_other_text: bool


class KeywordFinder:
    def __init__(self, fields: Sequence[Field], listed: Keywords | None, language: str) -> None:
        self._fields, self._listed, self._language = fields, listed, language
        keywords = listed.listed if listed else ()
        self._names = {keyword.style: without_amount(keyword.name) for keyword in keywords}
        # The first spelling of a keyword stands for all others.
        self._spellings = {name.casefold(): name for name in self._names.values()}

    def abilities(self, card: Card) -> Abilities:
        terms: list[str] = []
        has_other_text = False
        for field in self._fields:
            cell = card.cell(field.key)
            if field.kind == "list":
                terms += field.entries(card)
            elif field.kind == "category" and cell == "yes":
                terms.append(field.label)
            elif field.kind == "category":
                terms += [words for words, is_term in self._parts(show(cell)) if is_term]
            elif field.kind == "prose":
                for words, is_term in self._parts(show(cell)):
                    if is_term:
                        terms.append(words)
                    else:
                        has_other_text = has_other_text or any(map(str.isalnum, words))
        amounts = {}
        for term in filter(None, terms):
            match = WITH_AMOUNT.fullmatch(term)
            name, amount = (match[1], int(match[2])) if match else (term, 1)
            amounts[self._spellings.setdefault(name.casefold(), name)] = amount
        return Abilities(amounts, has_other_text)

    def _parts(self, text: str) -> Iterator[tuple[str, bool]]:
        """The stretches of a text, each with whether it is a keyword."""
        phrases = parse_text(text, "rich", self._language) if text else []
        for phrase in self._listed.marked(phrases, reminders=False) if self._listed else phrases:
            name = next((self._names[style] for style in phrase.styles if style in self._names), "")
            if phrase.icon:
                continue
            if name:
                amount = re.search(r"[0-9]{1,6}", phrase.text)
                yield f"{name} {amount[0]}" if amount and amount[0] not in name else name, True
            elif phrase.bold or phrase.format & Format.BOLD:
                for part in re.split(r"[,;.:]", phrase.text):
                    is_short = len(part.split()) <= LONGEST_TERM
                    yield one_line(part), is_short and part.strip()[:1].isalpha()
            else:
                yield phrase.text, False
