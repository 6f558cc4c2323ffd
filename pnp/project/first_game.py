"""The game folder that the editor makes, where it is not given one."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.expr.wording import label_of
from pnp.model.bundled import GAMES, TEMPLATES
from pnp.model.diagnostics import Problem, Report, closest
from pnp.model.file_names import YAML_SUFFIXES, portable_name
from pnp.model.keys import as_choice
from pnp.project.editing.documents import parsed
from pnp.project.load import Source
from pnp.project.locate import GAME_FILES, game_file_in, known_games
from pnp.project.new_game import start_game
from pnp.project.writing import write_new
from pnp.read.decoding import read_text
from pnp.read.edits.yaml_tree import Value
from pnp.read.edits.yaml_values import to_yaml
from pnp.read.item_lists import READERS
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import is_game

SAMPLES = TEMPLATES / "samples" / "game.yaml"  # A deck for each stock card layout.


class Opening(NamedTuple):
    """What `pnp edit` was given."""

    source: Source | None  # None for a folder that has no game yet.
    folder: Path  # Where the game is, or is to be.
    needs_copy: bool = False


def folder_without_game(typed: str) -> Path | None:
    """A folder that has no game.yaml, or a new name that is no slip for a known game's."""
    path = Path(typed)
    if path.is_dir():
        return None if game_file_in(path) or typed.lower() in known_games() else path.absolute()
    is_new = not path.exists() and not path.suffix and path.absolute().parent.is_dir()
    return path.absolute() if is_new and not closest(typed, known_games()) else None


def opening_of(source: Source) -> Opening:
    file = source.file.resolve()
    if file.is_relative_to(GAMES.resolve()):
        return Opening(source, _unused(Path.cwd() / f"my-{file.parent.name}"), True)
    if not _is_game_file(file):
        return Opening(source, _unused(Path.cwd() / portable_name(file.stem)), True)
    return Opening(source, source.file.parent)


def _is_game_file(file: Path) -> bool:
    if file.suffix.lower() not in YAML_SUFFIXES or file.name.lower() in GAME_FILES:
        return file.name.lower() in GAME_FILES
    with Report().catching(None):
        return is_game(parse_yaml(read_text(file.read_bytes(), file.name, Report()), Report()), file)
    return False


def _unused(folder: Path) -> Path:
    found, number = folder, 1
    while found.exists():
        number += 1
        found = folder.with_name(f"{folder.name}-{number}")
    return found


def sample_decks() -> dict[str, dict[str, Value]]:
    """By the name of their layout."""
    game = parsed(SAMPLES.read_text("utf-8"), SAMPLES.name)
    decks = game["components"] if isinstance(game, dict) else None
    assert isinstance(decks, dict)
    return {str(deck["layout"]): deck for deck in decks.values() if isinstance(deck, dict)}


def start_with_copy(opening: Opening, name: str, theme: str) -> Source:
    """`name` is that of the new folder, beside the one that was offered."""
    assert opening.source
    if not name or name.startswith(".") or portable_name(name) != name or Path(name).name != name:
        raise Problem("bad-edit", f"a folder cannot be called '{name}'", "use letters, digits and hyphens")
    folder = opening.folder.with_name(name)
    start_game(folder, replace(opening.source, layout=_layout(theme) or opening.source.layout), advises=False)
    return Source(folder / GAME_FILES[0], allowed=opening.source.allowed)


def start_with_theme(folder: Path, theme: str) -> Source:
    decks = sample_decks()
    deck = decks[as_choice(theme, tuple(decks))]
    cards: Value = {"kind": "card", "layout": deck["layout"], "back": "yes", "items": "cards.csv"}
    game = to_yaml(
        {"format": "1", "name": label_of(folder.name) or "New game", "components": {"cards": cards}}
    )
    items = SAMPLES.with_name(str(deck["items"])).read_bytes()
    write_new(folder, {GAME_FILES[0]: game.encode(), "cards.csv": items})
    return Source(folder / GAME_FILES[0])


def start_with_list(folder: Path, name: str, data: bytes, theme: str) -> Source:
    name = portable_name(Path(name).name.lstrip("."))
    if Path(name).suffix.lower() not in READERS or name.lower() in GAME_FILES:
        raise Problem(
            "unreadable-file", f"{name} is not a card list", "drop a CSV, Excel or LibreOffice file"
        )
    beside = folder / name
    if beside.is_file() and beside.read_bytes() == data:  # Then its pictures are there too.
        start_game(folder, Source(beside, layout=_layout(theme)), advises=False)
    else:
        with TemporaryDirectory() as scratch:
            Path(scratch, name).write_bytes(data)
            start_game(folder, Source(Path(scratch, name), layout=_layout(theme)), advises=False)
    return Source(folder / GAME_FILES[0])


def _layout(theme: str) -> str:
    """The plain card needs no naming."""
    return "" if theme in ("", "card") else as_choice(theme, tuple(sample_decks()))
