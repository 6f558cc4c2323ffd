"""Bands onto pages: in columns, which are balanced wherever they end, and across them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from pnp.document.bands import Band, height_of
from pnp.document.blocks import Heading
from pnp.document.columns import (
    BETWEEN_SPANS,
    MOST_HELD,
    Column,
    Queue,
    Space,
    before,
    figure_to_move,
    fill,
    fill_column,
    goes_on,
    queued,
    without,
)
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Group, Primitive

TOLERANCE = 0.2  # The share of a column that may stay empty, to keep things whole and in order.
BALANCE_STEPS = 9  # Halvings in the search for the columns' least height.


class PageGrid(NamedTuple):
    """The text's area on a page, and its columns."""

    area: Box
    columns: int = 1
    gap: float = 0.0
    right_to_left: bool = False

    @property
    def column_width(self) -> float:
        return (self.area.width - self.gap * (self.columns - 1)) / self.columns

    def left_of(self, column: int) -> float:
        from_left = self.columns - 1 - column if self.right_to_left else column
        return self.area.x + from_left * (self.column_width + self.gap)


@dataclass(slots=True)
class Leaf:
    """What has been set on one page."""

    parts: list[Primitive] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)

    def add(self, band: Band, x: float, y: float) -> None:
        self.parts.append(Group(band.parts, moved(x, y)))
        self.headings += [band.heading] if band.heading else []


class Stretch(NamedTuple):
    """Columns side by side, or one that spans them."""

    top: float
    space: Space
    columns: Sequence[Column]


def flow(bands: Sequence[Band], area: Box) -> list[Leaf]:
    """In one column."""
    return flow_in(PageGrid(area), bands)


def flow_in(grid: PageGrid, bands: Sequence[Band], note_rule: Sequence[Primitive] = ()) -> list[Leaf]:
    """`note_rule` is drawn above a column's footnotes."""
    leaves, queue = [], queued(bands)
    while queue:
        if queue.band.new_page:
            queue = queue.rest
            continue
        stretches, queue = _page(grid, queue)
        leaves.append(_leaf(grid, stretches, note_rule))
    return leaves or [Leaf()]


def _page(grid: PageGrid, start: Queue) -> tuple[list[Stretch], Queue | None]:
    """A spanning figure that would leave a hole waits for the next page, and this one is set again."""
    held: list[Queue] = []
    queue: Queue | None = start
    while True:
        stretches = _stretches(grid, queue, held[0].order if held else inf)
        if not stretches:
            return [], before(held, queue)
        _, space, (*_, last) = stretches[-1]
        figure = figure_to_move(last, space) if space.wide and len(held) < MOST_HELD else None
        if not figure or (space.must_fill and not figure.band.wide):
            return stretches, before(held, last.rest)
        figure, queue = without(queue, figure)
        held.append(figure)


def _stretches(grid: PageGrid, queue: Queue | None, held_from: float) -> list[Stretch]:
    stretches: list[Stretch] = []
    used, feet, must_fill = 0.0, [0.0] * grid.columns, True
    while queue and not queue.band.new_page:
        wide = queue.band.wide
        top = used + max(queue.band.before, BETWEEN_SPANS) if stretches else 0.0
        space = Space(grid.area.height - top, grid.area.height * TOLERANCE, wide, max(feet))
        # Below a spanning heading rules give way too, but nothing may run off the page.
        is_first = not stretches or queue.band.height - queue.band.give / 2 <= space.height - space.foot
        space = space._replace(must_fill=must_fill and is_first)
        if wide:
            columns = [fill(queue, space, held_from)]
            feet[0] = columns[0].foot if columns[0].foot > space.foot else feet[0]
        else:
            columns = _balanced(queue, space, feet)
            feet = [column.foot for column in columns]
        stretches.append(Stretch(top, space, columns))
        used, queue = top + max(column.height for column in columns), columns[-1].rest
        must_fill = must_fill and all(band.keep for column in columns for _, band in column.placed)
        if goes_on(queue, wide) or not any(column.placed for column in columns):
            break
    return stretches


def _side_by_side(queue: Queue | None, space: Space, feet: Sequence[float]) -> list[Column]:
    columns = []
    for foot in feet:
        columns.append(fill_column(queue, space._replace(foot=foot)))
        queue = columns[-1].rest
    return columns


def _balanced(queue: Queue, space: Space, feet: Sequence[float]) -> list[Column]:
    """Full columns, or if the text ends here, the shortest that hold it."""
    best = _side_by_side(queue, space, feet)
    if len(feet) == 1 or goes_on(best[-1].rest, wide=False):
        return best
    strict = space._replace(must_fill=False, flexible=False)
    needs_give = goes_on(_side_by_side(queue, strict, feet)[-1].rest, wide=False)
    too_short, enough = 0.0, max(column.height for column in best)
    for _ in range(BALANCE_STEPS):
        limit = (too_short + enough) / 2
        columns = _side_by_side(queue, strict._replace(limit=limit, flexible=needs_give), feet)
        if goes_on(columns[-1].rest, wide=False):
            too_short = limit
        else:
            best, enough = columns, limit
    return best


def _leaf(grid: PageGrid, stretches: Sequence[Stretch], note_rule: Sequence[Primitive]) -> Leaf:
    leaf, area = Leaf(), grid.area
    notes: list[list[Band]] = [[] for _ in range(grid.columns)]
    for top, space, columns in stretches:
        for index, column in enumerate(columns):
            for y, band in column.placed:
                leaf.add(band, area.x if space.wide else grid.left_of(index), area.y + top + y)
                notes[index] += band.notes
    for index, bands in enumerate(notes):
        y = area.bottom - height_of(bands)
        for count, band in enumerate(bands):
            y += band.before if count else 0.0
            parts = band.parts if count else (*note_rule, *band.parts)
            leaf.parts.append(Group(parts, moved(grid.left_of(index), y)))
            y += band.height
    return leaf
