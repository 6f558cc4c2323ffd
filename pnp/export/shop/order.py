"""What is asked of an export for a print shop."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Order:
    preset: str
    bleed: float | None = None  # None leaves it to the preset.
    with_rulebook: bool = True
    profile: Path | None = None  # Of the shop's press.
    ink_limit: int | None = None  # In percent.
