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
    understood = {remote.component for remote in resolved.remote_lists}
    for id, items in resolved.game.item_sources.items():
        keys = items.component.value
        if isinstance(keys, dict) and "url" in keys and id not in understood:
            raise GameError(report.diagnostics)
    return pull_lists(resolved.remote_lists, files, downloader)
