"""pnp diff: what has changed since an earlier build."""

from __future__ import annotations

from pathlib import Path

from pnp.model.diagnostics import Diagnostic, Report
from pnp.model.progress import Progress
from pnp.project.build import output_folder
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.differences import Changes, compare, read_base
from pnp.project.load import Source


def changes_since(
    source: Source, since: str, out: Path | None, progress: Progress | None
) -> tuple[Changes, tuple[Diagnostic, ...]]:
    report = Report()
    compiled = compile_game(source, report, progress=progress)
    raise_on_errors(report, strict=False)
    changes = compare(read_base(since, output_folder(compiled.game, out), compiled.game.id), compiled)
    return changes, report.diagnostics
