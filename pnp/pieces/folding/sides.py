"""What is printed for an item that has a Fold, and how it looks once it is put together."""

from __future__ import annotations

from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple, assert_never

from pnp.drawing.outlines import Outline, ellipse, rectangle
from pnp.drawing.primitives import Drawing
from pnp.expr.tracking import token_of
from pnp.model.folds import Dial, Divider, Fold, Polyhedron, Screen, Standee
from pnp.model.game import Item
from pnp.model.records import Record
from pnp.pieces.folding.dial import assembled_dial, draw_dial
from pnp.pieces.folding.screen import draw_screen, screen_outline
from pnp.pieces.folding.standee import draw_standee
from pnp.pieces.panels import Canvas, DrawPanel
from pnp.pieces.rendered import Rendered


class AssembledView(NamedTuple):
    drawing: Drawing
    outline: Outline


def folded_faces(item: Item, fold: Fold, draw: DrawPanel) -> tuple[Drawing, ...]:
    width, height = item.size
    match fold:
        case Standee():
            return (draw_standee(fold, width, height, draw),)
        case Dial():
            return (draw_dial(fold, width, item.record["faces"], draw),)
        case Screen():
            return (draw_screen(fold, width, height, "front", draw),)
        case Divider():
            return (_divider(item, fold, "front", draw),)
        case Polyhedron():
            from pnp.pieces.folding.dice import draw_faces

            # Its fills run on far enough to reach the corners of any face.
            square = Canvas(fold.canvas, fold.canvas, bleed=3 * fold.canvas)
            return draw_faces(die_pictures(item, square, draw), width)
        case _:
            assert_never(fold)


def die_pictures(item: Item, canvas: Canvas, draw: DrawPanel) -> tuple[Drawing, ...]:
    # Not by the faces' own equality: 1 and +1 are equal, but print differently.
    keys = [tuple(map(token_of, face.values())) for face in item.record["faces"]]
    different: dict[Hashable, object] = dict(zip(keys, item.record["faces"], strict=True))
    drawings = {key: draw("front", canvas, {"face": face}) for key, face in different.items()}
    return tuple(drawings[key] for key in keys)


def folded_back(item: Item, fold: Screen | Divider, draw: DrawPanel) -> Drawing:
    if isinstance(fold, Screen):
        return draw_screen(fold, item.size[0], item.size[1], "back", draw)
    return _divider(item, fold._replace(x=item.size[0] - fold.x - fold.width), "back", draw)


def _divider(item: Item, tab: Divider, side: str, draw: DrawPanel) -> Drawing:
    place = Record({key: Fraction(f"{abs(length):.4f}") for key, length in tab._asdict().items()})
    shape = item.shape.mirrored if side == "back" else item.shape
    return draw(side, Canvas(item.size[0], item.size[1], shape), {"panel": side, "tab": place})


def assembled(piece: Rendered) -> dict[str, AssembledView]:
    """A standee's or a screen's front and back, or a dial at each face's number. Empty for other pieces."""
    fold, size = piece.item.fold, piece.item.size
    if not piece.faces or not isinstance(fold, Standee | Screen | Dial):
        return {}
    panels = piece.panels
    if isinstance(fold, Dial):
        disc = ellipse(panels["wheel"].box)
        turns = {
            str(step + 1): AssembledView(assembled_dial(fold, panels, step), disc)
            for step in range(fold.steps)
        }
        return {"front": turns["1"], **turns}
    front = panels["front"]
    outline = screen_outline(fold, size[0], size[1]) if isinstance(fold, Screen) else rectangle(front.box)
    blank = Drawing(front.width, front.height)
    return {"front": AssembledView(front, outline), "back": AssembledView(panels.get("back", blank), outline)}
