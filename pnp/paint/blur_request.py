"""How large a blur's bitmap is. PDF has no blur, so this is the one effect that becomes pixels."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from pnp.drawing.bounds import bounds_of
from pnp.drawing.effects import Blur
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, with_effect

PIXELS_PER_RADIUS = 10  # Enough that no steps show, even where a printer does not smooth them.
MOST_PER_MM = 12.0
MOST_PIXELS = 2_000_000


class BlurRequest(NamedTuple):
    shape: Drawing
    blur: Blur
    box: Box
    width: int
    height: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


def blur_request(shape: Drawing, blur: Blur) -> BlurRequest | None:
    """None if there is nothing to blur."""
    box = bounds_of([with_effect(shape.children, blur)])
    if box is None or min(box.width, box.height) <= 0:
        return None
    per_mm = min(PIXELS_PER_RADIUS / blur.radius, MOST_PER_MM, (MOST_PIXELS / box.width / box.height) ** 0.5)
    width, height = ceil(box.width * per_mm), ceil(box.height * per_mm)
    return BlurRequest(shape, blur, Box(box.x, box.y, width / per_mm, height / per_mm), width, height)
