"""Chooses which of a file's sheets, or of its keyed lists, are decks."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.model.counts import as_count
from pnp.model.diagnostics import AlreadyReported, Problem, Report, suggest
from pnp.model.source import Node, Span
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.tables.items import items_of
from pnp.read.tables.rows import NO_CARDS
from pnp.read.tables.table import ListTable
from pnp.read.tables.words import field_of, words_of

SIDE_TITLE = re.compile(
    r"(design |dev )?(notes?|notizen|notas)|to ?dos?( list)?|tasks|read ?me|change ?log|history|versions?|"
    r"stat(istic)?s|summary|totals?|analysis|pivot.*|lookups?|settings|config|meta(data)?|credits|legend|instructions"
)
SIDE_HEADING = re.compile(r"to ?do|task|done|status|owner|who|assignee|due|date|version|changes?|priority")
CARD_WORD = re.compile(
    r"\b(cards?|decks?|karten?|cartes?|cartas?|questions?|answers?|prompts?|clues?|words?|rank|suit|"
    r"power|attack|health|hp|points|ability|rarity)\b"
)


class Candidate(NamedTuple):
    """A sheet or a keyed list, which may be a deck."""

    title: str
    span: Span
    read: Callable[[Report], ListTable]
    hidden: bool = False


class _Reading(NamedTuple):
    candidate: Candidate
    headings: Sequence[str]
    deck: ItemList | None
    report: Report


def choose_decks(
    candidates: Sequence[Candidate], request: ListRequest, report: Report, noun: str
) -> list[ItemList]:
    """`noun` is what the file's candidates are called in a message."""
    if request.options.sheets or len(candidates) == 1:
        chosen = [_named(title, candidates, request, noun) for title in request.options.sheets] or candidates
        return [items_of(each.read(report), request, report, each.title) for each in dict.fromkeys(chosen)]
    if request.use.table:
        own = _of_table(candidates, request, noun)
        return [items_of(own.read(report), request, report, own.title)]
    readings = [_reading(candidate, request) for candidate in candidates if not candidate.hidden]
    readings = [reading for reading in readings if reading.headings or reading.report.has("error")]
    decks = _decks_among(readings)
    if not decks:
        raise Problem("empty", f"{request.name} has no cards", NO_CARDS)
    option = "--sheet '{}'" if request.use.bare else "sheet: {} beside items:"
    for candidate in candidates:
        if all(candidate is not deck.candidate for deck in decks):
            reason = "is hidden" if candidate.hidden else "does not look like a list of cards"
            message = f"the {noun} '{candidate.title}' {reason}, and is passed over"
            report.note(
                "skipped-sheet",
                message,
                candidate.span,
                f"to print it, give {option.format(candidate.title)}",
            )
    sound = [reading for reading in decks if not reading.report.has("error")]
    if not request.use.bare and (sound or decks)[1:]:
        hint = (
            f"choose one with sheet: beside items:, from {', '.join(deck.candidate.title for deck in decks)}"
        )
        raise Problem("missing-key", f"{request.name} has cards on {len(decks)} {noun}s", hint)
    for reading in decks:
        if sound and reading.report.has("error"):
            _report_broken(reading, noun, option.format(reading.candidate.title), report)
        else:
            report.extend(reading.report.findings)
    if not sound:
        raise AlreadyReported
    return [reading.deck for reading in sound if reading.deck]


def _of_table(candidates: Sequence[Candidate], request: ListRequest, noun: str) -> Candidate:
    """The one with the table's name, or else the only one with rows."""
    named = [each for each in candidates if each.title.casefold() == request.use.table.casefold()]
    found = named or [each for each in candidates if not each.hidden and _reading(each, request).headings]
    if len(found) != 1:
        hint = f"choose one with sheet: beside items:, from {', '.join(each.title for each in candidates)}"
        raise Problem("missing-key", f"{request.name} has {len(candidates)} {noun}s", hint)
    return found[0]


def _named(title: str, candidates: Sequence[Candidate], request: ListRequest, noun: str) -> Candidate:
    for candidate in candidates:
        if candidate.title.casefold() == title.strip().casefold():
            return candidate
    hint = suggest(title, [candidate.title for candidate in candidates if candidate.title])
    raise Problem("bad-table", f"{request.name} has no {noun} '{title}'", hint)


def _reading(candidate: Candidate, request: ListRequest) -> _Reading:
    """With its faults in a report of its own, so that they cost no other deck."""
    report = Report()
    headings: Sequence[str] = ()
    try:
        table = candidate.read(report)
        headings = table.headings or ["name"]
        deck = items_of(table, request, report, candidate.title)
        _check_counts(deck.items, report)
        return _Reading(candidate, headings, deck, report)
    except Problem as problem:
        if problem.code != "empty":
            report.problem(problem, candidate.span)
        return _Reading(candidate, headings, None, report)


def _check_counts(items: Node, report: Report) -> None:
    for entry in items.value if isinstance(items.value, tuple) else ():
        count = entry.value.get("count") if isinstance(entry.value, dict) else None
        if count and isinstance(count.value, str) and "{" not in count.value:
            with report.catching(entry.span):
                as_count(count.value)


def _decks_among(readings: list[_Reading]) -> list[_Reading]:
    """All of them, unless some are plainly decks. Then those that look like notes or sums are not."""

    def fields(reading: _Reading) -> set[str]:
        return set(map(field_of, reading.headings)) - {""}

    def is_side(reading: _Reading) -> bool:
        side_headings = sum(bool(SIDE_HEADING.fullmatch(words_of(heading))) for heading in reading.headings)
        by_title = SIDE_TITLE.fullmatch(words_of(reading.candidate.title)) and "name" not in fields(reading)
        return bool(reading.headings) and bool(by_title or side_headings > max(len(fields(reading)), 1))

    plain = [reading for reading in readings if fields(reading) and not is_side(reading)]
    shared = {heading.casefold() for reading in plain for heading in reading.headings}

    def is_deck(reading: _Reading) -> bool:
        words = words_of(reading.candidate.title), *map(words_of, reading.headings)
        if not reading.headings or fields(reading) or any(map(CARD_WORD.search, words)):
            return not is_side(reading)
        is_table = len(reading.headings) > 1 and not is_side(reading)
        return is_table and (not plain or any(heading.casefold() in shared for heading in reading.headings))

    return [reading for reading in readings if is_deck(reading)] or readings


def _report_broken(reading: _Reading, noun: str, option: str, report: Report) -> None:
    fault = next(found for found in reading.report.findings if found.severity == "error")
    message = f"the {noun} '{reading.candidate.title}' is left out: {fault.message}"
    hint = f"if it holds cards, {fault.hint} ({option} shows all its faults); if not, name just the others"
    report.warning("skipped-sheet", message, fault.span, hint)
