"""Runs every check on a game and its drawings."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pnp.checks.dice import check_averages
from pnp.checks.items import check_fields_shown, check_names
from pnp.checks.legibility import LEGIBILITY, SAFE_MARGINS, check_drawing
from pnp.checks.own import list_errata, run_own_checks
from pnp.drawing.primitives import Drawing
from pnp.layout.blame import Blame
from pnp.layout.studio import Studio

# These run after the game's own checks, whose expressions count as a use of a field.
ON_DATA: dict[str, Callable[[Studio], None]] = {
    "die-average": check_averages,
    "repeated-name": check_names,
    "unshown-field": check_fields_shown,
}
BUILT_IN = (*ON_DATA, *LEGIBILITY)


def run_checks(studio: Studio, pages: Iterable[Drawing]) -> None:
    """`pages` are those of the game's documents."""
    report, game = studio.report, studio.game
    run_own_checks(studio)
    for check in ON_DATA.values():
        check(studio)
    faulty: dict[Drawing, bool] = {}
    # Text that overflows squeezes all that is near it, which is no further fault.
    crowded = {found.item for found in report.findings if found.code == "overflow"}
    for component in game.components:
        margin = SAFE_MARGINS.get(component.kind, 0.0)
        for item in component.items:
            artwork = studio.artwork(item)
            passed_over = item.broken or item in studio.recalled or item in crowded
            for drawing in () if passed_over else (*artwork.faces, artwork.back):
                if drawing and faulty.get(drawing, True):  # Again if at fault, so that each item counts.
                    before = report.additions
                    check_drawing(drawing, Blame(report, item.span, item), component.shape, margin)
                    faulty[drawing] = report.additions > before
                if drawing and faulty[drawing]:
                    studio.memory.forget(item)
    for drawing, span in [*studio.figures, *((page, game.span) for page in pages)]:
        check_drawing(drawing, Blame(report, span))
    list_errata(studio)
