"""Places numbered discs round a picture, so that the lines to what they point at never cross."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point, around

DISC = 5.2  # Its diameter.
PITCH = DISC + 1.0  # The least distance between the centres of two discs.
REACH = 4.8  # From the picture's edge to a disc's centre.
MARGIN = REACH + DISC / 2 + 0.2
SMALL = 14.0  # A dot inside a smaller target might hide what it says, so it sits on the rim.
SIDES = ("left", "right", "top", "bottom")
# What it costs, in mm of line, to pass over text or another target, and to add a row of discs.
DETOUR, NEW_ROW = 25.0, 3.0


class LeaderTarget(NamedTuple):
    box: Box
    is_text: bool = False  # A line stops short of text, and ends inside anything else.


class Leader(NamedTuple):
    disc: Point
    tip: Point


def place_leaders(picture: Box, targets: Sequence[LeaderTarget], texts: Sequence[Box] = ()) -> list[Leader]:
    """One for each target, in their order. Lines keep off `texts` where a side allows it."""
    frame = picture
    while sum(_capacity(frame, side) for side in SIDES) < len(targets):
        frame = frame.grown(PITCH / 2)
    obstacles = [*texts, *(target.box for target in targets)]
    choices = sorted(
        (_cost(frame, target, side, obstacles), index, side)
        for index, target in enumerate(targets)
        for side in SIDES
    )
    on_side: dict[str, list[int]] = {side: [] for side in SIDES}
    tips: dict[int, Point] = {}
    for _, index, side in choices:
        if index not in tips and len(on_side[side]) < _capacity(frame, side):
            on_side[side].append(index)
            tips[index] = _tip(targets[index], side)
    discs: dict[int, Point] = {}
    for side, indexes in on_side.items():
        axis = _axis(side)
        along = sorted((tips[index][axis], index) for index in indexes)
        places = _spread([place for place, _ in along], frame[axis], frame[axis] + frame[axis + 2])
        discs |= {index: _beside(frame, side, place) for (_, index), place in zip(along, places, strict=True)}
    _uncross(discs, tips)
    return [Leader(discs[index], tips[index]) for index in range(len(targets))]


def _axis(side: str) -> int:
    """The one along which its discs stand."""
    return 1 if side in ("left", "right") else 0


def _capacity(frame: Box, side: str) -> int:
    return int(frame[_axis(side) + 2] / PITCH) + 1


def _beside(frame: Box, side: str, place: float) -> Point:
    outer = frame.grown(REACH)
    return {
        "left": (outer.x, place),
        "right": (outer.right, place),
        "top": (place, outer.y),
        "bottom": (place, outer.bottom),
    }[side]


def _tip(target: LeaderTarget, side: str) -> Point:
    is_small = min(target.box.width, target.box.height) < SMALL
    depth = -1.0 if target.is_text else 0.2 if is_small else 2.0
    box = target.box.grown(-depth)
    x, y = box.center
    return {"left": (box.x, y), "right": (box.right, y), "top": (x, box.y), "bottom": (x, box.bottom)}[side]


def _cost(frame: Box, target: LeaderTarget, side: str, obstacles: Sequence[Box]) -> float:
    tip = _tip(target, side)
    disc = _beside(frame, side, tip[_axis(side)])
    line = around([tip, disc]).grown(0.4)
    crossed = sum(line.meets(box) and not box.holds(*target.box.center) for box in obstacles)
    return dist(tip, disc) + DETOUR * crossed + (0.0 if _axis(side) else NEW_ROW)


def _spread(wanted: Sequence[float], low: float, high: float) -> list[float]:
    """Rising places a pitch apart, as near as can be to those wanted. Crowded ones move as a run."""
    runs: list[list[float]] = []  # Each entry is where its disc would have the run start.

    def start(run: list[float]) -> float:
        return max(low, min(sum(run) / len(run), high - PITCH * (len(run) - 1)))

    for place in wanted:
        run = [place]
        while runs and start(runs[-1]) + PITCH * len(runs[-1]) > start(run):
            before = runs.pop()
            run = before + [own - PITCH * len(before) for own in run]
        runs.append(run)
    return [start(run) + PITCH * index for run in runs for index in range(len(run))]


def _uncross(discs: dict[int, Point], tips: dict[int, Point]) -> None:
    """Two lines that cross get shorter if they swap discs, so swapping until none does ends untangled."""
    swapped = True
    while swapped:
        swapped = False
        for one, two in combinations(discs, 2):
            now = dist(discs[one], tips[one]) + dist(discs[two], tips[two])
            if dist(discs[two], tips[one]) + dist(discs[one], tips[two]) < now - 1e-9:
                discs[one], discs[two], swapped = discs[two], discs[one], True
