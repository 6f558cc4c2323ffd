"""Finds what a figure can point at: named elements, slots, pieces, and those inside the pieces.

They are found by laying a side out again, so a name costs a build nothing, and is no part of any drawing.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.drawing.bounds import bounds_of
from pnp.drawing.geometry import IDENTITY, Box, Transform, around, centered
from pnp.drawing.primitives import Drawing, GlyphRun, Primitive
from pnp.drawing.walks import slots_of, walk
from pnp.layout.elements.piece import PieceElement
from pnp.layout.tracing import PlacedElement
from pnp.model.diagnostics import Problem, suggest
from pnp.model.records import ItemRecord
from pnp.model.scalars import show
from pnp.model.source import Span
from pnp.model.worded import source_of
from pnp.pieces.folding.sides import assembled
from pnp.pieces.renderer import Renderer
from pnp.pieces.traces import TracingContext, trace_side

NUMBERED = re.compile(r"(.+) ([1-9]\d{0,5})")
NO_NAME = ("", "yes", "true", "no", "false")  # What `slot` may say besides a name.
Inside = Callable[[], Sequence["Landmark"]]


class Landmark(NamedTuple):
    names: tuple[str, ...]
    box: Box  # In the figure.
    inside: Inside  # Asked for only when a search gets that far.
    is_text: bool = False
    title: str = ""  # A piece's name as it prints.


class Landmarks:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._items = {i.record: (c, i) for c in renderer.world.game.components for i in reversed(c.items)}
        self._traced: dict[tuple[ItemRecord, str], list[PlacedElement]] = {}

    def of_layout(self, layout: str, names: Mapping[str, object], box: Box, span: Span) -> list[Landmark]:
        context = TracingContext(self._renderer, span)
        context.run(lambda own: own.draw(layout, names, box))
        return self._among(context.tracers[-1].placements if context.tracers else [], IDENTITY)

    def of_piece(
        self, record: ItemRecord, side: str, drawing: Drawing, at: Transform, more: Sequence[Landmark] = ()
    ) -> Landmark:
        """It goes by its name, its component's id and its side."""
        names = source_of(show(record["name"])), record.component, *(["back"] if side == "back" else [])

        def inside() -> list[Landmark]:
            return [*self._in_piece(record, side, drawing, at), *more]

        return Landmark(names, at.box(drawing.box), inside, title=self._items[record][1].name)

    def _in_piece(self, record: ItemRecord, side: str, drawing: Drawing, at: Transform) -> list[Landmark]:
        component, item = self._items[record]
        piece = self._renderer.render(item)
        if assembled(piece):  # It is shown put together, and not as it was laid out.
            return []
        if (record, side) not in self._traced:
            index = len(piece.faces) if side == "back" else 0 if side == "front" else int(side) - 1
            self._traced[record, side] = trace_side(self._renderer, component, item, index).placements
        placements = self._traced[record, side]
        of_elements = {placement.element.slot for placement in placements}
        of_maps = [  # The cells and places of a map are slots, but no elements.
            Landmark((slot.name,), at.box(centered((slot.x, slot.y), 1.0, 1.0)), tuple)
            for slot in slots_of(drawing, deep=True)
            if slot.name not in of_elements and slot.name not in NO_NAME
        ]
        return [*self._among(placements, at), *of_maps]

    def _among(self, placements: Sequence[PlacedElement], outer: Transform) -> list[Landmark]:
        """Each lies inside the nearest of its containers that has a name."""
        lists: dict[int, list[Landmark]] = {-1: []}
        for index, placement in enumerate(placements):
            element, at = placement.element, placement.at.then(outer)
            lists[index] = beside = lists[placement.parent]
            names = tuple(map(source_of, filter(None, [element.id, _slot_name(element.slot)])))
            if isinstance(element, PieceElement):
                if piece := self._shown(element, placement.parts, at):
                    beside.append(piece._replace(names=(*names, *piece.names)))
            elif names and (ink := _ink(placement)):
                lists[index] = []
                beside.append(Landmark(names, at.box(ink[0]), partial(tuple, lists[index]), ink[1]))
            elif names and element.slot:
                beside.append(Landmark(names, at.box(placement.box), tuple))
        return lists[-1]

    def _shown(self, element: PieceElement, parts: Sequence[Primitive], outer: Transform) -> Landmark | None:
        """The piece that the element shows, with those that are put on it."""
        found = next((pair for pair in walk(parts, outer) if isinstance(pair[0], Drawing)), None)
        if not found or not element.drawing or not isinstance(element.item, ItemRecord):
            return None
        at, on_slots = found[1], []
        for put in element.on_slots:
            mark = self.of_piece(put.item, put.side, put.drawing, put.at.then(at))
            on_slots.append(mark._replace(names=(*mark.names, f"on {put.slot}")))
        base = element.drawing.children[0] if element.put is not None else element.drawing
        assert isinstance(base, Drawing)
        return self.of_piece(element.item, element.show, base, at, on_slots)


def _slot_name(slot: str) -> str:
    return "" if slot in NO_NAME else slot


def _ink(placement: PlacedElement) -> tuple[Box, bool] | None:
    """The part of its box that it paints, and whether that is bare text."""
    marks = list(walk(placement.parts, bent=True))
    runs = [at.box(part.ink) for part, at in marks if isinstance(part, GlyphRun)]
    if runs and all(isinstance(part, GlyphRun | Drawing) for part, _ in marks):  # A Drawing is an icon.
        boxes = [*runs, *(at.box(part.box) for part, at in marks if isinstance(part, Drawing))]
        return around(corner for box in boxes for corner in box.corners), True
    painted = bounds_of(placement.parts)
    if painted is None:
        return None
    return (painted.shared(placement.box) if painted.meets(placement.box) else painted), False


def find_landmark(landmarks: Sequence[Landmark], path: str) -> Landmark:
    """`path` is a name, or names from the outside in, like 'market 2 > cost'."""
    steps = [step.strip() for step in path.split(">")]
    found, where = [Landmark((), Box(0, 0, 0, 0), lambda: landmarks)], "the figure"
    for step in steps:
        within = [inner for mark in found for inner in mark.inside()]
        found = _named(within, step)
        if not found and (numbered := NUMBERED.fullmatch(step)) and (alike := _named(within, numbered[1])):
            if int(numbered[2]) > len(alike):
                message = f"{where} has no '{step}', as it has only {len(alike)} called '{numbered[1]}'"
                raise Problem("undefined", message, f"count from 1 to {len(alike)}")
            found = [alike[int(numbered[2]) - 1]]
        if not found:
            known = dict.fromkeys(name for level in _levels(within) for mark in level for name in mark.names)
            hint = suggest(step, known) if known else "name an element in its layout, like id: cost"
            raise Problem("undefined", f"{where} shows nothing called '{step}'", hint)
        where = f"'{step}'"
    return found[0]


def _named(landmarks: Sequence[Landmark], name: str) -> list[Landmark]:
    """The outermost ones of that name."""
    for level in _levels(landmarks):
        if found := [mark for mark in level if name in mark.names]:
            return found
    return []


def _levels(landmarks: Iterable[Landmark]) -> Iterator[list[Landmark]]:
    level = list(landmarks)
    while level:
        yield level
        level = [inner for mark in level for inner in mark.inside()]
