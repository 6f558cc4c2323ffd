"""A figure at one side of the column, with the text that follows it beside it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pnp.document.bands import Band, height_of, shifted, stacked
from pnp.document.blocks import Aside, Block, Bullets, Figure, Prose
from pnp.document.galley import GAP, Galley
from pnp.drawing.geometry import Box
from pnp.text.room import Room

CLEARANCE, BELOW = 4.0, 1.5
USUAL_SHARE = 0.42  # Of the column, for a figure that is given no width.
NARROWEST_TEXT = 25.0
TALLEST = 0.4  # Of the page, likewise.
ENDLESS = 1e6


def side_figure(
    galley: Galley, figure: Figure, after: Sequence[Block], width: float
) -> tuple[list[Band], int]:
    """The bands, and how many of the blocks `after` it they hold. Where no text fits, it stands alone."""
    own = _width_of(galley, figure, width)
    if (
        width - own - CLEARANCE < NARROWEST_TEXT
        or not after
        or not isinstance(after[0], Prose | Bullets | Aside)
    ):
        return galley.block(figure, width), 0
    rows = galley.block(figure._replace(share=None), own)
    if not rows or height_of(rows) > 0.85 * galley.page_height:
        return galley.block(figure, width), 0
    picture = stacked(rows)
    is_left = figure.side == "left"
    box = galley.direction.box(Box(0 if is_left else width - own, 0, own, picture.height + BELOW), width)
    parts: list[tuple[Block, list[Band]]] = []
    text: list[Band] = []
    for block in after:
        top = height_of(text) + GAP if text else 0.0
        if top >= box.height or not isinstance(block, Prose | Bullets | Aside):
            break
        parts.append((block, _beside(galley, block, box._replace(y=-top), width)))
        text = galley.joined(parts)
    # All that starts beside the figure is one band with it, so that no column ends there.
    count = next((n for n in range(1, len(text)) if height_of(text[:n]) >= picture.height), len(text))
    beside = stacked(text[:count]) if text else Band(0.0)
    both = Band(
        max(beside.height, picture.height),
        (*shifted(picture, box.x).parts, *beside.parts),
        before=3.0,
        keep=beside.keep,
    )
    return [both, *text[count:]], len(parts)


def _width_of(galley: Galley, figure: Figure, width: float) -> float:
    if figure.share:
        return figure.share * width
    widest = max((drawing.width for drawing in figure.drawings), default=width)
    if figure.width:
        return figure.width
    slimmest = min((drawing.width / drawing.height for drawing in figure.drawings), default=1.0)
    return min(widest, USUAL_SHARE * width, max(TALLEST * galley.page_height * slimmest, NARROWEST_TEXT))


def _beside(galley: Galley, block: Block, figure: Box, width: float) -> list[Band]:
    """A paragraph widens again below the figure, and a list does with its next entry."""
    if isinstance(block, Prose):
        obstacle = figure.inset(0, -CLEARANCE, 0, -CLEARANCE).corners
        room = Room(width, ENDLESS, obstacles=[[obstacle]])
        return galley.lines(block, galley.style(block.style), width, room)
    narrow = width - figure.width - CLEARANCE
    left = figure.right + CLEARANCE if figure.x < width - figure.right else 0.0
    if not isinstance(block, Bullets) or block.pictures:
        return [shifted(band, left) for band in galley.block(block, narrow)]
    entries: list[list[Band]] = []
    top = 0.0
    for index in range(len(block.entries)):
        is_beside = top < figure.bottom
        bands = galley.entry(block, index, narrow if is_beside else width)
        entries.append([replace(shifted(band, left), moves=False) for band in bands] if is_beside else bands)
        top += height_of(bands) + bands[0].before
    return galley.listed(entries)
