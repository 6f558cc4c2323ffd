"""Draws a game's items, each once."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from pnp.drawing.color import WHITE, Color
from pnp.drawing.fingerprint import Fingerprints, digest
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import rectangle, shape_outline
from pnp.drawing.primitives import Drawing, Group, Path
from pnp.expr.evaluator import Names
from pnp.expr.scope import Scope
from pnp.layout import nets
from pnp.layout.blame import Blame
from pnp.layout.element import Surface
from pnp.layout.expand import Job
from pnp.layout.icons import Icons
from pnp.layout.look import Look
from pnp.layout.memory import COMPONENT_FACTS, GAME_NAMES, Kept, Memory, Watched
from pnp.layout.specs import Layouts
from pnp.model.diagnostics import AlreadyReported, Problem, Report
from pnp.model.game import Component, Item
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import quoted, show
from pnp.model.source import Node, Span
from pnp.resolve.game import Resolved
from pnp.text.paragraphs import Typesetter
from pnp.text.shaping import Shaper

EDGE = Color(120, 124, 132)
NETS = {"tuck": nets.tuck_box, "tray": nets.tray}


@dataclass(frozen=True, slots=True, eq=False)
class Artwork:
    component: Component
    item: Item
    faces: tuple[Drawing, ...]  # One front, a die's faces, or nothing for a supply item.
    back: Drawing | None
    hash: str

    @property
    def shape(self) -> str:
        return "net" if self.component.kind == "box" else self.component.shape


class Studio:
    def __init__(self, resolved: Resolved, report: Report, memory: Memory | None = None) -> None:
        self.game, self.evaluator, self.report = resolved.game, resolved.evaluator, report
        self.folder = resolved.folder
        self.look = Look(resolved, report)
        self.components = summaries = Entries(map(_summary, self.game.components))
        self.scope: Names = Scope(resolved.scope, {"components": summaries, "is_color": self.look.is_color})
        self._summaries: dict[Component, Names] = dict(zip(self.game.components, summaries, strict=True))
        self.memory = memory or Memory()
        self.recalled: set[Item] = set()  # These were drawn and checked before, and found sound.
        if memory:
            memory.begin(resolved)
            self.scope = Watched(self.scope, GAME_NAMES, memory)
            self._summaries = {
                c: Watched(facts, COMPONENT_FACTS, memory) for c, facts in self._summaries.items()
            }
        self.layouts = Layouts(resolved, self.look, report)
        self.icons = Icons(resolved, self.look, report, self._draw_icon)
        self.typesetter = Typesetter(Shaper(self.look.fonts), self.icons.find)
        self._items = {item.record: (c, item) for c in self.game.components for item in c.items}
        self._artworks: dict[Item, Artwork | None] = {}
        self.figures: list[tuple[Drawing, Span]] = []
        self._fingerprints = Fingerprints()
        self._by_look: dict[str, Drawing] = {}

    def artwork(self, item: Item) -> Artwork:
        if item not in self._artworks:
            self._artworks[item] = None
            component = self._items[item.record][0]
            if kept := self.memory.recall(item):
                self.recalled.add(item)
            self._artworks[item] = Artwork(component, item, *(kept or self._drawn(component, item)))
        if (artwork := self._artworks[item]) is None:
            raise Problem("cycle", f"{item.name} shows a picture of itself", "show another piece here")
        return artwork

    def _drawn(self, component: Component, item: Item) -> Kept:
        before = self.memory.strays, self.report.additions
        faces = self._faces(component, item)
        back = self.back(item) if component.two_sided else None
        looks = [self._fingerprints.of(drawing) for drawing in (*faces, *([back] if back else []))]
        drawn = faces, back, digest([component.shape, *looks])
        if before == (self.memory.strays, self.report.additions) and self.layouts.sound:
            self.memory.keep(item, drawn)
        return drawn

    def back(self, item: Item) -> Drawing:
        """The item's own back, or else the stock one."""
        component = self._items[item.record][0]
        own = item.back if item.back and item.back.value != "yes" else None
        return self._side(
            component, item, own or ("token-back" if component.kind == "token" else "back"), is_back=True
        )

    def _faces(self, component: Component, item: Item) -> tuple[Drawing, ...]:
        layout = item.layout or component.kind
        if component.kind == "supply" or (component.kind == "die" and "faces" not in item.fields):
            return ()
        if component.kind == "die":
            face = cache(lambda face: self._side(component, item, layout, {"face": face}))
            return tuple(map(face, item.record["faces"]))
        if component.kind == "box":

            def decorate(panel: str, *size: float) -> Drawing:
                return self._side(component, item, layout, {"panel": panel}, size)

            return (nets.draw_net(NETS[component.shape](*item.size), decorate),)
        return (self._side(component, item, layout),)

    def _side(
        self,
        component: Component,
        item: Item,
        layout: Node | str,
        names: Mapping[str, Any] | None = None,
        size: tuple[float, ...] = (),
        is_back: bool = False,
    ) -> Drawing:
        box = Box(0.0, 0.0, *(size or item.size)[:2])
        names = {"item": item.record, "component": self._summaries[component], **(names or {})}
        drawing = self.draw(
            layout,
            names,
            box,
            Blame(self.report, item.span, item),
            Surface(box, component.shape, has_bleed=item.has_bleed, is_back=is_back),
        )
        return self._by_look.setdefault(self._fingerprints.of(drawing), drawing)

    def draw(
        self,
        layout: Node | str,
        names: Mapping[str, Any],
        box: Box,
        blame: Blame,
        surface: Surface = Surface(None),  # noqa: B008
        color: Color | None = None,
    ) -> Drawing:
        """Any layout in a box. What cannot be drawn is reported, and left out."""
        scope = Scope({"canvas": _canvas(box.width, box.height), **names}, self.scope)
        style = self.look.body._replace(color=color) if color else self.look.body
        with self.report.catching(blame.span):
            try:
                return Job(self, blame).drawing(self.layouts.find(layout), scope, style, box, surface)
            except RecursionError:
                raise Problem("limit", "layouts are nested too deeply", "flatten them") from None
        self.layouts.sound = False
        return Drawing(box.width, box.height)

    def _draw_icon(self, node: Node, names: Mapping[str, Any], color: Color, box: Box) -> Drawing:
        before = self.memory.strays, self.report.additions
        drawing = self.draw(node, names, box, Blame(self.report, node.span), color=color)
        self.memory.unsure |= before != (self.memory.strays, self.report.additions)
        return drawing

    def figure(self, layout: Node | str, names: Mapping[str, Any], box: Box, span: Span) -> Drawing:
        """A layout that is a picture in a document, and no piece."""
        self.figures.append((self.draw(layout, names, box, Blame(self.report, span)), span))
        return self.figures[-1][0]

    def picture_of(self, subject: Any, side: str = "front") -> Drawing:
        """An item as it looks once it is cut out."""
        if not isinstance(subject, ItemRecord):
            raise Problem("wrong-type", f"{quoted(subject)} is not an item", "name one like spells['Spark']")
        if subject not in self._items:
            if subject["count"]:
                raise AlreadyReported  # Its component is broken.
            raise Problem("missing-item", f"{show(subject)} is left out: its count is 0", "show another item")
        component, item = self._items[subject]
        faces = self.artwork(item).faces
        sides = {"front": faces[0], **{str(n): face for n, face in enumerate(faces, 1)}} if faces else {}
        if side not in sides and not (side == "back" and faces and component.kind not in ("die", "box")):
            if item.broken:
                raise AlreadyReported
            hint = "choose front, back or a face's number; supply items are not drawn"
            raise Problem("wrong-type", f"{item.name} has no side '{side}'", hint)
        drawing = sides.get(side) or self.artwork(item).back or self.back(item)
        if component.kind == "box":
            return drawing
        radius = {"card": 3.0, "die": drawing.width / 8}.get(component.kind, 0.0)
        outline = (
            rectangle(drawing.box, radius)
            if component.shape == "rect"
            else shape_outline(component.shape, drawing.box)
        )
        edge = Path(outline, None, EDGE, max(0.15, drawing.width / 300))
        return Drawing(
            drawing.width, drawing.height, (Path(outline, WHITE), Group((drawing,), clip=outline), edge)
        )


@lru_cache(maxsize=64)
def _canvas(width: float, height: float) -> Record:
    return Record({"width": Fraction(f"{width:.4f}"), "height": Fraction(f"{height:.4f}")})


def _summary(component: Component) -> Record:
    """A component as layouts and rulebooks see it."""
    items = Entries(item.record for item in component.items)
    facts = {
        key: getattr(component, key) for key in ("id", "kind", "title", "shape", "count", "optional", "note")
    }
    return Record({"name": component.id, **facts, "items": items})
