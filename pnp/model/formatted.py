"""Text with a spreadsheet's formatting. It equals the plain text, so filters and checks are unaffected."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntFlag
from itertools import groupby


class Format(IntFlag):
    PLAIN = 0
    BOLD = 1
    ITALIC = 2
    STRUCK = 4
    RAISED = 8
    LOWERED = 16
    UNDERLINED = 32
    SMALL_CAPS = 64


Run = tuple[str, Format]


class FormattedText(str):
    """`formats` holds a Format for each character. The usual ways to change a text keep them."""

    formats: bytes

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return joined([self, other])

    def __radd__(self, other: str) -> str:
        return joined([other, self])

    def upper(self) -> str:
        return from_runs((text.upper(), format) for text, format in runs_of(self))

    def lower(self) -> str:
        return from_runs((text.lower(), format) for text, format in runs_of(self))

    def strip(self, signs: str | None = None, /) -> str:
        start = len(self) - len(str.lstrip(self, signs))
        return from_runs(runs_of(self, start, len(str.rstrip(self, signs))))

    def rstrip(self, signs: str | None = None, /) -> str:
        return from_runs(runs_of(self, 0, len(str.rstrip(self, signs))))

    def replace(self, old: str, new: str, count: object = -1, /) -> str:
        """Each replacement takes the format of the text that it replaces."""
        runs: list[Run] = []
        position = 0
        while old and count != len(runs) and (found := self.find(old, position)) >= 0:
            runs += [*runs_of(self, position, found), (new, Format(self.formats[found]))]
            position = found + len(old)
        return from_runs([*runs, *runs_of(self, position)])


def from_runs(runs: Iterable[Run]) -> str:
    """A plain string if no run has a format."""
    runs = list(runs)
    text = "".join([words for words, _ in runs])
    if not any(format for words, format in runs if words.strip()):
        return text
    formatted = FormattedText(text)
    formatted.formats = b"".join([bytes([format]) * len(words) for words, format in runs])
    return formatted


def runs_of(text: str, start: int = 0, end: int | None = None) -> list[Run]:
    """The stretches of one format each, in the text or in a slice of it."""
    if type(text) is not FormattedText:
        return [(text[start:end], Format.PLAIN)]
    runs = []
    for format, characters in groupby(text.formats[start:end]):
        length = len(list(characters))
        runs.append((text[start : start + length], Format(format)))
        start += length
    return runs


def joined(texts: Iterable[str]) -> str:
    texts = list(texts)
    if FormattedText not in map(type, texts):
        return "".join(texts)
    return from_runs(run for text in texts for run in runs_of(text))


def without(text: str, unwanted: Format) -> str:
    if type(text) is not FormattedText:
        return text
    return from_runs((words, format & ~unwanted) for words, format in runs_of(text))
