"""The cache's content as plain data, and as bytes. Reading it never runs code."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.reads import ReadKind


class PieceEntry(NamedTuple):
    faces: list[str]  # Each drawing by its digest.
    back: str | None
    hash: str
    stamped_hash: str
    reads: str  # A key of `CacheData.reads`.
    faults: list[object]
    legibility_faults: list[object]
    sizes: Sequence[tuple[str, float]]
    number: str  # All that `collector` gives it, if it reads that.
    ran_onto: str


class DrawingEntry(NamedTuple):
    width: float
    height: float
    fonts: list[str]
    drawings: list[str]
    text: str


ReadEntry = tuple[ReadKind, str, str, str]  # A read, and a digest of its answer.


@dataclass(slots=True)
class CacheData:
    environment: str = ""  # A digest of what every entry depends on.
    pieces: dict[str, PieceEntry] = field(default_factory=dict)
    reads: dict[str, list[ReadEntry]] = field(default_factory=dict)
    drawings: dict[str, DrawingEntry] = field(default_factory=dict)
    streams: dict[str, bytes] = field(default_factory=dict)  # Of PDF, by the drawing's digest.

    def merge(self, other: CacheData) -> None:
        if other.environment == self.environment:
            self.pieces |= other.pieces
            self.reads |= other.reads
            self.drawings |= other.drawings
            self.streams |= other.streams


def encode_cache(cached: CacheData) -> bytes:
    """Three lines, with a checksum, an index in JSON and the drawings' texts between tabs; then streams."""
    drawings = {digest: entry[:-1] for digest, entry in cached.drawings.items()}
    lengths = {digest: len(stream) for digest, stream in cached.streams.items()}
    index = json.dumps([cached.pieces, cached.reads, drawings, lengths], separators=(",", ":"))
    texts = "\t".join([entry.text for entry in cached.drawings.values()])
    body = b"".join([index.encode(), b"\n", texts.encode(), b"\n", *cached.streams.values()])
    return _seal(cached.environment, body) + b"\n" + body


def decode_cache(data: bytes, environment: str) -> CacheData:
    """Bytes that are damaged, or were written for another environment, give no entries."""
    cached = CacheData(environment)
    seal, _, body = data.partition(b"\n")
    if seal != _seal(environment, body):
        return cached
    index, texts, streams = body.split(b"\n", 2)
    pieces, cached.reads, drawings, lengths = json.loads(index)
    cached.pieces = {key: PieceEntry(*entry) for key, entry in pieces.items()}
    for (digest, entry), text in zip(drawings.items(), texts.decode().split("\t"), strict=False):
        cached.drawings[digest] = DrawingEntry._make([*entry, text])
    start = 0
    for digest, length in lengths.items():
        cached.streams[digest] = streams[start : start + length]
        start += length
    return cached


def _seal(environment: str, body: bytes) -> bytes:
    return f"{environment} {len(body)} {zlib.crc32(body)}".encode()
