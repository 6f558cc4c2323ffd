"""Packs blocks of props side by side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, sqrt
from typing import NamedTuple

from pnp.drawing.geometry import Box, Transform, moved
from pnp.export.table.props import Prop


class TableBlock(NamedTuple):
    width: float
    height: float
    props: Sequence[Prop]

    def place(self, at: Transform, turn: int = 0) -> list[Prop]:
        return [replace(t, center=at.point(*t.center), turn=(t.turn + turn) % 360) for t in self.props]


def in_rows(props: Sequence[Prop], gap: float) -> TableBlock:
    """In order, in a grid a little wider than it is deep."""
    width, height = max(t.width for t in props) + gap, max(t.height for t in props) + gap
    columns = min(ceil(sqrt(len(props) * 1.6 * height / width)), len(props))
    rows = ceil(len(props) / columns)
    columns = ceil(len(props) / rows)
    placed = [
        replace(prop, center=((n % columns + 0.5) * width - gap / 2, (n // columns + 0.5) * height - gap / 2))
        for n, prop in enumerate(props)
    ]
    return TableBlock(columns * width - gap, rows * height - gap, placed)


def packed(blocks: Sequence[TableBlock], gap: float, shape: float, depth: float = 0.0) -> TableBlock:
    """The deepest first, in the least room that is about `shape` times as wide as deep.

    Any `depth` is free to use.
    """
    if not blocks:
        return TableBlock(0.0, 0.0, ())
    blocks = sorted(blocks, key=lambda block: -block.height)
    ideal = sqrt(sum((block.width + gap) * (block.height + gap) for block in blocks) / shape)
    depths = {max(blocks[0].height, depth, ideal * factor) for factor in (0.8, 1.0, 1.1, 1.25, 1.5)}
    tries = [_in_columns(blocks, gap, limit) for limit in sorted(depths)]
    return min(tries, key=lambda block: max(block.width, block.height * shape) + block.width * 0.01)


def _in_columns(blocks: Sequence[TableBlock], gap: float, depth: float) -> TableBlock:
    """Each block goes as far left, and then as far up, as there is room."""
    taken: list[Box] = []
    corners = {(0.0, 0.0)}
    props: list[Prop] = []
    for block in blocks:
        boxes = (Box(x, y, block.width + gap, block.height + gap) for x, y in sorted(corners))
        box = next(
            box
            for box in boxes
            if box.bottom <= depth + gap + 1e-6 and all(min(box.shared(other)[2:]) < 1e-6 for other in taken)
        )
        taken.append(box)
        corners = corners - {box[:2]} | {(box.right, box.y), (box.x, box.bottom), (box.right, 0.0)}
        props += block.place(moved(box.x, box.y))
    return TableBlock(max(box.right for box in taken) - gap, max(box.bottom for box in taken) - gap, props)
