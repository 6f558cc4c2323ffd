"""The files of an expansion's bases, which the editor shows and never writes."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from pnp.model.diagnostics import GameError, Problem, Report, UsageError
from pnp.model.file_names import YAML_SUFFIXES
from pnp.project.load import Source, base_of, load_game
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.expansions.chain import Layer, is_expansion, read_chain

SHARED_FOLDERS = ("layouts", "icons")  # A game uses all that is in them.


class BaseFiles:
    """The chain is read anew for each question, since `extends:` may be edited, or the game be broken."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def read(self, name: str) -> bytes | None:
        """A base's file that lies outside the game's folder, by the name that diagnostics give it."""
        if not (name.startswith("../") or Path(name).is_absolute()) or not (layers := self._layers()):
            return None
        folder = layers[-1].folder
        if not folder.has(name):
            return None
        path = folder.find(name)
        is_base_file = any(path.resolve().is_relative_to(layer.folder.root) for layer in layers[:-1])
        is_hidden = any(part.startswith(".") and part != ".." for part in Path(name).parts[-3:])
        is_layout = path.suffix.lower() in YAML_SUFFIXES
        return folder.read(path) if is_base_file and is_layout and not is_hidden else None

    def holds(self, path: Path) -> bool:
        """Whether a path inside the game's folder is a base's all the same."""
        if not (layers := self._layers()):
            return False
        own = layers[-1].folder
        if own.layer_with(path) is not own:
            return True
        sharing = [layer for layer in layers[:-1] if layer.folder.root == own.root]
        if not sharing:
            return False
        used = [sharing[-1].file, *(file for name in SHARED_FOLDERS for file in own.own_files_in(name))]
        with suppress(GameError, UsageError):
            used += load_game(base_of(self._source, sharing[-1].file), Report()).folder.stamps
        return path in {file.resolve() for file in used}

    def _layers(self) -> list[Layer]:
        file, report = self._source.file, Report()
        home = Folder(file.parent, [*self._source.allowed, file])
        with report.catching(None):
            root = parse_yaml(read_text(home.read(file), file.name, report), report)
            return read_chain(file, root, home, report) if is_expansion(root) else []
        return []


def belongs_to_base(name: str) -> Problem:
    hint = "change the base by editing it as a game of its own, or write the change in the expansion"
    return Problem("outside-folder", f"'{name}' belongs to the base game", hint)
