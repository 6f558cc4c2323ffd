"""The fronts of pieces as they were drawn, kept so that a later build can show what it replaces.

An album names its pictures and fonts, and does not hold them. That keeps a build quick.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path as FilePath
from typing import assert_never

from pnp.drawing.color import Color
from pnp.drawing.decoding import StoredDrawing
from pnp.drawing.glyphs import Font, Word
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import (
    Drawing,
    Encoded,
    GlyphRun,
    Group,
    Image,
    Mask,
    Path,
    Primitive,
    Slot,
    Texture,
)
from pnp.model.picture import Picture
from pnp.model.shape import Shape, shape_from
from pnp.model.source import SourceFile
from pnp.model.version import VERSION
from pnp.pieces.rendered import Rendered
from pnp.template.world import World

LOST_ART = Color(205, 208, 214)
MOST_BYTES = 512 * 2**20
# What reading an album may raise. StopIteration is for a font that the game no longer has.
FAULTS = (OSError, ValueError, LookupError, TypeError, StopIteration, RecursionError, zlib.error)


def encode_album(pieces: Iterable[Rendered]) -> bytes:
    """A line that lists the pieces' hashes, and then the rest, compressed."""
    drawings: dict[str, object] = {}
    texts: list[str] = []

    def store(drawing: Drawing) -> str:
        if drawing.digest not in drawings:
            text, fonts, inner = drawing.encoded
            uses = [font.encoded for font in fonts], list(map(store, inner))
            drawings[drawing.digest] = drawing.width, drawing.height, *uses, len(texts)
            texts.append(text)
        return drawing.digest

    fronts = {piece.hash: (piece.shape, list(map(store, piece.faces))) for piece in pieces}
    body = "\n".join([json.dumps([fronts, drawings]), *texts])
    return json.dumps([VERSION, list(fronts)]).encode() + b"\n" + zlib.compress(body.encode(), 1)


def hashes_in(album: FilePath) -> set[str]:
    """Empty if it is damaged or was written by another version."""
    with suppress(OSError, ValueError, TypeError), album.open("rb") as file:
        version, hashes = json.loads(file.readline())
        return set(hashes) if version == VERSION else set()
    return set()


class Album:
    """Damaged bytes raise one of FAULTS."""

    def __init__(self, data: bytes, world: World) -> None:
        body = zlib.decompressobj().decompress(data.partition(b"\n")[2], MOST_BYTES)
        index, *self._texts = body.decode().split("\n")
        self._fronts, self._drawings = json.loads(index)
        self._world = world

    def front(self, hash: str) -> tuple[Shape, list[Drawing]]:
        """Its shape and its faces. Art that the game no longer has is grey."""
        shape, digests = self._fronts[hash]
        return shape_from(shape), [_without_lost_art(self._drawing(digest)) for digest in digests]

    def _drawing(self, digest: str) -> Drawing:
        width, height, fonts, inner, number = self._drawings[digest]
        fonts = tuple(map(self._world.theme.fonts.read_font, fonts))
        encoded = Encoded(self._texts[number], fonts, tuple(map(self._drawing, inner)))
        return StoredDrawing(width, height, encoded, digest, self)

    def word(
        self, font: Font, text: str, tracking: float = 0.0, right_to_left: bool = False, case: str = ""
    ) -> Word:
        return self._world.shaper.word(font, text, tracking, right_to_left, case)

    def picture_with(self, digest: str) -> Picture:
        try:
            return self._world.pictures.with_digest(digest)
        except KeyError:
            return Picture("", 1, 1, FilePath())

    def source_file(self, name: str) -> SourceFile:
        return SourceFile(name)


def _without_lost_art(drawing: Drawing) -> Drawing:
    return Drawing(drawing.width, drawing.height, tuple(_replaced(drawing.children)))


def _replaced(parts: Iterable[Primitive]) -> Iterator[Primitive]:
    for part in parts:
        match part:
            case Image() if not part.picture.digest:
                yield Path(rectangle(part.box), LOST_ART)
            case Group(effect=effect):
                if isinstance(effect, Mask | Texture):
                    effect = type(effect)(_without_lost_art(effect.drawing))
                yield part._replace(children=tuple(_replaced(part.children)), effect=effect)
            case Drawing():
                yield _without_lost_art(part)
            case Path() | GlyphRun() | Image() | Slot():
                yield part
            case _:
                assert_never(part)
