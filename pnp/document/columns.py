"""Fills one column with bands, and chooses where it ends."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from pnp.document.bands import Band, height_of

SLACK = 1e-6
AFTER_FIGURE, BETWEEN_SPANS, ABOVE_NOTES = 3.6, 4.5, 5.0
SMALLEST_FIGURE = 0.7  # A figure shrinks this far before it moves.
SMALLEST_TIED_FIGURE = 0.55  # And this far, if moving would take it out of its section.
MOST_HELD = 4  # So many rows of figures may wait for the next column or page.


class Queue(NamedTuple):
    """The bands still to set, as a linked list, so that a trial costs no copy."""

    band: Band
    order: int
    rest: Queue | None


class Space(NamedTuple):
    height: float
    tolerance: float  # So much may stay empty before anything is split, shrunk or moved.
    wide: bool = False
    foot: float = 0.0  # What footnotes take of it already.
    limit: float = inf  # For the text alone, while columns are balanced.
    must_fill: bool = False  # No later column would be taller, so rules give way.
    flexible: bool = True  # Figures may shrink and move.


class Column(NamedTuple):
    placed: Sequence[tuple[float, Band]]  # Each with its top.
    height: float
    foot: float
    rest: Queue | None
    stuck: Queue | None = None  # The band that did not fit.

    def spare(self, space: Space) -> float:
        return min(space.height - self.foot, space.limit) - self.height


def queued(bands: Sequence[Band]) -> Queue | None:
    return before([Queue(band, order, None) for order, band in enumerate(bands)], None)


def before(entries: Sequence[Queue], rest: Queue | None) -> Queue | None:
    for entry in reversed(entries):
        rest = Queue(entry.band, entry.order, rest)
    return rest


def _entries(queue: Queue | None) -> Iterator[Queue]:
    while queue:
        yield queue
        queue = queue.rest


def goes_on(queue: Queue | None, wide: bool) -> bool:
    """Whether the next band belongs to the same stretch of columns."""
    return queue is not None and not queue.band.new_page and queue.band.wide == wide


def without(queue: Queue | None, figure: Queue) -> tuple[Queue, Queue | None]:
    """The figure, marked as moved, and the queue that is left."""
    ahead: list[Queue] = []
    for entry in _entries(queue):
        if entry.order == figure.order:
            return entry._replace(band=replace(entry.band, is_moved=True)), before(ahead, entry.rest)
        ahead.append(entry)
    raise LookupError(figure.order)


def fill_column(queue: Queue | None, space: Space) -> Column:
    """A figure that would leave a hole waits for the next column, and the text after it moves up."""
    held: list[Queue] = []
    column = fill(queue, space)
    while space.flexible and len(held) < MOST_HELD and (figure := figure_to_move(column, space)):
        figure, queue = without(queue, figure)
        held.append(figure)
        column = fill(queue, space._replace(must_fill=False), held[0].order)
    return column._replace(rest=before(held, column.rest))


def figure_to_move(column: Column, space: Space) -> Queue | None:
    stuck = column.stuck
    if not stuck or not stuck.band.moves or column.spare(space) <= space.tolerance:
        return None
    previous = next((e.band for e in _entries(column.rest) if e is stuck or e.rest is stuck), stuck.band)
    is_whole_section = previous.is_heading and _ends_section(stuck)
    return None if is_whole_section else stuck


def _ends_section(figure: Queue) -> bool:
    for count, entry in enumerate(_entries(figure)):
        if not entry.band.moves or count > MOST_HELD:
            return entry.band.is_heading or entry.band.new_page or entry.band.moves
    return True


def fill(queue: Queue | None, space: Space, held_from: float = inf) -> Column:
    """No figure overtakes the one whose order is `held_from`, which is waiting."""
    placed: list[tuple[float, Band]] = []
    ends: list[_End] = []
    empty = Column((), 0.0, space.foot, queue)
    used, foot = 0.0, space.foot
    while queue and goes_on(queue, space.wide):
        band, previous = queue.band, placed[-1][1] if placed else None
        top = used + max(band.before, AFTER_FIGURE if previous.is_moved else 0.0) if previous else 0.0
        header = band.header if not previous or previous.is_moved else None
        below = foot + _notes_height(band, foot)
        free = min(space.height - below, space.limit) - top - (header.height if header else 0.0)
        if band.is_heading and queue.order > held_from and free < space.tolerance:
            break  # The figure that waits stays in its own section.
        if band.moves and queue.order > held_from:
            break
        if band.height > free + SLACK:
            smaller = _shrunk(queue, free, space, ends, previous)
            if not smaller and (placed or not space.must_fill):
                break
            band = smaller or band
        if header:
            placed.append((top, header))
            top += header.height
        placed.append((top, band))
        used, foot, queue = top + band.height, below, queue.rest
        ends.append(_End(Column((), used, foot, queue), len(placed), band))
    else:
        whole = Column(placed, used, foot, queue)
        is_lead = space.wide and ends and ends[-1].band.keep and goes_on(queue, wide=False)
        queue = _first_misfit(queue, whole.spare(space) - BETWEEN_SPANS) if is_lead else None
        if not queue:
            return whole
    end = _best_end(ends, space)
    return (end.column._replace(placed=placed[: end.count_placed]) if end else empty)._replace(stuck=queue)


class _End(NamedTuple):
    """A place where the column might end."""

    column: Column
    count_placed: int
    band: Band


def _notes_height(band: Band, foot: float) -> float:
    if not band.notes:
        return 0.0
    return height_of(band.notes) + (band.notes[0].before if foot else ABOVE_NOTES)


def _first_misfit(queue: Queue | None, room: float) -> Queue | None:
    """Of the bands that must follow a spanning heading on its page."""
    for entry in _entries(queue):
        band = entry.band
        room -= band.before + band.height - band.give * (1 - SMALLEST_FIGURE) + _notes_height(band, 0.0)
        if room < 0:
            return entry
        if not band.keep:
            break
    return None


def _best_end(ends: Sequence[_End], space: Space) -> _End | None:
    allowed = [end for end in ends if not end.band.keep and not (end is ends[0] and _runs_on(end))]
    good = [end for end in allowed if not end.band.cling and end.column.spare(space) <= space.tolerance]
    if not allowed and space.must_fill:
        allowed = [end for end in ends if not end.band.is_heading] or list(ends)
    return (good or allowed)[-1] if allowed else None


def _runs_on(end: _End) -> bool:
    """Whether it is inside a paragraph or a table, of which a column must not hold just one line."""
    rest = end.column.rest
    return rest is not None and not rest.band.before and rest.band.height > 0


def _shrunk(
    queue: Queue, free: float, space: Space, ends: Sequence[_End], previous: Band | None
) -> Band | None:
    """The figure at the size that fits, if the column would else end too early."""
    band = queue.band
    if not band.resize or not space.flexible:
        return None
    end = _best_end(ends, space._replace(must_fill=False))
    if end and end.column.spare(space) <= space.tolerance:
        return None
    is_tied = not band.moves or _ends_section(queue) or bool(previous and previous.keep)
    least = 0.1 if space.must_fill and not end else SMALLEST_TIED_FIGURE if is_tied else SMALLEST_FIGURE
    scale = 1 - (band.height - free) / band.give
    if scale < least:
        return None
    smaller = band.resize(scale)
    return replace(band, height=smaller.height, parts=smaller.parts)
