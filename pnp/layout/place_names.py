"""Finds the clearest side of a place for its name."""

from __future__ import annotations

from pnp.drawing.box_index import BoxIndex
from pnp.drawing.geometry import Box, centered
from pnp.layout.route_shapes import Walk

# In the order of preference.
SIDES = {
    "s": (0, 1), "n": (0, -1), "e": (1, 0), "w": (-1, 0),
    "se": (1, 1), "ne": (1, -1), "sw": (-1, 1), "nw": (-1, -1),
}  # fmt: skip
GAP = 0.6
DIAGONAL = 0.75  # How far towards the corner of its box a round place reaches.
SOLID = 20  # Covering a place or a name is so many times worse than crossing a route.


class NameRoom:
    def __init__(self, box: Box, expected: int) -> None:
        self._box = box
        self._taken: BoxIndex[tuple[Box, int]] = BoxIndex(box, expected)

    def add_solid(self, box: Box) -> None:
        self._taken.add(box, (box, SOLID))

    def add_route(self, walk: Walk, width: float) -> None:
        steps = int(walk.length / max(width, 1.5)) + 1
        for step in range(steps + 1):
            box = centered(walk.at(walk.length * step / steps), max(width, 1.5), max(width, 1.5))
            self._taken.add(box, (box, 1))

    def claim(self, place: Box, is_round: bool, width: float, height: float, side: str) -> Box:
        """`side` may be empty, for the best one."""
        choices = []
        for farther in (0.0, height / 2, height):
            for across, down in [SIDES[side]] if side else SIDES.values():
                reach = DIAGONAL if across and down and is_round else 1.0
                x = place.center[0] + across * (place.width * reach / 2 + GAP + farther + width / 2)
                y = place.center[1] + down * (place.height * reach / 2 + GAP + farther + height / 2)
                box = centered((x, y), width, height)
                choices.append((self._covered(box) + farther * 2, box))
        best = min(choices, key=lambda choice: round(choice[0], 3))[1]
        self.add_solid(best)
        return best

    def _covered(self, box: Box) -> float:
        outside = box.width * box.height - _shared_area(box, self._box)
        return outside * SOLID + sum(_shared_area(box, other) * harm for other, harm in self._taken.near(box))


def _shared_area(one: Box, other: Box) -> float:
    shared = one.shared(other)
    return max(shared.width, 0.0) * max(shared.height, 0.0)
