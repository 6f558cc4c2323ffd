"""What babel knows of a language. It is imported only when a language other than plain English asks."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
EVERYDAY_COUNTS = range(200)  # Spanish and French have a further form for millions, which nobody need give.


def codes_of(language: str) -> list[str]:
    """The code and each wider one, in small letters: pt-br, pt."""
    parts = language.lower().replace("_", "-").split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


@cache
def locale_of(language: str) -> Locale:
    """A language that babel does not know, such as a made-up one, writes as English does."""
    from babel import Locale, UnknownLocaleError

    for code in codes_of(language):
        try:
            return Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")


@cache
def plural_categories(language: str) -> tuple[str, ...]:
    """CLDR's names for the forms that everyday whole numbers take, such as one, few and many."""
    used = set(map(locale_of(language).plural_form, EVERYDAY_COUNTS))
    return tuple(category for category in CATEGORIES if category in used)


@cache
def po_plural_rule(language: str) -> tuple[int, Callable[[int], int]]:
    """How many forms a PO file has for the language, and which of them a count takes."""
    from gettext import c2py

    from babel.messages.plurals import get_plural

    rule = get_plural(locale_of(language))
    return rule.num_plurals, c2py(rule.plural_expr)
