"""The mirroring of a right-to-left document.

A document is worked out from left to right. Each box and each alignment then passes through a `Direction`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.geometry import Box
from pnp.text.direction import RIGHT_TO_LEFT, starts_right_to_left
from pnp.text.markup import Phrase

RIGHT_TO_LEFT_MARK = "\u200f"
MIRRORED_ALIGNS = {"start": "right", "left": "right", "right": "left"}


class Direction(NamedTuple):
    right_to_left: bool

    def box(self, box: Box, width: float) -> Box:
        """Where the box lies in a column of that width."""
        return box._replace(x=width - box.right) if self.right_to_left else box

    def align(self, align: str) -> str:
        return MIRRORED_ALIGNS.get(align, align) if self.right_to_left else align

    def figures(self, text: str) -> str:
        """Digits and signs, such as 1. or 2–5, which have no direction of their own."""
        return RIGHT_TO_LEFT_MARK + text if self.right_to_left else text

    def phrases(self, phrases: Sequence[Phrase]) -> Sequence[Phrase]:
        """An Arabic sentence runs from the right even if it starts with a Latin name."""
        if not self.right_to_left:
            return phrases
        text = "".join(phrase.text for phrase in phrases if not phrase.icon)
        if RIGHT_TO_LEFT.search(text) and not starts_right_to_left(text):
            return [Phrase(RIGHT_TO_LEFT_MARK), *phrases]
        return phrases
