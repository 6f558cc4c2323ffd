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

from pnp.drawing.glyphs import Font, Word
from pnp.drawing.primitives import Drawing, Written, written_origin
from pnp.drawing.reading import StoredDrawing, read_origin
from pnp.model.diagnostics import Severity
from pnp.model.digests import digest
from pnp.model.game import Component, Item
from pnp.model.picture import Picture
from pnp.model.reads import Read, Reads
from pnp.model.source import SourceFile
from pnp.pieces.inputs import Inputs
from pnp.pieces.pack import DrawingEntry, Pack, PieceEntry
from pnp.pieces.rendered import Remarks, Rendered
from pnp.pieces.renderer import Renderer
from pnp.template.faults import Fault

SHOWS_A_PIECE = Read("piece")


class PieceCache:
    """`offered` holds what earlier runs and workers have made, and `used` what this run needed."""

    def __init__(self, renderer: Renderer) -> None:
        self._world = renderer.world
        self._inputs = Inputs(self._world, renderer.icons.files)
        with self._unlogged():
            self.offered, self.used = Pack(self._inputs.setting), Pack(self._inputs.setting)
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

    def recall(self, component: Component, item: Item) -> Rendered | None:
        key = self._keys.get(item, "")
        entry = self.offered.pieces.get(key)
        if entry is None or (reads := self._still_valid(entry.reads)) is None:
            return None
        self.used.pieces[key] = entry
        faces, back = (
            tuple(map(self._drawing, entry.faces)),
            self._drawing(entry.back) if entry.back else None,
        )
        faults, flaws = (tuple(map(self._fault, written)) for written in (entry.faults, entry.flaws))
        return Rendered(component, item, faces, back, entry.hash, Remarks(reads, faults), flaws)

    def keep(self, piece: Rendered) -> bool:
        """Returns whether it could be kept."""
        reads, faults, problems, findings, is_complete = piece.remarks
        if problems or findings or not is_complete or piece.item.broken or SHOWS_A_PIECE in reads:
            return False
        if self._world.theme.fonts.searched_system:  # Nothing tells when the computer's fonts change.
            return False
        faces, back = list(map(self._store, piece.faces)), self._store(piece.back) if piece.back else None
        written = list(map(_written, faults)), list(map(_written, piece.flaws))
        self.used.pieces[self._keys[piece.item]] = PieceEntry(
            faces, back, piece.hash, self._id_of(reads), *written
        )
        return True

    def _still_valid(self, id: str) -> Reads | None:
        if id not in self._valid:
            answers = {
                Read(kind, name, component): answer
                for kind, name, component, answer in self.offered.reads[id]
            }
            with self._unlogged():
                is_valid = all(self._inputs.answer(read) == answer for read, answer in answers.items())
            self._valid[id] = frozenset(answers) if is_valid else None
            if is_valid:
                self.used.reads[id] = self.offered.reads[id]
        return self._valid[id]

    def _id_of(self, reads: Reads) -> str:
        if self._read_ids.get(reads) not in self.used.reads:
            with self._unlogged():
                entries = [(*read, self._inputs.answer(read)) for read in sorted(reads)]
            id = self._read_ids[reads] = digest([json.dumps(entries)])
            self.used.reads[id] = entries
        return self._read_ids[reads]

    def _store(self, drawing: Drawing) -> str:
        if drawing.digest not in self.used.drawings:
            text, fonts, drawings = drawing.written
            uses = [font.written for font in fonts], list(map(self._store, drawings))
            self.used.drawings[drawing.digest] = DrawingEntry(drawing.width, drawing.height, *uses, text)
        return drawing.digest

    def _drawing(self, digest: str) -> Drawing:
        if digest not in self._drawings:
            width, height, fonts, drawings, text = self.used.drawings[digest] = self.offered.drawings[digest]
            if stream := self.offered.streams.get(digest):
                self.used.streams[digest] = stream
            written = Written(text, tuple(map(self._font, fonts)), tuple(map(self._drawing, drawings)))
            self._drawings[digest] = StoredDrawing(width, height, written, digest, self)
        return self._drawings[digest]

    def _fault(self, written: object) -> Fault:
        severity, code, origin, predicate, hint, part = cast(list[str], written)
        found = read_origin(json.loads(origin), self)
        assert found
        return Fault(cast(Severity, severity), code, found, predicate, hint, part)

    def stream_of(self, drawing: Drawing) -> bytes | None:
        return self.used.streams.get(drawing.digest)

    # A stored drawing only names its words, pictures and files. These three supply them.

    def word(self, font: Font, text: str, tracking: float = 0.0, right_to_left: bool = False) -> Word:
        return self._world.shaper.word(font, text, tracking, right_to_left)

    def picture_with(self, digest: str) -> Picture:
        return self._world.pictures.with_digest(digest)

    def source_file(self, name: str) -> SourceFile:
        return self._inputs.source_files.setdefault(name, SourceFile(name))


def _written(fault: Fault) -> object:
    return [fault.severity, fault.code, written_origin(fault.origin), fault.predicate, fault.hint, fault.part]
