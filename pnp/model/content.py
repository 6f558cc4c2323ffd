"""A file's content. Large content waits on disk, so that memory does not grow with a game's pictures."""

from __future__ import annotations

import hashlib
import tempfile
import weakref
from collections.abc import Iterator
from typing import NamedTuple

from pnp.model.diagnostics import WriteError

CHUNK = 2**20


class Spool:
    """A temporary file that is only added to. It stays in memory while it is small."""

    def __init__(self) -> None:
        self.file = tempfile.SpooledTemporaryFile(8 * CHUNK)  # noqa: SIM115 (closed with its owner)
        self.length = 0
        weakref.finalize(self, self.file.close)

    def add(self, data: bytes) -> Spooled:
        try:
            self.file.seek(self.length)
            self.file.write(data)
        except OSError as fault:
            hint = "free some space in the system's temporary folder"
            raise WriteError(f"could not write a temporary file: {fault.strerror}\n  hint: {hint}") from None
        self.length += len(data)
        return Spooled(self, self.length - len(data), len(data))

    def whole(self) -> Spooled:
        return Spooled(self, 0, self.length)


class Spooled(NamedTuple):
    spool: Spool
    start: int
    length: int


Content = bytes | Spooled


def chunks(content: Content) -> Iterator[bytes]:
    if isinstance(content, bytes):
        yield content
        return
    for offset in range(0, content.length, CHUNK):
        content.spool.file.seek(content.start + offset)
        yield content.spool.file.read(min(CHUNK, content.length - offset))


def checksum(content: Content) -> str:
    digest = hashlib.sha256()
    for chunk in chunks(content):
        digest.update(chunk)
    return digest.hexdigest()
