"""How a language writes a percentage, and which form of a noun it puts after a number."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction

from pnp.model.scalars import Number, show
from pnp.model.words.locales import locale_of, plural_categories
from pnp.model.words.words import Words

BETWEEN_FORMS = "|"  # In the entry that holds all of a noun's forms.


def percentage(text: str, words: Words) -> str:
    """Such as 12.5% or <1%, with the language's decimal sign, and its place for the percent sign."""
    if words.is_english:
        return text
    pattern = locale_of(words.language).percent_formats[None]
    bound = text[0] if text[0] in "<>" else ""
    figures = words.decimal(text.removeprefix(bound).removesuffix("%"))
    return f"{bound}{pattern.prefix[0]}{figures}{pattern.suffix[0]}"


def categories_of(words: Words) -> tuple[str, ...]:
    return ("one", "other") if words.is_english else plural_categories(words.language)


def plural_index(count: Number, given: int, words: Words) -> int:
    """Which of so many forms a count takes: one for each category, or else a singular and a plural."""
    category, categories, last = _category(count, words), categories_of(words), given - 1
    if given < len(categories) or len(categories) == 1:
        return 0 if category == "one" else last
    if category in categories:
        return categories.index(category)
    # Fractions have a form of their own in Polish and Russian. Unless it is given, that for few is nearest.
    if given == len(categories) and "few" in categories and count.denominator != 1:
        return categories.index("few")
    return last


def examples_of(words: Words) -> list[int]:
    """The least count for each category."""
    return [
        next(n for n in (*range(1, 200), 0) if _category(n, words) == name) for name in categories_of(words)
    ]


def _category(count: Number, words: Words) -> str:
    if words.is_english:
        return "one" if count == 1 else "other"
    return locale_of(words.language).plural_form(Decimal(show(Fraction(count))))
