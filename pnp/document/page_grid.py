"""A document's page: its size, and where its text goes."""

from __future__ import annotations

from pnp.document.flow import PageGrid
from pnp.drawing.geometry import Box
from pnp.model.diagnostics import Problem
from pnp.model.document import DocumentSettings

TEXT_WIDTH, TOP, BOTTOM = 164.0, 20.0, 24.0  # Of one column on the user's paper.
MARGIN_SHARE, FOOTER_ROOM = 0.08, 7.0
NARROWEST_COLUMN, SHORTEST_COLUMN = 30.0, 35.0


def page_grid(
    settings: DocumentSettings, size: tuple[float, float], printer_margin: float, right_to_left: bool
) -> PageGrid:
    """That of an odd page. An even page mirrors it."""
    top, outer, bottom, inner = settings.margin or _usual_margins(settings, size, printer_margin)
    left, right = (outer, inner) if right_to_left else (inner, outer)
    area = Box(0, 0, *size).inset(top, right, bottom, left)
    grid = PageGrid(area, settings.columns, settings.gap, right_to_left)
    if grid.column_width < NARROWEST_COLUMN or area.height < SHORTEST_COLUMN:
        found = f"{max(grid.column_width, 0):.0f} x {max(area.height, 0):.0f} mm"
        hint = (
            f"it needs {NARROWEST_COLUMN:g} x {SHORTEST_COLUMN:g} mm: "
            "use fewer columns, a smaller margin or gap, or a larger size"
        )
        raise Problem("overflow", f"a column of this document would be only {found}", hint, settings.span)
    return grid


def _usual_margins(
    settings: DocumentSettings, size: tuple[float, float], printer_margin: float
) -> tuple[float, float, float, float]:
    edge = printer_margin * 1.2 + 1  # A booklet's pages shrink, margins and all.
    centred = (size[0] - TEXT_WIDTH) / 2 if settings.columns == 1 else 0.0
    if not settings.size and settings.columns == 1:
        side = max(centred, edge, 12)
        return max(TOP, edge), side, max(BOTTOM, edge + 14), side
    margin = max(min(size) * MARGIN_SHARE, edge)
    return margin, max(margin, centred), max(margin, edge + 4) + FOOTER_ROOM, max(margin, centred)
