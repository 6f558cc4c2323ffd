"""A PDF file, through ReportLab's canvas. All use of ReportLab's insides is here."""

from __future__ import annotations

import io
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from pnp.drawing.geometry import Box
from pnp.model.length import PT
from pnp.model.version import VERSION


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        self._preamble = ""  # ReportLab's own names Helvetica, which it does not embed.


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object in PDF's own syntax, which may be given after others refer to it."""

    content = b"null"

    def format(self, document: Any) -> bytes:
        return self.content


def _deflated(stream: bytes) -> bytes:
    """Most streams are a card's few words, for which zlib's usual tables take longer than the work."""
    packer = zlib.compressobj(4, wbits=12, memLevel=4) if len(stream) < 2**12 else zlib.compressobj(4)
    return packer.compress(stream) + packer.flush()


class PdfFile:
    def __init__(self, title: str, language: str) -> None:
        self._buffer = io.BytesIO()
        self._canvas = _Canvas(self._buffer, invariant=1, pageCompression=0, pdfVersion=(1, 7), lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator(f"pnp {VERSION}")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._document = self._canvas._doc
        self._objects: dict[str, _Object] = {}
        self._bookmarks = self._depth = 0

    def reserve(self) -> str:
        """A reference to an object that `define` gives later."""
        entry = _Object()
        name = self._document.Reference(entry).name
        reference = f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"
        self._objects[reference] = entry
        return reference

    def define(self, reference: str, entries: str, stream: bytes | None = None, compress: bool = True) -> str:
        if stream is None:
            content = f"<<{entries}>>".encode("latin-1")
        else:
            if compress:
                entries, stream = entries + "/Filter/FlateDecode", _deflated(stream)
            content = (
                f"<<{entries}/Length {len(stream)}>>\nstream\n".encode("latin-1") + stream + b"\nendstream"
            )
        self._objects[reference].content = content
        return reference

    def add(self, entries: str, stream: bytes | None = None, compress: bool = True) -> str:
        return self.define(self.reserve(), entries, stream, compress)

    def add_page(
        self,
        size: tuple[float, float],
        content: bytes,
        resources: str,
        bookmarks: Sequence[tuple[str, int]],
        boxes: Mapping[str, Box],
    ) -> None:
        canvas = self._canvas
        canvas.setPageSize((size[0] / PT, size[1] / PT))
        for title, depth in bookmarks:
            self._bookmarks += 1
            self._depth = min(depth, self._depth + 1 if self._bookmarks > 1 else 0)
            canvas.bookmarkPage(f"b{self._bookmarks}")
            canvas.addOutlineEntry(title or "…", f"b{self._bookmarks}", self._depth)
        canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.Contents, page.Resources, page.Trans = self.add("", content), resources, None
        for name, box in boxes.items():
            edges = (box.x, size[1] - box.bottom, box.right, size[1] - box.y)
            setattr(page, name, pdfdoc.PDFArray([round(edge / PT, 3) for edge in edges]))

    def finish(self) -> bytes:
        if self._bookmarks:
            self._canvas.showOutline()
        self._canvas.save()
        return self._buffer.getvalue()
