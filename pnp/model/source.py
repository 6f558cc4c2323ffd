"""What was read from a file, and where it stood."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, slots=True, eq=False)
class SourceFile:
    name: str
    lines: tuple[str, ...] = field(default=(), repr=False)


class Place(NamedTuple):
    file: SourceFile
    line: int

    @property
    def excerpt(self) -> str:
        lines = self.file.lines
        return lines[self.line - 1].strip() if 0 < self.line <= len(lines) else ""

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}"


class Node(NamedTuple):
    """Text as it was typed, a list or a mapping. A mapping's values stand at their key's line."""

    value: str | tuple[Node, ...] | dict[str, Node]
    place: Place
    literal: bool = False  # From a spreadsheet or a wiki, so never an expression.

    @property
    def shape(self) -> str:
        """What this is, in words for a message."""
        if isinstance(self.value, str):
            return f"'{self.value}'" if self.value else "empty"
        return "a list" if isinstance(self.value, tuple) else "a set of keys"
