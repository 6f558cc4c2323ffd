"""Finds pieces and pages by their fields and by all the words that they print."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pnp.drawing.primitives import Drawing, GlyphRun
from pnp.drawing.walks import walk
from pnp.model.scalars import without_case_or_accents
from pnp.text.markup import unmarked

QUOTES = re.compile('["“”„«»]')


def folded(text: str) -> str:
    """Without accents, case, punctuation or repeated spaces."""
    return " ".join(re.findall(r"\w+", without_case_or_accents(text)))


def words_on(drawing: Drawing) -> str:
    """Each text as typed, where a phrase is whole, and as printed, with any words that pnp has added."""
    runs = [part for part, _ in walk(drawing.children, deep=True) if isinstance(part, GlyphRun)]
    typed = dict.fromkeys(run.origin.content for run in runs if run.origin)
    return "\n".join(map(folded, [*map(unmarked, typed), " ".join(run.text for run in runs)]))


def matching(query: str, texts: Mapping[str, str]) -> list[str]:
    """The keys of the texts that hold the query as a phrase, or else, if it has no quotes, all its words."""
    phrase = folded(query)
    found = [key for key, text in texts.items() if phrase in text]
    if found or QUOTES.search(query):
        return found
    return [key for key, text in texts.items() if all(word in text for word in phrase.split())]
