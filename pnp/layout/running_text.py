"""The sizes of a text that runs on from one side to the next."""

from __future__ import annotations

from pnp.model.length import PT
from pnp.text.style import Style

COMFORTABLE = 7 * PT
CROWDED = 0.8  # A text runs on before its column shrinks all its neighbours to less than this share.
# A running text has its full size at step 0, its comfortable one at EASY_STEPS, and its least at ALL_STEPS.
EASY_STEPS, ALL_STEPS = 4, 8


def comfortable_size(style: Style, has_own_floor: bool) -> float:
    """Text runs on rather than shrink below this."""
    floor = style.min_size if has_own_floor else max(style.min_size, COMFORTABLE / style.zoom)
    return min(floor, style.size)


def size_at(step: int, full: float, comfortable: float, least: float) -> float:
    if step <= EASY_STEPS:
        return full - (full - comfortable) * step / EASY_STEPS
    return comfortable - max(comfortable - least, 0.0) * (step - EASY_STEPS) / (ALL_STEPS - EASY_STEPS)
