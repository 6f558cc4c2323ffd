"""The words of a game that print, and their translations."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.diagnostics import UsageError
from pnp.model.source import Span

TRANSLATIONS = "translations"  # The folder in a game that holds a PO file for each language.
LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")


class Message(NamedTuple):
    """A text that prints, as it was typed, with its expressions and markup."""

    text: str
    spans: tuple[Span, ...]  # Each place where it was typed.
    note: str = ""  # For the translator: what it is, and where it shows. It may have several lines.


class Translation(NamedTuple):
    text: str
    span: Span  # In the PO file or the card list.
    is_stale: bool = False  # Its source has changed since, so it does not print.


@dataclass(frozen=True, slots=True, eq=False)
class Catalog:
    """One language's translations, by their source text. An empty translation is none."""

    language: str
    entries: Mapping[str, Translation] = field(default_factory=dict)
    offered: tuple[str, ...] = ()  # Every language that the game has a PO file for.

    def find(self, text: str) -> Translation | None:
        """The translation that may print."""
        found = self.entries.get(text)
        return found if found and found.text.strip() and not found.is_stale else None


def as_language(code: str) -> str:
    """A code in its usual spelling, which is safe in a file's name: pt_br is pt-BR."""
    if not LANGUAGE_CODE.fullmatch(code := code.strip()):
        raise UsageError(f"--lang '{code}' is not a language's code: write it like de, ja or pt-BR")
    language, *parts = re.split("[-_]", code.lower())
    cases = {2: str.upper, 4: str.title}  # A region, and a script.
    return "-".join([language, *(cases.get(len(part), str.lower)(part) for part in parts)])
