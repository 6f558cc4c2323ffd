"""Cut marks: ticks outside a block, and crosses or lines within it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pnp.drawing.color import WHITE, Color
from pnp.drawing.geometry import Box, around
from pnp.drawing.outlines import polyline
from pnp.drawing.primitives import Path
from pnp.impose.grid import LEAST_MARK_ROOM, MARK_ROOM, SMALL
from pnp.impose.sheet import Segment
from pnp.model.printing import PrintOptions

MARK = Color(25, 25, 25)
HAIRLINE = Color(150, 150, 150)
ARM, CLEARANCE = 1.0, 0.3


@lru_cache(maxsize=16)
def cut_marks(boxes: tuple[Box, ...], area: Box, options: PrintOptions) -> list[Path]:
    if options.marks == "none":
        return []
    block = around(corner for box in boxes for corner in box.corners)
    reach = options.bleed + MARK_ROOM - 0.5
    # A piece that only just fits the paper has its marks in the margin, where many printers still reach.
    area = around([*area.corners, *block.grown(LEAST_MARK_ROOM - 0.1).corners])
    ticks: list[Segment] = []
    for x in _distinct(x for box in boxes for x in (box.x, box.right)):
        bottom = max(box.bottom for box in boxes if box.x - 1e-3 <= x <= box.right + 1e-3)
        ticks += [
            ((x, block.y - reach), (x, block.y - CLEARANCE)),
            ((x, bottom + CLEARANCE), (x, bottom + reach)),
        ]
    for y in _distinct(y for box in boxes for y in (box.y, box.bottom)):
        right = max(box.right for box in boxes if box.y - 1e-3 <= y <= box.bottom + 1e-3)
        ticks += [
            ((block.x - reach, y), (block.x - CLEARANCE, y)),
            ((right + CLEARANCE, y), (right + reach, y)),
        ]
    marks = _haloed(ticks, area, 0.2)
    if options.marks == "lines" or min(boxes[0][2:]) <= SMALL:
        sides = dict.fromkeys(_rounded(side) for box in boxes for side in _sides(box))
        return [*marks, Path(_outline(sides, area), None, HAIRLINE, 0.12)]
    corners = dict.fromkeys((round(x, 3), round(y, 3)) for box in boxes for x, y in box.corners)
    crosses = [
        arm for x, y in corners for arm in (((x - ARM, y), (x + ARM, y)), ((x, y - ARM), (x, y + ARM)))
    ]
    return marks + _haloed(crosses, area, 0.12)


def slanted_marks(ticks: Iterable[Segment]) -> list[Path]:
    outline = tuple(step for tick in ticks for step in polyline(tick))
    return [Path(outline, None, WHITE, 0.52), Path(outline, None, MARK, 0.2)]


def _distinct(numbers: Iterable[float]) -> list[float]:
    return sorted({round(number, 4) for number in numbers})


def _sides(box: Box) -> Iterator[Segment]:
    a, b, c, d = box.corners
    yield from ((a, b), (b, c), (d, c), (a, d))


def _rounded(segment: Segment) -> Segment:
    (ax, ay), (bx, by) = segment
    return (round(ax, 3), round(ay, 3)), (round(bx, 3), round(by, 3))


def _outline(segments: Iterable[Segment], area: Box) -> tuple[tuple[str, tuple[float, ...]], ...]:
    inside = (around(segment).shared(area) for segment in segments)
    return tuple(
        step for b in inside if min(b[2:]) >= 0 for step in polyline([(b.x, b.y), (b.right, b.bottom)])
    )


def _haloed(segments: Iterable[Segment], area: Box, width: float) -> list[Path]:
    """Dark on a light halo, so that a mark shows on any colour."""
    outline = _outline(segments, area)
    return [Path(outline, None, WHITE, width * 2.6), Path(outline, None, MARK, width)]
