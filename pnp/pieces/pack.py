"""The cache's content as plain data, and as bytes. Reading it never runs code."""

from __future__ import annotations

import json
import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.model.reads import ReadKind


class PieceEntry(NamedTuple):
    faces: list[str]  # Each drawing by its digest.
    back: str | None
    hash: str
    reads: str  # A key of `Pack.reads`.
    faults: list[object]
    flaws: list[object]


class DrawingEntry(NamedTuple):
    width: float
    height: float
    fonts: list[str]
    drawings: list[str]
    text: str


ReadEntry = tuple[ReadKind, str, str, str]  # A read, and a digest of its answer.


@dataclass(slots=True)
class Pack:
    setting: str = ""  # A digest of what every entry depends on.
    pieces: dict[str, PieceEntry] = field(default_factory=dict)
    reads: dict[str, list[ReadEntry]] = field(default_factory=dict)
    drawings: dict[str, DrawingEntry] = field(default_factory=dict)
    streams: dict[str, bytes] = field(default_factory=dict)  # Of PDF, by the drawing's digest.

    def merge(self, other: Pack) -> None:
        if other.setting == self.setting:
            self.pieces |= other.pieces
            self.reads |= other.reads
            self.drawings |= other.drawings
            self.streams |= other.streams


def pack_bytes(pack: Pack) -> bytes:
    """Three lines, with a checksum, an index in JSON and the drawings' texts between tabs; then streams."""
    drawings = {digest: entry[:-1] for digest, entry in pack.drawings.items()}
    lengths = {digest: len(stream) for digest, stream in pack.streams.items()}
    index = json.dumps([pack.pieces, pack.reads, drawings, lengths], separators=(",", ":"))
    texts = "\t".join([entry.text for entry in pack.drawings.values()])
    body = b"".join([index.encode(), b"\n", texts.encode(), b"\n", *pack.streams.values()])
    return _seal(pack.setting, body) + b"\n" + body


def read_pack(data: bytes, setting: str) -> Pack:
    """Bytes that are damaged, or were written for another setting, give an empty pack."""
    pack = Pack(setting)
    seal, _, body = data.partition(b"\n")
    if seal != _seal(setting, body):
        return pack
    index, texts, streams = body.split(b"\n", 2)
    pieces, pack.reads, drawings, lengths = json.loads(index)
    pack.pieces = {key: PieceEntry(*entry) for key, entry in pieces.items()}
    for (digest, entry), text in zip(drawings.items(), texts.decode().split("\t"), strict=False):
        pack.drawings[digest] = DrawingEntry._make([*entry, text])
    start = 0
    for digest, length in lengths.items():
        pack.streams[digest] = streams[start : start + length]
        start += length
    return pack


def _seal(setting: str, body: bytes) -> bytes:
    return f"{setting} {len(body)} {zlib.crc32(body)}".encode()
