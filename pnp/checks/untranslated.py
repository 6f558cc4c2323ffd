"""Warns of text that prints in the source language, as its translation is missing or stale."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.document.compiled import Compiled
from pnp.document.messages import Messages
from pnp.model.diagnostics import MOST_APART
from pnp.model.scalars import quoted
from pnp.model.translation import TRANSLATIONS, Catalog, Message, Translation

MOST_STALE = 20  # Past so many, they are one warning.
MOST_COMPARED = 2_000  # Pairs of a new text and an old one.
LEAST_LIKENESS = 0.8


def check_untranslated(compiled: Compiled) -> None:
    game, catalog = compiled.game, compiled.game.catalog
    if not catalog or catalog.language.partition("-")[0] == game.source_language.lower().partition("-")[0]:
        return
    messages = Messages(compiled.world, compiled.pieces.values())
    if all(map(catalog.find, messages.printed)):
        return
    lacking = [message for message in messages.listed() if not catalog.find(message.text)]
    unused = [text for text in catalog.entries if text not in messages.printed]
    if len(unused) * len(lacking) > MOST_COMPARED:
        unused = []
    stale = {message: old for message in lacking if (old := _earlier(message.text, catalog, unused))}
    report, code = compiled.report, catalog.language
    run = f"run pnp translate with --lang {code}, and"
    if len(stale) > MOST_STALE:
        message = (
            f"{len(stale)} texts have changed since their {code} translation, so they print untranslated"
        )
        hint = f"{run} bring each entry that is marked fuzzy up to date"
        report.warning("stale-translation", f"{message}: {_some([*stale])}", next(iter(stale)).spans[0], hint)
    for changed, old in stale.items() if len(stale) <= MOST_STALE else ():
        message = (
            f"{quoted(changed.text)} has changed since its {code} translation, so it prints untranslated"
        )
        hint = f"{run} bring the translation at {old.span} up to date; then remove its mark fuzzy"
        report.warning("stale-translation", message, changed.spans[0], hint)
    missing = [message for message in lacking if message not in stale]
    hint = f"{run} fill in {TRANSLATIONS}/{code}.po"
    others = [each for each in catalog.offered if each not in (code, game.source_language)]
    if others and not catalog.entries:
        hint = f"the game comes in {', '.join([game.source_language, *others])}; to add {code}, {hint}"
    if len(missing) > MOST_APART:
        message = f"{len(missing):,} texts have no {code} translation: {_some(missing)}"
        report.warning("untranslated", message, missing[0].spans[0], hint)
        return
    for each in missing:
        report.warning("untranslated", f"{quoted(each.text)} has no {code} translation", each.spans[0], hint)


def _earlier(text: str, catalog: Catalog, unused: Sequence[str]) -> Translation | None:
    """Its fuzzy translation, or that of a text much like it which is gone from the game."""
    from difflib import SequenceMatcher

    if text in catalog.entries:
        return catalog.entries[text]
    words = text.split()
    likeness = {old: SequenceMatcher(None, words, old.split()).ratio() for old in unused}
    best = max(likeness, key=likeness.__getitem__, default="")
    # In a short text, one changed word must not count for too much.
    least = max(min(LEAST_LIKENESS, 1 - 1 / len(words)), 0.5) - 1e-9
    return catalog.entries[best] if best and likeness[best] >= least else None


def _some(messages: Sequence[Message]) -> str:
    return ", ".join(quoted(" ".join(message.text.split())[:40]) for message in messages[:3]) + ", …"
