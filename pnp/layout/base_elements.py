"""The kinds of element that others build on: one with an outline, a box, and a box that holds others."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.geometry import Box
from pnp.drawing.outlines import Outline, Radii, rectangle
from pnp.drawing.paints import Paint
from pnp.drawing.primitives import Group, Path, Primitive
from pnp.layout.bleed import bled_box, bleed_strips
from pnp.layout.layouter import BoxLayouter, LayoutMemo
from pnp.layout.overflow import Unreported, marked_overflow
from pnp.layout.painting import own_color, painted, shadowed
from pnp.model.diagnostics import Problem
from pnp.model.length import Length
from pnp.template.element import ACROSS, Element, Layouter, Surface, edges_along
from pnp.template.keys import Edges, FontKeys, StyleChanges, key, keyed

DEFAULT_STROKE = 0.25


@keyed
class Stroked(Element):
    """An element that can have an outline."""

    stroke: Paint | None = key("paint", "the outline's colour", default=None)
    stroke_width: float = key("mm", "the outline's thickness", default=DEFAULT_STROKE)
    dash: tuple[float, ...] = key("mms", "the length of dashes, or of dashes and gaps", default=())

    def stroked(self, outline: Outline, box: Box, round: bool = False, scale: float = 1.0) -> list[Primitive]:
        paint, width = self.stroke or self.text_style.color, self.stroke_width * scale
        dash = tuple(length * scale for length in self.dash) if any(self.dash) else ()
        path = Path(outline, None, own_color(paint), width, dash, round, origin=self.origin())
        return painted([path], paint, box.grown(width / 2), self.origin())


@keyed
class Rounded(Element):
    """An element whose corners can be round."""

    radius: tuple[Length, ...] = key(
        "lengths",
        "rounds the corners, or each one clockwise from the top left; 50% gives a circle or a pill",
        default=(),
    )

    def radius_in(self, box: Box) -> float | Radii:
        """One number if all corners are alike."""
        if not self.radius:
            return 0.0
        radii = tuple([max(length.of(min(box.width, box.height)), 0.0) for length in self.radius])
        return radii[0] if len(set(radii)) == 1 else radii


@keyed
class Boxed(FontKeys, Rounded, Stroked):
    """An element with a fill behind its content, and an outline round it."""

    fill: Paint | None = key("paint", "the colour behind it", default=None)
    padding: Edges | None = key("edges", "room inside the fill: one to four lengths, as in CSS", default=None)
    clip: bool = key("flag", "yes cuts off the shapes and pictures that reach outside it", default=False)
    style: StyleChanges = key("style", "a named text style", default=())

    def margins(self, axis: int) -> float:
        return super().margins(axis) + edges_along(self.padding, axis)

    @property
    def shadows_its_fill(self) -> bool:
        return bool(self.shadow and self.fill and not self.stencil)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        parts = self.draw_content(layouter, box.inset(*self.padding) if self.padding else box, surface)
        if self.clip:
            outline = rectangle(bled_box(box, surface), self.radius_in(box))
            parts = [Group(tuple(parts), clip=outline, origin=self.origin())]
        if self.fill:
            ground = filled_box(self, box, self.radius_in(box), self.fill, surface)
            parts[:0] = shadowed(ground, self.shadow, self.origin()) if self.shadows_its_fill else ground
        if self.stroke:
            parts += self.stroked(rectangle(box, self.radius_in(box)), box)
        return parts

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        raise NotImplementedError

    def overflowing(
        self, layouter: Layouter, what: str, axis: int, need: float, box: Box, surface: Surface
    ) -> list[Primitive]:
        """Reports that its content needs more room along an axis, and draws it as if it had that room."""
        room = box.width if axis == ACROSS else box.height
        message = f"the {what} needs {need:.1f} mm, and has {max(room, 0):.1f}"
        hint = "give it more room, or make what is in it smaller"
        layouter.assets.sink.add_problem(Problem("overflow", message, hint), self.span)
        parts: list[Primitive] = []
        if not isinstance(layouter.assets, Unreported):
            larger = box._replace(width=need) if axis == ACROSS else box._replace(height=need)
            unreported = Unreported(layouter.assets)
            parts = self.draw_content(BoxLayouter(unreported, LayoutMemo()), larger, surface)
            if not self.text_style.leg:  # A text in it that runs on may make the room.
                layouter.assets.sink.rests += unreported.sink.rests
        return marked_overflow(parts, box, self.origin())


@keyed
class Container(Boxed):
    """An element that holds others."""

    children: Sequence[Element] = key("elements", "the elements inside it", default=(), main=True)

    @property
    def has_children(self) -> bool:
        return bool(self.children)

    @property
    def is_running(self) -> bool:
        return self.text_style.leg is not None and any(child.is_running for child in self.children)

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        return self.replace(children=contents[0])


def filled_box(
    element: Element, box: Box, radius: float | Radii, fill: Paint, surface: Surface
) -> list[Primitive]:
    if not radius or (surface.shape == "round" and box == surface.trim):
        origin = element.origin()
        outlines = [rectangle(bled_box(box, surface))]
        if surface.cut.path and surface.trim and not box.contains(surface.trim):
            # For the edges that lie within the trim's box.
            outlines[:0] = bleed_strips(rectangle(box), surface)
        paths = [Path(outline, own_color(fill), origin=origin) for outline in outlines]
        return [part for path in paths for part in painted([path], fill, box, origin)]
    return filled(element, rectangle(box, radius), box, fill, surface)


def filled(
    element: Element, outline: Outline, box: Box, fill: Paint, surface: Surface, even_odd: bool = False
) -> list[Primitive]:
    """The shape, after the strips that carry it on into the bleed."""
    origin, color = element.origin(), own_color(fill)
    paths = [Path(strip, color, origin=origin) for strip in bleed_strips(outline, surface)]
    paths.append(Path(outline, color, even_odd=even_odd, origin=origin))
    return [part for path in paths for part in painted([path], fill, box, origin)]
