"""A picture file, as far as layout needs to know it."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Picture:
    digest: str
    width: float  # Pixels, once turned upright.
    height: float
    path: Path = field(compare=False, repr=False)
    svg: str = field(default="", compare=False, repr=False)  # Self-contained source, for vector art.
    fonts: tuple[Path, ...] | None = field(default=None, compare=False, repr=False)  # If it has text.
