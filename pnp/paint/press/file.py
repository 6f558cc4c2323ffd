"""A PDF 1.4 file with what PDF/X-1a:2003 asks of its catalogue, its information and its pages."""

from __future__ import annotations

import hashlib

from pnp.drawing.geometry import Box
from pnp.model.content import Spool, Spooled
from pnp.model.length import PT
from pnp.model.version import VERSION
from pnp.paint.pdf_file import deflated
from pnp.paint.pdf_words import utf16
from pnp.paint.press.separation import Press

HEADER = b"%PDF-1.4\n%\x93\x8c\x8b\x9e\n"
DATE = "(D:20000101000000Z)"  # As in pnp's other PDFs, so that the same game gives the same bytes.
PAGES = "1 0 R"
SWOP = (
    "/OutputConditionIdentifier(CGATS TR 003)/RegistryName(http://www.color.org)"
    "/OutputCondition(SWOP, grade 3 coated paper)"
)


class PdfxFile:
    def __init__(self) -> None:
        self._spool, self._hash = Spool(), hashlib.sha256()
        self._spool.add(HEADER)
        self._offsets = [0]  # The first object is the list of pages, which is written last.
        self._pages: list[str] = []

    def add(self, entries: str, stream: bytes | None = None, compress: bool = True) -> str:
        if stream is not None and compress:
            entries, stream = entries + "/Filter/FlateDecode", deflated(stream)
        self._offsets.append(self._write(len(self._offsets) + 1, entries, stream))
        return f"{len(self._offsets)} 0 R"

    def add_page(self, media: Box, trim: Box, content: str) -> None:
        """`content` is the page's entries for its stream and resources, which copies share."""
        boxes = ""
        for name, box in (("MediaBox", media), ("BleedBox", media), ("TrimBox", trim)):
            edges = (box.x, media.height - box.bottom, box.right, media.height - box.y)
            boxes += f"/{name}[{' '.join(f'{round(edge / PT, 3) + 0.0:.3f}' for edge in edges)}]"
        self._pages.append(self.add(f"/Type/Page/Parent {PAGES}{boxes}{content}"))

    def finish(self, title: str, press: Press) -> Spooled:
        kids = f"/Type/Pages/Count {len(self._pages)}/Kids[{' '.join(self._pages)}]"
        self._offsets[0] = self._write(1, kids, None)
        condition = SWOP if press.is_default else "/OutputConditionIdentifier(Custom)"
        intent = (
            f"/Type/OutputIntent/S/GTS_PDFX{condition}/Info{_text(press.name)}"
            f"/DestOutputProfile {self.add('/N 4', press.profile)}"
        )
        root = self.add(f"/Type/Catalog/Pages {PAGES}/OutputIntents[<<{intent}>>]")
        info = self.add(
            f"/GTS_PDFXVersion(PDF/X-1a:2003)/Title{_text(title or 'Untitled')}/Trapped/False"
            f"/CreationDate{DATE}/ModDate{DATE}/Creator(pnp {VERSION})/Producer(pnp {VERSION})"
        )
        size, name = len(self._offsets) + 1, self._hash.hexdigest()[:32]
        entries = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets)
        index = self._spool.add(f"xref\n0 {size}\n0000000000 65535 f \n{entries}".encode())
        trailer = f"/Size {size}/Root {root}/Info {info}/ID[<{name}><{name}>]"
        self._spool.add(f"trailer\n<<{trailer}>>\nstartxref\n{index.start}\n%%EOF\n".encode())
        return self._spool.whole()

    def _write(self, number: int, entries: str, stream: bytes | None) -> int:
        if stream is None:
            content = f"<<{entries}>>".encode()
        else:
            content = f"<<{entries}/Length {len(stream)}>>\nstream\n".encode() + stream + b"\nendstream"
        self._hash.update(content)
        return self._spool.add(b"%d 0 obj\n%s\nendobj\n" % (number, content)).start


def _text(text: str) -> str:
    return f"<feff{utf16(text)}>"
