"""Reads the game again whenever one of its files is saved."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from watchfiles import watch

from pnp.project.load import Source
from pnp.project.locate import GAME_FILES
from pnp.project.options import print_options
from pnp.web.server import PreviewServer
from pnp.web.view import Viewer

SETTLE_MS = 15  # An editor saves in several steps.
PAUSE_MS = 400  # With no save for this long, the pages follow the pieces.


def run_preview(source: Source, paper: str | None, port: int | None, ready: Callable[[str], None]) -> None:
    """Serves until interrupted."""
    print_options(None, {"paper": paper})
    viewer = Viewer(source, paper)
    with PreviewServer(port, viewer.view) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            ready(server.address)
            started = imposed = False
            for saved in _saves(source):
                if saved or not started:  # Watching starts first, so that no save is missed.
                    server.publish(viewer.read)
                    started, imposed = True, False
                elif not imposed:
                    server.publish(viewer.impose)
                    imposed = True
        finally:
            server.shutdown()


def _saves(source: Source) -> Iterator[bool]:
    """True for a save, and False for each pause without one."""
    home = source.file.parent
    whole = source.file.name.lower() in GAME_FILES  # A lone list may lie in a huge folder.
    while True:
        folders = [] if whole else [path for path in home.glob("[!.]*") if path.is_dir()]
        try:
            for changes in watch(
                *filter(Path.exists, (*folders, *source.allowed)),
                home,
                watch_filter=lambda _, path: ".git" not in Path(path).parts,
                recursive=whole,
                step=SETTLE_MS,
                rust_timeout=PAUSE_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                yield bool(changes)
        except (OSError, RuntimeError):  # The folder is gone, or the system can watch no more.
            time.sleep(2)
            yield True
            yield False
