"""Blocks to bands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import assert_never

from pnp.document.bands import Band, height_of, shifted, together
from pnp.document.blocks import Aside, Block, Break, Bullets, Figure, Footnote, Heading, Index, Prose, Table
from pnp.document.setter import Setter
from pnp.document.table_bands import table_bands
from pnp.drawing.geometry import Box
from pnp.text.lines import set_lines, wrap
from pnp.text.markup import Phrase

INDENT, GAP = 6.5, 2.4
LONG_ENTRY = 5  # Lines.
HEADINGS = {1: ("chapter", 8.0), 2: ("section", 5.0), 3: ("subsection", 3.5)}


class Galley(Setter):
    def bands(self, blocks: Sequence[Block], width: float, gap: float = GAP) -> list[Band]:
        return self.joined([(block, self.block(block, width)) for block in blocks], gap)

    def joined(self, parts: Sequence[tuple[Block, Sequence[Band]]], gap: float = GAP) -> list[Band]:
        """The bands of several blocks, with room between them. A paragraph stays with what it introduces."""
        bands: list[Band] = []
        for index, (block, own) in enumerate(parts):
            found = list(own)
            if found and index:
                wide = isinstance(parts[index - 1][0], Table | Aside | Figure)
                found[0] = replace(
                    found[0], before=max(found[0].before, gap + (1.2 if wide else 0.0)) * self.scale
                )
            if found and isinstance(block, Prose):
                introduces = any(
                    isinstance(after, Table | Figure) for after, _ in parts[index + 1 : index + 2]
                )
                keep = "".join(phrase.text for phrase in block.phrases).endswith((":", "："))
                found[-1] = replace(found[-1], keep=keep, cling=introduces)
            bands += found
        return bands

    def block(self, block: Block, width: float) -> list[Band]:
        match block:
            case Prose():
                return self.lines(block, self.style(block.style), width)
            case Heading():
                return self._heading(block, width)
            case Bullets() if block.pictures:
                from pnp.document.pictured_bands import pictured_bands

                return pictured_bands(self, block, width)
            case Bullets():
                return self.listed([self.entry(block, n, width) for n in range(len(block.entries))])
            case Table():
                return together(table_bands(self, block, width))
            case Aside():
                from pnp.document.aside_bands import aside_bands

                return together(aside_bands(self, block, width, self.bands))
            case Figure():
                from pnp.document.figure_bands import figure_bands

                return figure_bands(self, block, width)
            case Index():
                from pnp.document.index_bands import index_bands

                return index_bands(self, block, width)
            case Break(new_page=True):
                return [Band(0.0, new_page=True)]
            case Break():
                return [Band(4.0, (self.rule(0, width, 2.0),))]
            case Footnote():  # `book_bands` hangs it on the line that cites it.
                return []
            case _:
                assert_never(block)

    def _heading(self, heading: Heading, width: float) -> list[Band]:
        name, before = HEADINGS[min(heading.level, 3)]
        bands = self.lines(Prose(heading.phrases, heading.span), self.style(name), width)
        if bands:
            bands[0] = replace(bands[0], before=before, heading=heading)
        if heading.level == 1:
            bands.append(Band(1.4, (self.rule(0, width, 0.8, "accent", 0.4),)))
        return [replace(band, keep=True, is_heading=True) for band in bands]

    def entry(self, bullets: Bullets, index: int, width: float) -> list[Band]:
        color, align = self.style("section").color, self.direction.align("right")
        style = self.style("prose")._replace(color=color, bold=True, align=align)
        indent = self.direction.box(Box(INDENT, 0, width - INDENT, 0), width).x
        inner = self.bands(bullets.entries[index], width - INDENT, gap=1.0)
        inner = [replace(shifted(band, indent), moves=False) for band in inner]
        sign = "•" if bullets.first_number is None else f"{bullets.first_number + index}."
        marker = wrap(self.composer.text([Phrase(self.direction.figures(sign))], style), inf, style.size)
        first = inner[0] if inner else Band(marker.height)
        box = self.direction.box(Box(0, 0, INDENT - 1.8, marker.height), width)
        parts = (*set_lines(marker, box), *first.parts)
        return [replace(first, parts=parts, before=1.0 * self.scale, resize=None, give=0.0), *inner[1:]]

    def listed(self, entries: Sequence[Sequence[Band]]) -> list[Band]:
        """Neither the first entry nor the last is left alone in a column, unless it is a long one."""
        bands: list[Band] = []
        last = len(entries) - 1
        for index, (*inner, end) in enumerate(entries):
            if last and index in (0, last):
                is_short = len(inner) < LONG_ENTRY
                inner = [replace(band, keep=band.keep or is_short, cling=True) for band in inner]
            if index < last and index in (0, last - 1):
                is_short = height_of(entries[index if index == 0 else last]) < self.page_height / 4
                end = replace(end, keep=end.keep or is_short, cling=True)
            bands += [*inner, end]
        return bands
