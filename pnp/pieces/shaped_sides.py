"""Draws one side of a piece for its shape."""

from __future__ import annotations

from collections.abc import Callable

from pnp.drawing.color import BLACK
from pnp.drawing.geometry import Box, moved
from pnp.drawing.primitives import Drawing, Group
from pnp.drawing.shapes import inner_box
from pnp.model.diagnostics import Problem
from pnp.model.source import Node, Span
from pnp.pieces.draw_context import DrawContext
from pnp.pieces.true_shapes import with_edge
from pnp.template.element import Surface
from pnp.template.stock import is_stock, stock_layouts

# The other stock layouts are made for a rectangle.
FOLLOW_THE_OUTLINE = ("token", "token-back", "token-side")
Draw = Callable[[Box, Surface], Drawing]


def draw_side(
    draw: Draw, layout: Node | str | None, surface: Surface, context: DrawContext, span: Span
) -> Drawing:
    """`layout` is None for a panel of something folded, which has its own room. `span` is the item's."""
    box, shape, icon = surface.trim, surface.cut, None
    assert box
    if shape.icon:
        from pnp.pieces.icon_shapes import icon_outline

        icon = context.icon(shape.icon, BLACK)
        shape = shape._replace(icon="", path=icon_outline(icon, box) if icon else ())
        if not shape.path:
            context.sink.add_problem(_no_outline(surface.cut.icon, icon, context), span)
    if not shape.path:
        return draw(box, surface)
    surface = surface._replace(cut=shape.mirrored if icon and surface.is_back else shape)
    drawing = _framed(draw, box, surface) if _wants_a_rectangle(layout, context) else draw(box, surface)
    return with_edge(drawing, shape, icon) if icon and not surface.is_back else drawing


def _no_outline(name: str, icon: Drawing | None, context: DrawContext) -> Problem:
    if icon is None:
        return Problem("missing-icon", f"there is no icon '{name}'", context.icon_hint(name))
    return Problem("wrong-type", f"the icon '{name}' is empty, so it has no outline", "choose another")


def _wants_a_rectangle(layout: Node | str | None, context: DrawContext) -> bool:
    name = layout.value if isinstance(layout, Node) else layout
    if not isinstance(name, str) or name in FOLLOW_THE_OUTLINE or name not in stock_layouts():
        return False
    node = context.world.layout_file(name).node
    return node is not None and is_stock(node.span)


def _framed(draw: Draw, box: Box, surface: Surface) -> Drawing:
    """In the largest box inside the outline, with a bleed so wide that its ground covers all of the piece."""
    frame = inner_box(surface.cut, box)
    reach = max(frame.x, frame.y, box.right - frame.right, box.bottom - frame.bottom)
    own = frame._replace(x=0.0, y=0.0)
    drawing = draw(own, Surface(own, is_back=surface.is_back, bleed=surface.bleed + reach))
    return Drawing(box.width, box.height, (Group(drawing.children, moved(frame.x, frame.y)),))
