"""A piece's true shape: its item's, with the outline of its icon and with what its layouts cut.

All of that is in its drawings, so the cache and the workers need to keep nothing else.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from pnp.drawing.areas import area_of, joined, lines_of, outline_round, parts_of
from pnp.drawing.geometry import Box, Transform
from pnp.drawing.outlines import Outline, transformed
from pnp.drawing.primitives import Drawing, Origin, Path
from pnp.drawing.shapes import in_unit_box, outline_of, stretched
from pnp.layout.cuts import MARK, cuts_in
from pnp.model.shape import Shape
from pnp.pieces.game_icons import SOURCE
from pnp.pieces.icon_credits import game_icons_in
from pnp.template.faults import Fault

EDGE = "edge"  # The kind of cut that holds an icon's outline.


def with_edge(front: Drawing, shape: Shape, icon: Drawing) -> Drawing:
    """The front, with the outline that it was drawn for, and with whom to credit for that."""
    edge = Path(stretched(shape.path, front.box), origin=Origin(None, MARK + EDGE))
    credits = [Path((), origin=Origin(None, SOURCE + name)) for name in sorted(game_icons_in([icon]))]
    return Drawing(front.width, front.height, (*front.children, edge, *credits))


def _cuts(faces: tuple[Drawing, ...], back: Drawing | None) -> Iterator[tuple[str, Outline, Origin]]:
    """As they lie on the front. A cut goes through the piece, whichever side asks for it."""
    for face in dict.fromkeys(faces):
        yield from cuts_in(face)
    for kind, outline, origin in cuts_in(back) if back else ():
        yield kind, transformed(outline, Transform(-1.0, 0.0, 0.0, 1.0, faces[0].width, 0.0)), origin


def true_shape(shape: Shape, faces: tuple[Drawing, ...], back: Drawing | None) -> Shape:
    cuts = tuple((kind, outline) for kind, outline, _ in _cuts(faces, back)) if faces else ()
    return _with_cuts(shape, cuts, faces[0].box) if cuts else shape


@lru_cache(maxsize=256)
def _with_cuts(shape: Shape, cuts: tuple[tuple[str, Outline], ...], box: Box) -> Shape:
    def lines(kind: str) -> Outline:
        # A line that both sides ask for is cut once, whichever way it runs.
        outlines = [in_unit_box(outline, box) for own, outline in cuts if own == kind]
        different = {_points(outline): outline for outline in reversed(outlines)}
        return tuple(step for outline in reversed(different.values()) for step in outline)

    holes = [area_of(outline) for kind, outline in cuts if kind == "hole"]
    return shape._replace(
        path=lines(EDGE) or shape.path,
        icon="",
        holes=in_unit_box(outline_round(joined(holes)), box) if holes else (),
        slits=lines("slit"),
        scores=lines("score"),
    )


def _points(outline: Outline) -> frozenset[tuple[float, ...]]:
    return frozenset(tuple(round(n, 5) for n in numbers[-2:]) for _, numbers in outline)


def cut_faults(shape: Shape, faces: tuple[Drawing, ...], back: Drawing | None) -> Iterator[Fault]:
    """`shape` is the true one."""
    if shape.is_plain or not (cuts := [cut for cut in _cuts(faces, back) if cut[0] != EDGE]):
        return
    whole = area_of(outline_of(shape._replace(holes=()), faces[0].box))
    holes = []
    for kind, outline, origin in cuts:
        shared = whole.intersection(area_of(outline) if kind == "hole" else lines_of(outline))
        if not (shared.area if kind == "hole" else shared.length):
            hint = "move it onto the piece, and give it a size"
            yield Fault("warning", "off-piece", origin, f"makes no {kind} in the piece", hint)
        elif kind == "hole":
            holes.append(origin)
    if holes and (count := len(parts_of(area_of(outline_of(shape, faces[0].box))))) != 1:
        result = f"leaves the piece in {count} parts" if count else "leaves nothing of the piece"
        yield Fault(
            "error", "bad-cut", holes[-1], result, "make the hole smaller, with side, or width and height"
        )


def look_of(shape: Shape, sides: tuple[Drawing, ...]) -> str:
    """For the manifest's hash. The sides' own hashes have the outlines of their cuts, but not the kinds."""
    kinds = [kind for side in sides for kind, _, _ in cuts_in(side)]
    if shape.is_plain and not kinds:
        return shape.name
    path = [(verb, [round(number, 5) + 0.0 for number in numbers]) for verb, numbers in shape.path]
    return repr((shape.name, path, round(shape.corners, 3), kinds))
