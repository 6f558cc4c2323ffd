"""The kinds of element that others build on: one with an outline, a box, and a box that holds others."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import Outline, rectangle
from pnp.drawing.primitives import Group, Path, Primitive
from pnp.layout.bleed import bled_box, bleed_strips
from pnp.model.diagnostics import Problem
from pnp.model.length import Length
from pnp.template.element import Element, Layouter, Surface, edges_along
from pnp.template.keys import Edges, FontKeys, StyleChanges, key, keyed

DEFAULT_STROKE = 0.25


@keyed
class Stroked(Element):
    """An element that can have an outline."""

    stroke: Color | None = key("color", "the outline's colour", default=None)
    stroke_width: float = key("mm", "the outline's thickness", default=DEFAULT_STROKE)
    dash: tuple[float, ...] = key("mms", "the length of dashes, or of dashes and gaps", default=())

    def stroked(self, outline: Outline, round: bool = False, scale: float = 1.0) -> Path:
        color = self.stroke or self.text_style.color
        dash = tuple(length * scale for length in self.dash) if any(self.dash) else ()
        return Path(outline, None, color, self.stroke_width * scale, dash, round, origin=self.origin())


@keyed
class Rounded(Element):
    """An element whose corners can be round."""

    radius: Length | None = key("length", "rounds the corners; 50% gives a circle or a pill", default=None)

    def radius_in(self, box: Box) -> float:
        return self.radius.of(min(box.width, box.height)) if self.radius else 0.0


@keyed
class Boxed(FontKeys, Rounded, Stroked):
    """An element with a fill behind its content, and an outline round it."""

    fill: Color | None = key("color", "the colour behind it", default=None)
    padding: Edges | None = key(
        "edges", "room inside the fill: one length, or two or four as in CSS", default=None
    )
    clip: bool = key("flag", "yes cuts off the shapes and pictures that reach outside it", default=False)
    style: StyleChanges = key("style", "a named text style", default=())

    def margins(self, axis: int) -> float:
        return super().margins(axis) + edges_along(self.padding, axis)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        parts = self.draw_content(layouter, box.inset(*self.padding) if self.padding else box, surface)
        if self.clip:
            outline = rectangle(bled_box(box, surface.trim), self.radius_in(box))
            parts = [Group(tuple(parts), clip=outline, origin=self.origin())]
        if self.fill:
            parts[:0] = filled_box(self, box, self.radius_in(box), self.fill, surface)
        if self.stroke:
            parts.append(self.stroked(rectangle(box, self.radius_in(box))))
        return parts

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        raise NotImplementedError

    def report_overflow(self, layouter: Layouter, what: str, need: float, room: float) -> None:
        message = f"the {what} needs {need:.1f} mm, and has {max(room, 0):.1f}"
        hint = "give it more room, or make what is in it smaller"
        layouter.assets.sink.add_problem(Problem("overflow", message, hint), self.span)


@keyed
class Container(Boxed):
    """An element that holds others."""

    children: Sequence[Element] = key("elements", "the elements inside it", default=(), main=True)

    @property
    def has_children(self) -> bool:
        return bool(self.children)

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        return self.replace(children=contents[0])


def filled_box(element: Element, box: Box, radius: float, fill: Color, surface: Surface) -> list[Primitive]:
    if radius <= 0 or (surface.shape == "round" and box == surface.trim):
        return [Path(rectangle(bled_box(box, surface.trim)), fill, origin=element.origin())]
    return filled(element, rectangle(box, radius), fill, surface)


def filled(
    element: Element, outline: Outline, fill: Color, surface: Surface, even_odd: bool = False
) -> list[Primitive]:
    """The shape, after the strips that carry it on into the bleed."""
    origin, strips = element.origin(), bleed_strips(outline, surface.trim, surface.shape)
    parts: list[Primitive] = [Path(strip, fill, origin=origin) for strip in strips]
    return [*parts, Path(outline, fill, even_odd=even_odd, origin=origin)]
