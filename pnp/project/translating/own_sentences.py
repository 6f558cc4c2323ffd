"""pnp's own sentences, for a language in which it does not come.

A PO entry holds all of a sentence's plural forms. A spreadsheet and the editor want a row for each, so the
entries are spread for the work, and folded again for the file.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.model.words.locales import codes_of, po_plural_rule
from pnp.model.words.sentences import CONTEXT, all_sentences
from pnp.model.words.shipped import shipped_forms
from pnp.read.translations import Entry, PoFile

NOTE = "One of pnp's own sentences. Keep each {name} as it is."
EXAMPLES = 4


def lacking_sentences(po: PoFile, language: str) -> list[Entry]:
    """With the work that the file has on them."""
    if codes_of(language)[-1] == "en":
        return []
    shipped, entries = shipped_forms(language), []
    for sentence in all_sentences():
        if sentence.text not in shipped:
            plural = (sentence.plural, *[""] * (po_plural_rule(language)[0] - 1)) if sentence.plural else ()
            entry = po.get(sentence.text, CONTEXT) or Entry(sentence.text, context=CONTEXT, plural=plural)
            entries.append(replace(entry, notes=(f"{sentence.note}.", NOTE)))
    return entries


def spread(entries: Sequence[Entry], language: str) -> Iterator[Entry]:
    form_of = po_plural_rule(language)[1]
    for entry in entries:
        if not entry.plural:
            yield entry
            continue
        for form, text in enumerate((entry.text, *entry.plural[1:])):
            counts = [count for count in (*range(1, 200), 0) if form_of(count) == form][:EXAMPLES]
            note = f"The form for a count like {', '.join(map(str, counts))}."
            source = entry.source if counts == [1] else entry.plural[0]
            context = _form_context(form)
            yield replace(
                entry, source=source, text=text, context=context, plural=(), notes=(note, *entry.notes)
            )


def folded(entries: Sequence[Entry], rows: Sequence[Entry], language: str) -> Iterator[Entry]:
    """`rows` are what `spread` gave for the entries, with any work done on them."""
    waiting = iter(rows)
    for entry in entries:
        forms = [next(waiting) for _ in spread([entry], language)]
        if not entry.plural:
            yield forms[0]
            continue
        comments = tuple(dict.fromkeys(comment for form in forms for comment in form.comments))
        plural = (entry.plural[0], *(form.text for form in forms[1:]))
        is_fuzzy = all(form.fuzzy for form in forms)
        yield replace(entry, text=forms[0].text, plural=plural, comments=comments, fuzzy=is_fuzzy)


def _form_context(form: int) -> str:
    return f"{CONTEXT} {form}"
