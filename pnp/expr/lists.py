"""Helpers on lists. Most take a `by`: a field's name, or an expression on the entry's fields and `it`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from typing import Any

from pnp.expr.arithmetic import operate, sized
from pnp.expr.list_memory import ListMemory
from pnp.model.diagnostics import Problem, suggest
from pnp.model.reads import ReadLog
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import Number, as_list, as_number, as_whole, quoted, show, simplest

Evaluate = Callable[[str, Mapping[str, Any], Mapping[str, Any]], Any]
BY_A_FIELD = ("count", "distinct", "each", "filter", "group", "max", "mean", "min", "sum")


@dataclass(frozen=True, slots=True)
class Verdict:
    """A no that can say why."""

    reason: str

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return "no"


def copies_in(entries: Any) -> int:
    if isinstance(entries, str | Mapping):
        return len(entries)
    return (entries if isinstance(entries, Entries) else Entries(as_list(entries))).copies


def _field(entry: Any, name: str) -> Any:
    if isinstance(entry, Mapping) and name in entry:
        return entry[name]
    known = list(entry) if isinstance(entry, Mapping) else []
    raise Problem("undefined", f"{quoted(entry)} has no field '{name}'", suggest(name, known))


class ListHelpers:
    def __init__(self, evaluate: Evaluate, spend: Callable[[int], None], log: ReadLog) -> None:
        self._evaluate, self._spend, self._memory = evaluate, spend, ListMemory(log)

    def each(self, entries: Any, by: Any = "", /, **names: Any) -> Entries:
        entries = as_list(entries)
        self._spend(len(entries))
        if callable(by):
            return Entries(by(entry) for entry in entries)
        if not by:
            return Entries(entries)
        if not re.fullmatch(r"\w+", by) and all(isinstance(e, Mapping) and by in e for e in entries):
            return Entries(entry[by] for entry in entries)
        return Entries(
            self._evaluate(by, entry if isinstance(entry, Mapping) else {}, {"it": entry, **names})
            for entry in entries
        )

    def filter(self, entries: Any, by: Any = "", /, **equal: Any) -> Entries:
        for key, value in equal.items():
            if (kept := self._memory.matching(entries, key, value)) is None:
                kept = Entries(entry for entry in self.each(entries) if _field(entry, key) == value)
            entries = kept
        if by or not equal:
            entries = as_list(entries)
            return Entries(entry for entry, keep in zip(entries, self.each(entries, by), strict=True) if keep)
        return kept or Entries()

    def count(self, entries: Any, by: Any = "", /, **equal: Any) -> int:
        return copies_in(self.filter(entries, by, **equal) if by or equal else entries)

    def copies(self, entries: Any) -> Entries:
        self._spend(copies_in(entries))
        return Entries(e for e in entries for _ in range(e["count"] if isinstance(e, ItemRecord) else 1))

    def numbers(self, entries: Any, by: Any = "") -> list[Number]:
        return [as_number(value) for value in self.each(entries, by) if not _empty(value)]

    def sum(self, entries: Any, by: Any = "", attribute: str = "", start: Any = 0) -> Any:
        if isinstance(start, tuple):
            return self.flatten([start, *self.each(entries, by or attribute)])
        return simplest(sum(self.numbers(entries, by or attribute), as_number(start)))

    def product(self, entries: Any, by: Any = "") -> Any:
        result = 1
        for number in self.numbers(entries, by):
            result = operate("*", result, number)
        return result

    def mean(self, entries: Any, by: Any = "") -> Number:
        numbers = self._some(self.numbers(entries, by), "mean")
        return simplest(Fraction(sum(numbers), len(numbers)))

    def extreme(self, pick: Callable[..., Any], first: Any, *rest: Any, attribute: str = "") -> Any:
        if not isinstance(first, list | tuple | range):
            return pick(map(as_number, (first, *rest)))
        if attribute:  # Jinja's own form, which gives the entry.
            return pick(self._some(first, pick.__name__), key=lambda entry: _field(entry, attribute))
        return pick(self._some(self.numbers(first, *rest), pick.__name__))

    def group(self, entries: Any, by: Any) -> Entries:
        groups: dict[str, tuple[Any, list[Any]]] = {}
        for entry, key in zip(entries, self.each(entries, by), strict=True):
            groups.setdefault(_identity(key), (key, []))[1].append(entry)
        return Entries(
            Record({"name": key, "items": Entries(found), "count": copies_in(found)}, _span(found[0]))
            for key, found in groups.values()
        )

    def distinct(self, entries: Any, by: Any = "") -> Entries:
        return Entries(group["name"] for group in self.group(entries, by))

    def unique(self, entries: Any, by: Any = "") -> bool | Verdict:
        for group in self.group(entries, by):
            if len(group["items"]) > 1:
                who = f" ({show(group['items'])})" if by else ""
                return Verdict(f"{quoted(group['name'])} occurs {len(group['items'])} times{who}")
        return True

    def ascending(self, entries: Any, by: Any = "", strictly: Any = False) -> bool | Verdict:
        for before, after in pairwise(self.numbers(entries, by)):
            if after < before or (strictly and after == before):
                return Verdict(f"{show(after)} follows {show(before)}")
        return True

    def all(self, entries: Any, by: Any = "") -> bool | Verdict:
        failing = [entry for entry, good in zip(entries, self.each(entries, by), strict=True) if not good]
        return Verdict(f"it fails for {quoted(failing)}") if failing else True

    def flatten(self, lists: Any) -> Entries:
        self._spend(sum(len(as_list(inner)) for inner in as_list(lists)))
        return Entries(entry for inner in lists for entry in inner)

    def repeat(self, value: Any, times: Any) -> Entries:
        self._spend(as_whole(times))
        return Entries([value] * as_whole(times))

    def combinations(self, *lists: Any) -> Entries:
        self._spend(prod(len(as_list(entries)) for entries in lists))
        return Entries(map(Entries, product(*lists)))

    @staticmethod
    def _some(entries: Any, what: str) -> Any:
        if not entries:
            raise Problem("expression", f"an empty list has no {what}", "check the filter that made the list")
        return entries

    def table(self) -> dict[str, Callable[..., Any]]:
        helpers: dict[str, Callable[..., Any]] = {
            "all": self.all,
            "any": lambda entries, by="": any(self.each(entries, by)),
            "ascending": self.ascending,
            "combinations": self.combinations,
            "copies": self.copies,
            "count": self.count,
            "distinct": self.distinct,
            "each": self.each,
            "filter": self.filter,
            "flatten": self.flatten,
            "group": self.group,
            "max": lambda *values, attribute="": self.extreme(max, *values, attribute=attribute),
            "mean": self.mean,
            "min": lambda *values, attribute="": self.extreme(min, *values, attribute=attribute),
            "pairs": lambda entries: Entries(map(Entries, pairwise(as_list(entries)))),
            "product": self.product,
            "repeat": self.repeat,
            "sum": self.sum,
            "unique": self.unique,
            "zip": lambda *lists: Entries(map(Entries, sized(list(zip(*map(as_list, lists), strict=True))))),
        }
        return helpers | {name: self._memory.remembering(helpers[name]) for name in BY_A_FIELD}


def _identity(value: Any) -> str:
    return str(Fraction(value)) if isinstance(value, int | Fraction) else show(value)


def _span(entry: Any) -> Any:
    return entry.span if isinstance(entry, Record) else None


def _empty(value: Any) -> bool:
    return isinstance(value, str) and value == ""
