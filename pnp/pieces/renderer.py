"""An item to its faces, back and net."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from pnp.drawing.color import WHITE, Color
from pnp.drawing.fingerprint import Fingerprints
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import Outline, rectangle
from pnp.drawing.primitives import Drawing, Group, Path
from pnp.drawing.shapes import outline_of
from pnp.layout.elements import ELEMENTS
from pnp.layout.layouter import LayoutMemo
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.digests import digest
from pnp.model.folds import Divider, Polyhedron, Screen
from pnp.model.game import Component, Item
from pnp.model.reads import Read
from pnp.model.records import ItemRecord
from pnp.model.scalars import quoted, show
from pnp.model.shape import Shape
from pnp.model.source import Node
from pnp.pieces import nets
from pnp.pieces.collector_numbers import CollectorNumbers
from pnp.pieces.draw_context import DrawContext
from pnp.pieces.findings import Subject
from pnp.pieces.folding.sides import assembled, die_pictures, folded_back, folded_faces
from pnp.pieces.icons import Icons
from pnp.pieces.panels import Canvas
from pnp.pieces.portraits import EDGE
from pnp.pieces.rendered import DrawLog, Rendered
from pnp.pieces.shaped_sides import draw_side
from pnp.pieces.true_shapes import cut_faults, look_of, true_shape
from pnp.template.element import Surface
from pnp.template.faults import Fault
from pnp.template.parsing import Templates
from pnp.template.world import World
from pnp.text.style import DeckSizes, Leg

NETS = {"tuck": nets.tuck_box, "tray": nets.tray}
STOCK_BACKS = {"token": "token-back", "screen": "screen-back"}
CARD_RADIUS = 3.0
STICKER_HINT = "it is shrunk to fit the die's face: shorten it, enlarge it, or give the die shape: square"
RECENT_SIDES = 64  # A side that many pieces share, such as a back, is hashed and inspected once.
Inspect = Callable[[Drawing, Component | None, Shape], tuple[Fault, ...]]


class Renderer:
    """Renders each item of a game once. `inspect` finds what would print badly on a side."""

    def __init__(self, world: World, inspect: Inspect) -> None:
        self.world, self.templates, self.memo = world, Templates(world, ELEMENTS), LayoutMemo()
        self.icons, self.numbers = Icons(self), CollectorNumbers(world.game, world.folder)
        self._components = {
            item: component for component in world.game.components for item in component.items
        }
        # Numbered copies share a record, which stands for the first of them.
        self._items = {item.record: item for item in reversed(self._components)}
        self._rendered: dict[Item, Rendered] = {}
        body = world.theme.body
        self._bodies = {
            component.id: body._replace(
                markup=component.markup or body.markup,
                markup_is_chosen=bool(component.markup),
                run_on=component.run_on,
            )
            for component in world.game.components
        }
        self._by_look: dict[str, Drawing] = {}
        self._working: set[Item] = set()
        self.shown: set[Item] = set()  # By another piece or a document.
        self._inspect = lru_cache(RECENT_SIDES)(inspect)
        self._fingerprint = lru_cache(RECENT_SIDES)(Fingerprints().of)
        self._unstamped = lru_cache(RECENT_SIDES)(Fingerprints(with_stamps=False).of)

    def render(self, item: Item) -> Rendered:
        if item not in self._rendered:
            if item in self._working:
                raise Problem("cycle", f"{item.name} shows a picture of itself", "show another piece here")
            self._working.add(item)
            try:
                self._rendered[item] = self._render(self._components[item], item)
            finally:
                self._working.remove(item)
        return self._rendered[item]

    def render_further(self, component: Component, item: Item) -> Rendered:
        """An item that was made after the game was read, from one that shares its record."""
        self._components[item] = component
        self.numbers.add_like(item, self._items[item.record])
        return self.render(item)

    def with_sides(self, piece: Rendered, faces: tuple[Drawing, ...], back: Drawing | None) -> Rendered:
        # A piece from the cache may have stamps although no layout has been parsed.
        unstamped, look = self._hashes(piece.item, (*faces, back) if back else faces, may_have_stamps=True)
        return replace(piece, faces=faces, back=back, hash=unstamped, stamped_hash=look)

    def adopt(self, rendered: Rendered) -> None:
        """Take a result that was made earlier, or in another process."""
        self._rendered.setdefault(rendered.item, rendered)

    def set_deck_sizes(self, component: Component, sizes: DeckSizes) -> None:
        self._bodies[component.id] = self._bodies[component.id]._replace(deck_sizes=sizes)

    def forget(self, item: Item) -> None:
        """Have it rendered again when it is next asked for."""
        self._rendered.pop(item, None)

    def deduplicate(self, drawing: Drawing) -> Drawing:
        return self._by_look.setdefault(self._fingerprint(drawing), drawing)

    def _render(self, component: Component, item: Item) -> Rendered:
        context = DrawContext(self, item.span, component.id)
        (faces, back), draw_log = context.run(partial(self.draw_sides, component, item))
        sides = (*faces, back) if back else faces
        unstamped, look = self._hashes(item, sides)
        # The picture on a shaped sticker keeps within the face's inner circle, and so needs no safe area.
        owner = None if isinstance(item.fold, Polyhedron) else component
        shape = true_shape(item.shape, faces, back)
        seen = [
            *((face, shape) for face in dict.fromkeys(faces)),
            *([(back, shape.mirrored)] if back else []),
        ]
        flaws = [flaw for side, outline in seen for flaw in self._inspect(side, owner, outline)]
        if isinstance(item.fold, Polyhedron):
            flaws = [
                flaw._replace(hint=STICKER_HINT) if flaw.code == "small-text" else flaw for flaw in flaws
            ]
        flaws += cut_faults(shape, faces, back)
        return Rendered(
            component, item, faces, back, unstamped, look, draw_log, self.templates.with_accepted(flaws)
        )

    def _hashes(
        self, item: Item, sides: tuple[Drawing, ...], may_have_stamps: bool = False
    ) -> tuple[str, str]:
        """Without its stamps, and with them."""
        shape = look_of(item.shape, sides)
        look = digest([shape, *map(self._fingerprint, sides)])
        if self.templates.has_stamps or may_have_stamps:
            return digest([shape, *map(self._unstamped, sides)]), look
        return look, look

    def draw_sides(
        self, component: Component, item: Item, context: DrawContext
    ) -> tuple[tuple[Drawing, ...], Drawing | None]:
        """Its faces, and its back if it has one."""
        faces = self._faces(component, item, context)
        if context.sink.ran_onto == "back":
            return faces[:1], faces[1]
        return faces, self._back(component, item, context) if component.two_sided else None

    def render_back(self, item: Item) -> tuple[Drawing, DrawLog]:
        """The item's own back, or else the stock one, even if its component is one-sided."""
        item = item.first or item
        if back := self.render(item).back:
            return back, DrawLog()
        component = self._components[item]
        return DrawContext(self, item.span, component.id).run(partial(self._back, component, item))

    def _back(self, component: Component, item: Item, context: DrawContext) -> Drawing:
        if isinstance(item.fold, Screen | Divider):
            return folded_back(item, item.fold, partial(self._panel, component, item, context))
        return self._side(component, item, context, back_layout(component, item), {}, item.size, is_back=True)

    def _faces(self, component: Component, item: Item, context: DrawContext) -> tuple[Drawing, ...]:
        side = partial(self._side, component, item, context, front_layout(component, item))
        panel = partial(self._panel, component, item, context)
        if item.fold:
            return folded_faces(item, item.fold, panel)
        # A dial has no fold if its faces are broken.
        if component.kind in ("supply", "dial") or (component.kind == "die" and "faces" not in item.fields):
            return ()
        if component.kind == "die":
            return die_pictures(item, Canvas(item.size[0], item.size[1], item.shape), panel)
        if component.kind == "box":
            net = NETS[item.shape.name](*item.size)
            return (nets.draw_net(net, lambda wall, *size: side({"panel": wall}, size)),)
        front = side({}, item.size)
        if context.sink.rests:
            from pnp.pieces.run_on import run_on

            return run_on(item, front, context, lambda leg: side({}, item.size, leg=leg))
        return (front,)

    def _panel(
        self,
        component: Component,
        item: Item,
        context: DrawContext,
        layout: str,
        canvas: Canvas,
        names: Mapping[str, object],
    ) -> Drawing:
        """`layout` is front or back for the item's own, or else the name of one."""
        own = {"front": front_layout(component, item), "back": back_layout(component, item)}
        size, is_back = (canvas.width, canvas.height), layout == "back"
        return self._side(
            component, item, context, own.get(layout, layout), names, size, is_back, canvas=canvas
        )

    def _side(
        self,
        component: Component,
        item: Item,
        context: DrawContext,
        layout: Node | str,
        names: Mapping[str, object],
        size: tuple[float, ...],
        is_back: bool = False,
        leg: Leg | None = None,
        canvas: Canvas | None = None,
    ) -> Drawing:
        box = Box(0.0, 0.0, size[0], size[1])
        names = {"item": item.record, "component": self.world.summaries[component.id], **names}
        if "collector" not in self.world.scope:
            names["collector"] = self.numbers.name_for(item)
        cut = item.shape.mirrored if is_back else item.shape
        surface = Surface(box, item.shape.name, has_bleed=item.has_bleed, is_back=is_back, cut=cut)
        if canvas:
            surface = surface._replace(shape=canvas.shape.name, cut=canvas.shape, bleed=canvas.bleed)
        body = self._bodies[component.id]
        draw = partial(context.draw, layout, names, body=body._replace(leg=leg) if leg else body)
        return draw_side(draw, None if item.fold else layout, surface, context, item.span)

    def icon(self, name: str, color: Color, context: DrawContext) -> Drawing | None:
        return self.icons.find(name, color, context)

    def icon_hint(self, name: str, in_text: bool) -> str:
        return self.icons.hint(name, in_text)

    def piece_drawing(self, subject: object, side: str, context: DrawContext) -> Drawing:
        """An item as it looks once it is cut out."""
        if not isinstance(subject, ItemRecord):
            raise Problem("wrong-type", f"{quoted(subject)} is not an item", "name one like spells['Spark']")
        if subject not in self._items:
            if subject["count"]:
                raise AlreadyReported  # Its component is broken.
            raise Problem("missing-item", f"{show(subject)} is left out: its count is 0", "show another item")
        item = self._items[subject]
        component = self._components[item]
        self.world.log.current.add(Read("piece"))
        self.shown.add(item)
        faces, views = self.render(item).faces, assembled(self.render(item))
        if side in views:
            return _on_white(*views[side])
        faces = () if views else faces
        sides = {"front": faces[0], **{str(n): face for n, face in enumerate(faces, 1)}} if faces else {}
        if side == "back" and faces and component.kind not in ("die", "box"):
            sides["back"], draw_log = self.render_back(item)
            context.include(draw_log, Subject(item.span, item))
        if side not in sides:
            if item.broken:
                raise AlreadyReported
            hint = "choose front, back or a face's number; supply items are not drawn"
            raise Problem("wrong-type", f"{item.name} has no side '{side}'", hint)
        shape = self.render(item).shape.mirrored if side == "back" else self.render(item).shape
        return sides[side] if component.kind == "box" else _cut_out(sides[side], component, shape)


def front_layout(component: Component, item: Item) -> Node | str:
    return item.layout or component.kind


def back_layout(component: Component, item: Item) -> Node | str:
    own = item.back if item.back and item.back.value != "yes" else None
    if component.kind in ("standee", "divider"):
        return own or front_layout(component, item)
    return own or item.matching_back or STOCK_BACKS.get(component.kind, "back")


def _cut_out(drawing: Drawing, component: Component, shape: Shape) -> Drawing:
    if shape.name == "rect" and shape.fills_its_box:
        radius = {"card": CARD_RADIUS, "die": drawing.width / 8}.get(component.kind, 0.0)
        outline = rectangle(drawing.box, radius)
    else:
        outline = outline_of(shape, drawing.box)
    return _on_white(drawing, outline)


def _on_white(drawing: Drawing, outline: Outline) -> Drawing:
    """With no bleed, and with a line round its edge."""
    edge = Path(outline, None, EDGE, max(0.15, drawing.width / 300))
    return Drawing(
        drawing.width, drawing.height, (Path(outline, WHITE), Group((drawing,), clip=outline), edge)
    )
