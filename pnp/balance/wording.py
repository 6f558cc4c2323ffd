"""How the reports write numbers and lists."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.balance.tallies import EMPTY

MOST_NAMED = 6


def decimal(number: float, digits: int = 2) -> str:
    return f"{number:z.{digits}f}"


def signed(number: float, digits: int = 2) -> str:
    return f"{number:+z.{digits}f}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def some_of(names: Sequence[str], most: int = MOST_NAMED, between: str = ", ") -> str:
    rest = len(names) - most
    return between.join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def value_label(value: str) -> str:
    return "(none)" if value == EMPTY else value
