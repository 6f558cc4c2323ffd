"""Panels: the parts of a flat piece that one layout each has drawn, and that can be found again by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from pnp.drawing.geometry import IDENTITY, Transform
from pnp.drawing.outlines import Outline
from pnp.drawing.primitives import Drawing, Group, Origin, Primitive
from pnp.model.printing import MOST_BLEED
from pnp.model.shape import RECT, Shape

PANEL = "panel "  # Starts the origin of the empty group that names a panel.


class Canvas(NamedTuple):
    width: float
    height: float
    shape: Shape = RECT
    bleed: float = MOST_BLEED


class DrawPanel(Protocol):
    def __call__(self, layout: str, canvas: Canvas, names: Mapping[str, object]) -> Drawing:
        """`layout` is front or back for the item's own, or else the name of one."""


def panel(name: str, art: Drawing, at: Transform = IDENTITY, clip: Outline = ()) -> Group:
    """The art's parts are copied in, so that the checks and the editor see each of them."""
    label = Group((), origin=Origin(None, PANEL + name, box=art.box))
    return Group((label, *art.children), at, clip)


def panels_in(drawings: Iterable[Drawing]) -> dict[str, Drawing]:
    """Each one upright, at the size at which it was laid out, and with its bleed."""
    found: dict[str, Drawing] = {}
    for drawing in drawings:
        for name, art, _ in placed_panels(drawing.children):
            found.setdefault(name, art)
    return found


def placed_panels(
    parts: Iterable[Primitive], outer: Transform = IDENTITY
) -> Iterator[tuple[str, Drawing, Transform]]:
    """Each one's name and art, and what takes that onto the piece."""
    for group in (part for part in parts if isinstance(part, Group) and part.children):
        first, at = group.children[0], group.transform.then(outer)
        label = first.origin if isinstance(first, Group) and not first.children else None
        if label and label.box and label.content.startswith(PANEL):
            art = Drawing(label.box.width, label.box.height, group.children[1:])
            yield label.content.removeprefix(PANEL), art, at
        else:
            yield from placed_panels(group.children, at)
