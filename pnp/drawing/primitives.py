"""What a drawing is made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil, log2
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.geometry import STILL, Box, Transform, into, moved
from pnp.drawing.glyphs import Word
from pnp.drawing.outlines import Outline
from pnp.model.picture import Picture
from pnp.model.source import Span

LARGE_DRAWING = 300.0


class Path(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Color | None = None
    stroke_width: float = 0.25
    dash: tuple[float, ...] = ()
    round: bool = False  # Round caps and joins.
    even_odd: bool = False


class Origin(NamedTuple):
    """The text, or the picture's name, that a layout asked for, and where it did."""

    content: str
    span: Span | None
    shrunk: bool = False  # The text was too long for the size that the layout gives it.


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
        height = self.words[0].font.file.cap_height * self.size
        return Box(self.x, self.y - height, self.width, height)


class Image(NamedTuple):
    picture: Picture
    box: Box
    crop: Box = Box(0.0, 0.0, 1.0, 1.0)  # In shares of the picture.
    color: Color | None = None  # What currentColor is, in SVG art.
    origin: Origin | None = None
    bleed: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # How far its top, right, bottom and left edge run on.
    finished: bool = False  # It is a whole side of a piece.


class Slot(NamedTuple):
    """A point where pieces settle on a virtual table. It prints nothing."""

    x: float
    y: float
    name: str


class Group(NamedTuple):
    children: tuple[Primitive, ...]
    transform: Transform = STILL
    clip: Outline = ()  # In the children's coordinates.


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    """A finished picture. Inside another drawing it is painted once, and reused."""

    width: float
    height: float
    children: tuple[Primitive, ...] = ()

    @property
    def box(self) -> Box:
        return Box(0.0, 0.0, self.width, self.height)


Primitive = Path | GlyphRun | Image | Slot | Group | Drawing


class Page(NamedTuple):
    drawing: Drawing
    bookmarks: tuple[tuple[str, int], ...] = ()  # Each a title and its depth, from 0.


def fitted(drawing: Drawing, box: Box) -> Group:
    """The drawing, as large as fits in the middle of the box."""
    target = box.fitting(drawing.width, drawing.height)
    return Group((drawing,), moved(target.x, target.y, target.width / drawing.width))


def walk(
    children: Iterable[Primitive], transform: Transform = STILL, deep: bool = False
) -> Iterator[tuple[Primitive, Transform]]:
    """Each primitive in painting order, with where it lands. Only `deep` opens inner drawings."""
    for child in children:
        if type(child) is Group:
            yield from walk(child.children, child.transform.then(transform), deep)
        elif deep and type(child) is Drawing:
            yield from walk(child.children, transform, deep)
        else:
            yield child, transform


def art_scale(drawing: Drawing, scale: float) -> float:
    """The scale at which to resample the pictures of an inner drawing, in steps, so that uses can share."""
    if 1.01 >= scale > 0.5 or (scale < 1 and max(drawing.width, drawing.height) < LARGE_DRAWING):
        return 1.0
    has_pictures = any(type(part) is Image for part, _ in walk(drawing.children, deep=True))
    return float(2 ** (ceil(4 * log2(scale) - 1e-9) / 4)) if has_pictures and scale > 0 else 1.0


def scaled(drawing: Drawing, factor: float) -> Drawing:
    parts = (Group(drawing.children, moved(0.0, 0.0, factor)),)
    return Drawing(drawing.width * factor, drawing.height * factor, parts)


def framed(drawing: Drawing, width: float, height: float, turn: int = 0) -> Drawing:
    """The drawing, turned, in the middle of a frame. A larger frame shows its bleed."""
    at = into(Box(0.0, 0.0, width, height), drawing.width, drawing.height, turn)
    return Drawing(width, height, (Group((drawing,), at),))


def slots_of(drawing: Drawing, deep: bool = False) -> list[Slot]:
    parts = walk(drawing.children, deep=deep)
    return [Slot(*at.point(part.x, part.y), part.name) for part, at in parts if type(part) is Slot]
