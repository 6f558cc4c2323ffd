"""The helpers that put text together, for a game that prints in another language.

Each gives logic exactly what the usual helper gives, and works on the translations when its result prints.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from pnp.expr.translator import Translator, has_words
from pnp.expr.wording import join, listing, other_fields, plain, plural, replace
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import as_list, as_number, show
from pnp.model.worded import Print, Worded, changed, print_of, source_of, together, together_with


class TranslatedHelpers:
    def __init__(self, translator: Translator) -> None:
        self._translator, self._words = translator, translator.words

    def table(self) -> dict[str, Callable[..., Any]]:
        return {
            "join": _join,
            "listing": self._listing,
            "other_fields": self._other_fields,
            "plain": lambda value: changed(plain, show(value)),
            "plural": self._plural,
            "replace": _replace,
        }

    def _plural(self, count: Any, one: str, many: str = "") -> str:
        """Both words are asked for, since another number may come with the next change of the game."""
        forms = [self._words(show(one)), self._words(show(many) or f"{source_of(show(one))}s")]

        def make() -> Print:
            prints = list(map(print_of, forms))
            word = prints[0 if as_number(count) == 1 else 1].text
            return Print(f"{show(count)} {word}", prints[0].reads | prints[1].reads)

        return Worded.of(plural(count, source_of(one), source_of(many)), make)

    def _listing(self, entries: Any, last: str = "and") -> str:
        words = [show(entry) for entry in as_list(entries)]
        if len(words) < 2:
            return together(words)
        whole = together([together_with(", ", words[:-1]), " ", self._words(show(last)), " ", words[-1]])
        return whole if isinstance(whole, Worded) else listing(entries, last)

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


def _join(entries: Any, between: str = "", attribute: str = "") -> str:
    parts = [show(entry[attribute] if attribute else entry) for entry in entries]
    source = join(map(source_of, parts), source_of(between))
    if not any(isinstance(text, Worded) for text in (between, *parts)):
        return source
    return together_with(between, parts)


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
