"""Bands: slices of the text column, between which a column may end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pnp.document.blocks import Heading
from pnp.drawing.geometry import moved
from pnp.drawing.primitives import Drawing, Group, Primitive

SHORT = 70.0  # A table or an aside up to this height is split only to fill a hole.


@dataclass(frozen=True, slots=True)
class Band:
    height: float
    parts: tuple[Primitive, ...] = ()
    before: float = 0.0  # Room above it, except at the top of a page.
    keep: bool = False  # Stays on a page with the next band.
    heading: Heading | None = None
    header: Band | None = None  # Repeated above it at the top of a page.
    new_page: bool = False
    cling: bool = False  # Like `keep`, unless that would leave a hole.
    is_heading: bool = False  # It is any part of one. Only the first has `heading`.
    wide: bool = False  # It spans the columns.
    notes: tuple[Band, ...] = ()  # They go to the foot of its column.
    # The rest is for a row of a figure.
    resize: Callable[[float], Band] | None = None  # Sets it again at a smaller scale.
    give: float = 0.0  # The part of its height that shrinks then.
    moves: bool = False  # It may wait for the next column.
    is_moved: bool = False


def height_of(bands: Sequence[Band]) -> float:
    """Without the room above the first."""
    return sum(band.before + band.height for band in bands) - (bands[0].before if bands else 0.0)


def stacked(bands: Sequence[Band]) -> Band:
    """As one band, which is never split."""
    parts: list[Primitive] = []
    y = -bands[0].before
    for band in bands:
        parts.append(Group(band.parts, moved(0, y + band.before)))
        y += band.before + band.height
    return Band(y, tuple(parts), bands[0].before, bands[-1].keep)


def drawing_of(bands: Sequence[Band]) -> Drawing:
    """All their parts in one heap, to be searched and not to be printed."""
    return Drawing(0.0, 0.0, tuple(part for band in bands for part in band.parts))


def shifted(band: Band, x: float) -> Band:
    header = band.header and shifted(band.header, x)
    resize = band.resize
    return replace(
        band,
        parts=(Group(band.parts, moved(x, 0)),),
        header=header,
        resize=(lambda scale: shifted(resize(scale), x)) if resize else None,
    )


def together(bands: list[Band]) -> list[Band]:
    if sum(band.height for band in bands) > SHORT:
        return bands
    return [replace(band, cling=True) for band in bands[:-1]] + bands[-1:]
