"""Diagnostics as values, and the exceptions that carry them.

Deep code raises a `Problem`. A caller that knows the place adds a `Finding` to the `Report`. The report gives
the user one `Diagnostic` for all the findings that share a cause.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnp.model.source import Span

Severity = Literal["error", "warning", "note"]
EXCERPT_LENGTH = 120
MOST_APART = 5  # More findings than this with one common cause become one diagnostic.
MOST_LINES = 20
PUBLIC_FIELDS = ("severity", "code", "message", "file", "line", "hint")
OTHER_WORDS = {  # What people write for one of pnp's words, where the two do not look alike.
    "grey": "grayscale",
    "gray": "grayscale",
    "left": "x",
    "top": "y",
    "x": "left",
    "y": "top",
    "circle": "round",
    "round": "circle",
    "none": "no",
    "no": "none",
}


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
            excerpt = self._excerpt[:EXCERPT_LENGTH] + ("…" if len(self._excerpt) > EXCERPT_LENGTH else "")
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

    def __init__(self, code: str, message: str, hint: str, span: Span | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.span = code, message, hint, span
        self.fields: tuple[str, ...] = ()  # The item's fields that had been read when it arose.


class AlreadyReported(Exception):
    """Something that this depends on is broken and has its diagnostic: give up without another."""


@contextmanager
def at_span(span: Span) -> Iterator[None]:
    """Give a Problem in the block this span, unless it has one."""
    try:
        yield
    except Problem as problem:
        problem.span = problem.span or span
        raise


class Finding(NamedTuple):
    """A fault as one item or place shows it. A report makes one diagnostic of all that share a cause."""

    severity: Severity
    code: str
    message: str
    span: Span | None
    hint: str
    cause: object = None
    item: object = None  # Anything that tells the item that it touches from the others.
    common: CommonCause | None = None
    field: str = ""  # The item's field that is at fault, if that is known.


class CommonCause(NamedTuple):
    """What is probably at fault if many items have a finding, though each seems to be its own cause."""

    key: object
    span: Span | None = None  # Where to fix it, if not at the first item.


class Report:
    """Collects findings, and gives one diagnostic for each cause."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self._severities: set[Severity] = set()

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(diagnostic for diagnostic, _ in self.with_first_findings())

    def with_first_findings(self) -> list[tuple[Diagnostic, Finding]]:
        """Each diagnostic, and the finding that it is worded after."""
        return [(diagnostic, findings[0]) for diagnostic, findings in self.with_all_findings()]

    def with_all_findings(self) -> list[tuple[Diagnostic, list[Finding]]]:
        causes: dict[object, set[object]] = {}
        for found in self.findings:
            if found.common:
                causes.setdefault((found.code, found.common.key), set()).add(_cause(found))
        groups: dict[tuple[bool, object], list[Finding]] = {}
        for found in self.findings:
            common = found.common and (found.code, found.common.key)
            folded = len(causes.get(common, ())) > MOST_APART
            groups.setdefault((folded, common if folded else _cause(found)), []).append(found)
        return [(_diagnostic(group, folded), group) for (folded, _), group in groups.items()]

    def has(self, severity: Severity) -> bool:
        return severity in self._severities

    def extend(self, findings: Iterable[Finding]) -> None:
        for found in findings:
            self.findings.append(found)
            self._severities.add(found.severity)

    def add(
        self,
        severity: Severity,
        code: str,
        message: str,
        span: Span | None,
        hint: str,
        cause: object = None,
        item: object = None,
        common: CommonCause | None = None,
    ) -> None:
        self.extend([Finding(severity, code, message, span, hint, cause, item, common)])

    def error(self, code: str, message: str, span: Span | None, hint: str, cause: object = None) -> None:
        self.add("error", code, message, span, hint, cause)

    def warning(self, code: str, message: str, span: Span | None, hint: str, cause: object = None) -> None:
        self.add("warning", code, message, span, hint, cause)

    def note(self, code: str, message: str, span: Span | None, hint: str = "") -> None:
        self.add("note", code, message, span, hint)

    def problem(self, problem: Problem, span: Span | None) -> None:
        self.error(problem.code, problem.message, problem.span or span, problem.hint)

    @contextmanager
    def catching(self, span: Span | None) -> Iterator[None]:
        """Turn a Problem in the block into an error at `span`, and carry on after the block."""
        try:
            yield
        except Problem as problem:
            self.problem(problem, span)
        except AlreadyReported:
            pass


def _cause(found: Finding) -> object:
    if found.cause is not None:
        return found.code, found.cause
    return found.severity, found.code, found.message, str(found.span), found.hint


def _diagnostic(group: list[Finding], folded: bool) -> Diagnostic:
    """The first finding speaks for all. Where each has a line of its own, the message lists the lines."""
    first = group[0]
    message, span = first.message, first.span
    items = {found.item for found in group if found.item is not None}
    lines = sorted({f.span.line for f in group if f.span and span and f.span.file is span.file})
    if len(items) > 1:
        listed = ", ".join(map(str, lines[:MOST_LINES])) + (", …" if lines[MOST_LINES:] else "")
        where = f", on lines {listed} of {span.file.name}" if span and lines[1:] else ""
        message += f" ({len(items)} items in all{where})"
    if folded and first.common and first.common.span:
        span = first.common.span
    file, line, excerpt = (span.file.name, span.line, span.excerpt) if span else (None, None, "")
    return Diagnostic(first.severity, first.code, message, file, line, first.hint or None, excerpt)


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
    other = OTHER_WORDS.get(word.casefold())
    match = other if other in names else closest(word, names)
    if match:
        return f"did you mean '{match}'?"
    if otherwise or not names:
        return otherwise or "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
