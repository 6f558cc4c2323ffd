"""Strips onto pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pnp.document.bands import Band
from pnp.document.blocks import Heading
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Group, Primitive


@dataclass(slots=True)
class Leaf:
    """What has been set on one page so far."""

    parts: list[Primitive] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    used: float = 0.0

    def add(self, band: Band, area: Box) -> None:
        self.used += band.before if self.parts else 0.0
        self.parts.append(Group(band.parts, moved(area.x, area.y + self.used)))
        self.headings += [band.heading] if band.heading else []
        self.used += band.height


def flow(bands: Sequence[Band], area: Box) -> list[Leaf]:
    leaves = [Leaf()]
    for run in _runs(bands, area.height * 0.9):
        need = sum(band.before + band.height for band in run)
        if leaves[-1].parts and (run[0].new_page or leaves[-1].used + need > area.height):
            leaves.append(Leaf())
            if run[0].header:
                leaves[-1].add(run[0].header, area)
        for band in run:
            if not band.new_page:
                leaves[-1].add(band, area)
    return leaves if leaves[-1].parts or len(leaves) == 1 else leaves[:-1]


def _runs(bands: Sequence[Band], tallest: float) -> Iterator[list[Band]]:
    """Strips that stay together, as far as a page can hold them."""
    run: list[Band] = []
    height = 0.0
    for band in bands:
        if run and (not run[-1].keep or band.new_page or height + band.before + band.height > tallest):
            yield run
            run, height = [], 0.0
        run.append(band)
        height += band.before + band.height
    if run:
        yield run
