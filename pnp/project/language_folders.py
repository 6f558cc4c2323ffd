"""Keeps one language's kit from replacing another's, or from being compared with it."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from pnp.model.diagnostics import Problem, UsageError
from pnp.model.game import Game
from pnp.project.manifest import MANIFEST
from pnp.read.snapshots import parse_snapshot

HEAD_BYTES = 4096  # A manifest names its language within so many.


def require_own_folder(folder: Path, game: Game) -> None:
    with suppress(OSError, Problem), (folder / MANIFEST).open("rb") as file:
        head = file.read(HEAD_BYTES)
        if not game.lang and b'"lang"' not in head:
            return
        earlier = parse_snapshot(head + file.read(), MANIFEST)
        if earlier.game == game.id and (other := _other_language(earlier.lang, game)):
            own = folder.resolve().name + f"-{game.language}"
            raise UsageError(
                f"--out {folder} holds this game in {other}, which this would replace; "
                f"give each language a folder of its own, such as {own}"
            )


def require_same_language(since: str, lang: str, game: Game) -> None:
    """`lang` is what the earlier kit was asked to print in."""
    if other := _other_language(lang, game):
        raise UsageError(
            f"--since {since}: that kit is in {other}, and this one in {game.language}, so every piece would "
            f"differ; name a kit that was built in {game.language}, or a release that was recorded in it"
        )


def _other_language(lang: str, game: Game) -> str:
    earlier = lang or game.source_language
    return "" if earlier.lower() == game.language.lower() else earlier
