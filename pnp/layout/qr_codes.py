"""A text to the outline of its QR code."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pnp.drawing.outlines import Outline, polygon
from pnp.model.diagnostics import Problem

# Each level's letter in the standard, and the bytes that the largest code holds at that level.
CORRECTIONS = {"low": ("L", 2953), "medium": ("M", 2331), "quartile": ("Q", 1663), "high": ("H", 1273)}
Corner = tuple[int, int]


class QrCode(NamedTuple):
    outline: Outline  # A module is one unit wide, and the first has its corner at 0, 0.
    modules: int  # Along a side.


@lru_cache(maxsize=256)
def qr_code(text: str, correction: str) -> QrCode:
    import segno

    level, capacity = CORRECTIONS[correction]
    data = text.encode(errors="replace")
    if len(data) > capacity:
        message = f"the QR code's text has {len(data):,} bytes, and the largest code holds {capacity:,}"
        raise Problem("limit", message, "put the text on a web page, and give the code its address")
    if text.isascii():
        code = segno.make_qr(text, error=level)
    else:  # Scanners guess the encoding unless the code names it, which takes two more bytes.
        is_named = len(data) + 2 <= capacity
        code = segno.make_qr(data.decode(), error=level, mode="byte", encoding="utf-8", eci=is_named)
    dark = {(x, y) for y, row in enumerate(code.matrix) for x, module in enumerate(row) if module}
    outline = tuple(step for corners in _contours(dark) for step in polygon(corners))
    return QrCode(outline, len(code.matrix))


def _contours(dark: set[Corner]) -> Iterator[list[Corner]]:
    """The borders between dark and light. Neighbours share no edge, so no viewer shows a seam."""
    edges: dict[Corner, list[Corner]] = {}
    for x, y in sorted(dark):
        corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)
        for side, neighbour in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
            if neighbour not in dark:
                edges.setdefault(corners[side], []).append(corners[side + 1])
    for start, ends in edges.items():
        while ends:
            points = [start]
            while (point := edges[points[-1]].pop()) != start:
                points.append(point)
            around = zip([points[-1], *points], points, [*points[1:], start], strict=False)
            yield [at for before, at, after in around if before[0] != after[0] and before[1] != after[1]]
