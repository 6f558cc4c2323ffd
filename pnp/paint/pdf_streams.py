"""A drawing as a PDF content stream that belongs to no one document, so that it can be cached."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar, assert_never

from pnp.drawing.color import Color
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.glyphs import EMBOLDEN, SLANT, Font, Word
from pnp.drawing.lettering import glyph_path, placed_glyphs
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot
from pnp.drawing.walks import art_scale
from pnp.model.length import PT
from pnp.model.picture import Picture
from pnp.paint.art import DPI, ArtRequest, request_for
from pnp.paint.pdf_file import deflated
from pnp.paint.pdf_words import Aliases, Use, encode_word

T = TypeVar("T")
STEPS = {"M": "%.4f %.4f m", "L": "%.4f %.4f l", "C": "%.4f %.4f %.4f %.4f %.4f %.4f c", "Z": "h"}
OPAQUE = 255


class Stream(NamedTuple):
    """The code names each font, form, image and opacity by its place in these lists: F0, X0, I0, A0."""

    code: bytes
    fonts: list[tuple[Font, set[Use]]]
    forms: list[tuple[Drawing, float]]  # Each with the scale of its pictures.
    images: list[ArtRequest]
    alphas: list[tuple[int, int]]  # Of fills, and of strokes.

    def deflated(self) -> Stream:
        return Stream(deflated(self.code), self.fonts, self.forms, self.images, self.alphas)


class StreamWriter:
    """Writes streams for one resolution. It encodes each word once."""

    def __init__(self, dpi: float = DPI, lossless: bool = False) -> None:
        self.dpi, self.lossless = dpi, lossless
        self.shown: dict[Word, str] = {}
        self.uses: dict[Word, frozenset[Use]] = {}
        self.marked: set[Word] = set()  # Those with accents that are glyphs of their own.

    def stream(self, drawing: Drawing, scale: float = 1.0, aliases: Mapping[Font, Aliases] = {}) -> Stream:
        painting = _Painting(self, aliases)
        painting.paint(drawing.children, scale)
        fonts = [(font, painting.uses_of(font)) for font in painting.fonts]
        lists = list(painting.forms), list(painting.images), list(painting.alphas)
        return Stream("\n".join(painting.code).encode("latin-1"), fonts, *lists)


class _Painting:
    def __init__(self, writer: StreamWriter, aliases: Mapping[Font, Aliases]) -> None:
        self._writer, self._aliases = writer, aliases
        self._shown, self._uses = ({}, {}) if aliases else (writer.shown, writer.uses)
        self._marked = writer.marked
        self._words: defaultdict[Font, set[Word]] = defaultdict(set)
        self.code: list[str] = []
        self.fonts: dict[Font, int] = {}
        self.forms: dict[tuple[Drawing, float], int] = {}
        self.images: dict[ArtRequest, int] = {}
        self.alphas: dict[tuple[int, int], int] = {}

    def uses_of(self, font: Font) -> set[Use]:
        return set[Use]().union(*map(self._uses.__getitem__, self._words[font]))

    def paint(self, parts: Iterable[Primitive], scale: float) -> None:
        code = self.code
        for part in parts:
            match part:
                case GlyphRun():
                    code.append(self._text(part))
                case Path():
                    code.append(self._path(part))
                case Group():
                    is_identity = part.transform == IDENTITY
                    code.append("q" if is_identity else _transformed(part.transform))
                    if part.clip:
                        code.append(f"{_steps(part.clip)} W n")
                    self.paint(part.children, scale if is_identity else scale * part.transform.scale)
                    code.append("Q")
                case Drawing():
                    code.append(f"/X{_index(self.forms, (part, art_scale(part, scale)))} Do")
                case Image():
                    code.append(self._image(part, scale))
                case Slot():
                    pass
                case _:
                    assert_never(part)

    def _image(self, image: Image, scale: float) -> str:
        request = request_for(image, scale, self._writer.dpi, self._writer.lossless)
        x, y, width, height = request.box(image.box)
        at = _transformed(Transform(width, 0.0, 0.0, -height, x, y + height))
        return f"{at} /I{_index(self.images, request)} Do Q"

    def _text(self, run: GlyphRun) -> str:
        font, size = run.words[0].font, run.size / PT
        self._words[font].update(run.words)
        shown = "".join([self._shown.get(word) or self._encode(word, size) for word in run.words])
        start = _text_start(_index(self.fonts, font), size, run.color, font.slant)
        text = f"{start} {run.x + 0.0:.3f} {run.y + 0.0:.3f} Tm[{shown}]TJ ET"
        if font.embolden or run.color.alpha < OPAQUE:
            stroke = f"{_rgb(run.color)} RG {EMBOLDEN * run.size:.4f} w 2 Tr" if font.embolden else ""
            text = f"q {self._opacity(run.color, run.color)}{stroke} {text} Q"
        # Marks are shapes, so that each letter is one glyph to a reader who copies or searches.
        if not self._marked.isdisjoint(run.words):
            for glyph, at in placed_glyphs(run, only_marks=True):
                text += f" {_transformed(at)} {self._path(glyph_path(font, glyph, run.color))} Q"
        return text

    def _encode(self, word: Word, size: float) -> str:
        shown, self._uses[word] = encode_word(word, size, self._aliases.get(word.font, {}))
        if word.marks:
            self._marked.add(word)
        if not any(glyph.dy for glyph in word.glyphs):  # A raised glyph's code depends on the size.
            self._shown[word] = shown
        return shown

    def _opacity(self, fill: Color | None, stroke: Color | None) -> str:
        alphas = fill.alpha if fill else OPAQUE, stroke.alpha if stroke else OPAQUE
        return "" if alphas == (OPAQUE, OPAQUE) else f"/A{_index(self.alphas, alphas)} gs "

    def _path(self, path: Path) -> str:
        fill, stroke = path.fill, path.stroke if path.stroke_width else None
        if not path.outline or not (fill or stroke):
            return ""
        state = self._opacity(fill, stroke) + (f"{_rgb(fill)} rg " if fill else "")
        if stroke:
            state += f"{_rgb(stroke)} RG {path.stroke_width:.4f} w " + ("1 J 1 j " if path.round else "")
            state += f"[{' '.join(f'{length + 0.0:.3f}' for length in path.dash)}]0 d " if path.dash else ""
        operator = "S" if not fill else ("B" if stroke else "f") + ("*" if path.even_odd else "")
        return f"q {state}{_steps(path.outline)} {operator} Q"


def _index(known: dict[T, int], entry: T) -> int:
    return known.setdefault(entry, len(known))


# Adding 0.0 turns -0.0 into 0.0, so that equal drawings give equal bytes.


def _transformed(transform: Transform) -> str:
    a, b, c, d, e, f = (number + 0.0 for number in transform)
    return f"q {a:.6f} {b:.6f} {c:.6f} {d:.6f} {e:.4f} {f:.4f} cm"


@lru_cache(maxsize=1024)
def _text_start(font_number: int, size: float, color: Color, is_slanted: bool) -> str:
    """All that comes before a run's position."""
    lean = f"{SLANT * PT:.6f}" if is_slanted else "0"
    return f"{_rgb(color)} rg BT/F{font_number} {size:.3f} Tf .352778 0 {lean} -.352778"


@lru_cache(maxsize=4096)
def _steps(outline: Outline) -> str:
    return " ".join([STEPS[verb] % tuple([n + 0.0 for n in numbers]) for verb, numbers in outline])


@lru_cache(maxsize=1024)
def _rgb(color: Color) -> str:
    return f"{color.red / 255:.4f} {color.green / 255:.4f} {color.blue / 255:.4f}"


def stream_bytes(stream: Stream, drawing: Drawing) -> bytes:
    """A line of JSON, and then the code. Fonts and forms go by their index in `drawing.encoded`."""
    _, fonts, drawings = drawing.encoded
    lists = (
        [(fonts.index(font), "\n".join(sorted(uses))) for font, uses in stream.fonts],
        [(drawings.index(inner), scale) for inner, scale in stream.forms],
        [(request.picture.digest, *request[1:]) for request in stream.images],
        stream.alphas,
    )
    return json.dumps(lists).encode() + b"\n" + stream.code


def read_stream(data: bytes, drawing: Drawing, picture_with: Callable[[str], Picture]) -> Stream:
    line, _, code = data.partition(b"\n")
    fonts, forms, images, alphas = json.loads(line.decode())
    requests = [
        ArtRequest(
            picture_with(digest), Box(*crop), width, height, color and Color(*color), tuple(margins), lossless
        )
        for digest, crop, width, height, color, margins, lossless in images
    ]
    return Stream(
        code,
        [(drawing.encoded.fonts[index], set(uses.splitlines())) for index, uses in fonts],
        [(drawing.encoded.drawings[index], scale) for index, scale in forms],
        requests,
        list(map(tuple, alphas)),
    )
