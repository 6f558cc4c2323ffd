"""Spares list helpers from going through a long list again for each of its items."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any

from pnp.model.reads import ReadLog, Reads
from pnp.model.records import Entries, ItemRecord

LONG = 32
MOST_RESULTS = 1_000
PLAIN = (str, int, Fraction)


class ListMemory:
    def __init__(self, log: ReadLog) -> None:
        self._log = log
        # Each entry holds its list, so that no other list gets that id.
        self._results: dict[Hashable, tuple[Entries, Any, Reads]] = {}

    def remembering(self, helper: Callable[..., Any]) -> Callable[..., Any]:
        """For calls like sum(cards, 'cost'), whose result depends on nothing but the list."""

        def call(*arguments: Any, **names: Any) -> Any:
            if len(arguments) == 2 and not names and _has_field(*arguments):
                return self._once(arguments[0], (helper, arguments[1]), lambda: helper(*arguments))
            return helper(*arguments, **names)

        return call

    def matching(self, entries: Any, field: str, value: Any) -> Entries | None:
        """The entries whose field has that value. None if they must be searched one by one."""
        if not isinstance(value, PLAIN) or not _has_field(entries, field):
            return None
        index = self._once(entries, field, lambda: _index(entries, field))
        return None if index is None else index.get(value, Entries())

    def _once(self, entries: Entries, question: Hashable, compute: Callable[[], Any]) -> Any:
        key = id(entries), question
        if key not in self._results:
            outer = self._log.begin()
            try:
                result = compute()
            finally:
                reads = self._log.end(outer)
            if len(self._results) >= MOST_RESULTS:
                self._results.clear()
            self._results[key] = entries, result, reads
        _, result, reads = self._results[key]
        self._log.current |= reads
        return result


def _has_field(entries: Any, field: Any) -> bool:
    """Whether it is a long list of one component's items, which all have that field."""
    if not isinstance(entries, Entries) or len(entries) < LONG or not isinstance(field, str):
        return False
    return entries.are_of_one_component and field in entries[0].blanks


def _index(entries: Entries, field: str) -> dict[object, Entries] | None:
    groups: dict[object, list[ItemRecord]] = {}
    for entry in entries:
        if not isinstance(value := entry[field], PLAIN):
            return None
        groups.setdefault(value, []).append(entry)
    return {value: Entries(group) for value, group in groups.items()}
