"""A piece as a press needs it: art that bleeds and shows no line, and apart from it the cuts and scores."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.areas import area_of, joined, outline_round
from pnp.drawing.geometry import IDENTITY, moved
from pnp.drawing.outlines import Outline, transformed
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.export.cutter import PENS, shape_lines
from pnp.model.folds import Dial
from pnp.pieces.nets import lines_in
from pnp.pieces.rendered import Rendered

PEN_WIDTH = 0.1
WALL_OVERLAP = 0.1  # Where two walls only touched, the paper would show between them as a hairline.
Lines = list[tuple[str, Outline]]  # Each with the word cut or fold.


class Flat(NamedTuple):
    """Both drawings have the size of the trim."""

    faces: tuple[Drawing, ...]
    lines: Drawing


def flat_of(piece: Rendered, bleed: float) -> Flat:
    face, shape = piece.faces[0], piece.shape
    lines = shape_lines(shape, face.box)
    if shape.name != "net":
        return Flat(piece.faces, _drawn(lines, face))
    lines += lines_in(face, IDENTITY)
    panels = _panels(piece)
    if isinstance(piece.item.fold, Dial):
        # The two discs move apart, so that each has room for its bleed.
        gap, (wheel, cover) = 2 * bleed, panels
        panels = [wheel, cover._replace(transform=cover.transform.then(moved(gap, 0.0)))]
        lines = [(pen, _parted(outline, piece.item.size[0] + 1, gap)) for pen, outline in lines]
        face = Drawing(face.width + gap, face.height)
    return Flat((Drawing(face.width, face.height, _bled(panels, bleed)),), _drawn(lines, face))


def _drawn(lines: Lines, face: Drawing) -> Drawing:
    paths = tuple(Path(outline, None, PENS[pen], PEN_WIDTH) for pen, outline in lines)
    return Drawing(face.width, face.height, paths)


def _panels(piece: Rendered) -> list[Group]:
    """A net's art is in groups. The paths beside them are guides for the hand: lines and glue marks."""
    parts: Sequence[Primitive] = piece.faces[0].children
    at = IDENTITY
    if piece.component.kind == "box" and isinstance(whole := parts[0], Group):
        parts, at = whole.children, whole.transform
    return [part._replace(transform=part.transform.then(at)) for part in parts if isinstance(part, Group)]


def _bled(panels: Sequence[Group], bleed: float) -> tuple[Group, ...]:
    """Each panel runs on past its cuts and on to flaps, but never on to another panel."""
    areas = [area_of(transformed(panel.clip, panel.transform)) for panel in panels]
    bled = []
    for panel, area in zip(panels, areas, strict=True):
        others = joined(other for other in areas if other is not area)
        reach = area.buffer(bleed, join_style="mitre").difference(others)
        reach = reach.union(area.buffer(WALL_OVERLAP, join_style="mitre"))
        bled.append(Group((panel._replace(clip=()),), clip=outline_round(reach)))
    return tuple(bled)


def _parted(outline: Outline, beyond: float, gap: float) -> Outline:
    """What lies to the right of `beyond` moves further right."""
    shift = moved(gap, 0.0)
    return tuple(
        transformed((step,), shift)[0] if step[1] and step[1][-2] > beyond else step for step in outline
    )
