"""Colours, and how they mix and contrast."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def mixed(self, other: Color, share: float) -> Color:
        """`share` of this colour, and the rest of the other."""
        return Color(*(round(a * share + b * (1 - share)) for a, b in zip(self, other, strict=True)))

    def over(self, ground: Color) -> Color:
        return self if self.alpha == 255 else self._replace(alpha=255).mixed(ground, self.alpha / 255)


WHITE = Color(255, 255, 255)
BLACK = Color(0, 0, 0)


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def contrast(first: Color, second: Color) -> float:
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)
