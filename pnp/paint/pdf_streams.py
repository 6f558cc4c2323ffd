"""A drawing as a PDF content stream that belongs to no one document, so that it can be cached."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar, assert_never

from pnp.drawing.color import Color
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.glyphs import EMBOLDEN, SLANT, Font, Word
from pnp.drawing.lettering import glyph_path, placed_glyphs
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Mask, Path, Primitive, Slot, Texture
from pnp.drawing.walks import art_scale
from pnp.model.length import PT
from pnp.paint.art import DPI, request_for
from pnp.paint.blur_request import blur_request
from pnp.paint.pdf_file import deflated
from pnp.paint.pdf_gradients import masked_by_alpha, rgb, shading_entries
from pnp.paint.pdf_images import ImageRequest
from pnp.paint.pdf_words import Aliases, Use, encode_word
from pnp.paint.simplify import plain_fill, simplified

T = TypeVar("T")
STEPS = {"M": "%.4f %.4f m", "L": "%.4f %.4f l", "C": "%.4f %.4f %.4f %.4f %.4f %.4f c", "Z": "h"}
OPAQUE = 255
RECENT_EFFECTS = 512


class Form(NamedTuple):
    drawing: Drawing
    scale: float  # Of its pictures.
    is_layer: bool = False  # It is laid on the page as one picture: a transparency group.


class State(NamedTuple):
    """How paint is laid on what is behind it."""

    fill_alpha: int
    stroke_alpha: int
    blend: str = ""
    mask: int | None = None  # The number of a form.


class Stream(NamedTuple):
    """The code names each resource by its place in these lists: F0, X0, I0, A0, S0."""

    code: bytes
    fonts: list[tuple[Font, set[Use]]]
    forms: list[Form]
    images: list[ImageRequest]
    states: list[State]
    shadings: list[str]

    def deflated(self) -> Stream:
        return Stream(deflated(self.code), *self[1:])


class StreamWriter:
    """Writes streams for one resolution. It encodes each word once."""

    def __init__(self, dpi: float = DPI, lossless: bool = False) -> None:
        self.dpi, self.lossless = dpi, lossless
        self.shown: dict[Word, str] = {}
        self.uses: dict[Word, frozenset[Use]] = {}
        self.marked: set[Word] = set()  # Those with accents that are glyphs of their own.
        # Many pieces share an effect, and so its drawings, which are then hashed once.
        self.simplified = lru_cache(RECENT_EFFECTS)(simplified)
        self.masked_by_alpha = lru_cache(RECENT_EFFECTS)(masked_by_alpha)
        self.layer_of = lru_cache(RECENT_EFFECTS)(partial(Drawing, 0.0, 0.0))
        self.blur_request = lru_cache(RECENT_EFFECTS)(blur_request)

    def stream(self, drawing: Drawing, scale: float = 1.0, aliases: Mapping[Font, Aliases] = {}) -> Stream:
        painting = _Painting(self, aliases)
        painting.paint(drawing.children, scale)
        fonts = [(font, painting.uses_of(font)) for font in painting.fonts]
        lists = list(painting.forms), list(painting.images), list(painting.states), list(painting.shadings)
        return Stream("\n".join(painting.code).encode("latin-1"), fonts, *lists)


class _Painting:
    def __init__(self, writer: StreamWriter, aliases: Mapping[Font, Aliases]) -> None:
        self._writer, self._aliases = writer, aliases
        self._shown, self._uses = ({}, {}) if aliases else (writer.shown, writer.uses)
        self._marked = writer.marked
        self._words: defaultdict[Font, set[Word]] = defaultdict(set)
        self.code: list[str] = []
        self.fonts: dict[Font, int] = {}
        self.forms: dict[Form, int] = {}
        self.images: dict[ImageRequest, int] = {}
        self.states: dict[State, int] = {}
        self.shadings: dict[str, int] = {}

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
                    self._group(part, scale)
                case Drawing():
                    code.append(f"/X{_index(self.forms, Form(part, art_scale(part, scale)))} Do")
                case Image():
                    code.append(self._image(part, scale))
                case Slot():
                    pass
                case _:
                    assert_never(part)

    def _group(self, group: Group, scale: float) -> None:
        code, effect, writer = self.code, group.effect, self._writer
        match effect:
            case None:
                is_identity = group.transform == IDENTITY
                code.append("q" if is_identity else transform_code(group.transform))
                if group.clip:
                    code.append(f"{outline_code(group.clip)} W n")
                self.paint(group.children, scale if is_identity else scale * group.transform.scale)
                code.append("Q")
            case Fade():
                alpha = round(effect.opacity * OPAQUE)
                self._layer(group, State(alpha, alpha, effect.blend), scale)
            case Mask():
                mask = _index(
                    self.forms, Form(effect.drawing, art_scale(effect.drawing, scale), is_layer=True)
                )
                self._layer(group, State(OPAQUE, OPAQUE, mask=mask), scale)
            case Blur():
                if request := writer.blur_request(writer.layer_of(group.children), effect):
                    code.append(self._placed_image(request, request.box))
            case Gradient() if path := plain_fill(group):
                if effect.is_opaque:
                    code.append(self._shaded(path, effect))
                else:
                    self._group(writer.masked_by_alpha(path, effect), scale)
            case Gradient() | Texture() | Shadow() | Curve():
                self.paint(writer.simplified(group), scale)
            case _:
                assert_never(effect)

    def _layer(self, group: Group, state: State, scale: float) -> None:
        layer = self._writer.layer_of(group.children)
        form = _index(self.forms, Form(layer, art_scale(layer, scale), is_layer=True))
        self.code.append(f"q /A{_index(self.states, state)} gs /X{form} Do Q")

    def _shaded(self, path: Path, gradient: Gradient) -> str:
        shading = _index(self.shadings, shading_entries(gradient.stops, gradient.is_radial))
        clip = f"{outline_code(path.outline)} {'W*' if path.even_odd else 'W'} n"
        return f"q {clip} {transform_code(gradient.transform)} /S{shading} sh Q Q"

    def _image(self, image: Image, scale: float) -> str:
        request = request_for(image, scale, self._writer.dpi, self._writer.lossless)
        return self._placed_image(request, request.box(image.box))

    def _placed_image(self, request: ImageRequest, box: Box) -> str:
        at = transform_code(Transform(box.width, 0.0, 0.0, -box.height, box.x, box.bottom))
        return f"{at} /I{_index(self.images, request)} Do Q"

    def _text(self, run: GlyphRun) -> str:
        font, size = run.words[0].font, run.size / PT
        self._words[font].update(run.words)
        shown = "".join([self._shown.get(word) or self._encode(word, size) for word in run.words])
        start = _text_start(_index(self.fonts, font), size, run.color, font.slant)
        text = f"{start} {run.x + 0.0:.3f} {run.y + 0.0:.3f} Tm[{shown}]TJ ET"
        if not run.color.alpha:  # Only for a search to find.
            return f"q 3 Tr {text} Q"
        if font.embolden or run.color.alpha < OPAQUE:
            stroke = f"{rgb(run.color)} RG {EMBOLDEN * run.size:.4f} w 2 Tr" if font.embolden else ""
            text = f"q {self._opacity(run.color, run.color)}{stroke} {text} Q"
        # Marks are shapes, so that each letter is one glyph to a reader who copies or searches.
        if not self._marked.isdisjoint(run.words):
            for glyph, at in placed_glyphs(run, only_marks=True):
                text += f" {transform_code(at)} {self._path(glyph_path(font, glyph, run.color))} Q"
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
        return "" if alphas == (OPAQUE, OPAQUE) else f"/A{_index(self.states, State(*alphas))} gs "

    def _path(self, path: Path) -> str:
        fill, stroke = path.fill, path.stroke if path.stroke_width else None
        if not path.outline or not (fill or stroke):
            return ""
        state = self._opacity(fill, stroke) + (f"{rgb(fill)} rg " if fill else "")
        if stroke:
            state += f"{rgb(stroke)} RG {path.stroke_width:.4f} w " + ("1 J 1 j " if path.round else "")
            state += f"[{' '.join(f'{length + 0.0:.3f}' for length in path.dash)}]0 d " if path.dash else ""
        operator = "S" if not fill else ("B" if stroke else "f") + ("*" if path.even_odd else "")
        return f"q {state}{outline_code(path.outline)} {operator} Q"


def _index(known: dict[T, int], entry: T) -> int:
    return known.setdefault(entry, len(known))


# Adding 0.0 turns -0.0 into 0.0, so that equal drawings give equal bytes.


@lru_cache(maxsize=1024)
def transform_code(transform: Transform) -> str:
    a, b, c, d, e, f = (number + 0.0 for number in transform)
    return f"q {a:.6f} {b:.6f} {c:.6f} {d:.6f} {e:.4f} {f:.4f} cm"


@lru_cache(maxsize=1024)
def _text_start(font_number: int, size: float, color: Color, is_slanted: bool) -> str:
    """All that comes before a run's position."""
    lean = f"{SLANT * PT:.6f}" if is_slanted else "0"
    return f"{rgb(color)} rg BT/F{font_number} {size:.3f} Tf .352778 0 {lean} -.352778"


@lru_cache(maxsize=4096)
def outline_code(outline: Outline) -> str:
    return " ".join([STEPS[verb] % tuple([n + 0.0 for n in numbers]) for verb, numbers in outline])
