"""Colours, and how they mix and contrast."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

INK_STEPS = 1000


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def written(self) -> str:
        """As a layout would write it, without its alpha."""
        return self.hex

    def mixed(self, other: Color, share: float) -> Color:
        """`share` of this colour, and the rest of the other."""
        (red, green, blue, alpha), rest = other[:4], 1 - share
        mix = Color(
            round(self.red * share + red * rest),
            round(self.green * share + green * rest),
            round(self.blue * share + blue * rest),
            round(self.alpha * share + alpha * rest),
        )
        if isinstance(self, InkColor) or isinstance(other, InkColor):
            own, others = _known_inks(self), _known_inks(other)
            if own and others:
                return InkColor(
                    *mix, *(round(a * share + b * rest) for a, b in zip(own, others, strict=True))
                )
        return mix

    @property
    def opaque(self) -> Color:
        return self if self.alpha == 255 else self._replace(alpha=255)

    def faded(self, opacity: float) -> Color:
        return self._replace(alpha=round(self.alpha * opacity))

    def over(self, ground: Color) -> Color:
        return self if self.alpha == 255 else self.opaque.mixed(ground, self.alpha / 255)


class InkColor(Color):
    """A colour given in CMYK. Its inks follow its four levels, so that no other colour's hash changes."""

    __slots__ = ()

    def __new__(cls, *levels: int) -> InkColor:
        return tuple.__new__(cls, levels)

    def __repr__(self) -> str:
        return f"InkColor{tuple(self)}"

    def _replace(self, *, alpha: int) -> InkColor:  # type: ignore[override]
        """The inherited one would drop the inks."""
        return InkColor(*self[:3], alpha, *self[4:])

    @property
    def written(self) -> str:
        return f"device-cmyk({' '.join(f'{ink * 100:g}%' for ink in self.inks)})"

    @property
    def inks(self) -> tuple[float, ...]:
        """Cyan, magenta, yellow and black, from 0 to 1."""
        return tuple(steps / INK_STEPS for steps in list(self)[4:])


def color_from(levels: Sequence[int]) -> Color:
    """The colour that was stored as this list."""
    return InkColor(*levels) if len(levels) > 4 else Color(*levels)


def _known_inks(color: Color) -> Sequence[int]:
    """White is bare paper, so a tint of a colour in CMYK is exact too."""
    return (0, 0, 0, 0) if color == WHITE else color[4:]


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
