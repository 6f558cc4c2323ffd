"""Finds how far the text in a column or a table must shrink."""

from __future__ import annotations

from collections.abc import Callable

SCALES = (*(1 - step / 40 for step in range(21)), 0.4, 0.3, 0.0)


def largest_scale(start: float, fits: Callable[[float], bool]) -> float:
    """The largest text scale, up to `start`, at which something fits; 0 puts all text at its floor."""
    if fits(start):
        return start
    scales = [scale for scale in SCALES if scale < start] or [0.0]
    low, high = -1, len(scales) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(scales[middle]) else (middle, high)
    return scales[high]
