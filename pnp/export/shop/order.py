"""What is asked of an export for a print shop."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Order:
    preset: str
    bleed: float | None = None  # None leaves it to the preset.
    with_rulebook: bool = True
