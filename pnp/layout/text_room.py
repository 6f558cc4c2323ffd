"""The outlines that a text stays inside, or flows round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import Outline, flattened, rectangle, shape_outline
from pnp.drawing.primitives import GlyphRun, Path, Primitive, Slot
from pnp.drawing.shapes import outline_of
from pnp.drawing.walks import walk
from pnp.template.element import DOWN, Element, Layouter, Surface
from pnp.text.lines import Wrapped, wrap
from pnp.text.room import Contour, Room

CLEARANCE = 1.0
MOST_HEIGHTS_TRIED = 40
# From the piece's edge: a twelfth of its shorter side, which keeps text in a token's and a card's safe area.
EDGE_SHARE, LEAST_EDGE, MOST_EDGE = 1 / 12, 1.1, 3.0


class Outlines(NamedTuple):
    """A text's `inside`, `around` and `clearance`."""

    inside: str
    around: Sequence[Element]
    clearance: float | None
    zoom: float  # Of an enclosing `design_size`.

    def room(
        self, layouter: Layouter, box: Box, surface: Surface, draws: bool = True
    ) -> tuple[Room, list[Primitive]]:
        """The room that they leave, and the elements of `around` as they are drawn."""
        parts: list[Primitive] = []
        obstacles = []
        for element in self.around:
            place = layouter.place(element, box, surface.scale)
            drawn = layouter.draw(element, place, surface) if draws else ()
            obstacles.append(_obstacle(element, place, drawn, box))
            parts += drawn
        clearance = CLEARANCE if self.clearance is None else self.clearance
        room = Room(box.width, box.height, obstacles=obstacles, clearance=clearance)
        if self.inside == "piece" and not surface.cut.is_plain:
            frame = surface.trim or box
            edge = flattened(outline_of(surface.cut, frame, -self._margin(frame)))
            return room._replace(within=_from_corner(edge, box)), parts
        return room._replace(inside=self._inner_contour(box, surface)), parts

    def height_for(self, wrapped: Wrapped, layouter: Layouter, width: float, scale: float) -> float:
        """The shapes move with the box's height, so it is found by trying."""
        height = max([wrapped.height, *(element.stated_size(DOWN) or 0.0 for element in self.around)])
        step = wrapped.size * wrapped.text.style.leading / 2
        for _ in range(MOST_HEIGHTS_TRIED):
            box = Box(0.0, 0.0, width, height)
            room, _parts = self.room(layouter, box, Surface(None, scale=scale), draws=False)
            if wrap(wrapped.text, width, wrapped.size, room, wrapped.squeeze).fits(width, height):
                break
            height += max(step, height / 20)
        return height

    def _inner_contour(self, box: Box, surface: Surface) -> Contour:
        if not self.inside:
            return ()
        shape, frame = (surface.shape, surface.trim or box) if self.inside == "piece" else (self.inside, box)
        return _from_corner(flattened(shape_outline(shape, frame.grown(-self._margin(frame)))), box)[0]

    def _margin(self, frame: Box) -> float:
        margin = self.clearance or 0.0
        if self.inside == "piece" and self.clearance is None:
            # The safe area is in printed millimetres, whatever the zoom.
            side = min(frame.width, frame.height) * self.zoom
            margin = min(max(side * EDGE_SHARE, LEAST_EDGE), MOST_EDGE) / self.zoom
        return min(margin, frame.width / 2, frame.height / 2)


def _obstacle(element: Element, place: Box, drawn: Sequence[Primitive], box: Box) -> list[Contour]:
    """The contours of what an element drew. One that drew nothing keeps its whole place clear."""
    contours: list[list[Point]] = []
    for part, at in walk(drawn):
        if not isinstance(part, Slot):
            outline = _outline_of(part) if isinstance(part, Path | GlyphRun) else rectangle(part.box)
            contours += [[at.point(*point) for point in contour] for contour in flattened(outline)]
    whole = element.outline_in(place)
    return _from_corner(contours or flattened(whole), box)


def _outline_of(part: Path | GlyphRun) -> Outline:
    return part.outline if isinstance(part, Path) else rectangle(part.ink)


def _from_corner(contours: list[list[Point]], box: Box) -> list[Contour]:
    return [[(x - box.x, y - box.y) for x, y in contour] for contour in contours]
