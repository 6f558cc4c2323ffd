"""Finds the numbers, icons and expressions in which a translation differs from its source."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pnp.checks.translated.expressions import computed_by
from pnp.checks.translated.numbers import unmatched_numbers
from pnp.text.markup import TOKEN

LONGEST_QUOTE = 160
MOST_NAMED = 6
HINTS = {
    "numbers": "bring the translation's numbers into line with the source",
    "icons": "leave an icon's name as it is, with no space inside its colons and no letter touching them",
    "expressions": "copy each expression as it is; only the words that it prints in quotes are translated",
}


class Mismatch(NamedTuple):
    kind: str
    lacking: Sequence[str]  # Only in the source.
    extra: Sequence[str]

    @property
    def summary(self) -> str:
        lacking, extra = _named(self.lacking), _named(self.extra)
        if lacking and extra:
            return f"the translation has {extra} where its source has {lacking}"
        return f"the translation lacks {lacking}" if lacking else f"the translation adds {extra}"

    @property
    def hint(self) -> str:
        return HINTS[self.kind]


def differences(
    source: str, text: str, languages: tuple[str, str], formulas: Collection[str] = ()
) -> Iterator[Mismatch]:
    """`languages` are those of the source and of the translation. Order is never a difference."""
    ours, theirs = computed_by(source, formulas), computed_by(text, formulas)
    lacking = [typed for shape, typed in ours.values.items() if shape not in theirs.values]
    extra = [typed for shape, typed in theirs.values.items() if shape not in ours.values]
    if dropped := [typed for shape, typed in ours.conditions.items() if shape not in theirs.conditions]:
        lacking += dropped
        extra += [typed for shape, typed in theirs.conditions.items() if shape not in ours.conditions]
    if lacking or extra:
        yield Mismatch("expressions", list(dict.fromkeys(lacking)), list(dict.fromkeys(extra)))
    (our_words, our_icons), (their_words, their_icons) = _parted(ours.words), _parted(theirs.words)
    if our_icons != their_icons:
        yield Mismatch(
            "icons", [*(our_icons - their_icons).elements()], [*(their_icons - our_icons).elements()]
        )
    # A number in place of an expression is one fault, and has been told.
    if not lacking and any(numbers := unmatched_numbers(our_words, their_words, languages)):
        yield Mismatch("numbers", *numbers)


def with_both(difference: Mismatch, source: str, text: str) -> str:
    quotes = _quote(source, difference.lacking), _quote(text, difference.extra)
    return f"{difference.summary}: '{quotes[0]}' became '{quotes[1]}'"


def _parted(words: Sequence[str]) -> tuple[str, Counter[str]]:
    """The text without its icons and stars, and the icons."""
    text = " | ".join(words)
    icons = Counter(token[0] for token in TOKEN.finditer(text) if token["icon"])
    return TOKEN.sub(lambda token: " | " if token["icon"] else token["escaped"] or "", text), icons


def _named(parts: Sequence[str]) -> str:
    return " and ".join(parts[:MOST_NAMED]) + (" and more" if parts[MOST_NAMED:] else "")


def _quote(text: str, parts: Sequence[str]) -> str:
    """Of a long text, the stretch around the difference."""
    text = " ".join(text.split())
    middle = max(text.find(parts[0]), 0) if parts else 0
    start = max(min(middle - LONGEST_QUOTE // 2, len(text) - LONGEST_QUOTE), 0)
    end = start + LONGEST_QUOTE
    return ("…" if start else "") + text[start:end] + ("…" if text[end:] else "")
