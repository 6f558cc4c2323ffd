"""pnp check --lang all: the game as it is written, and then in each of its languages."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pnp.model.diagnostics import GameError, Report
from pnp.project.languages import languages_of
from pnp.project.load import Source, load_game
from pnp.project.results import CheckResult


def check_every_language(source: Source, check: Callable[[Source], CheckResult]) -> CheckResult:
    """What the source has is told once, as it is. Any other diagnostic starts with its language."""
    written = replace(source, lang="", is_as_written=True)
    own = check(written)
    try:
        resolved = load_game(written, Report())
    except GameError:
        return own
    results = {
        code: check(replace(source, lang=code)) for code in languages_of(resolved.game, resolved.folder)
    }
    known = set(own.diagnostics)
    further = [
        replace(found, message=f"in {code}: {found.message}")
        for code, result in results.items()
        for found in result.diagnostics
        if found not in known and found.code != "erratum"  # A ruling is the same in each language.
    ]
    passed = {resolved.game.source_language: own.ok} | {code: result.ok for code, result in results.items()}
    checks = own.checks + sum(result.checks for result in results.values())
    diagnostics = (*own.diagnostics, *further)
    return CheckResult(ok=all(passed.values()), diagnostics=diagnostics, checks=checks, languages=passed)
