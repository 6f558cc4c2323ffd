"""How the reports write numbers and lists."""

from __future__ import annotations

from pnp.balance.tallies import EMPTY


def decimal(number: float, digits: int = 2) -> str:
    return f"{number:z.{digits}f}"


def signed(number: float, digits: int = 2) -> str:
    return f"{number:+z.{digits}f}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def value_label(value: str) -> str:
    return "(none)" if value == EMPTY else value
