"""Bands: slices of the text column, between which a column may end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnp.document.blocks import Heading
from pnp.drawing.geometry import moved
from pnp.drawing.primitives import Drawing, Group, Primitive

SHORT = 70.0  # A table or an aside of this height is never split.


@dataclass(frozen=True, slots=True)
class Band:
    height: float
    parts: tuple[Primitive, ...] = ()
    before: float = 0.0  # Room above it, except at the top of a page.
    keep: bool = False  # Stays on a page with the next band.
    heading: Heading | None = None
    header: Band | None = None  # Repeated above it at the top of a page.
    new_page: bool = False


def drawing_of(bands: Sequence[Band]) -> Drawing:
    """All their parts in one heap, to be searched and not to be printed."""
    return Drawing(0.0, 0.0, tuple(part for band in bands for part in band.parts))


def shifted(band: Band, x: float) -> Band:
    header = band.header and shifted(band.header, x)
    return replace(band, parts=(Group(band.parts, moved(x, 0)),), header=header)


def together(bands: list[Band]) -> list[Band]:
    if sum(band.height for band in bands) > SHORT:
        return bands
    return [replace(band, keep=True) for band in bands[:-1]] + bands[-1:]
