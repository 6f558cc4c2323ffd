"""What the terminal, the PDF and the editor each draw. All text in these is plain, and holds no markup."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Bars(NamedTuple):
    title: str
    note: str
    bars: Sequence[tuple[str, int]]
    is_curve: bool  # It is best drawn as upright columns.


class Listing(NamedTuple):
    title: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Sequence[bool]  # For each column.
    shades: Sequence[Sequence[float]] = ()  # For each cell, from 0 to 1.
    is_wide: bool = False


class Scatter(NamedTuple):
    """Costs against what the fit gives, on one scale."""

    title: str
    note: str
    points: Sequence[tuple[float, float, str]]  # The fit, the cost, and the name of a card that stands out.
    ticks: Sequence[float]


Panel = Bars | Listing | Scatter


class Section(NamedTuple):
    title: str
    notes: Sequence[str]
    panels: Sequence[Panel]


class DeckReport(NamedTuple):
    title: str
    subtitle: str
    sections: Sequence[Section]
