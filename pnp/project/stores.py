"""Keeps rendered pieces and resampled art in the output folder, where it is safe to delete."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pnp.model.content import Spool, Spooled, chunks
from pnp.model.game import Game
from pnp.pieces.cache import PieceCache
from pnp.pieces.cache_file import CacheData, decode_cache, encode_cache
from pnp.project.writing import STATE

MOST_BYTES = 256 * 2**20  # For pieces and art together.
PIECES = "pieces"


class PieceFileStore:
    """The pieces of the last build, in one file. `save` writes it, so a failed build writes nothing."""

    def __init__(self, folder_of: Callable[[Game], Path], name: str = PIECES) -> None:
        self._folder_of, self._name = folder_of, name
        self._base: PieceFileStore | None = None
        self.cache: PieceCache | None = None
        self._stored: tuple[set[str], ...] = ()

    def load_into(self, cache: PieceCache, game: Game) -> None:
        self.cache, self._path = cache, self._folder_of(game) / STATE / "cache" / self._name
        with suppress(OSError):
            if self._path.is_file() and self._path.stat().st_size <= MOST_BYTES:
                cache.previous = decode_cache(self._path.read_bytes(), cache.previous.environment)
        self._stored = _contents(cache.previous)

    def for_base(self) -> PieceFileStore:
        self._base = PieceFileStore(lambda _: self._path.parents[2], f"{PIECES}-of-base")
        return self._base

    def save(self) -> None:
        """A cache that cannot be written costs only time."""
        if self._base:
            self._base.save()
        if not self.cache or _contents(self.cache.current) == self._stored or self._path.parent.is_symlink():
            return
        data = encode_cache(self.cache.current)
        with suppress(OSError):
            self._path.parent.mkdir(exist_ok=True)
            self._path.unlink(missing_ok=True)
            if len(data) <= MOST_BYTES:
                self._path.write_bytes(data)


def _contents(cached: CacheData) -> tuple[set[str], ...]:
    return set(cached.pieces), set(cached.reads), set(cached.drawings), set(cached.streams)


class ArtStore:
    """Resampled art on disk. New entries wait until `save`, so that a failed build writes nothing."""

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

    def save(self) -> None:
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
            total = sum(path.stat().st_size for path in self._folder.glob(f"{PIECES}*"))
            files = [(path.stat(), path) for path in self._folder.glob("[0-9a-f]" * 32)]
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
                total += status.st_size
                if total > MOST_BYTES:
                    path.unlink()
