"""From what the user typed to a game's file."""

from __future__ import annotations

from pathlib import Path

from pnp.model.bundled import GAMES, STARTERS
from pnp.model.diagnostics import UsageError, suggest

GAME_FILES = ("game.yaml", "game.yml")


def game_file_in(folder: Path) -> Path | None:
    return next((folder / name for name in GAME_FILES if (folder / name).is_file()), None)


def known_games() -> dict[str, Path]:
    """The bundled games, and those in data/ under the current folder, which win."""
    folders = (folder for root in (GAMES, Path("data")) if root.is_dir() for folder in sorted(root.iterdir()))
    return dict(sorted({folder.name: file for folder in folders if (file := game_file_in(folder))}.items()))


def starters() -> dict[str, Path]:
    """The small games that are there to be copied by pnp new."""
    return {file.parent.name: file for file in sorted(STARTERS.glob(f"*/{GAME_FILES[0]}"))}


def locate(game: str | Path) -> Path:
    try:
        path = Path(game)
        if path.is_file():
            return path.absolute()
        if file := game_file_in(path) or known_games().get(str(game)) or known_games().get(str(game).lower()):
            return file.absolute()
        if file := starters().get(str(game).lower()):
            return file
        if path.suffix and not path.exists():
            raise UsageError(f"there is no file '{game}'; a path starts at the current folder, {Path.cwd()}")
        if path.is_dir():
            raise UsageError(
                f"the folder '{game}' has no game.yaml; name a game's folder, or a card list in it"
            )
    except (OSError, ValueError) as fault:
        raise UsageError(f"'{game}' cannot be opened: {fault}") from None
    hint = suggest(
        str(game), known_games() | starters(), "pnp list shows the games; a folder or a file will do too"
    )
    raise UsageError(f"there is no game '{game}': {hint}")
