"""A document's pages onto sheets to fold and staple, in saddle-stitch order."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Page

SHRINK = 0.85  # Pages are laid out a little larger than half a sheet, so that tables keep their shape.


def booklet_page(paper: tuple[float, float]) -> tuple[float, float]:
    return paper[1] / 2 / SHRINK, paper[0] / SHRINK


def impose_booklet(
    pages: Sequence[Page], paper: tuple[float, float], right_to_left: bool = False
) -> list[Page]:
    """Landscape sides, for printing on both sides with a flip on the short edge.

    A right-to-left book has its spine on the right of its first page.
    """
    height, width = paper
    total = len(pages) + -len(pages) % 4
    sides = []
    for side in range(total // 2):
        pair = (side, total - 1 - side) if side % 2 else (total - 1 - side, side)
        parts = (
            fitted(pages[index].drawing, Box(half * width / 2, 0, width / 2, height))
            for half, index in enumerate(reversed(pair) if right_to_left else pair)
            if index < len(pages)
        )
        sides.append(Page(Drawing(width, height, tuple(parts))))
    return sides
