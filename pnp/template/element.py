"""What all elements have in common. Each kind of element is a subclass, in `pnp/layout/elements/`.

The protocols that an element needs for its layout are declared here too, as `layout/` imports `template/`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from typing import ClassVar, Literal, NamedTuple, Protocol, Self

from pnp.drawing.color import Color
from pnp.drawing.effects import BLEND_MODES
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import Outline, rectangle
from pnp.drawing.paints import Pattern
from pnp.drawing.primitives import Drawing, Image, Origin, Primitive
from pnp.model.length import Length
from pnp.model.printing import MOST_BLEED
from pnp.model.shape import RECT, Shape
from pnp.model.source import Span
from pnp.template.faults import Sink
from pnp.template.keys import FONT_KEYS, Edges, Shadows, key, keyed
from pnp.template.world import World
from pnp.text.style import Style

ACROSS, DOWN = 0, 1
MASK_SHAPES = ("circle", "ellipse", "hex")
Extent = Length | Literal["auto"] | None


def edges_along(edges: Edges | None, axis: int) -> float:
    if edges is None:
        return 0.0
    top, right, bottom, left = edges
    return right + left if axis == ACROSS else top + bottom


class Surface(NamedTuple):
    """What is being drawn on. `trim` is None where nothing bleeds."""

    trim: Box | None
    shape: str = "rect"
    scale: float = 1.0  # How far a crowded column has shrunk its text.
    has_bleed: float | None = None  # What the item says of its finished pictures.
    is_back: bool = False
    is_only_element: bool = False  # The layout has just one element.
    bleed: float = MOST_BLEED  # How far fills run past the trim. Pages clip it to what is asked for.
    cut: Shape = RECT  # What `shape` names, in full, as this side sees it.


class AxisKeys(NamedTuple):
    """An element's keys for one axis."""

    start: Length | None
    end: Length | None
    center: Length | None
    size: Length | None
    is_natural: bool  # With no size, it takes what its content needs, and not all the room.
    margins: float


class Assets(Protocol):
    """What an element may ask for. `pnp/pieces/` supplies it."""

    @property
    def world(self) -> World: ...

    @property
    def sink(self) -> Sink: ...

    def icon(self, name: str, color: Color) -> Drawing | None: ...

    def icon_hint(self, name: str, in_text: bool = False) -> str: ...

    def piece_drawing(self, subject: object, side: str = "front") -> Drawing: ...


class Layouter(Protocol):
    """Measures and draws the elements inside another.

    `whole` is the room along the axis, `other` the room across it, and `scale` how far text has shrunk.
    """

    @property
    def assets(self) -> Assets: ...

    def natural_size(self, element: Element, axis: int, other: float, scale: float) -> float | None: ...

    def extent_in(
        self, element: Element, axis: int, whole: float, other: float, scale: float, share: float
    ) -> tuple[float, float]: ...

    def place(self, element: Element, box: Box, scale: float, share: float = 0.0) -> Box: ...

    def draw_over(self, elements: Sequence[Element], box: Box, surface: Surface) -> list[Primitive]: ...

    def draw(self, element: Element, box: Box, surface: Surface) -> Sequence[Primitive]: ...


@keyed
class Element:
    """An element with its expressions worked out. It never changes, so many pieces can share one."""

    style_keys: ClassVar[tuple[str, ...]] = tuple(FONT_KEYS)  # Its keys that change `text_style`.

    span: Span
    text_style: Style
    fields: tuple[str, ...] = ()  # The item's fields that were read for its main key.
    axis_keys: tuple[AxisKeys, ...] = ()  # Across, and down.

    x: Length | None = key("length", "distance from the left", default=None)
    y: Length | None = key("length", "distance from the top", default=None)
    right: Length | None = key("length", "distance from the right", default=None)
    bottom: Length | None = key("length", "distance from the bottom", default=None)
    cx: Length | None = key("length", "the centre's distance from the left", default=None)
    cy: Length | None = key("length", "the centre's distance from the top", default=None)
    width: Extent = key("extent", "a length, or auto for what the content needs", default=None)
    height: Extent = key("extent", "a length, or auto for what the content needs", default=None)
    side: Length | None = key("length", "width and height at once", default=None)
    grow: float = key("number", "its share of the spare room in a row or column", default=0.0)
    inset: Edges | None = key("edges", "room left around it: one to four lengths, as in CSS", default=None)
    rotate: float = key("number", "degrees clockwise", default=0.0)
    id: str = key("text", "a name, by which a diagram in the rules can point at it", default="")
    slot: str = key("text", "yes or a name: pieces settle at its centre on a virtual table", default="")
    opacity: float = key("share", "from 0 to 1, for all of it as one picture", default=1.0)
    blend: str = key("choice", "how it mixes with what is behind it", default="normal", choices=BLEND_MODES)
    shadow: Shadows = key(
        "shadows", "like 0.5mm 0.5mm 1mm black; it may start with inset or glow", default=()
    )
    mask: str = key("text", "it shows only within this shape, icon, picture or gradient", default="")
    stamp: bool = key("flag", "yes prints it, but makes it no change for --since", default=False)
    stencil: str | Pattern | Drawing | Image | None = None  # What `mask` names.

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """From values that are converted for their keys. A field that is left out keeps its default."""
        element = object.__new__(cls)
        vars(element).update(values)
        vars(element)["axis_keys"] = (
            element._axis_keys(ACROSS, element.x, element.right, element.cx, element.width or element.side),
            element._axis_keys(DOWN, element.y, element.bottom, element.cy, element.height or element.side),
        )
        return element

    def replace(self, **values: object) -> Self:
        """A copy with other content. Its keys for size and place must stay as they are."""
        element = object.__new__(type(self))
        vars(element).update(vars(self), **values)
        return element

    def _axis_keys(
        self, axis: int, start: Length | None, end: Length | None, center: Length | None, extent: Extent
    ) -> AxisKeys:
        size = extent if isinstance(extent, Length) else None
        return AxisKeys(start, end, center, size, bool(center or extent), self.margins(axis))

    def margins(self, axis: int) -> float:
        """The room around its content, on both sides together."""
        return edges_along(self.inset, axis)

    def stated_size(self, axis: int, whole: float = inf) -> float | None:
        """The size that the layout states. A percentage of an unknown whole is no size."""
        size = self.axis_keys[axis].size
        if size is None or (size.share and whole == inf):
            return None
        return size.mm + size.share * whole if size.share else size.mm

    @property
    def is_sideways(self) -> bool:
        return self.rotate % 180 == 90

    @property
    def has_children(self) -> bool:
        return False

    @property
    def is_running(self) -> bool:
        """Whether it is or holds a text that runs on to another side, and so can give up room."""
        return False

    @property
    def shadows_its_fill(self) -> bool:
        """Whether `draw` casts the shadow itself, from the fill alone."""
        return False

    def outline_in(self, box: Box) -> Outline:
        """Its shape, for text to flow round."""
        return rectangle(box)

    def origin(self, content: str = "") -> Origin:
        return Origin(self.span, content, self.fields)

    # Evaluation calls these four, in this order.

    def used_layout(self) -> tuple[str, Mapping[str, object]] | None:
        """The name of the layout that gives its inner elements, and the names that it passes on."""
        return None

    def inner_names(self) -> Sequence[Mapping[str, object]]:
        """Its inner elements are evaluated once for each of these sets of further names."""
        return ({},)

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        """With its inner elements: one list for each set of names."""
        return self

    def prepare(self, assets: Assets) -> Element:
        """With all that it needs to be drawn: its shaped text, its picture, its points."""
        return self

    # Layout calls these.

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        """Its content's size along an axis, given its size on the other. None if it takes any size."""
        return None

    def wanted(self, axis: int, other: float) -> float | None:
        """The size that it takes in a row or column before others grow, if the room is there."""
        return None

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        raise NotImplementedError
