"""Shares a table's width among its columns, by what their text needs."""

from __future__ import annotations

from collections.abc import Sequence


def column_widths(least: Sequence[float], wanted: Sequence[float], room: float) -> list[float]:
    """Each column gets what it must have; the rest goes to those that would otherwise wrap."""
    if sum(wanted) <= room:
        spare = room - sum(wanted)
        weights = [width + sum(wanted) / len(wanted) + 1e-9 for width in wanted]
        return [width + spare * weight / sum(weights) for width, weight in zip(wanted, weights, strict=True)]
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    # Columns that are short anyway stay on one line, if the long ones can bear it.
    settled = [want if want <= room / len(wanted) else must for must, want in zip(least, wanted, strict=True)]
    floors = settled if sum(settled) < room else list(least)
    share = (room - sum(floors)) / (sum(wanted) - sum(floors))
    return [must + (want - must) * share for must, want in zip(floors, wanted, strict=True)]
