"""A game's changes to pnp's own sentences: the entries of its PO file that have the msgctxt "pnp"."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pnp.model.diagnostics import Report, suggest
from pnp.model.scalars import quoted
from pnp.model.translation import LANGUAGE_CODE, as_language
from pnp.model.words.locales import plural_categories
from pnp.model.words.sentences import CONTEXT, Sentence, all_sentences
from pnp.model.words.words import Words, placeholder_fault
from pnp.read.catalogs import read_entries
from pnp.read.folder import Folder

if TYPE_CHECKING:
    from pnp.read.translations import Entry


def read_words(language: str, folder: Folder, report: Report) -> Words:
    """With no language, they are in English, and nothing is read."""
    if not LANGUAGE_CODE.fullmatch(language):
        return Words(language)
    entries = read_entries(as_language(language), folder, report)
    ours = [entry for entry in entries if entry.context == CONTEXT and not entry.fuzzy]
    return Words(language, dict(_usable(ours, language, report)))


def _usable(entries: list[Entry], language: str, report: Report) -> Iterator[tuple[str, tuple[str, ...]]]:
    sentences = {sentence.text: sentence for sentence in all_sentences()}
    for entry in entries:
        forms = (entry.text, *entry.plural[1:])
        if not any(form.strip() for form in forms):
            continue
        if entry.source not in sentences:
            hint = suggest(entry.source, sentences, "pnp translate lists its sentences in this file")
            report.warning("pnp-words", f"pnp prints no {quoted(entry.source)}", entry.span, hint)
        elif fault := _fault(sentences[entry.source], forms, language):
            message = f"the translation of {quoted(entry.source)} {fault}, so it is not used"
            hint = "keep each {name} as it is in the msgid, and fill in every msgstr"
            report.warning("pnp-words", message, entry.span, hint)
        else:
            yield entry.source, tuple(form for form in forms if form.strip())


def _fault(sentence: Sentence, forms: tuple[str, ...], language: str) -> str:
    """One msgstr alone may serve for every count."""
    given = [form for form in forms if form.strip()]
    if len(forms) > 1 and len(given) < (needed := len(plural_categories(language))):
        return f"has {len(given)} of the {needed} plural forms of this language"
    return placeholder_fault(sentence, given)
