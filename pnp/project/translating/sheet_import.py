"""Takes a returned spreadsheet's work into the entries, whatever has changed on either side meanwhile."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.model.diagnostics import Report
from pnp.project.translating.matching import pair_up
from pnp.project.translating.merging import Merged, as_obsolete, carried_over, state_of
from pnp.read.edits.po_entries import with_translation
from pnp.read.translation_sheets import SheetRow, in_cell, mark_of, source_mark, text_mark
from pnp.read.translations import Entry


class Imported(NamedTuple):
    merged: Merged
    taken: int = 0
    outdated: int = 0  # Made for a source that has changed since, and so stale.
    unused: int = 0  # Made for a source that is gone, and so obsolete.


def take_rows(rows: Sequence[SheetRow], merged: Merged, report: Report) -> Imported:
    current = list(merged.current)
    by_mark = {source_mark(entry): index for index, entry in enumerate(current)}
    by_source = {in_cell(entry.source).strip(): index for index, entry in [*enumerate(current)][::-1]}
    edits: dict[int, SheetRow] = {}
    strays = []
    for row in rows:
        # The id finds a source that a program has changed. If they name two texts, what was seen wins.
        index, source = by_mark.get(row.source_mark), row.source.strip()
        if index is None or in_cell(current[index].source).strip() != source:
            index = by_source.get(source, index)
        if index is None:
            strays.append(row)
        elif _is_edited(row) and index in edits and edits[index].text != row.text:
            message = (
                f"row {edits[index].span.line} translates this text too, so this row is kept as a comment"
            )
            report.warning("repeated-key", message, row.span, "delete one of the two rows")
            current[index] = _with_comment(current[index], f"Also proposed: {row.text}")
        else:
            current[index] = _with_row(current[index], row, report)
            if _is_edited(row):
                edits[index] = row
    taken = sum(old != new for old, new in zip(merged.current, current, strict=True))
    outdated, unused = _place_strays(strays, current, merged.others, report)
    others = [entry for entry in merged.others if not entry.obsolete]
    obsolete = [*(entry for entry in merged.others if entry.obsolete), *unused]
    others += as_obsolete(obsolete, (entry.key for entry in (*current, *others)))
    return Imported(merged._replace(current=current, others=others), taken, outdated, len(unused))


def _is_edited(row: SheetRow) -> bool:
    return bool(row.text.strip()) and text_mark(row.text) != row.text_mark


def _with_row(entry: Entry, row: SheetRow, report: Report) -> Entry:
    """A row that the translator has left alone changes nothing, and an empty cell erases nothing."""
    entry = _with_comment(entry, row.comment)
    is_doubted = row.status == "stale" and not row.was_stale
    is_same = text_mark(entry.text) == text_mark(row.text)
    if _is_edited(row) and not is_same:
        if row.text_mark and entry.text.strip() and text_mark(entry.text) != row.text_mark:
            message = "this translation has also changed in the PO file since the sheet went out"
            report.warning(
                "stale-edit", message, row.span, "the sheet's is taken, and the other is now a comment"
            )
            entry = _with_comment(entry, f"Replaced: {entry.text}")
        return replace(with_translation(entry, row.text), fuzzy=is_doubted)
    if is_same and row.text.strip():
        if is_doubted:
            return replace(entry, fuzzy=True)
        if row.was_stale and row.status not in (None, "stale"):
            return replace(entry, fuzzy=False, previous="")
    elif row.text.strip() and not entry.text.strip():  # The PO file was lost, or started anew.
        return replace(with_translation(entry, row.text), fuzzy=row.status == "stale")
    return entry


def _with_comment(entry: Entry, comment: str) -> Entry:
    known = {line.strip() for line in entry.comments}
    lines = [line for line in comment.splitlines() if line.strip() and line.strip() not in known]
    return replace(entry, comments=(*entry.comments, *lines))


def _place_strays(
    rows: Sequence[SheetRow], current: list[Entry], others: Sequence[Entry], report: Report
) -> tuple[int, list[Entry]]:
    """Rows whose source the game no longer has. Changes `current`, and gives how often, and what is left."""
    known = {(mark_of(e.previous or e.source), text_mark(e.text)) for e in (*current, *others)}
    strays = []
    for row in rows:
        if not row.source.strip() and _is_edited(row):
            report.warning(
                "bad-cell", "this translation has no source, and was left out", row.span, "fill it in"
            )
        elif _is_edited(row) and (mark_of(row.source), text_mark(row.text)) not in known:
            strays.append(_with_comment(with_translation(Entry(row.source), row.text), row.comment))
    open_indexes = [
        n for n, entry in enumerate(current) if state_of(entry) != "translated" and not entry.context
    ]
    as_exported = [replace(current[n], source=current[n].previous or current[n].source) for n in open_indexes]
    pairs = pair_up(strays, as_exported)
    for stray, found in pairs.items():
        entry = current[open_indexes[found]]
        if entry.text.strip() and mark_of(entry.previous) != mark_of(strays[stray].source):
            entry = _with_comment(entry, f"Replaced: {entry.text}")
        entry = _with_comment(entry, "\n".join(strays[stray].comments))
        current[open_indexes[found]] = replace(carried_over(strays[stray], entry), comments=entry.comments)
    return len(pairs), [entry for index, entry in enumerate(strays) if index not in pairs]
