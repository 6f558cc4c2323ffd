"""An aside as bands on a tinted ground."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pnp.document.bands import Band
from pnp.document.blocks import Aside, Block
from pnp.document.callout_bands import callout_bands
from pnp.document.setter import Setter
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Group, Path

ASIDE_PADDING = 3.2


def aside_bands(
    setter: Setter,
    aside: Aside,
    width: float,
    set_blocks: Callable[[Sequence[Block], float, float], list[Band]],
) -> list[Band]:
    if aside.kind:
        return callout_bands(setter, aside, width, set_blocks)
    column = Box(ASIDE_PADDING + 1, 0, max(width - 2 * ASIDE_PADDING - 1, 1.0), 0)
    inner = set_blocks(aside.blocks, column.width, 1.8)
    bands = []
    for index, band in enumerate(inner):
        top = band.before if index else ASIDE_PADDING - 0.8
        height = top + band.height + (ASIDE_PADDING - 0.8 if index == len(inner) - 1 else 0.0)
        # Each ground starts a little early, so that no seam shows between bands.
        ground = Box(0, -0.15 if index else 0.0, width, height + (0.15 if index else 0.0))
        parts = (
            Path(rectangle(ground), setter.color("accent 9%")),
            Path(rectangle(setter.direction.box(ground._replace(width=1.0), width)), setter.color("accent")),
            Group(band.parts, moved(setter.direction.box(column, width).x, top)),
        )
        bands.append(Band(height, parts, 0.0 if index else 3.0, band.keep and index < len(inner) - 1))
    return bands
