"""Keeps rendered pieces from one run to the next.

An entry is found by a key that covers the item, and is used only if all that it read still gives the same
answers. A piece whose layout could not be worked out is never kept.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import cast

from pnp.drawing.decoding import StoredDrawing, read_origin
from pnp.drawing.glyphs import Font, Word
from pnp.drawing.primitives import Drawing, Encoded, encode_origin
from pnp.model.diagnostics import Severity
from pnp.model.digests import digest
from pnp.model.game import Component, Item
from pnp.model.picture import Picture
from pnp.model.reads import Read, Reads
from pnp.model.source import SourceFile
from pnp.pieces.cache_file import CacheData, DrawingEntry, PieceEntry
from pnp.pieces.collector_numbers import SHOWS_ITS_NUMBER
from pnp.pieces.inputs import Inputs
from pnp.pieces.rendered import DrawLog, Rendered
from pnp.pieces.renderer import Renderer
from pnp.template.faults import Fault
from pnp.text.style import DeckSizes

SHOWS_A_PIECE = Read("piece")


class PieceCache:
    """Rendered pieces. `previous` holds what earlier runs and workers made; `current` gets saved.

    It also supplies the words and pictures that a stored drawing only names, and the PDF painter's streams.
    """

    def __init__(self, renderer: Renderer) -> None:
        self._world, self._numbers = renderer.world, renderer.numbers
        self._inputs = Inputs(self._world, renderer.icons.files)
        with self._unlogged():
            self.previous, self.current = (
                CacheData(self._inputs.environment),
                CacheData(self._inputs.environment),
            )
            components = self._world.game.components
            self._keys = {i: self._inputs.key(c, i) for c in components for i in c.items if not i.broken}
        self._valid: dict[str, Reads | None] = {}
        self._read_ids: dict[Reads, str] = {}
        self._drawings: dict[str, Drawing] = {}
        self._font = cache(self._world.theme.fonts.read_font)

    @contextmanager
    def _unlogged(self) -> Iterator[None]:
        outer = self._world.log.begin()
        try:
            yield
        finally:
            self._world.log.end(outer, passed_on=False)

    def set_deck_sizes(self, component: Component, sizes: DeckSizes) -> None:
        """Its pieces get new keys, so that the entries which told their own sizes are kept too."""
        for item in component.items:
            if item in self._keys:
                self._keys[item] = digest([self._keys[item], repr(sizes)])

    def recall(self, component: Component, item: Item) -> Rendered | None:
        key = self._keys.get(item, "")
        entry = self.previous.pieces.get(key)
        if entry is None or (reads := self._still_valid(entry.reads)) is None:
            return None
        if SHOWS_ITS_NUMBER in reads and entry.number != self._numbers.description(item):
            return None
        self.current.pieces[key] = entry
        faces, back = (
            tuple(map(self.drawing_with, entry.faces)),
            self.drawing_with(entry.back) if entry.back else None,
        )
        faults, flaws = (
            tuple(map(self._fault, encoded)) for encoded in (entry.faults, entry.legibility_faults)
        )
        sizes = tuple((place, size) for place, size in entry.sizes)
        log = DrawLog(reads, faults, sizes=sizes, ran_onto=entry.ran_onto)
        return Rendered(component, item, faces, back, entry.hash, entry.stamped_hash, log, flaws)

    def add(self, piece: Rendered) -> bool:
        """Returns whether it could be kept."""
        reads, faults, problems, findings, is_complete, sizes, ran_onto = piece.log
        if problems or findings or not is_complete or piece.item.broken or SHOWS_A_PIECE in reads:
            return False
        if self._world.theme.fonts.searched_system:  # Nothing tells when the computer's fonts change.
            return False
        faces, back = list(map(self.store, piece.faces)), self.store(piece.back) if piece.back else None
        encoded = list(map(_encoded, faults)), list(map(_encoded, piece.legibility_faults))
        number = self._numbers.description(piece.item) if SHOWS_ITS_NUMBER in reads else ""
        self.current.pieces[self._keys[piece.item]] = PieceEntry(
            faces, back, piece.hash, piece.stamped_hash, self._id_of(reads), *encoded, sizes, number, ran_onto
        )
        return True

    def _still_valid(self, id: str) -> Reads | None:
        if id not in self._valid:
            answers = {
                Read(kind, name, component): answer
                for kind, name, component, answer in self.previous.reads[id]
            }
            with self._unlogged():
                is_valid = all(self._inputs.answer(read) == answer for read, answer in answers.items())
            self._valid[id] = frozenset(answers) if is_valid else None
            if is_valid:
                self.current.reads[id] = self.previous.reads[id]
        return self._valid[id]

    def _id_of(self, reads: Reads) -> str:
        if self._read_ids.get(reads) not in self.current.reads:
            with self._unlogged():
                entries = [(*read, self._inputs.answer(read)) for read in sorted(reads)]
            id = self._read_ids[reads] = digest([json.dumps(entries)])
            self.current.reads[id] = entries
        return self._read_ids[reads]

    def store(self, drawing: Drawing) -> str:
        if drawing.digest not in self.current.drawings:
            text, fonts, drawings = drawing.encoded
            uses = [font.encoded for font in fonts], list(map(self.store, drawings))
            self.current.drawings[drawing.digest] = DrawingEntry(drawing.width, drawing.height, *uses, text)
            self._drawings.setdefault(drawing.digest, drawing)
        return drawing.digest

    def drawing_with(self, digest: str) -> Drawing:
        if digest not in self._drawings:
            width, height, fonts, drawings, text = self.current.drawings[digest] = self.previous.drawings[
                digest
            ]
            if stream := self.previous.streams.get(digest):
                self.current.streams[digest] = stream
            encoded = Encoded(text, tuple(map(self._font, fonts)), tuple(map(self.drawing_with, drawings)))
            self._drawings[digest] = StoredDrawing(width, height, encoded, digest, self)
        return self._drawings[digest]

    def _fault(self, encoded: object) -> Fault:
        severity, code, origin, predicate, hint, part = cast(list[str], encoded)
        found = read_origin(json.loads(origin), self)
        assert found
        return Fault(cast(Severity, severity), code, found, predicate, hint, part)

    def stream_of(self, drawing: Drawing) -> bytes | None:
        return self.current.streams.get(drawing.digest)

    def word(
        self, font: Font, text: str, tracking: float = 0.0, right_to_left: bool = False, case: str = ""
    ) -> Word:
        return self._world.shaper.word(font, text, tracking, right_to_left, case)

    def picture_with(self, digest: str) -> Picture:
        return self._world.pictures.with_digest(digest)

    def source_file(self, name: str) -> SourceFile:
        return self._inputs.source_files.setdefault(name, SourceFile(name))


def _encoded(fault: Fault) -> object:
    return [fault.severity, fault.code, encode_origin(fault.origin), fault.predicate, fault.hint, fault.part]
