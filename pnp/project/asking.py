"""Opens a game for a question from the command line."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pnp.model.diagnostics import AlreadyReported, GameError, Problem, Report, UsageError
from pnp.project.compile import raise_on_errors
from pnp.project.load import Source, load_game
from pnp.resolve.game import Resolved
from pnp.resolve.subsets import with_narrowed_lists


@contextmanager
def asking(source: Source, report: Report) -> Iterator[Resolved]:
    """The game, if it has no errors. A Problem in the block is the question's fault, and so wrong usage."""
    resolved = with_narrowed_lists(load_game(source, report))
    raise_on_errors(report, strict=False)
    try:
        yield resolved
    except Problem as problem:
        raise UsageError(f"{problem.message}\n  hint: {problem.hint}") from None
    except AlreadyReported:
        raise GameError(report.diagnostics) from None
