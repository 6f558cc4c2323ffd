"""Puts a fault in a drawing down to an item's field where one caused it, and else to the layout."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pnp.drawing.primitives import Origin
from pnp.layout.look import STOCK
from pnp.model.diagnostics import CommonCause, Problem, Report, Severity
from pnp.model.game import Item
from pnp.model.records import ItemRecord
from pnp.model.scalars import quoted, show
from pnp.model.source import Span

PLACING = ("safe-area", "text-overlap", "low-contrast")
OF_A_PICTURE = ("low-dpi", "cropped-picture", "picture-bleed", "art-address")
PROBLEMS_OF_LAYOUT = ("undefined", "missing-item", "cycle", "missing-layout")


@dataclass(frozen=True, slots=True)
class Blame:
    report: Report
    span: Span  # Of the item, or of whatever else is being drawn.
    item: Item | None = None

    def add(
        self, severity: Severity, code: str, origin: Origin, fault: str, hint: str, part: str = ""
    ) -> None:
        """`fault` goes on from the name of the text; `part` is the piece of it that is wrong, if known."""
        is_own_layout = self._own(origin.span) is origin.span
        # A long text is the item's fault. Where a text stands, and in which colours, is the layout's.
        of_layout = code in PLACING or (code == "small-text" and not origin.shrunk)
        field = self._field(origin.content, part) if self.item else ""
        if self.item and field and not (of_layout and is_own_layout):
            message = f"{self.item.name}'s {field} {fault}"
            cause: object = (self.span, self.item.name, field)
            if of_layout or part or code in OF_A_PICTURE:
                cause = origin.span if of_layout else part or origin.content
            is_own_fix = is_own_layout and code not in OF_A_PICTURE
            common = None if part else CommonCause(origin.span, origin.span if is_own_fix else None)
            self.report.add(severity, code, message, self.span, hint, cause, self.item, common)
            return
        text = quoted(origin.content[:40] + "…" * (len(origin.content) > 40)).replace("\n", " ")
        message = f"{text}{f' on {self.item.name}' if self.item else ''} {fault}"
        cause = origin.content if code in OF_A_PICTURE else origin.span or origin
        self.report.add(severity, code, message, self._own(origin.span), hint, cause, self.item)

    def problem(self, problem: Problem, span: Span) -> None:
        """A fault met while working out an element."""
        in_picture = problem.span is not None and problem.span.file.name.lower().endswith(".svg")
        span = problem.span or span
        if self.item and problem.code not in PROBLEMS_OF_LAYOUT and not in_picture:
            for field, value in self._values():
                if field != "name" and (
                    f"'{value}'" in problem.message or problem.message.startswith(value + " ")
                ):
                    message = f"{self.item.name}'s {field}: {problem.message}"
                    cause, common = problem.message, CommonCause((self.span.file, field))
                    self.report.add(
                        "error", problem.code, message, self.span, problem.hint, cause, self.item, common
                    )
                    return
        named = self.item and problem.code in ("expression", "wrong-type", "overflow")
        message = f"{problem.message} (on {self.item.name})" if self.item and named else problem.message
        self.report.add(
            "error", problem.code, message, self._own(span), problem.hint, (span, problem.hint), self.item
        )

    def _own(self, span: Span | None) -> Span:
        """A place that the designer can edit."""
        return self.span if span is None or span.file.name.startswith(STOCK) else span

    def _field(self, content: str, part: str) -> str:
        found = [
            (len(value), field)
            for field, value in self._values()
            if value in content and (part in value if part else len(value) > 2 or value == content)
        ]
        return max(found)[1] if found else ""

    def _values(self) -> Iterator[tuple[str, str]]:
        assert self.item
        for field, value in self.item.fields.items():
            if field not in ("count", "original"):
                yield from ((field, text) for text in _texts(value) if text)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, tuple | Mapping) and not isinstance(value, ItemRecord):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(inner)
    else:
        yield show(value)
