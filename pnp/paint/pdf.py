"""Drawings to PDF. Each inner drawing becomes one form, however often it is used."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from os import cpu_count

from pnp.drawing.bounds import bounds_of
from pnp.drawing.geometry import Box
from pnp.drawing.glyphs import Font, FontId
from pnp.drawing.primitives import Drawing, Page
from pnp.model.content import Spooled
from pnp.model.length import PT
from pnp.paint.art import DPI
from pnp.paint.pdf_file import PdfFile
from pnp.paint.pdf_fonts import EmbeddedFont
from pnp.paint.pdf_images import (
    ArtCache,
    ImageRequest,
    PdfImage,
    cache_name,
    define_image,
    is_drawn_by_resvg,
    make_image,
    packed,
    unpacked,
)
from pnp.paint.pdf_streams import Form, State, Stream, StreamWriter
from pnp.paint.pdf_words import Aliases
from pnp.paint.stored_streams import StreamCache, read_stream
from pnp.paint.vector_art import make_vector_images

FORM_MARGIN = 10.0  # A form is clipped to its box, so that box takes in the bleed.
LAYER = "/Group<</S/Transparency/CS/DeviceRGB/I true>>"
MOST_WAITING = 8  # Pictures being resampled, or not yet written.


def paint_pdf(
    pages: Iterable[Page],
    title: str = "",
    language: str = "en",
    dpi: float = DPI,
    bleed: float | None = None,
    cache: ArtCache | None = None,
    lossless: bool = False,
    streams: StreamCache | None = None,
    right_to_left: bool = False,
) -> Spooled:
    """`bleed` marks each page as one piece, trimmed by that much."""
    # Threads help here, because Pillow lets go of the interpreter's lock.
    with ThreadPoolExecutor(min(cpu_count() or 1, MOST_WAITING)) as threads:
        pdf = PdfFile(title, language, right_to_left)
        painter = _PdfPainter(pdf, StreamWriter(dpi, lossless), threads, cache, streams)
        try:
            for page in pages:
                box = page.drawing.box
                painter.page(page, {} if bleed is None else {"BleedBox": box, "TrimBox": box.grown(-bleed)})
            painter.write_waiting_images()
        finally:
            threads.shutdown(cancel_futures=True)
    return painter.finish()  # Now that the threads have ended, it can fork.


class _PdfPainter:
    def __init__(
        self,
        pdf: PdfFile,
        writer: StreamWriter,
        threads: ThreadPoolExecutor,
        cache: ArtCache | None,
        streams: StreamCache | None,
    ) -> None:
        self._pdf, self._writer, self._threads = pdf, writer, threads
        self._cache, self._streams = cache, streams
        self._forms: dict[Form, str] = {}
        self._shared: dict[str, str] = {}  # Small objects, by their entries.
        self._fonts: dict[FontId, EmbeddedFont] = {}
        self._images: dict[ImageRequest, str] = {}
        self._waiting: deque[tuple[ImageRequest, PdfImage | Future[PdfImage]]] = deque()

    def page(self, page: Page, boxes: Mapping[str, Box]) -> None:
        drawing = page.drawing
        stream = self._writer.stream(drawing)
        if aliases := self._embed_glyphs(stream):
            stream = self._writer.stream(drawing, 1.0, aliases)
        in_millimetres = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {drawing.height / PT:.4f} cm\n".encode()
        size, resources = (drawing.width, drawing.height), self._resources(stream)
        links = () if boxes else page.links  # A printer's file may have no annotation inside its boxes.
        self._pdf.add_page(size, in_millimetres + stream.code, resources, page.bookmarks, boxes, links)

    def write_waiting_images(self) -> None:
        while self._waiting:
            self._write_image()

    def finish(self) -> Spooled:
        self._write_vector_images()
        for font in self._fonts.values():
            font.finish()
        return self._pdf.finish()

    def _embed_glyphs(self, stream: Stream) -> dict[Font, Aliases]:
        """If this returns any aliases, the stream must be written again with them."""
        aliases = {}
        for font, uses in stream.fonts:
            if font.id not in self._fonts:
                self._fonts[font.id] = EmbeddedFont(font.typeface, self._pdf)
            if found := self._fonts[font.id].add(uses):
                aliases[font] = found
        return aliases

    def _resources(self, stream: Stream) -> str:
        fonts = [f"/F{n} {self._fonts[font.id].reference}" for n, (font, _) in enumerate(stream.fonts)]
        forms = list(map(self._form, stream.forms))
        objects = [f"/X{n} {form}" for n, form in enumerate(forms)]
        objects += [f"/I{n} {self._image(request)}" for n, request in enumerate(stream.images)]
        states = [
            f"/A{n} {self._share(_state_entries(state, forms))}" for n, state in enumerate(stream.states)
        ]
        shadings = [f"/S{n} {self._share(entries)}" for n, entries in enumerate(stream.shadings)]
        kinds = ("Font", fonts), ("XObject", objects), ("ExtGState", states), ("Shading", shadings)
        return "<<" + "".join([f"/{kind}<<{''.join(used)}>>" for kind, used in kinds if used]) + ">>"

    def _share(self, entries: str) -> str:
        if entries not in self._shared:
            self._shared[entries] = self._pdf.add(entries)
        return self._shared[entries]

    def _form(self, form: Form) -> str:
        if (reference := self._forms.get(form)) is None:
            drawing, scale, is_layer = form
            stream = self._cached(drawing, scale) or self._writer.stream(drawing, scale).deflated()
            if aliases := self._embed_glyphs(stream):
                stream = self._writer.stream(drawing, scale, aliases).deflated()
            box = (
                (bounds_of(drawing.children) or drawing.box).grown(1.0)
                if is_layer
                else drawing.box.grown(FORM_MARGIN)
            )
            entries = (
                f"/Type/XObject/Subtype/Form/BBox[{box.x:.3f} {box.y:.3f} {box.right:.3f} {box.bottom:.3f}]"
                f"{LAYER if is_layer else ''}/Resources{self._resources(stream)}/Filter/FlateDecode"
            )
            reference = self._forms[form] = self._pdf.add(entries, stream.code, compress=False)
        return reference

    def _cached(self, drawing: Drawing, scale: float) -> Stream | None:
        if self._streams and scale == 1.0 and (data := self._streams.stream_of(drawing)):
            with suppress(KeyError):
                return read_stream(data, drawing, self._streams)
        return None

    def _image(self, request: ImageRequest) -> str:
        if request not in self._images:
            self._images[request] = self._pdf.reserve()
            if not is_drawn_by_resvg(request):
                image = self._stored(request) or self._threads.submit(make_image, request)
                self._waiting.append((request, image))
            if len(self._waiting) > MOST_WAITING:
                self._write_image()
        return self._images[request]

    def _write_image(self) -> None:
        request, image = self._waiting.popleft()
        if isinstance(image, Future):
            image = self._store(request, image.result())
        define_image(self._pdf, self._images[request], image)

    def _write_vector_images(self) -> None:
        requests = [request for request in self._images if is_drawn_by_resvg(request)]
        missing = dict.fromkeys(request for request in requests if not self._stored(request))
        made = make_vector_images(list(missing))
        for request in requests:
            image = self._store(request, next(made)) if request in missing else self._stored(request)
            define_image(self._pdf, self._images[request], image or make_image(request))

    def _stored(self, request: ImageRequest) -> PdfImage | None:
        if self._cache and (name := cache_name(request)):
            return unpacked(name, self._cache.read(name))
        return None

    def _store(self, request: ImageRequest, image: PdfImage) -> PdfImage:
        if self._cache and (name := cache_name(request)):
            self._cache.add(name, packed(name, image))
        return image


def _state_entries(state: State, forms: list[str]) -> str:
    entries = f"/ca {state.fill_alpha / 255:.4f}/CA {state.stroke_alpha / 255:.4f}"
    if state.blend:
        entries += f"/BM/{state.blend.title().replace('-', '')}"
    if state.mask is not None:
        entries += f"/SMask<</S/Luminosity/G {forms[state.mask]}>>"
    return entries
