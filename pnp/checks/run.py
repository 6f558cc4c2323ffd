"""Runs every check on a game and its drawings."""

from __future__ import annotations

from collections.abc import Callable

from pnp.checks.dice import check_averages
from pnp.checks.items import check_fields_shown, check_names
from pnp.checks.keywords import check_keywords
from pnp.checks.legibility import Inspector
from pnp.checks.own import list_errata, run_own_checks
from pnp.checks.slots import check_slots
from pnp.document.compiled import Compiled
from pnp.pieces.findings import Subject, word_faults

ON_DATA: dict[str, Callable[[Compiled], None]] = {
    "die-average": check_averages,
    "repeated-name": check_names,
    "misspelt-keyword": check_keywords,
    "unknown-slot": check_slots,
}


def built_in_checks(compiled: Compiled) -> tuple[str, ...]:
    return (*ON_DATA, "unshown-field", *Inspector(compiled.world.pictures).checks)


def run_checks(compiled: Compiled) -> None:
    all_ran = run_own_checks(compiled)
    for check in ON_DATA.values():
        check(compiled)
    # An expression that could not be worked out may be the one that reads a field.
    if all_ran and compiled.is_complete:
        check_fields_shown(compiled)
    if compiled.game.catalog:
        from pnp.checks.untranslated import check_untranslated

        check_untranslated(compiled)
    _report_flaws(compiled)
    if compiled.game.catalog:
        from pnp.checks.translated.check import check_translations

        check_translations(compiled)
    list_errata(compiled)


def _report_flaws(compiled: Compiled) -> None:
    """Pieces were inspected as they were rendered. Figures and pages are inspected here."""
    report = compiled.report
    # Text that overflows squeezes all that is near it, which is no further fault.
    crowded = {found.item for found in report.findings if found.code == "overflow"}
    for item, piece in compiled.pieces.items():
        if piece.legibility_faults and not item.broken and item not in crowded:
            report.extend(word_faults(piece.legibility_faults, Subject(item.span, item)))
    inspector, templates = Inspector(compiled.world.pictures), compiled.composer.renderer.templates
    pages = [(page.drawing, compiled.game.span) for page in compiled.rulebook]
    for document in compiled.game.documents:  # A single page is among the figures.
        pages += [
            (page.drawing, document.span) for page in compiled.documents.get(document.id, ()) if document.text
        ]
    for drawing, span in [*compiled.composer.figures, *pages]:
        report.extend(word_faults(templates.with_accepted(inspector.inspect(drawing)), Subject(span)))
