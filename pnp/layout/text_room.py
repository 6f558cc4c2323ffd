"""The outlines that a text stays inside, or flows round."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import Outline, flattened, rectangle, shape_outline
from pnp.drawing.primitives import GlyphRun, Path, Primitive, Slot
from pnp.drawing.walks import walk
from pnp.template.element import Element, Surface
from pnp.text.room import Contour

CLEARANCE = 1.0
# From the piece's edge: a twelfth of its shorter side, which keeps text in a token's and a card's safe area.
EDGE_SHARE, LEAST_EDGE, MOST_EDGE = 1 / 12, 1.1, 3.0


def inner_contour(shape: str, box: Box, surface: Surface, clearance: float | None) -> Contour:
    """`shape` is piece for the piece's own outline, or one to fit into the box."""
    if not shape:
        return ()
    frame, margin = box, clearance or 0.0
    if shape == "piece":
        shape, frame = surface.shape, surface.trim or box
        if clearance is None:
            margin = min(max(min(frame.width, frame.height) * EDGE_SHARE, LEAST_EDGE), MOST_EDGE)
    margin = min(margin, frame.width / 2, frame.height / 2)
    return _from_corner(flattened(shape_outline(shape, frame.grown(-margin))), box)[0]


def obstacle(element: Element, place: Box, drawn: Sequence[Primitive], box: Box) -> list[Contour]:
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
