"""Keeps resampled art in the output folder, where it is safe to delete."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from pnp.model.content import Spool, Spooled, chunks
from pnp.project.writing import STATE

MOST_BYTES = 256 * 2**20


class ArtStore:
    """New entries wait until `keep`, so that a failed build writes nothing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / STATE / "cache"
        self._spool = Spool()
        self._used: dict[str, Spooled | None] = {}

    def read(self, name: str) -> bytes:
        if new := self._used.setdefault(name, None):
            return b"".join(chunks(new))
        with suppress(OSError):
            return (self._folder / name).read_bytes()
        return b""

    def add(self, name: str, data: bytes) -> None:
        if self._spool.length + len(data) <= MOST_BYTES:
            self._used[name] = self._spool.add(data)

    def keep(self) -> None:
        """Those that were used longest ago make room. A cache that cannot be written costs only time."""
        if not self._used or self._folder.is_symlink():
            return
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            for name, new in self._used.items():
                if new:
                    (self._folder / name).unlink(missing_ok=True)
                    (self._folder / name).write_bytes(b"".join(chunks(new)))
                elif (self._folder / name).exists():
                    os.utime(self._folder / name)
            total, files = 0, [(path.stat(), path) for path in self._folder.glob("[0-9a-f]" * 32)]
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
                total += status.st_size
                if total > MOST_BYTES:
                    path.unlink()
