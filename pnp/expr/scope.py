"""The names that an expression can see."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any


class Scope(Mapping[str, Any]):
    """Some names in front of others. Reading one name never works out the rest."""

    __slots__ = ("names", "outer")

    def __init__(self, names: Mapping[str, Any], outer: Mapping[str, Any]) -> None:
        self.names, self.outer = names, outer

    def __getitem__(self, name: str) -> Any:
        return self.names[name] if name in self.names else self.outer[name]

    def __contains__(self, name: object) -> bool:
        return name in self.names or name in self.outer

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.names, *self.outer]))

    def __len__(self) -> int:
        return sum(1 for _ in self)
