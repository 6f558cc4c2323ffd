"""Strips onto pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pnp.document.blocks import Heading
from pnp.document.strips import Strip
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Group, Primitive


@dataclass(slots=True)
class Leaf:
    """What has been set on one page so far."""

    parts: list[Primitive] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    used: float = 0.0

    def add(self, strip: Strip, area: Box) -> None:
        self.used += strip.before if self.parts else 0.0
        self.parts.append(Group(strip.parts, moved(area.x, area.y + self.used)))
        self.headings += [strip.heading] if strip.heading else []
        self.used += strip.height


def flow(strips: Sequence[Strip], area: Box) -> list[Leaf]:
    leaves = [Leaf()]
    for run in _runs(strips, area.height * 0.9):
        need = sum(strip.before + strip.height for strip in run)
        if leaves[-1].parts and (run[0].new_page or leaves[-1].used + need > area.height):
            leaves.append(Leaf())
            if run[0].header:
                leaves[-1].add(run[0].header, area)
        for strip in run:
            if not strip.new_page:
                leaves[-1].add(strip, area)
    return leaves if leaves[-1].parts or len(leaves) == 1 else leaves[:-1]


def _runs(strips: Sequence[Strip], tallest: float) -> Iterator[list[Strip]]:
    """Strips that stay together, as far as a page can hold them."""
    run: list[Strip] = []
    height = 0.0
    for strip in strips:
        if run and (not run[-1].keep or strip.new_page or height + strip.before + strip.height > tallest):
            yield run
            run, height = [], 0.0
        run.append(strip)
        height += strip.before + strip.height
    if run:
        yield run
