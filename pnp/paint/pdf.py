"""Drawings to PDF. Each inner drawing becomes one form, however often it is used."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from os import cpu_count

from pnp.drawing.color import Color
from pnp.drawing.geometry import STILL, Box
from pnp.drawing.glyphs import EMBOLDEN, SLANT, FontFile, Word
from pnp.drawing.lettering import glyph_path, placed_glyphs
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Page, Path, Primitive, art_scale
from pnp.model.content import Spooled
from pnp.model.length import PT
from pnp.paint.art import DPI, ArtRequest, request_for
from pnp.paint.pdf_file import PdfFile
from pnp.paint.pdf_fonts import EmbeddedFont
from pnp.paint.pdf_images import ArtCache, PdfImage, cache_name, define_image, make_image, packed, unpacked

STEPS = {"M": "%.4f %.4f m", "L": "%.4f %.4f l", "C": "%.4f %.4f %.4f %.4f %.4f %.4f c", "Z": "h"}
TRANSFORMED = "q %.6f %.6f %.6f %.6f %.4f %.4f cm"
FORM_MARGIN = 10.0  # A form is clipped to its box, so that box takes in the bleed.
MOST_WAITING = 8  # Pictures being resampled, or not yet written.
Resources = dict[str, dict[str, str]]


def paint_pdf(
    pages: Iterable[Page],
    title: str = "",
    language: str = "en",
    dpi: float = DPI,
    bleed: float | None = None,
    cache: ArtCache | None = None,
    lossless: bool = False,
) -> Spooled:
    """`bleed` marks each page as one piece, trimmed by that much."""
    with ThreadPoolExecutor(
        min(cpu_count() or 1, MOST_WAITING)
    ) as workers:  # Pillow lets go of the interpreter's lock.
        painter = _PdfPainter(PdfFile(title, language), workers, dpi, cache, lossless)
        try:
            for page in pages:
                box = page.drawing.box
                painter.page(page, {} if bleed is None else {"BleedBox": box, "TrimBox": box.grown(-bleed)})
            return painter.finish()
        finally:
            workers.shutdown(cancel_futures=True)


@lru_cache(maxsize=4096)
def _steps(outline: Outline) -> str:
    # Adding 0.0 turns -0.0, which is equal as a key, into 0.0.
    return " ".join([STEPS[verb] % tuple([n + 0.0 for n in numbers]) for verb, numbers in outline])


@lru_cache(maxsize=1024)
def _rgb(color: Color) -> str:
    return f"{color.red / 255:.4f} {color.green / 255:.4f} {color.blue / 255:.4f}"


class _PdfPainter:
    def __init__(
        self, pdf: PdfFile, workers: ThreadPoolExecutor, dpi: float, cache: ArtCache | None, lossless: bool
    ) -> None:
        self._pdf, self._workers, self._dpi = pdf, workers, dpi
        self._cache, self._lossless = cache, lossless
        self._forms: dict[tuple[Drawing, float], str] = {}
        self._fonts: dict[FontFile, EmbeddedFont] = {}
        self._words: dict[Word, str] = {}
        self._images: dict[ArtRequest, str] = {}
        self._waiting: deque[tuple[str, str, PdfImage | Future[PdfImage]]] = deque()

    def page(self, page: Page, boxes: Mapping[str, Box]) -> None:
        drawing = page.drawing
        content, resources = self._content(drawing)
        in_millimetres = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {drawing.height / PT:.4f} cm\n".encode()
        self._pdf.add_page(
            (drawing.width, drawing.height), in_millimetres + content, resources, page.bookmarks, boxes
        )

    def finish(self) -> Spooled:
        for font in self._fonts.values():
            font.finish()
        while self._waiting:
            self._write_image()
        return self._pdf.finish()

    def _content(self, drawing: Drawing, scale: float = 1.0) -> tuple[bytes, str]:
        code: list[str] = []
        resources: Resources = {"Font": {}, "XObject": {}, "ExtGState": {}}
        self._paint(drawing.children, scale, code, resources)
        listed = (
            f"/{kind}<<{''.join(f'/{k} {v}' for k, v in used.items())}>>"
            for kind, used in resources.items()
            if used
        )
        return "\n".join(code).encode("latin-1"), f"<<{''.join(listed)}>>"

    def _paint(self, parts: Iterable[Primitive], scale: float, code: list[str], resources: Resources) -> None:
        for part in parts:
            if type(part) is GlyphRun:
                code.append(self._text(part, resources))
            elif type(part) is Path:
                code.append(_path(part, resources))
            elif type(part) is Group:
                code.append("q" if part.transform is STILL else TRANSFORMED % part.transform)
                if part.clip:
                    code.append(f"{_steps(part.clip)} W n")
                self._paint(part.children, scale * part.transform.scale, code, resources)
                code.append("Q")
            elif type(part) is Drawing:
                code.append(_use(self._form(part, art_scale(part, scale)), resources))
            elif type(part) is Image:
                request = request_for(part, scale, self._dpi, self._lossless)
                x, y, width, height = request.box(part.box)
                use = _use(self._image(request), resources)
                code.append(f"q {width:.4f} 0 0 {-height:.4f} {x:.4f} {y + height:.4f} cm {use} Q")

    def _form(self, drawing: Drawing, scale: float) -> str:
        if (drawing, scale) not in self._forms:
            content, resources = self._content(drawing, scale)
            box = drawing.box.grown(FORM_MARGIN)
            entries = f"/Type/XObject/Subtype/Form/BBox[{box.x:g} {box.y:g} {box.right:.3f} {box.bottom:.3f}]"
            self._forms[drawing, scale] = self._pdf.add(f"{entries}/Resources{resources}", content)
        return self._forms[drawing, scale]

    def _image(self, request: ArtRequest) -> str:
        if request not in self._images:
            reference = self._images[request] = self._pdf.reserve()
            name = cache_name(request) if self._cache else ""
            stored = unpacked(name, self._cache.read(name)) if self._cache and name else None
            self._waiting.append((reference, name, stored or self._workers.submit(make_image, request)))
            if len(self._waiting) > MOST_WAITING:
                self._write_image()
        return self._images[request]

    def _write_image(self) -> None:
        reference, name, image = self._waiting.popleft()
        if isinstance(image, Future):
            image = image.result()
            if self._cache and name:
                self._cache.add(name, packed(name, image))
        define_image(self._pdf, reference, image)

    def _text(self, run: GlyphRun, resources: Resources) -> str:
        file, embolden, slant = run.words[0].font
        if file not in self._fonts:
            self._fonts[file] = EmbeddedFont(file, f"F{len(self._fonts)}", self._pdf)
        font, size, known = self._fonts[file], run.size / PT, self._words
        resources["Font"][font.name] = font.reference
        encoded = [known.get(word, "") for word in run.words]
        all_known = all(encoded)  # Then there are no marks: a word with any is never kept.
        shown = "".join(encoded if all_known else [self._encode(word, font, size) for word in run.words])
        lean = f"{SLANT * PT:.6f}" if slant else "0"
        matrix = f".352778 0 {lean} -.352778 {run.x:.3f} {run.y:.3f}"
        text = f"{_rgb(run.color)} rg BT/{font.name} {size:.3f} Tf {matrix} Tm[{shown}]TJ ET"
        if embolden or run.color.alpha < 255:
            stroke = f"{_rgb(run.color)} RG {EMBOLDEN * run.size:.4f} w 2 Tr" * embolden
            text = f"q {_opacity(run.color, run.color, resources)}{stroke} {text} Q"
        # Marks are shapes, so that each letter is one glyph to a reader who copies or searches.
        for glyph, at in () if all_known else placed_glyphs(run, only_marks=True):
            text += (
                f" {TRANSFORMED % at} {_path(glyph_path(run.words[0].font, glyph, run.color), resources)} Q"
            )
        return text

    def _encode(self, word: Word, font: EmbeddedFont, size: float) -> str:
        if word in self._words:
            return self._words[word]
        encoded = font.encode(word, size)
        if not word.marks and not any(glyph.dy for glyph in word.glyphs):
            self._words[word] = encoded
        return encoded


def _use(reference: str, resources: Resources) -> str:
    name = f"X{reference.partition(' ')[0]}"
    resources["XObject"][name] = reference
    return f"/{name} Do"


def _opacity(fill: Color | None, stroke: Color | None, resources: Resources) -> str:
    inside, edge = fill.alpha if fill else 255, stroke.alpha if stroke else 255
    if inside == edge == 255:
        return ""
    resources["ExtGState"][f"A{inside}_{edge}"] = f"<</ca {inside / 255:.4f}/CA {edge / 255:.4f}>>"
    return f"/A{inside}_{edge} gs "


def _path(path: Path, resources: Resources) -> str:
    fill, stroke = path.fill, path.stroke if path.stroke_width else None
    if not path.outline or not (fill or stroke):
        return ""
    state = _opacity(fill, stroke, resources) + (f"{_rgb(fill)} rg " if fill else "")
    if stroke:
        state += f"{_rgb(stroke)} RG {path.stroke_width:.4f} w " + "1 J 1 j " * path.round
        state += f"[{' '.join(f'{length:.3f}' for length in path.dash)}]0 d " if path.dash else ""
    operator = "S" if not fill else ("B" if stroke else "f") + "*" * path.even_odd
    return f"q {state}{_steps(path.outline)} {operator} Q"
