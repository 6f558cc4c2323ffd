"""A log of what expressions and layouts read, which tells what a result depends on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

ReadKind = Literal["name", "fact", "field", "layout", "picture", "piece", "number", "words"]


class Read(NamedTuple):
    """One thing that was read: a name of the game, a component's fact, an item's field, a file, and so on."""

    kind: ReadKind
    name: str = ""
    component: str = ""


Reads = frozenset[Read]


class ReadLog:
    """`current` is only added to. Between `begin` and `end` it holds the reads of one job alone."""

    __slots__ = ("current",)

    def __init__(self) -> None:
        self.current: set[Read] = set()

    def begin(self) -> set[Read]:
        """Returns what `end` needs."""
        outer, self.current = self.current, set()
        return outer

    def end(self, outer: set[Read], passed_on: bool = True) -> Reads:
        """The job's reads. With `passed_on` they count for the job around it too."""
        own, self.current = frozenset(self.current), outer
        if passed_on:
            outer |= own
        return own


def fields_in(reads: Iterable[Read], component: str) -> set[str]:
    return {read.name for read in reads if read.kind == "field" and read.component == component}
