"""Which rows of a list a pull adds, changes and removes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnp.model.source import Node


class ChangedRow(NamedTuple):
    name: str
    cells: dict[str, tuple[str, str]]  # The old and the new text, by field.


class PulledChanges(NamedTuple):
    added: list[str]
    changed: list[ChangedRow]
    removed: list[str]


class _NamedRow(NamedTuple):
    name: str
    cells: frozenset[tuple[str, str]]


def compare_rows(old_entries: Sequence[Node], new_entries: Sequence[Node]) -> PulledChanges:
    """A row that only moved is no change. Of the others, those with the same name are paired."""
    old, new = list(map(_named_row, old_entries)), list(map(_named_row, new_entries))
    waiting: dict[str, list[_NamedRow]] = {}
    for row in _unmatched(old, new):
        waiting.setdefault(row.name, []).append(row)
    added, changed = [], []
    for row in _unmatched(new, old):
        if waiting.get(row.name):
            before, after = dict(waiting[row.name].pop(0).cells), dict(row.cells)
            pairs = {key: (before.get(key, ""), after.get(key, "")) for key in sorted(before | after)}
            changed.append(ChangedRow(row.name, {key: p for key, p in pairs.items() if p[0] != p[1]}))
        else:
            added.append(row.name)
    return PulledChanges(added, changed, [row.name for rows in waiting.values() for row in rows])


def _named_row(entry: Node) -> _NamedRow:
    fields = entry.value if isinstance(entry.value, dict) else {"name": entry}
    cells = {str.__str__(key): str.__str__(str(node.value)) for key, node in fields.items() if node.value}
    return _NamedRow(cells.get("name", f"row {entry.span.line}"), frozenset(cells.items()))


def _unmatched(rows: list[_NamedRow], others: list[_NamedRow]) -> list[_NamedRow]:
    twins = Counter(row.cells for row in others)
    left = []
    for row in rows:
        twins[row.cells] -= 1
        if twins[row.cells] < 0:
            left.append(row)
    return left
