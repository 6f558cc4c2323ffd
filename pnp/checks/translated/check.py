"""Reports each translation that disagrees with its source."""

from __future__ import annotations

from pnp.checks.translated.comparison import differences, with_both
from pnp.document.compiled import Compiled
from pnp.resolve.values import formula_name

CODE = "translation-differs"


def formula_names(compiled: Compiled) -> set[str]:
    return {formula_name(signature) for signature in compiled.world.formulas}


def check_translations(compiled: Compiled) -> None:
    """A stale one does not print, and has its own warning."""
    game, translator = compiled.game, compiled.world.evaluator.translator
    if game.catalog is None or translator is None:
        return
    formulas = formula_names(compiled)
    in_file = [(source, found) for source in game.catalog.entries if (found := game.catalog.find(source))]
    for source, (text, span, _) in [*in_file, *translator.from_columns]:
        for difference in differences(source, text, (game.source_language, game.language), formulas):
            compiled.report.warning(CODE, with_both(difference, source, text), span, difference.hint)
