"""A deck's report as lines for a terminal."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from pnp.balance.panels import Bars, DeckReport, Listing

BAR_LENGTH, WIDEST_LABEL, WIDEST_CELL, WIDEST_PROSE = 36, 32, 60, 100


def report_lines(report: DeckReport) -> Iterator[str]:
    heading = f"{report.title}: {report.subtitle}"
    yield from ("", heading, "=" * min(cell_len(heading), WIDEST_PROSE))
    for section in report.sections:
        yield from ("", section.title, "-" * min(cell_len(section.title), WIDEST_PROSE))
        for note in section.notes:
            yield from _wrapped(note)
        panels = [panel for panel in section.panels if isinstance(panel, Bars | Listing)]
        for index, panel in enumerate(panels):
            if index or section.notes:
                yield ""
            yield from _wrapped(f"{panel.title} ({panel.note})" if panel.note else panel.title)
            yield from _bars(panel) if isinstance(panel, Bars) else _listing(panel)


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(
        text, max(min(shutil.get_terminal_size((WIDEST_PROSE, 0)).columns, WIDEST_PROSE), 20)
    )


def _padded(text: str, width: int, to_right: bool) -> str:
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    room = " " * (width - cell_len(text))
    return room + text if to_right else text + room


def _bars(panel: Bars) -> Iterator[str]:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    width = min(max(cell_len(label) for label, _ in panel.bars), WIDEST_LABEL)
    tallest = max(count for _, count in panel.bars) or 1
    for label, count in panel.bars:
        length = max(round(count / tallest * BAR_LENGTH), 1) if count else 0
        figure = str(count).rjust(len(str(tallest)))
        yield f"  {_padded(label, width, panel.is_curve)}  {figure}  {block * length}".rstrip()


def _listing(panel: Listing) -> Iterator[str]:
    rows = [panel.header, *panel.rows]
    widths = [min(max(map(cell_len, column)), WIDEST_CELL) for column in zip(*rows, strict=True)]
    if not panel.numeric[-1]:
        widths[-1] = max(cell_len(row[-1]) for row in rows)
    for row in rows:
        yield ("  " + "  ".join(map(_padded, row, widths, panel.numeric))).rstrip()
