"""pnp pull: a game's lists, and then the art that they and its layouts name."""

from __future__ import annotations

from pnp.model.diagnostics import GameError, Report
from pnp.project.load import Source, load_game
from pnp.project.pull.download import Downloader
from pnp.project.pull.files import PulledFiles
from pnp.project.pull.lists import PulledList, pull_lists


def open_files(source: Source, force: bool) -> PulledFiles:
    report = Report()
    with report.catching(None):
        return PulledFiles(source.file.parent, force)
    raise GameError(report.diagnostics)


def pull_game_lists(source: Source, files: PulledFiles, downloader: Downloader) -> list[PulledList]:
    """A game with errors is pulled too, since they may lie in the very lists that are replaced."""
    report = Report()
    resolved = load_game(source, report)
    understood = {remote.span for remote in resolved.remote_lists}
    for items in resolved.game.item_sources.values():
        for keys in (each.component.value for each in (items, *items.parts)):
            if isinstance(keys, dict) and "url" in keys and keys["url"].span not in understood:
                raise GameError(report.diagnostics)
    return pull_lists(resolved.remote_lists, files, downloader)
