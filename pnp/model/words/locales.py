"""What babel knows of a language. It is imported only when a language other than plain English asks."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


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
def po_plural_rule(language: str) -> tuple[int, Callable[[int], int]]:
    """How many forms a PO file has for the language, and which of them a count takes."""
    from gettext import c2py

    from babel.messages.plurals import get_plural

    rule = get_plural(locale_of(language))
    return rule.num_plurals, c2py(rule.plural_expr)
