"""Blocks to bands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pnp.document.aside_bands import aside_bands
from pnp.document.bands import Band, shifted, together
from pnp.document.blocks import Aside, Block, Break, Bullets, Figure, Heading, Prose, Table
from pnp.document.figure_bands import figure_bands
from pnp.document.setter import Setter
from pnp.document.table_bands import table_bands
from pnp.drawing.geometry import Box
from pnp.text.lines import set_lines, wrap
from pnp.text.markup import Phrase

INDENT = 6.5
HEADINGS = {1: ("chapter", 8.0), 2: ("section", 5.0), 3: ("subsection", 3.5)}


class Galley(Setter):
    def bands(self, blocks: Sequence[Block], width: float, gap: float = 2.4) -> list[Band]:
        bands: list[Band] = []
        for index, block in enumerate(blocks):
            found = self._block(block, width)
            if found and index:
                wide = isinstance(blocks[index - 1], Table | Aside | Figure)
                found[0] = replace(found[0], before=max(found[0].before, gap + 1.2 * wide) * self.scale)
            introduces = any(isinstance(after, Table | Figure) for after in blocks[index + 1 : index + 2])
            if found and isinstance(block, Prose) and (introduces or block.phrases[-1].text.endswith(":")):
                found[-1] = replace(found[-1], keep=True)
            bands += found
        return bands

    def _block(self, block: Block, width: float) -> list[Band]:
        match block:
            case Prose():
                return self.lines(block, self.style(block.style), width)
            case Heading():
                return self._heading(block, width)
            case Bullets():
                return self._bullets(block, width)
            case Table():
                return together(table_bands(self, block, width))
            case Aside():
                return together(aside_bands(self, block, width, self.bands))
            case Figure():
                return figure_bands(self, block, width)
            case Break(new_page=True):
                return [Band(0.0, new_page=True)]
        return [Band(4.0, (self.rule(0, width, 2.0),))]

    def _heading(self, heading: Heading, width: float) -> list[Band]:
        name, before = HEADINGS[min(heading.level, 3)]
        bands = self.lines(Prose(heading.phrases, heading.span), self.style(name), width)
        if bands:
            bands[0] = replace(bands[0], before=before, heading=heading)
        if heading.level == 1:
            bands.append(Band(1.4, (self.rule(0, width, 0.8, "accent", 0.4),)))
        return [replace(band, keep=True) for band in bands]

    def _bullets(self, bullets: Bullets, width: float) -> list[Band]:
        color, align = self.style("section").color, self.direction.align("right")
        style = self.style("prose")._replace(color=color, bold=True, align=align)
        indent = self.direction.box(Box(INDENT, 0, width - INDENT, 0), width).x
        bands = []
        for index, entry in enumerate(bullets.entries):
            inner = [shifted(band, indent) for band in self.bands(entry, width - INDENT, gap=1.0)]
            sign = "•" if bullets.first_number is None else f"{bullets.first_number + index}."
            marker = wrap(self.composer.text([Phrase(self.direction.figures(sign))], style), inf, style.size)
            first = inner[0] if inner else Band(marker.height)
            box = self.direction.box(Box(0, 0, INDENT - 1.8, marker.height), width)
            parts = (*set_lines(marker, box), *first.parts)
            bands += [replace(first, parts=parts, before=1.0 * self.scale), *inner[1:]]
        return bands
