"""What was read from a file, and where it stood."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, slots=True, eq=False)
class SourceFile:
    name: str
    lines: tuple[str, ...] = field(default=(), repr=False)


class Span(NamedTuple):
    """A stretch of a file. Lines count from 1, and columns from 0; the end's column is not included.

    In a spreadsheet a line is a row, and a column is a cell. With no end, it is the whole line.
    """

    file: SourceFile
    line: int
    column: int = 0
    end_line: int = 0
    end_column: int = 0

    def to(self, last: Span) -> Span:
        """From this span's start to the end of another."""
        return Span(self.file, self.line, self.column, last.end_line, last.end_column)

    @property
    def excerpt(self) -> str:
        lines = self.file.lines
        return lines[self.line - 1].strip() if 0 < self.line <= len(lines) else ""

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}"


class Node(NamedTuple):
    """Text as it was typed, a list or a mapping. The span of a mapping's value starts at its key."""

    value: str | tuple[Node, ...] | dict[str, Node]
    span: Span
    literal: bool = False  # From a spreadsheet or a wiki, so never an expression.

    @property
    def shape(self) -> str:
        """What this is, in words for a message."""
        if isinstance(self.value, str):
            return f"'{self.value}'" if self.value else "empty"
        return "a list" if isinstance(self.value, tuple) else "a set of keys"
