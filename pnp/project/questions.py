"""Answers that write nothing: the list of games, the odds of a pool, and what has changed."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pnp.expr.odds import Odds
from pnp.model.diagnostics import AlreadyReported, Diagnostic, GameError, Problem, Report, UsageError
from pnp.project.build import output_folder
from pnp.project.compile import Progress, compile_game, require_sound
from pnp.project.differences import Changes, compare, read_base
from pnp.project.load import Source, load_game
from pnp.project.locate import known_games
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.yaml_text import parse_yaml


class Listing(NamedTuple):
    id: str
    name: str
    players: str
    tagline: str


def list_games() -> Iterator[Listing]:
    for id, file in known_games().items():
        keys, report = {}, Report()
        with report.catching(None):
            root = parse_yaml(read_text(Folder(file.parent).read(file), file.name, report), report)
            keys = root.value if isinstance(root.value, dict) else {}
        texts = {
            key: " ".join(node.value.split()) for key, node in keys.items() if isinstance(node.value, str)
        }
        yield Listing(
            id, texts.get("name", "(cannot be read)"), texts.get("players", ""), texts.get("tagline", "")
        )


def pool_odds(source: Source, pool: str) -> Odds:
    report = Report()
    resolved = load_game(source, report)
    require_sound(report, strict=False)
    try:
        return resolved.evaluator.odds.of(pool)
    except Problem as problem:
        raise UsageError(f"{problem.message}\n  hint: {problem.hint}") from None
    except AlreadyReported:
        raise GameError(report.diagnostics) from None


def changes_since(
    source: Source, since: str, out: Path | None, progress: Progress | None
) -> tuple[Changes, tuple[Diagnostic, ...]]:
    report = Report()
    compiled = compile_game(source, report, progress=progress)
    require_sound(report, strict=False)
    changes = compare(read_base(since, output_folder(compiled.game, out), compiled.game.id), compiled)
    return changes, report.diagnostics
