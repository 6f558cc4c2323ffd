"""The JSON of a request, read with its types checked."""

from __future__ import annotations

from collections.abc import Mapping
from math import isfinite
from typing import Any, TypeVar

from pnp.drawing.geometry import Box
from pnp.model.diagnostics import Problem
from pnp.read.edits.yaml_tree import KeyPath

T = TypeVar("T")


def _refusal(name: str) -> Problem:
    return Problem("bad-edit", f"the request has no usable '{name}'", "reload the page, and try again")


class RequestData:
    def __init__(self, given: object) -> None:
        if not isinstance(given, Mapping):
            raise _refusal("content")
        self._given: Mapping[str, Any] = given

    def _of_type(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._given.get(name, default)
        if not isinstance(value, kind):
            raise _refusal(name)
        return value

    def _list(self, name: str, kinds: tuple[type, ...]) -> list[Any]:
        values = self._of_type(name, list)
        if not all(isinstance(value, kinds) for value in values):
            raise _refusal(name)
        return values

    def text(self, name: str) -> str:
        return self._of_type(name, str, "")

    def text_or_none(self, name: str) -> str | None:
        return None if self._given.get(name) is None else self.text(name)

    def flag(self, name: str) -> bool:
        return self._of_type(name, bool, False)

    def index(self, name: str) -> int:
        if (value := self._of_type(name, int)) < 0:
            raise _refusal(name)
        return value

    def indexes(self, name: str) -> list[int]:
        if min(values := self._list(name, (int,)), default=-1) < 0:
            raise _refusal(name)
        return values

    def words(self, name: str) -> list[str]:
        return self._list(name, (str,))

    def list_path(self, name: str) -> KeyPath:
        return tuple(self._list(name, (str, int)))

    def path(self, name: str) -> KeyPath:
        if not (path := self.list_path(name)):
            raise _refusal(name)
        return path

    def entry_path(self, name: str) -> KeyPath:
        if not isinstance((path := self.path(name))[-1], int):
            raise _refusal(name)
        return path

    def box(self, name: str) -> Box:
        numbers = self._list(name, (int, float))
        if len(numbers) != 4 or not all(map(isfinite, numbers)):
            raise _refusal(name)
        return Box(*numbers)

    def texts(self, name: str) -> dict[str, str]:
        values = self._of_type(name, dict, {})
        if not all(isinstance(value, str) for value in values.values()):
            raise _refusal(name)
        return values

    def parts(self, name: str) -> list[RequestData]:
        return [RequestData(part) for part in self._of_type(name, list)]
