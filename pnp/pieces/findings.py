"""Words the faults of a drawing, and gives each the line where it can be fixed.

A drawn part knows its element, and the fields that were read to make it. The fault goes to the item's row
if one of those fields holds the text, and else to the element's line in the layout.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pnp.model.diagnostics import CommonCause, Finding, Problem
from pnp.model.game import Item
from pnp.model.records import ItemRecord
from pnp.model.scalars import quoted, shortened, show
from pnp.model.source import Span
from pnp.model.worded import as_read
from pnp.pieces.rendered import DrawLog
from pnp.template.faults import Fault
from pnp.template.pictures import Pictures
from pnp.template.stock import is_stock

PLACEMENT_CODES = (
    *("safe-area", "text-overlap", "low-contrast", "covered-text", "off-piece"),
    *("hard-to-scan", "accepted"),
)
PICTURE_CODES = ("low-dpi", "cropped-picture", "picture-bleed", "art-address")
LAYOUT_CODES = ("undefined", "missing-item", "cycle", "missing-layout")
CODES_THAT_NAME_THE_ITEM = ("expression", "wrong-type", "overflow")
CODES_SAID_ONCE = ("plain-markup", "no-hyphens", "picture-bleed")
LONGEST_QUOTE = 40


class Subject(NamedTuple):
    """What was drawn: an item, or a figure or an icon at `span`."""

    span: Span
    item: Item | None = None

    def editable(self, span: Span | None) -> Span:
        """The span, unless it is in one of pnp's own files."""
        return self.span if span is None or is_stock(span) else span


def findings_in(draw_log: DrawLog, subject: Subject, pictures: Pictures) -> Iterator[Finding]:
    yield from draw_log.findings
    for name in sorted(read.name for read in draw_log.reads if read.kind == "picture"):
        yield from pictures.findings(name)
    for problem in draw_log.problems:
        yield _word_problem(problem, subject)
    yield from word_faults(draw_log.faults, subject)


def word_faults(faults: Iterable[Fault], subject: Subject) -> list[Finding]:
    worded = [_word_fault(fault, subject) for fault in faults]
    return [
        found._replace(cause=found.code, common=None) if found.code in CODES_SAID_ONCE else found
        for found in worded
    ]


def _word_fault(fault: Fault, subject: Subject) -> Finding:
    severity, code, origin, predicate, hint, part = fault
    item = subject.item
    is_own_layout = origin.span is not None and not is_stock(origin.span)
    # A long text is the item's fault. Where a text stands, and in which colours, is the layout's.
    of_layout = code in PLACEMENT_CODES or (code == "small-text" and not origin.shrunk)
    field = _field_holding(item, origin.fields, origin.content, part) if item else ""
    if item and field and not (of_layout and is_own_layout):
        cause: object = (subject.span, item.name, field)
        if of_layout or part or code in PICTURE_CODES:
            cause = origin.span if of_layout else part or origin.content
        shared_fix = origin.span if is_own_layout and code not in PICTURE_CODES else None
        common = None if part else CommonCause(origin.span, shared_fix)
        message = f"{item.name}'s {field} {predicate}"
        return Finding(severity, code, message, subject.span, hint, cause, item, common, field)
    start = shortened(origin.content, LONGEST_QUOTE)
    message = quoted(start).replace("\n", " ") + (f" on {item.name}" if item else "") + f" {predicate}"
    cause = origin.content if code in PICTURE_CODES else origin.span or origin
    return Finding(severity, code, message, subject.editable(origin.span), hint, cause, item)


def _word_problem(problem: Problem, subject: Subject) -> Finding:
    code, message, hint, span, item = problem.code, problem.message, problem.hint, problem.span, subject.item
    in_picture = span is not None and span.file.name.lower().endswith(".svg")
    if item and code not in LAYOUT_CODES and not in_picture:
        for field, value in _values(item, problem.fields):
            if field != "name" and (f"'{value}'" in message or message.startswith(value + " ")):
                named, common = f"{item.name}'s {field}: {message}", CommonCause((subject.span.file, field))
                return Finding("error", code, named, subject.span, hint, message, item, common, field)
    if item and code in CODES_THAT_NAME_THE_ITEM:
        message += f" (on {item.name})"
    return Finding("error", code, message, subject.editable(span), hint, (span, hint), item)


def _field_holding(item: Item, fields: tuple[str, ...], content: str, part: str) -> str:
    """Of the fields that were read for a text, the one that gave the most of it."""
    found = [
        (len(value), field)
        for field, value in _values(item, fields)
        if value in content and (part in value if part else len(value) > 2 or value == content)
    ]
    return max(found)[1] if found else ""


def _values(item: Item, fields: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for field, value in item.fields.items():
        if field in fields and field not in ("count", "original"):
            yield from ((field, text) for text in _texts(value) if text)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, tuple | Mapping) and not isinstance(value, ItemRecord):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(inner)
    else:
        yield from dict.fromkeys([show(value), as_read(show(value))])
