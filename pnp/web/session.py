"""One game as the page sees it: read again after each save, and published to every open tab."""

from __future__ import annotations

import json
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from pnp.project.load import Source
from pnp.read.folder import Folder
from pnp.web.view import View, Viewer
from pnp.web.watching import PAUSE_MS, saves


class Session:
    """`engine` is held for all work on the game: fonts are not made to be shared between threads."""

    def __init__(self, source: Source | None, paper: str | None) -> None:
        self.engine = threading.RLock()
        self.paper = paper
        self.source = source
        self.viewer = Viewer(source, paper) if source else None
        self.translated = View()  # The pictures of the editor's second language.
        self.latest = ("", b"")  # A stamp, and the view as JSON. They are replaced together.
        self.on_publish: Callable[[], None] = lambda: None
        self._written: dict[Path, object] = {}  # By the editor, which has shown them already.
        self._reading = ""  # Tells a new reading from new pages for the last one.
        self._read_at: float | None = None  # None once the pages have followed.

    def open(self, source: Source) -> None:
        """Go on with another game."""
        with self.engine:
            self.source, self.viewer = source, Viewer(source, self.paper)
            self.read()

    def read(self, written: Iterable[Path] = ()) -> None:
        with self.engine:
            self._written = {path: Folder.stamp(path) for path in written}
            self._reading = secrets.token_hex(4)
            self._publish(self.viewer.read() if self.viewer else View("New game"))
            self._read_at = time.monotonic()

    def picture(self, key: str) -> bytes | None:
        with self.engine:
            return (self.viewer.view.picture(key) if self.viewer else None) or self.translated.picture(key)

    def search(self, query: str) -> list[str]:
        with self.engine:
            return self.viewer.search(query) if self.viewer else []

    def follow_saves(self) -> None:
        """Runs until interrupted."""
        if self.source is None:
            self.read()
        while self.source is None:
            time.sleep(PAUSE_MS / 1000)
        while True:
            source = self.source
            for paths in saves(source):
                if self.source is not source:
                    break
                with self.engine:
                    if any(map(self._is_news, paths)):
                        self.read()
                    elif not paths:
                        self._impose_after_pause()

    def _is_news(self, path: Path) -> bool:
        if path in self._written:
            return self._written[path] != Folder.stamp(path)
        return not path.name.startswith(".") or path.exists()  # Not a temporary file that is gone again.

    def _impose_after_pause(self) -> None:
        if self.viewer and self._read_at and time.monotonic() - self._read_at > PAUSE_MS / 1000:
            self._read_at = None
            self._publish(self.viewer.impose())

    def _publish(self, view: View) -> None:
        stamp = secrets.token_hex(4)
        state = {"stamp": stamp, "reading": self._reading, **view.data}
        self.latest = stamp, json.dumps(state, separators=(",", ":")).encode()
        self.on_publish()
