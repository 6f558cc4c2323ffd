"""Reads and resolves a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pnp.model.diagnostics import GameError, Report, UsageError
from pnp.model.source import SourceFile, Span
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ListOptions, ListUse
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import game_for_list, is_game
from pnp.resolve.game import Resolved, resolve_game


@dataclass(frozen=True, slots=True)
class Source:
    """Which game, with which changes."""

    file: Path
    values: Mapping[str, str] = field(default_factory=dict)
    allowed: tuple[Path, ...] = ()
    list_options: ListOptions = ListOptions()  # noqa: RUF009 (it is a tuple)


def load_game(source: Source, report: Report) -> Resolved:
    """The game, with its faults in the report. Raises GameError if nothing can be made of it."""
    file = source.file
    folder = Folder(file.parent, [*source.allowed, file])
    with report.catching(Span(SourceFile(file.name), 1)):
        if file.suffix.lower() in (".yaml", ".yml"):
            own = Report()  # A list is read again, and must not have its faults twice.
            root = parse_yaml(read_text(folder.read(file), file.name, own), own)
            if is_game(root, file):
                if source.list_options != ListOptions():
                    raise UsageError(
                        "--sheet and --headings are for a card list; in a game, write them beside items:"
                    )
                report.extend(own.findings)
                id = folder.root.name if file.stem.lower() == "game" else file.stem
                return resolve_game(id or "game", root, folder, source.values, report)
        lists = read_lists(folder.root / file.name, folder, report, source.list_options, ListUse())
        root, by_id = game_for_list(file, lists)
        return resolve_game(file.stem, root, folder, source.values, report, by_id)
    raise GameError(report.diagnostics)
