"""Reads and resolves a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pnp.model.diagnostics import GameError, Report
from pnp.model.source import Node, Place, SourceFile
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.listing import ListOptions
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import game_for_list
from pnp.resolve.game import Resolved, resolve_game


@dataclass(frozen=True, slots=True)
class Source:
    """Which game, with which changes."""

    file: Path
    values: Mapping[str, str] = field(default_factory=dict)
    allowed: tuple[Path, ...] = ()


def load_game(source: Source, report: Report) -> Resolved:
    """The game, with its faults in the report. Raises GameError if nothing can be made of it."""
    file = source.file
    folder = Folder(file.parent, [*source.allowed, file])
    with report.catching(Place(SourceFile(file.name), 1)):
        root: Node | None = None
        if file.suffix.lower() in (".yaml", ".yml"):
            root = parse_yaml(read_text(folder.read(file), file.name, report), report)
        if root and not isinstance(root.value, tuple):
            id = folder.root.name if file.stem.lower() == "game" else file.stem
            return resolve_game(id or "game", root, folder, source.values, report)
        lists = read_lists(folder.root / file.name, folder, report, ListOptions(every_sheet=True))
        return resolve_game(file.stem, game_for_list(file, lists), folder, source.values, report)
    raise GameError(report.diagnostics)
