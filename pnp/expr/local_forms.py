"""Plurals, lists and decimals as the language of the print writes them.

Logic gets what the usual helpers give, in every language, so it never meets a decimal comma.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from pnp.expr.arithmetic import percent, with_decimals
from pnp.expr.translator import TAG, Translator
from pnp.expr.wording import listing, plural
from pnp.model.scalars import TypedDecimal, as_list, as_number, show
from pnp.model.worded import Print, Worded, print_of, source_of, together, together_with
from pnp.model.words.conventions import BETWEEN_FORMS, categories_of, percentage, plural_index
from pnp.model.words.locales import locale_of
from pnp.model.words.words import Words

NUMBER_MARK = re.compile(r"(?<!\{)#")  # In a plural form, it stands for the number; {#f00} is a colour.
LATIN_END = re.compile(r"[\0-\u024f]$")
QUOTED = re.compile(r"""'([^']+)'|"([^"]+)\"""")
LIST_KINDS: dict[str, Literal["standard", "or"]] = {"and": "standard", "or": "or"}


class LocalForms:
    def __init__(self, translator: Translator) -> None:
        self._translator, self._words = translator, Words(translator.catalog.language)

    def table(self) -> dict[str, Callable[..., Any]]:
        return {
            "fixed": self._fixed,
            "listing": self._listing,
            "percent": self._percent,
            "plural": self._plural,
        }

    def shown(self, value: Any) -> str:
        """As `show`. A number that was worked out gets the language's decimal sign; a typed one stays."""
        if isinstance(value, Fraction | float) and not isinstance(value, TypedDecimal):
            return _printing_as(show(value), self._words.decimal(show(value)))
        if isinstance(value, tuple | list):
            return together_with(", ", list(map(self.shown, value)))
        return show(value)

    def _fixed(self, value: Any, digits: Any = 1) -> str:
        text = with_decimals(value, digits)
        return _printing_as(text, self._words.decimal(text))

    def _percent(self, value: Any, digits: Any = 0) -> str:
        text = percent(value, digits)
        return _printing_as(text, percentage(text, self._words))

    def _listing(self, entries: Any, last: str = "and") -> str:
        words = [self.shown(entry) for entry in as_list(entries)]
        if len(words) < 2:
            return together(words)
        # Babel has no word for 'and' in a language that it does not know, so the translator gives it.
        if not (kind := LIST_KINDS.get(show(last))) or not self._is_known:
            last = self._translator.words(show(last))
            return together([together_with(", ", words[:-1]), " ", last, " ", words[-1]])

        def make() -> Print:
            prints = list(map(print_of, words))
            reads = frozenset(read for each in prints for read in each.reads)
            return Print(self._words.listing([each.text for each in prints], kind), reads)

        return Worded.of(listing(list(map(source_of, words)), source_of(last)), make)

    @cached_property
    def _is_known(self) -> bool:
        return self._words.is_english or locale_of(self._words.language).language != "en"

    def _plural(self, count: Any, one: str, many: str = "", *more: str) -> str:
        """Every form is asked for, since another number may come with the next change of the game."""
        sources = [source_of(show(form)) for form in (one, many, *more)]
        source, number = plural(count, sources[0], sources[-1]), self.shown(count)
        are_own = not self._translators_words.isdisjoint(sources)
        if not sources[1]:  # An s suits Latin letters at most.
            sources[1:2] = [f"{sources[0]}s"] if LATIN_END.search(sources[0]) else []

        def make() -> Print:
            prints = [Print(form) for form in sources] if are_own else self._translated(sources)
            forms = [each.text for each in prints]
            word, figures = forms[plural_index(as_number(count), len(forms), self._words)], print_of(number)
            reads = figures.reads.union(*(each.reads for each in prints))
            if any(map(NUMBER_MARK.search, forms)):
                return Print(NUMBER_MARK.sub(lambda _: figures.text, word), reads)
            return Print(f"{figures.text} {word}", reads)

        return Worded.of(source, make)

    @cached_property
    def _translators_words(self) -> set[str]:
        """What translations quote and their sources do not. Those words are in the language already."""
        entries = self._translator.catalog.entries
        return {word for source, found in entries.items() for word in _quoted(found.text) - _quoted(source)}

    def _translated(self, sources: list[str]) -> list[Print]:
        """Where a singular and a plural are not enough, all the forms are one entry: card | cards."""
        words = self._translator.words
        if len(categories_of(self._words)) == len(sources) == 2:
            return [print_of(words(form)) for form in sources]
        text, reads = print_of(words(f" {BETWEEN_FORMS} ".join(sources)))
        return [Print(form.strip(), reads) for form in text.split(BETWEEN_FORMS)]


def _quoted(text: str) -> set[str]:
    tags = (tag[0] for tag in TAG.finditer(text) if "plural" in tag[0])
    return {single or double for tag in tags for single, double in QUOTED.findall(tag)}


def _printing_as(source: str, text: str) -> str:
    return source if text == source else Worded.of(source, lambda: Print(text))
