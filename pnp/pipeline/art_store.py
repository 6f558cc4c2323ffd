"""Keeps resampled art in the output folder, where it is safe to delete."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pnp.pipeline.writing import STATE

MOST_BYTES = 256 * 2**20


class ArtStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / STATE / "cache"

    def read(self, name: str) -> bytes:
        with suppress(OSError):
            return (self._folder / name).read_bytes()
        return b""

    def keep(self, images: Mapping[str, bytes]) -> None:
        """Those that were used longest ago make room. A cache that cannot be written costs only time."""
        if not images or self._folder.is_symlink():
            return
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            for name, data in images.items():
                if self.read(name) != data:
                    (self._folder / name).unlink(missing_ok=True)
                    (self._folder / name).write_bytes(data)
                os.utime(self._folder / name)
            total, files = 0, [(path.stat(), path) for path in self._folder.glob("[0-9a-f]" * 32)]
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
                total += status.st_size
                if total > MOST_BYTES:
                    path.unlink()
