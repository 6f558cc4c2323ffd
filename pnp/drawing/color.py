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
        (red, green, blue, alpha), rest = other, 1 - share
        return Color(
            round(self.red * share + red * rest),
            round(self.green * share + green * rest),
            round(self.blue * share + blue * rest),
            round(self.alpha * share + alpha * rest),
        )

    @property
    def opaque(self) -> Color:
        return self if self.alpha == 255 else Color(self.red, self.green, self.blue)

    def faded(self, opacity: float) -> Color:
        return Color(self.red, self.green, self.blue, round(self.alpha * opacity))

    def over(self, ground: Color) -> Color:
        return self if self.alpha == 255 else self.opaque.mixed(ground, self.alpha / 255)


WHITE = Color(255, 255, 255)
BLACK = Color(0, 0, 0)
CLEAR = Color(0, 0, 0, 0)


class Tone(NamedTuple):
    """Recolours a picture: in each channel, its darkest level becomes `dark` and its lightest `light`."""

    dark: Color = BLACK
    light: Color = WHITE
    is_grey: bool = False  # It loses its own colours first.

    def level(self, channel: int, value: int) -> int:
        return round(self.dark[channel] + (self.light[channel] - self.dark[channel]) * value / 255)

    def applied(self, color: Color) -> Color:
        grey = round(0.299 * color.red + 0.587 * color.green + 0.114 * color.blue)
        red, green, blue = (self.level(n, grey if self.is_grey else color[n]) for n in range(3))
        return Color(red, green, blue, color.alpha)


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def contrast(first: Color, second: Color) -> float:
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)
