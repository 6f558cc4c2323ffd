"""Draws one side of an item again, to learn where each of its elements is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple, assert_never

from pnp.drawing.geometry import IDENTITY, Box, Transform, around
from pnp.drawing.outlines import Outline, flattened, rectangle, transformed
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Path, Primitive, Slot
from pnp.layout.tracing import PlacedElement, Tracer
from pnp.model.game import Component, Item
from pnp.model.source import Span
from pnp.pieces.draw_context import DrawContext
from pnp.pieces.panels import placed_panels
from pnp.pieces.renderer import Renderer

LINE_REACH = 0.3  # In ems, round a line's capitals: a click between two lines still means the text.


class Ink(NamedTuple):
    """An area of a piece that an element has painted."""

    span: Span
    outline: Outline
    stroke_width: float  # 0 if the outline is filled.
    clip: Box


class SideTrace(NamedTuple):
    placements: list[PlacedElement]
    inks: list[Ink]  # In painting order.


class TracingContext(DrawContext):
    """Keeps a `Tracer` for each layout that it draws."""

    def __init__(self, renderer: Renderer, span: Span, component: str = "") -> None:
        super().__init__(renderer, span, component)
        self.tracers: list[Tracer] = []

    def layouter(self) -> Tracer:
        self.tracers.append(Tracer(self))
        return self.tracers[-1]


def trace_side(renderer: Renderer, component: Component, item: Item, side: int) -> SideTrace:
    """`side` counts its faces and then its back. A box's net has many layouts, and so no placements."""
    context = TracingContext(renderer, item.span, component.id)
    (faces, back), _ = context.run(partial(renderer.draw_sides, component, item.first or item))
    if context.sink.ran_onto == "card":
        faces = (faces[item.card - 1],)
    drawing = [*faces, back][side]
    if drawing is None:
        return SideTrace([], [])
    placements = _placements(drawing, context.tracers, is_back=side == len(faces))
    return SideTrace(placements, list(_inks(drawing.children, IDENTITY, drawing.box, None)))


def _placements(drawing: Drawing, tracers: list[Tracer], is_back: bool) -> list[PlacedElement]:
    """Those of the side's own layout, which may have drawn just one panel of it."""
    if whole := next((tracer for tracer in tracers if tracer.drawing is drawing), None):
        return whole.placements
    own = ("back",) if is_back else ("front", "cover")
    for name, art, at in placed_panels(drawing.children):
        if name in own or name.isdigit():
            for tracer in tracers:
                if tracer.drawing and _same_parts(tracer.drawing, art):
                    return [found._replace(at=found.at.then(at)) for found in tracer.placements]
    return []


def _same_parts(first: Drawing, second: Drawing) -> bool:
    """By identity, since two panels may look alike."""
    return list(map(id, first.children)) == list(map(id, second.children))


def _inks(parts: Iterable[Primitive], at: Transform, clip: Box, outer: Span | None) -> Iterator[Ink]:
    for part in parts:
        origin = None if isinstance(part, Drawing) else part.origin
        span = (origin.span if origin else None) or outer
        if isinstance(part, Group):
            inner = part.transform.then(at)
            corners = [point for line in flattened(transformed(part.clip, inner)) for point in line]
            yield from _inks(part.children, inner, clip.shared(around(corners)) if corners else clip, span)
        elif span and not isinstance(part, Slot):
            outline, stroke_width = _shape_of(part)
            yield Ink(span, transformed(outline, at), stroke_width * at.scale, clip)


def _shape_of(part: Path | GlyphRun | Image | Drawing) -> tuple[Outline, float]:
    match part:
        case Path():
            return part.outline, 0.0 if part.fill else part.stroke_width
        case GlyphRun():
            return rectangle(part.ink.grown(LINE_REACH * part.size)), 0.0
        case Image() | Drawing():
            return rectangle(part.box), 0.0
        case _:
            assert_never(part)
