"""A PDF file, through ReportLab's canvas. All use of ReportLab's insides is here."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Link
from pnp.model.content import Spool, Spooled
from pnp.model.length import PT
from pnp.model.version import VERSION

HEADER = b"%PDF-1.7\n%\x93\x8c\x8b\x9e\n"


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        self._preamble = ""  # ReportLab's own names Helvetica, which it does not embed.


def deflated(stream: bytes) -> bytes:
    """Most streams are a card's few words, for which zlib's usual tables take longer than the work."""
    packer = zlib.compressobj(2, wbits=12, memLevel=5) if len(stream) < 2**12 else zlib.compressobj(4)
    return packer.compress(stream) + packer.flush()


class PdfFile:
    def __init__(self, title: str, language: str, right_to_left: bool = False) -> None:
        self._spool = Spool()
        self._spool.add(HEADER)
        self._offsets: dict[int, int] = {}  # Of each object that is written, by its number.
        self._canvas = _Canvas(None, invariant=1, pageCompression=0, pdfVersion=(1, 7), lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator(f"pnp {VERSION}")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if right_to_left:  # A viewer then puts facing pages in that order.
            self._canvas.setViewerPreference("Direction", "R2L")
        self._document = self._canvas._doc
        self._bookmarks = self._depth = 0
        self._links: list[tuple[float, Sequence[Link]]] = []  # For each page, with its height.

    def reserve(self) -> str:
        """A reference to an object that `define` gives later."""
        name = self._document.Reference(pdfdoc.PDFObject()).name
        return f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"

    def define(self, reference: str, entries: str, stream: bytes | None = None, compress: bool = True) -> str:
        if stream is None:
            content = f"<<{entries}>>".encode("latin-1")
        else:
            if compress:
                entries, stream = entries + "/Filter/FlateDecode", deflated(stream)
            content = (
                f"<<{entries}/Length {len(stream)}>>\nstream\n".encode("latin-1") + stream + b"\nendstream"
            )
        number = int(reference.partition(" ")[0])
        self._offsets[number] = self._spool.add(b"%d 0 obj\n%s\nendobj\n" % (number, content)).start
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
        links: Sequence[Link] = (),
    ) -> None:
        canvas = self._canvas
        canvas.setPageSize((size[0] / PT, size[1] / PT))
        for title, depth in bookmarks:
            self._bookmarks += 1
            self._depth = min(depth, self._depth + 1 if self._bookmarks > 1 else 0)
            canvas.bookmarkPage(f"b{self._bookmarks}")
            canvas.addOutlineEntry(title or "…", f"b{self._bookmarks}", self._depth)
        canvas.showPage()
        self._links.append((size[1], links))
        page = self._document.Pages.pages[-1]
        page.Contents, page.Resources, page.Trans = self.add("", content), resources, None
        for name, box in boxes.items():
            edges = (box.x, size[1] - box.bottom, box.right, size[1] - box.y)
            setattr(page, name, pdfdoc.PDFArray([round(edge / PT, 3) for edge in edges]))

    def _write_links(self) -> None:
        """Last, since a link may lead to a later page."""
        for page, (height, links) in zip(self._document.Pages.pages, self._links, strict=True):
            if known := [link for link in links if link.page < len(self._links)]:
                page.Annots = pdfdoc.PDFArray([self._annotation(link, height) for link in known])

    def _annotation(self, link: Link, height: float) -> str:
        if link.address:
            action = f"/A<</S/URI/URI<{link.address.encode().hex()}>>>"
        else:
            name = self._document.Reference(self._document.Pages.pages[link.page]).name
            number = self._document.idToObjectNumberAndVersion[name][0]
            action = f"/Dest[{number} 0 R/XYZ null {(self._links[link.page][0] - link.top) / PT:.2f} null]"
        box = link.box
        edges = " ".join(f"{n / PT:.2f}" for n in (box.x, height - box.bottom, box.right, height - box.y))
        return self.add(f"/Type/Annot/Subtype/Link/Rect[{edges}]/Border[0 0 0]{action}")

    def finish(self) -> Spooled:
        self._write_links()
        if self._bookmarks:
            self._canvas.showOutline()
        self._document.format = self._write_rest  # ReportLab's own gathers the whole file in memory.
        self._document.GetPDFData(self._canvas)
        return self._spool.whole()

    def _write_rest(self) -> None:
        """ReportLab's objects, which make further ones as they are formatted, and then the index."""
        document, number = self._document, 1
        while name := document.numberToId.get(number):
            if number not in self._offsets:
                data = pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document)
                self._offsets[number] = self._spool.add(data).start
            number += 1
        entries = "".join(f"{self._offsets[n]:010} 00000 n \n" for n in range(1, number))
        index = self._spool.add(f"xref\n0 {number}\n0000000000 65535 f \n{entries}".encode())
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        trailer = pdfdoc.PDFTrailer(
            startxref=index.start, Size=number, Root=root, Info=info, ID=document.ID()
        )
        self._spool.add(trailer.format(document))
