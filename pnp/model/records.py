"""The mappings and lists that expressions see."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from pnp.model.reads import Read, ReadKind, ReadLog
from pnp.model.scalars import show
from pnp.model.source import Span


class Pending:
    """A value that is worked out when first read, so that data may refer to data in any order."""

    __slots__ = ("compute",)

    def __init__(self, compute: Callable[[], Any]) -> None:
        self.compute = compute


class Record(Mapping[str, Any]):
    """Named values. `blanks` are the keys of its neighbours in a list, which are empty here."""

    def __init__(self, cells: dict[str, Any], span: Span | None = None) -> None:
        self.cells = cells
        self.span = span
        self.blanks: Mapping[str, None] = {}

    def __getitem__(self, key: str) -> Any:
        try:
            cell = self.cells[key]
        except KeyError:
            if key in self.blanks:
                return ""
            raise
        if type(cell) is Pending:
            cell = self.cells[key] = cell.compute()
        return cell

    def __contains__(self, key: object) -> bool:
        return key in self.cells or key in self.blanks

    def __iter__(self) -> Iterator[str]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)

    def __str__(self) -> str:
        return show(self)


class LoggedRecord(Record):
    """A record that tells a log which of its keys are read."""

    def __init__(self, cells: dict[str, Any], log: ReadLog, kind: ReadKind, component: str = "") -> None:
        super().__init__(cells)
        self._log, self._kind, self._component = log, kind, component

    def __getitem__(self, key: str) -> Any:
        self._log.current.add(Read(self._kind, str(key), self._component))
        return Record.__getitem__(self, key)


class Heritage(NamedTuple):
    """Which game of a chain of expansions lists an item, and its number among that game's items."""

    depth: int  # 0 for the first base.
    number: int
    total: int


class ItemRecord(Record):
    """An item of a component, as expressions see it. It tells `log` which of its fields are read."""

    component = ""
    log: ReadLog
    reads: dict[str, Read]  # The log's entry for each field, which the component's items share.
    aliases: Mapping[str, str] = {}  # From each further name of a field to the field.
    hidden: tuple[str, ...] = ()  # The fields that its component keeps out of `other_fields`.
    heritage: Heritage | None = None  # Only in an expansion.

    def __contains__(self, key: object) -> bool:
        return key in self.cells or key in self.blanks or key in self.aliases

    def __getitem__(self, key: str) -> Any:
        if key not in self.cells:
            key = self.aliases.get(key, key)
        if key not in self.reads:
            self.reads[key] = Read("field", str(key), self.component)  # An expression may ask for any key.
        self.log.current.add(self.reads[key])
        return Record.__getitem__(self, key)

    def peek(self, key: str) -> Any:
        """A field's value, without counting the field as used."""
        return Record.__getitem__(self, key)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


class Face(Record):
    """A side of a die: `label`, `value`, `icon` and `blank`. It equals its label, or its number."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Face):
            return self.cells == other.cells
        if isinstance(other, str):
            return other == ("blank" if self["blank"] else show(self["label"]))
        return bool(self["label"] == other)

    def __hash__(self) -> int:
        return hash(self["label"])


class Entries(tuple[Any, ...]):
    """A list that knows how many copies it stands for, and its entries by name."""

    label = "the list"

    @cached_property
    def copies(self) -> int:
        return sum(entry["count"] if isinstance(entry, ItemRecord) else 1 for entry in self)

    @cached_property
    def are_of_one_component(self) -> bool:
        return all(isinstance(entry, ItemRecord) and entry.component == self[0].component for entry in self)

    @cached_property
    def by_name(self) -> dict[str, Any]:
        named = [entry for entry in self if isinstance(entry, Mapping) and "name" in entry]
        return {show(entry["name"]): entry for entry in reversed(named)}

    def is_place(self, number: int) -> bool:
        """Whether a number in brackets counts along the list, and is not a name."""
        return True


class ColumnKey(str):
    """A field's key that was made from a column's heading."""

    label: str  # As it prints.
    also: str = ""  # A further name that expressions and programs may use.
    spellings: tuple[str, ...] = ()  # Further names for expressions alone.
    unprinted: bool = False  # The stock layouts leave it out, and no check misses it.
