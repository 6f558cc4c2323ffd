"""Columns such as text_de, which hold the translations of an item's other fields."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from pnp.expr.translator import Translator, has_words
from pnp.model.records import ColumnKey
from pnp.model.source import Node
from pnp.model.translation import Translation
from pnp.read.tables.words import field_of

ENDING = re.compile(r"(.+?)_([a-z]{2,3})(?:[_-]([a-z]{2}|[a-z]{4}|\d{3}))?")
# Endings that are taken for a language unasked. Not id, no, is, to and the like, which are usually words.
USUAL_CODES = (
    "ar bg ca cs da de el en es et eu fa fi fr he hi hr hu it ja ko lt nb nl pl pt ro ru sk sl sr sv th tr "
    "uk vi zh"
)


class LanguageColumns:
    """`kept_for` are the languages that have a PO file. Without --lang, only their columns are left out."""

    def __init__(self, translator: Translator | None, kept_for: Collection[str]) -> None:
        self._translator = translator
        self._codes = {code.lower().partition("-")[0] for code in kept_for}
        self._wanted: list[str] = []  # The best first: pt-br, and then pt.
        if translator:
            code = translator.catalog.language.lower()
            self._wanted = [code, code.partition("-")[0]]
            self._codes |= {*USUAL_CODES.split(), self._wanted[-1]}

    def applied(self, fields: dict[str, Node]) -> tuple[dict[str, Node], tuple[str, ...]]:
        """The fields with their translations attached, and the names of those that only hold one."""
        if not self._codes:
            return fields, ()
        columns = list(self.found_in(fields))
        result = dict(fields)
        for wanted in reversed(dict.fromkeys(self._wanted)):
            for key, field, code in columns:
                text = fields[key].value
                if self._translator and field and code == wanted and isinstance(text, str) and text.strip():
                    translation = Translation(text, fields[key].span)
                    result[field] = self._translator.with_own(fields[field], translation)
        return result, tuple(key for key, _, _ in columns)

    def found_in(self, fields: Mapping[str, Node]) -> Iterator[tuple[str, str, str]]:
        """Each such column, its field if that holds words, and its language."""
        names = {name: key for key in fields for name in _names_of(key)}
        for key in fields:
            match = ENDING.fullmatch(key.lower())
            if not match or match[2] not in self._codes:
                continue
            name = match[1] if match[1] in names else field_of(match[1])  # Description_de is for `text`.
            if name not in names or (name != match[1] and not isinstance(key, ColumnKey)):
                continue
            field, code = names[name], "-".join(filter(None, match.groups()[1:]))
            source, own = fields[field].value, fields[key].value
            if isinstance(own, str) and isinstance(source, str) and (has_words(source) or has_words(own)):
                yield key, field, code
            elif own == "":
                yield key, "", code


def _names_of(key: str) -> tuple[str, ...]:
    """A field goes by its column's heading too: Description is the field `text`."""
    further = getattr(key, "label", ""), getattr(key, "also", ""), *getattr(key, "spellings", ())
    return tuple(_plain(str.__str__(name)) for name in (*further, key) if name)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower()).strip("_")
