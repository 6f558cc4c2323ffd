"""A picture that covers a whole piece: whether it has a shop's bleed already, and which way up it lies."""

from __future__ import annotations

from pnp.drawing.geometry import Box
from pnp.model.length import SHOP_BLEED

USUAL_BLEEDS = (SHOP_BLEED, 36 / 300 * 25.4, 3.0)
USUAL_DPI = (300, 600, 150, 900, 1200, 450, 800)
SLIVER = 0.05  # The share of a finished picture that may be cropped without a warning.
SAME_SHAPE = 0.004


def lost_share(width: float, height: float, box: Box) -> float:
    """How much of a picture is cropped when it covers a box."""
    ratios = width / height, box.width / box.height
    return 1 - min(ratios) / max(ratios)


def bleed_in(width: float, height: float, trim: Box) -> float:
    """The bleed that a picture of so many pixels seems to have, or 0."""
    for dpi in USUAL_DPI:
        for bleed in USUAL_BLEEDS:
            wanted = trim.grown(bleed)
            if max(abs(width * 25.4 / dpi - wanted.width), abs(height * 25.4 / dpi - wanted.height)) < 0.1:
                return bleed
    # At any other resolution only its shape tells, and a square's does not.
    bleed = min(USUAL_BLEEDS, key=lambda bleed: lost_share(width, height, trim.grown(bleed)))
    is_grown = lost_share(width, height, trim.grown(bleed)) < SAME_SHAPE
    return bleed if is_grown and lost_share(width, height, trim) > 3 * SAME_SHAPE else 0.0


def lies_sideways(width: float, height: float, trim: Box) -> bool:
    return lost_share(height, width, trim) + SLIVER < lost_share(width, height, trim)
