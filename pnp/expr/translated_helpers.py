"""The helpers that put text together, for a game that prints in another language.

Each gives logic exactly what the usual helper gives, and works on the translations when its result prints.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from pnp.expr.local_forms import LocalForms
from pnp.expr.translator import Translator, has_words
from pnp.expr.wording import join, other_fields, plain, replace
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import show
from pnp.model.worded import Worded, changed, source_of, together, together_with


class TranslatedHelpers:
    def __init__(self, translator: Translator) -> None:
        self._translator, self._words = translator, translator.words
        self.forms = LocalForms(translator)

    def table(self) -> dict[str, Callable[..., Any]]:
        return {
            **self.forms.table(),
            "join": self._join,
            "other_fields": self._other_fields,
            "plain": lambda value: changed(plain, show(value)),
            "replace": _replace,
        }

    def _join(self, entries: Any, between: str = "", attribute: str = "") -> str:
        parts = [self.forms.shown(entry[attribute] if attribute else entry) for entry in entries]
        source = join(map(source_of, parts), source_of(between))
        if not any(isinstance(text, Worded) for text in (between, *parts)):
            return source
        return together_with(between, parts)

    def _other_fields(self, item: Mapping[str, Any], *shown: str) -> Entries:
        rows = other_fields(item, *shown)
        for row in rows:
            row.cells["label"] = self._words(row["label"])
            if (
                isinstance(item, Record | ItemRecord)
                and item.span
                and row["label"] not in self._translator.typed
            ):
                self._translator.note_place(row["label"], item.span, "the label of a field")
        return rows

    def splitting(self, text: Worded) -> Callable[..., list[str]]:
        """Each part of a text such as "Elf, Archer" is translated on its own."""
        return lambda *args, **kwargs: list(map(self._words, str.split(text, *args, **kwargs)))


def on_both(change: Callable[..., Any], position: int = 0) -> Callable[..., Any]:
    """One of Jinja's filters, whose argument at `position` may be a text."""

    @wraps(change)
    def filter(*args: Any, **kwargs: Any) -> Any:
        if not isinstance(args[position], Worded):
            return change(*args, **kwargs)
        before, after = args[:position], args[position + 1 :]
        return changed(lambda text: change(*before, text, *after, **kwargs), args[position])

    return filter


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = show(value), show(old), show(new)
    source = replace(*map(source_of, (text, old, new)))
    if not isinstance(text, Worded) or not has_words(old):
        return changed(replace, text, source_of(old), new)
    # A word is replaced only in the parts whose source has it: "gerade" is also within "ungerade".
    by_part = together([_replace_word(part, old, new) for part in text.parts or (text,)])
    return by_part if by_part == source else changed(replace, text, old, new)


def _replace_word(text: str, old: str, new: str) -> str:
    if text == old:
        return new
    return changed(replace, text, old, new) if old in text else text
