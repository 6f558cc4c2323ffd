"""pnp odds: the chances of a pool of a game's dice."""

from __future__ import annotations

from pnp.expr.odds import Odds
from pnp.model.diagnostics import AlreadyReported, GameError, Problem, Report, UsageError
from pnp.project.compile import raise_on_errors
from pnp.project.load import Source, load_game


def pool_odds(source: Source, pool: str) -> Odds:
    report = Report()
    resolved = load_game(source, report)
    raise_on_errors(report, strict=False)
    try:
        return resolved.evaluator.odds.of(pool)
    except Problem as problem:
        raise UsageError(f"{problem.message}\n  hint: {problem.hint}") from None
    except AlreadyReported:
        raise GameError(report.diagnostics) from None
