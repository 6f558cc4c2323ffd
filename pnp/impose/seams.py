"""Where to divide a large piece, so that the seams miss its text and its slots."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil, floor, inf
from typing import NamedTuple

from pnp.drawing.bounds import bounds_of
from pnp.drawing.geometry import Box, centered
from pnp.drawing.primitives import Drawing, GlyphRun, Path, Slot
from pnp.drawing.walks import walk

OVERLAP = 10.0  # A tile runs on this far under the next.
NARROWEST = 15.0  # Between seams, and from a seam to an edge.
STEP = 0.5  # Between the places that are tried.
CLEARANCE = 1.5  # A seam is better this far from an obstacle, since tiles are never glued exactly.
TEXT_COST, SLOT_COST, NEAR_SHARE = 3.0, 1.0, 0.05
BODY_TEXT = 4.0  # Larger text costs more, so that a title is spared first.
UNEVEN_COST = 1e-5  # For each millimetre from even tiles, which only settles ties.
BARE_SLOT = 8.0  # The side of a slot that has nothing drawn round it.


class Obstacle(NamedTuple):
    box: Box
    name: str
    is_text: bool

    def stretch(self, axis: int) -> tuple[float, float]:
        return self.box[axis], self.box[axis] + self.box[axis + 2]

    @property
    def cost(self) -> float:
        return TEXT_COST * max(min(self.box[2:]) / BODY_TEXT, 1.0) if self.is_text else SLOT_COST


def obstacles_in(drawing: Drawing) -> list[Obstacle]:
    found = []
    outlines: dict[tuple[float, ...], Box] = {}  # The last that was drawn round each point.
    for part, at in walk(drawing.children, deep=True, bent=True):
        if isinstance(part, GlyphRun) and part.text.strip():
            with_tails = part.ink.inset(0, 0, -0.2 * part.size, 0)
            whole_text = part.origin.content if part.origin and len(part.text.strip()) == 1 else ""
            found.append(Obstacle(at.box(with_tails), " ".join((whole_text or part.text).split()), True))
        elif isinstance(part, Path) and part.origin and part.origin.is_code and (code := bounds_of([part])):
            found.append(Obstacle(at.box(code), part.origin.content, True))
        elif isinstance(part, Path) and (bounds := bounds_of([part._replace(stroke_width=0.0)])):
            box = at.box(bounds)
            key = tuple(round(number, 1) for number in box.center)
            if min(box.width, box.height) >= BARE_SLOT / 2 and not box.contains(drawing.box):
                outlines[key] = box
        elif isinstance(part, Slot):
            point = at.point(part.x, part.y)
            key = tuple(round(number, 1) for number in point)
            found.append(Obstacle(outlines.get(key, centered(point, BARE_SLOT, BARE_SLOT)), part.name, False))
    return found


def tile_count(side: float, longest: float, fixed: Sequence[float]) -> int:
    return sum(_count(length, longest) for _, length in _stretches(side, fixed))


def place_seams(
    side: float, longest: float, fixed: Sequence[float], obstacles: Sequence[Obstacle], axis: int
) -> list[float]:
    """The fixed seams, and as few more as keep each tile within `longest`. `axis` is 0 for x and 1 for y."""
    seams = list(fixed)
    for start, length in _stretches(side, fixed):
        if _count(length, longest) > 1:
            seams += [start + at for at in _divide(length, longest, _costs(start, length, obstacles, axis))]
    return sorted(seams)


def crossed_by(seams: Sequence[float], obstacles: Sequence[Obstacle], axis: int) -> list[Obstacle]:
    stretches = ((obstacle, *obstacle.stretch(axis)) for obstacle in obstacles)
    return [
        obstacle for obstacle, low, high in stretches if any(low + 0.01 < at < high - 0.01 for at in seams)
    ]


def _stretches(side: float, fixed: Sequence[float]) -> list[tuple[float, float]]:
    """The start and the length of each part between fixed seams, with its overlap."""
    return [(start, min(end + OVERLAP, side) - start) for start, end in pairwise([0.0, *fixed, side])]


def _count(length: float, longest: float) -> int:
    return max(ceil((length - OVERLAP) / (longest - OVERLAP) - 1e-9), 1)


def _costs(start: float, length: float, obstacles: Sequence[Obstacle], axis: int) -> list[float]:
    """What a seam would spoil, at each step along a stretch."""
    changes = [0.0] * (int(length / STEP) + 2)
    for obstacle in obstacles:
        low, high = (edge - start for edge in obstacle.stretch(axis))
        for room, cost in ((-0.01, obstacle.cost), (CLEARANCE, obstacle.cost * NEAR_SHARE)):
            first = max(floor((low - room) / STEP) + 1, 0)
            end = min(ceil((high + room) / STEP), len(changes) - 1)
            if first < end:
                changes[first] += cost
                changes[end] -= cost
    return list(accumulate(changes))


def _divide(length: float, longest: float, costs: Sequence[float]) -> list[float]:
    """The cheapest seams, found one after another: each keeps the best way to reach each of its places."""
    count = _count(length, longest)
    even = (length - OVERLAP) / count
    reach, leeway = int((longest - OVERLAP) / STEP + 1e-9), (even - NARROWEST) / 2
    ways: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for number in range(1, count):
        first, last = ceil((number * even - leeway) / STEP), floor((number * even + leeway) / STEP)
        earlier, ways, best = sorted(ways.items()), {}, (inf, tuple[int, ...]())
        for place in range(last, first - 1, -1):
            while earlier and earlier[-1][0] >= place - reach:
                best = min(best, earlier.pop()[1])
            if best[0] < inf:
                cost = costs[place] + UNEVEN_COST * abs(place * STEP - number * even)
                ways[place] = best[0] + cost, (*best[1], place)
    complete = [way for place, way in ways.items() if length - place * STEP <= longest + 1e-9]
    if not complete:  # The paper leaves less play than one step.
        return [number * even for number in range(1, count)]
    return [place * STEP for place in min(complete)[1]]
