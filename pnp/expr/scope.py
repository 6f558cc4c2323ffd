"""The names that an expression can see."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from pnp.expr.tracking import ABSENT, Frame


class Scope(Mapping[str, Any]):
    """Some names in front of others. Reading one name never works out the rest."""

    __slots__ = ("names", "outer")

    def __init__(self, names: Mapping[str, Any], outer: Mapping[str, Any]) -> None:
        self.names, self.outer = names, outer

    def __getitem__(self, name: str) -> Any:
        if (value := find(self, name)) is ABSENT:
            raise KeyError(name)
        return value

    def __contains__(self, name: object) -> bool:
        return name in self.names or name in self.outer

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.names, *self.outer]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def find(scope: Mapping[str, Any], name: str, field: str = "") -> Any:
    """The name's value, or ABSENT. `field` is the only part of it that will be read, if that is known."""
    while type(scope) is Scope:
        if name in scope.names:
            return scope.names[name]
        scope = scope.outer
    if type(scope) is Frame:
        return scope.find(name, field)
    return scope[name] if name in scope else ABSENT  # noqa: SIM401 (get would hide a KeyError inside)
