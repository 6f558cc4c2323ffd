"""A custom die's texture: the pictures of its faces, each where the game's model reads it."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from pnp.drawing.color import WHITE, Color
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, Point, Transform, centered, moved, turned
from pnp.drawing.outlines import Outline, polygon, rectangle
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.drawing.regions import region_of
from pnp.drawing.walks import walk
from pnp.export.tts.die_shapes import D4_NUMBERS, SHAPES
from pnp.model.solids import solid_with
from pnp.pieces.folding.dice import draw_faces

CUBE_CELL = 1 / 3
FACE_WIDTH = 20.0  # In mm, as it is drawn.
BLEED, FLOOD = 1.12, 1.4  # How far a face's picture reaches, and then its colour, for the die's round edges.


def ground_color(drawing: Drawing) -> Color:
    """The colour at the drawing's corner."""
    color = WHITE
    for part, at in walk(drawing.children):
        if type(part) is Path and part.fill and part.outline:
            inside = region_of(part.outline).holds(*at.undo(0.05, 0.05))
            color = part.fill.over(color) if inside else color
    return color


def die_texture(pictures: Sequence[Drawing], fills_square: bool) -> Drawing:
    """With `fills_square`, the pictures were laid out for square stickers, and must keep their corners."""
    if len(pictures) == 6:
        return _cube(pictures)
    return _solid([_within_circle(picture) for picture in pictures] if fills_square else pictures)


def _cube(pictures: Sequence[Drawing]) -> Drawing:
    """Each face's bleed, and then its colour, flood its cell."""
    shape = SHAPES[6]
    side = max(pictures[0].width, pictures[0].height) / shape.box[0]
    cell, marks = (centered((0, 0), side * share, side * share) for share in (CUBE_CELL, shape.box[0]))
    parts: list[Primitive] = [Path(rectangle(Box(0, 0, side, side).grown(1)), ground_color(pictures[0]))]
    for picture, face in zip(pictures, shape.faces, strict=True):
        inside = (Path(rectangle(cell), ground_color(picture)), fitted(picture, marks))
        at = turned(face.turn, (0, 0)).then(moved(face.x * side, face.y * side))
        parts.append(Group(inside, at, rectangle(cell)))
    return Drawing(side, side, tuple(parts))


def _solid(pictures: Sequence[Drawing]) -> Drawing:
    """Each face is as on its sticker."""
    shape, corners = SHAPES[len(pictures)], solid_with(len(pictures)).face_outline(FACE_WIDTH)
    stickers = _d4_stickers(pictures) if len(pictures) == 4 else draw_faces(pictures, FACE_WIDTH)
    side, height = FACE_WIDTH / shape.box[0], stickers[0].height
    # The templates' faces are a little taller than regular ones.
    sized = moved(-FACE_WIDTH / 2, -height / 2).then(Transform(d=shape.box[1] * side / height))
    floods: list[Primitive] = [Path(rectangle(Box(0, 0, side, side).grown(1)), ground_color(pictures[0]))]
    faces: list[Primitive] = []
    for picture, sticker, face in zip(pictures, stickers, shape.faces, strict=True):
        at = sized.then(turned(face.turn, (0, 0))).then(moved(face.x * side, face.y * side))
        color, outline = ground_color(picture), _grown(corners, BLEED)
        floods.append(Group((Path(_grown(corners, FLOOD), color),), at))
        faces.append(Group((Path(outline, color), sticker), at, outline))
    return Drawing(side, side, (*floods, *faces))


def _d4_stickers(pictures: Sequence[Drawing]) -> list[Drawing]:
    """With the numbers that the game's model needs on each, which are not those of a printed d4."""
    stickers = []
    for numbers in D4_NUMBERS:
        order = list(pictures)
        for corner, number in zip(solid_with(4).faces[0], numbers, strict=True):
            order[corner] = pictures[number - 1]
        stickers.append(draw_faces(order, FACE_WIDTH)[0])
    return stickers


def _within_circle(picture: Drawing) -> Drawing:
    side = max(picture.width, picture.height) * sqrt(2)
    ground = Path(rectangle(Box(0, 0, side, side).grown(3 * side)), ground_color(picture))
    middle = fitted(picture, centered((side / 2, side / 2), picture.width, picture.height))
    return Drawing(side, side, (ground, middle))


def _grown(corners: Sequence[Point], factor: float) -> Outline:
    x, y = (sum(corner[axis] for corner in corners) / len(corners) for axis in (0, 1))
    return polygon((x + (a - x) * factor, y + (b - y) * factor) for a, b in corners)
