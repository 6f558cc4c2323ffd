"""The measurements of a piece that is folded, turned or stuck on a solid. Lengths are in millimetres."""

from __future__ import annotations

from math import hypot, pi, tan
from typing import NamedTuple

GRIP = 0.05  # The share of a dial's width by which its wheel stands out round the cover.
WINDOW_RIM = 2.5  # The card that is left beside a window.
TALLEST_WINDOW = 0.17  # As a share of the dial's width.


class Standee(NamedTuple):
    base: float  # From front to back. 0 for a standee that goes in a plastic stand.


class Dial(NamedTuple):
    steps: int
    pivot: float  # The hole's width.

    def window(self, width: float) -> tuple[float, float, float]:
        """Its width, its height, and how far its middle is above the pivot. It spans one step at most."""
        reach = width * (0.5 - GRIP) - WINDOW_RIM
        spread = 2 * tan(pi / max(self.steps, 4))
        height = width * TALLEST_WINDOW
        while height > 0.1:
            across = height * (1.9 if self.steps <= 8 else 1.25)
            foot = max(across / spread, self.pivot / 2 + WINDOW_RIM)
            if hypot(across / 2, foot + height) <= reach:
                return across, height, (reach**2 - across**2 / 4) ** 0.5 - height / 2
            height *= 0.98
        return 0.0, 0.0, 0.0


class Screen(NamedTuple):
    wings: float  # The width of each.


class Divider(NamedTuple):
    """Where its tab is, seen from the front."""

    x: float
    width: float
    height: float


class Polyhedron(NamedTuple):
    """A die whose stickers have the shape of its faces."""

    sides: int
    canvas: float  # The side of the square that its layout is drawn in.


Fold = Standee | Dial | Screen | Divider | Polyhedron
