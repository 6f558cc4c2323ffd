"""Draws an item's front again and again, until its long texts have all been shown.

A layout may differ from side to side, and may show how many there are. So the number of sides and the
size of the text are found by trials, whose faults are forgotten.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pnp.drawing.primitives import Drawing
from pnp.layout.running_text import ALL_STEPS, EASY_STEPS
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.game import Item
from pnp.model.scalars import show
from pnp.model.worded import as_read
from pnp.pieces.draw_context import DrawContext
from pnp.template.faults import Sink
from pnp.text.style import Leg, Position

DrawSide = Callable[[Leg | None], Drawing]


class _Trial(NamedTuple):
    sides: list[Drawing]
    is_complete: bool


def run_on(item: Item, front: Drawing, context: DrawContext, draw: DrawSide) -> tuple[Drawing, ...]:
    """The front that has just been drawn or, if a text on it asked to run on, the sides in its place."""
    own = as_read(show(item.fields.get("text"))).strip()
    rests = [rest for rest in context.sink.rests if rest.is_certain or (own and own in rest.text)]
    if not rests:
        return (front,)
    has_fitted = not _overflows(context.sink)
    to_back = all(rest.onto == "back" for rest in rests)
    runner = _Runner(context, draw, [rest.text for rest in rests], 2 if to_back else limits.RUN_ON_CARDS)
    step, total = runner.plan()
    sides, is_complete = runner.trial(step, total)
    sink = context.sink
    if not is_complete and not _overflows(sink) and not sink.problems:
        message = "a text runs on, but the next side does not show it"
        hint = "draw the same text on every side: no if: or {{ }} in it may depend on run_on"
        sink.add_problem(Problem("overflow", message, hint), item.span)
    if sides[1:]:
        sink.ran_onto = "back" if to_back else "card"
        if to_back and show(item.fields.get("back_text")):
            message = "the text runs on to the back, which already has a back_text"
            sink.add_problem(Problem("overflow", message, "shorten it, or write run_on: card"), item.span)
    if has_fitted and _overflows(sink):  # Small print is better than an error.
        context.forget_faults()
        return (draw(None),)
    return tuple(sides)


def _overflows(sink: Sink) -> bool:
    return "overflow" in [
        *(fault.code for fault in sink.faults),
        *(problem.code for problem in sink.problems),
    ]


class _Runner:
    def __init__(self, context: DrawContext, draw: DrawSide, texts: list[str], most: int) -> None:
        self._context, self._draw, self._texts, self._most = context, draw, texts, most

    def plan(self) -> tuple[int, int]:
        """The step of size, and the number of sides: the fewest sides, and on those the largest text."""
        total, is_enough = self._fewest(EASY_STEPS)
        if is_enough:
            larger = (step for step in range(EASY_STEPS) if self.trial(step, total).is_complete)
            return next(larger, EASY_STEPS), total
        total, is_enough = self._fewest(ALL_STEPS)
        for step in range(EASY_STEPS + 1, ALL_STEPS) if is_enough else ():
            if (found := self._fewest(step))[1]:
                return step, found[0]
        return ALL_STEPS, total

    def _fewest(self, step: int) -> tuple[int, bool]:
        """The number of sides at this size, and whether they are enough."""
        filled = self.trial(step, self._most + 1, stops_early=True)
        count = min(len(filled.sides), self._most)
        if filled.is_complete:
            # The last side may have more room than the others, or less.
            for total in range(max(count - 1, 1), min(count + 1, self._most) + 1):
                if self.trial(step, total).is_complete:
                    return total, True
        return count, False

    def trial(self, step: int, total: int, stops_early: bool = False) -> _Trial:
        """With `stops_early`, it ends when all is shown, or when a further side takes nothing."""
        self._context.forget_faults()
        starts = dict.fromkeys(self._texts, Position())
        waiting, sides = set(starts), []
        for number in range(1, total + 1):
            before, seen = dict(starts), len(self._context.sink.rests)
            sides.append(self._draw(Leg(number, total, step, tuple(starts.items()))))
            for rest in self._context.sink.rests[seen:]:
                starts[rest.text] = rest.position
                if rest.is_finished:
                    waiting.discard(rest.text)
                else:
                    waiting.add(rest.text)
            if stops_early and (not waiting or (number > 1 and starts == before)):
                break
        return _Trial(sides, not waiting)
