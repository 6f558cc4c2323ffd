"""Which files the editor may read and write."""

from __future__ import annotations

from pathlib import Path

from pnp.model.diagnostics import Problem
from pnp.model.file_names import portable_name
from pnp.model.picture import SUFFIXES

TEXT_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md", ".po")


def reachable_path(root: Path, name: str, suffixes: tuple[str, ...] = TEXT_SUFFIXES + SUFFIXES) -> Path:
    """The real path of a game file or picture. Where links lead must pass the same tests as the name."""
    _require_game_file(name.split("/"), name, suffixes)
    try:
        path = (root / name).resolve()
        is_special = path.exists() and not path.is_file()
    except (OSError, ValueError, RuntimeError) as fault:
        reason = getattr(fault, "strerror", "") or "its name or its link leads nowhere"
        raise Problem(
            "unreadable-file", f"{name} cannot be reached: {reason}", "choose another name"
        ) from None
    if not path.is_relative_to(root) or path == root:
        raise _refusal(name, "lies outside the game's folder")
    _require_game_file(list(path.relative_to(root).parts), name, suffixes)
    if is_special:
        raise _refusal(name, "is not an ordinary file")
    return path


def _require_game_file(parts: list[str], name: str, suffixes: tuple[str, ...]) -> None:
    if ".." in parts or not parts[0]:
        raise _refusal(name, "lies outside the game's folder")
    if any(part.startswith(".") for part in parts):
        raise _refusal(name, "is hidden")
    if any(not part or portable_name(part) != part for part in parts):
        raise _refusal(name, "has a name that not every system allows")
    if not parts[-1].lower().endswith(suffixes):
        raise _refusal(name, "is not a game file or a picture")


def _refusal(name: str, reason: str) -> Problem:
    hint = "the editor changes only YAML, CSV, text, Markdown, PO and pictures in the game's folder"
    return Problem("outside-folder", f"'{name}' {reason}", hint)
