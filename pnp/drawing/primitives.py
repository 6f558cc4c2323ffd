"""What a drawing is made of. All of it is plain data."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar, assert_never

from pnp.drawing.color import Color, Tone
from pnp.drawing.effects import Blur, Curve, Fade, Gradient, Shadow
from pnp.drawing.geometry import IDENTITY, Box, Transform
from pnp.drawing.glyphs import Font, Word
from pnp.drawing.outlines import Outline
from pnp.model.digests import digest
from pnp.model.picture import Picture
from pnp.model.source import Span

T = TypeVar("T")
LINK, ANCHOR, NOTE = "link", "anchor", "note"


class Origin(NamedTuple):
    """Where a drawn part came from."""

    span: Span | None  # Of the element, or of the paragraph in a document.
    content: str = ""  # Its text, or the name of its picture or icon.
    fields: tuple[str, ...] = ()  # The item's fields that were read to make the content.
    box: Box | None = None  # The room that a text was given.
    shrunk: bool = False  # The text was too long for the size that the layout gives it.
    markup: str = "basic"  # How a text was read, so that an export can read it the same way.
    is_stamp: bool = False  # The group holds an element that prints, and is no change to its piece.
    is_code: bool = False  # It is a QR code: its group ends with its modules, each one unit wide.
    is_river: bool = False  # With low ink it stays wide, or it would be lost on the edges that it follows.


class Path(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Color | None = None
    stroke_width: float = 0.25
    dash: tuple[float, ...] = ()
    round: bool = False  # Round caps and joins.
    even_odd: bool = False
    origin: Origin | None = None


class GlyphRun(NamedTuple):
    """Words in one font, side by side from (x, y) on their baseline."""

    words: tuple[Word, ...]
    x: float
    y: float
    size: float
    width: float
    color: Color
    origin: Origin | None = None

    @property
    def text(self) -> str:
        return "".join([word.text for word in self.words])

    @property
    def ink(self) -> Box:
        """From the baseline to the top of the capitals."""
        height = self.words[0].font.cap_height * self.size
        return Box(self.x, self.y - height, self.width, height)


class Image(NamedTuple):
    picture: Picture
    box: Box
    crop: Box = Box(0.0, 0.0, 1.0, 1.0)  # In shares of the picture.
    color: Color | None = None  # What currentColor is, in SVG art.
    origin: Origin | None = None
    bleed: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # How far its top, right, bottom and left edge run on.
    finished: bool = False  # It is a whole side of a piece.
    tone: Tone | None = None
    is_slice: bool = False  # It is one of the nine parts of a frame.


class Slot(NamedTuple):
    """A point where pieces settle on a virtual table, or a marked place in a document. It prints nothing."""

    x: float
    y: float
    name: str
    origin: Origin | None = None
    role: str = ""  # In a document: LINK, ANCHOR or NOTE. Then (x, y) is the corner of a box.
    width: float = 0.0
    height: float = 0.0


class Group(NamedTuple):
    children: tuple[Primitive, ...]
    transform: Transform = IDENTITY
    clip: Outline = ()  # In the children's coordinates.
    origin: Origin | None = None
    effect: Effect | None = None  # A group that has one has no transform and no clip.


@dataclass(frozen=True, slots=True)
class Mask:
    """The group's children show as far as this drawing is white."""

    drawing: Drawing


@dataclass(frozen=True, slots=True)
class Texture:
    """Paints the group's children with this drawing, in place of their own colour."""

    drawing: Drawing


PlainEffect = Gradient | Fade | Shadow | Blur | Curve
Effect = PlainEffect | Mask | Texture


def with_effect(parts: Iterable[Primitive], effect: Effect, origin: Origin | None = None) -> Group:
    return Group(tuple(parts), origin=origin, effect=effect)


class Encoded(NamedTuple):
    """A drawing's parts as JSON, which names the fonts and inner drawings by their index here."""

    text: str
    fonts: tuple[Font, ...]
    drawings: tuple[Drawing, ...]


class Drawing:
    """A finished picture, which never changes. Inside another drawing it is painted once, and reused.

    Two drawings are equal if all their parts are, slots and origins too.
    """

    __slots__ = ("_children", "_digest", "_encoded", "height", "width")

    def __init__(self, width: float, height: float, children: tuple[Primitive, ...] = ()) -> None:
        self.width, self.height, self._children = width, height, children
        self._encoded: Encoded | None = None
        self._digest = ""

    @property
    def children(self) -> tuple[Primitive, ...]:
        return self._children

    @property
    def box(self) -> Box:
        return Box(0.0, 0.0, self.width, self.height)

    @property
    def encoded(self) -> Encoded:
        if self._encoded is None:
            self._encoded = _Encoder().drawing(self.children)
        return self._encoded

    @property
    def digest(self) -> str:
        """A hash of all that the drawing holds, which is the same in every process."""
        if not self._digest:
            text, fonts, drawings = self.encoded
            used = [font.encoded for font in fonts] + [drawing.digest for drawing in drawings]
            self._digest = digest([_numbers((self.width, self.height)), text, *used])
        return self._digest

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Drawing) and self.digest == other.digest)

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[type[Drawing], tuple[object, ...]]:
        return Drawing, (self.width, self.height, self.children)


Primitive = Path | GlyphRun | Image | Slot | Group | Drawing


class Link(NamedTuple):
    """A part of a page that can be clicked. It leads to an address, or else to a place in its document."""

    box: Box
    address: str = ""
    page: int = 0  # Counted from 0.
    top: float = 0.0


class Page(NamedTuple):
    drawing: Drawing
    bookmarks: tuple[tuple[str, int], ...] = ()  # Each a title and its depth, from 0.
    links: tuple[Link, ...] = ()


class _Encoder:
    """Writes parts as JSON: a list of origins, and a list of parts. `decoding.py` does the reverse."""

    def __init__(self) -> None:
        self._origins: dict[Origin | None, int] = {None: 0}
        self._fonts: dict[Font, int] = {}
        self._drawings: dict[Drawing, int] = {}

    def drawing(self, parts: Iterable[Primitive]) -> Encoded:
        body = self._parts(parts)
        origins = ",".join(map(encode_origin, self._origins))
        return Encoded(f"[[{origins}],{body}]", tuple(self._fonts), tuple(self._drawings))

    def _parts(self, parts: Iterable[Primitive]) -> str:
        return f"[{','.join([self._part(part) for part in parts])}]"

    def _part(self, part: Primitive) -> str:
        if isinstance(part, Drawing):
            return f'["drawing",0,{_index(self._drawings, part)}]'
        origin = _index(self._origins, part.origin)
        match part:
            case GlyphRun():
                words = ",".join([word.encoded for word in part.words])
                font = _index(self._fonts, part.words[0].font)
                numbers = ",".join(map(_number, (part.x, part.y, part.size, part.width)))
                return f'["text",{origin},{font},[{words}],[{numbers}],{_color(part.color)}]'
            case Path():
                return f'["path",{origin},{_path(part)}]'
            case Group():
                transform = "null" if part.transform == IDENTITY else _numbers(part.transform)
                clip, effect = _outline(part.clip), self._effect(part.effect) if part.effect else "null"
                return f'["group",{origin},{self._parts(part.children)},{transform},{clip},{effect}]'
            case Image():
                boxes = ",".join(map(_numbers, (part.box, part.crop, part.bleed)))
                look = json.dumps([part.picture.digest, part.color, part.finished, part.tone, part.is_slice])
                return f'["image",{origin},{boxes},{look}]'
            case Slot(role=role) if role:
                box = _numbers((part.x, part.y, part.width, part.height))
                return f'["place",{origin},{box},{json.dumps(part.name)},"{role}"]'
            case Slot():
                return f'["slot",{origin},{_numbers((part.x, part.y))},{json.dumps(part.name)}]'
            case _:
                assert_never(part)

    def _effect(self, effect: Effect) -> str:
        if isinstance(effect, Mask | Texture):
            return f'["{type(effect).__name__}",{_index(self._drawings, effect.drawing)}]'
        return _plain_effect(effect)


@lru_cache(maxsize=1024)
def _plain_effect(effect: PlainEffect) -> str:
    return _nested((type(effect).__name__, *astuple(effect)))


def _nested(value: object) -> str:
    if isinstance(value, Color) or not isinstance(value, tuple | int | float) or isinstance(value, bool):
        return json.dumps(value)
    return f"[{','.join(map(_nested, value))}]" if isinstance(value, tuple) else _number(value)


def _index(known: dict[T, int], entry: T) -> int:
    return known.setdefault(entry, len(known))


@lru_cache(maxsize=4096)
def _number(number: float) -> str:
    """Adding 0.0 gives 0, 0.0 and -0.0 one spelling, as they are equal."""
    return str(number + 0.0)


def _numbers(numbers: Iterable[float]) -> str:
    return f"[{','.join(map(_number, numbers))}]"


@lru_cache(maxsize=1024)
def _color(color: Color | None) -> str:
    return json.dumps(color)


@lru_cache(maxsize=2048)
def _outline(outline: Outline) -> str:
    """Spelled as `_number` would, but in one call: an icon has too many different numbers for its cache."""
    steps = [(verb, [number + 0.0 for number in numbers]) for verb, numbers in outline]
    return json.dumps(steps, separators=(",", ":"))


@lru_cache(maxsize=2048)
def _path(path: Path) -> str:
    stroke = f"{_color(path.stroke)},{path.stroke_width + 0.0},{_numbers(path.dash)}"
    return f"{_outline(path.outline)},{_color(path.fill)},{stroke},{path.round:d},{path.even_odd:d}"


@lru_cache(maxsize=256)
def encode_origin(origin: Origin | None) -> str:
    if origin is None:
        return "null"
    box = _numbers(origin.box) if origin.box else "null"
    content, shrunk = json.dumps(origin.content), "true" if origin.shrunk else "false"
    text = f'{content},{_fields(origin.fields)},{box},{shrunk},"{origin.markup}"'
    return f"[{_span(origin.span)},{text},{origin.is_stamp:d},{origin.is_code:d},{origin.is_river:d}]"


@lru_cache(maxsize=1024)
def _span(span: Span | None) -> str:
    return json.dumps(span and [span.file.name, *span[1:]])


@lru_cache(maxsize=256)
def _fields(fields: tuple[str, ...]) -> str:
    return json.dumps(fields)
