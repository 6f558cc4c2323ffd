"""Diagnostics as values, and the exceptions that carry them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from pnp.model.source import Place

Severity = Literal["error", "warning", "note"]
EXCERPT_LENGTH = 120
PUBLIC_FIELDS = ("severity", "code", "message", "file", "line", "hint")


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding: what is wrong, where, and what to do about it."""

    severity: Severity
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    hint: str | None = None
    _excerpt: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        lines = [f"{self.severity}[{self.code}]: {self.message}"]
        if self.file:
            excerpt = self._excerpt[:EXCERPT_LENGTH] + "…" * (len(self._excerpt) > EXCERPT_LENGTH)
            lines.append(f"  {self.file}:{self.line}   {excerpt}".rstrip())
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)


class PnpError(Exception):
    """The base of everything that pnp raises on purpose."""


class UsageError(PnpError):
    """The request is wrong: an unknown game, pool, component or option."""


class WriteError(PnpError):
    """The output could not be written. Earlier output is as it was."""


class GameError(PnpError):
    """The game has errors; `diagnostics` holds all that were found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(str(found) for found in self.diagnostics if found.severity != "note"))

    def __reduce__(self) -> tuple[type[GameError], tuple[object, ...]]:
        return GameError, (self.diagnostics,)


class Problem(Exception):
    """A fault found deep down, which whoever knows the place turns into an error."""

    def __init__(self, code: str, message: str, hint: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.place = code, message, hint, place


class AlreadyReported(Exception):
    """Something that this depends on is broken and has its diagnostic: give up without another."""


class Report:
    """Collects diagnostics, each once."""

    def __init__(self) -> None:
        self._found: dict[object, Diagnostic] = {}
        self.additions = 0  # Repeats included.

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(self._found.values())

    def has(self, severity: Severity) -> bool:
        return any(found.severity == severity for found in self._found.values())

    def add(
        self,
        severity: Severity,
        code: str,
        message: str,
        place: Place | None,
        hint: str,
        cause: object = None,
    ) -> None:
        """Record a finding. Findings with one `cause` count as one, and the first speaks for all."""
        file, line, excerpt = (place.file.name, place.line, place.excerpt) if place else (None, None, "")
        found = Diagnostic(severity, code, message, file, line, hint or None, excerpt)
        self.additions += 1
        self._found.setdefault(found if cause is None else (code, cause), found)

    def error(self, code: str, message: str, place: Place | None, hint: str, cause: object = None) -> None:
        self.add("error", code, message, place, hint, cause)

    def warning(self, code: str, message: str, place: Place | None, hint: str, cause: object = None) -> None:
        self.add("warning", code, message, place, hint, cause)

    def note(self, code: str, message: str, place: Place | None, hint: str = "") -> None:
        self.add("note", code, message, place, hint)

    def problem(self, problem: Problem, place: Place | None) -> None:
        self.error(problem.code, problem.message, problem.place or place, problem.hint)

    @contextmanager
    def catching(self, place: Place | None) -> Iterator[None]:
        """Turn a Problem in the block into an error at `place`, and carry on after the block."""
        try:
            yield
        except Problem as problem:
            self.problem(problem, place)
        except AlreadyReported:
            pass


def closest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    if (last := re.split("[-_]", word.casefold())[-1]) in by_folded and not get_close_matches(
        word, by_folded, 1, 0.8
    ):
        return by_folded[last]  # font_size is size.
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a name that is not known: the nearest one, or else the choices."""
    names = list(known)
    if match := closest(word, names):
        return f"did you mean '{match}'?"
    if otherwise or not names:
        return otherwise or "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + ", …" * (len(names) > 20)
