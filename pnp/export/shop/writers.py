"""The PDF writer of each preset that gives PDFs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.drawing.primitives import Page
from pnp.export.job import ExportJob
from pnp.export.shop.order import Order
from pnp.model.content import Content
from pnp.paint.pdf import paint_pdf


class PressFile(NamedTuple):
    """Each page is its own bleed box, and its trim box lies `bleed` inside that."""

    pages: Sequence[Page]
    bleed: float


class PdfWriter(NamedTuple):
    write: Callable[[PressFile], Content]
    colors: str  # For the advice and the parts list.
    has_one_size: bool = False  # Landscape cards are turned, and each further size gets a file.


def rgb_writer(job: ExportJob, order: Order) -> PdfWriter:
    game = job.compiled.game
    return PdfWriter(lambda file: paint_pdf(file.pages, game.name, game.language, bleed=file.bleed), "RGB")


def pdfx_writer(job: ExportJob, order: Order) -> PdfWriter:
    from pnp.export.shop.pdfx import PdfxWriter

    writer = PdfxWriter(job, order)
    return PdfWriter(
        lambda file: writer.write(file.pages, file.bleed), "CMYK (PDF/X-1a:2003)", has_one_size=True
    )


# Each is called once for an export. A preset that is listed here needs nothing else.
WRITERS: dict[str, Callable[[ExportJob, Order], PdfWriter]] = {"pdf": rgb_writer, "pdfx": pdfx_writer}
