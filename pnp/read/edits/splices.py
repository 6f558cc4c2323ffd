"""Replacements of stretches of a text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def in_order(splices: Iterable[Splice]) -> list[Splice]:
    return sorted(splices, key=lambda splice: (splice.start, splice.end))


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """The text with all the replacements, whose places are those in the text as it is given."""
    pieces, position = [], 0
    for splice in in_order(splices):
        pieces += [text[position : splice.start], splice.text]
        position = max(position, splice.end)
    return "".join(pieces) + text[position:]
