"""A die's square pictures on the faces of its solid: as stickers, and as a net to fold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import dist

from pnp.drawing.color import WHITE
from pnp.drawing.geometry import IDENTITY, Box, Point, Transform, around, centered, moved, turned
from pnp.drawing.outlines import ellipse, polygon, polyline
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.model.solids import solid_with
from pnp.pieces import nets
from pnp.pieces.folding.unfolding import Seam, along, edges_of, unfold
from pnp.pieces.panels import panel

Write = Callable[[str, Box], list[Primitive]]  # Sets a number in the middle of a box.
D4_ROOM = 0.195  # Half the side of each of a d4's three pictures, as a share of the face's width.
SEAM_MARK = 2.5


def _inner_circle(corners: Sequence[Point]) -> tuple[Point, float]:
    """Its centre and radius. Every die's face has a circle that touches all its sides."""
    edges, box = edges_of(corners), around(corners)
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) / 2
    radius = 2 * area / sum(dist(*edge) for edge in edges)
    (ax, ay), (bx, by) = edges[0]
    depth = (radius * dist((ax, ay), (bx, by)) + (by - ay) * (box.center[0] - ax)) / (bx - ax)
    return (box.center[0], ay + depth), radius


def _fitted(art: Drawing, center: Point, radius: float) -> Transform:
    box = centered(center, 2 * radius, 2 * radius).fitting(art.width, art.height)
    return moved(box.x, box.y, box.width / art.width)


def draw_faces(pictures: Sequence[Drawing], width: float) -> tuple[Drawing, ...]:
    """One picture in the middle of each face. On a d4, the three that can be on top are in its corners."""
    solid = solid_with(len(pictures))
    corners = solid.face_outline(width)
    (center, radius), height = _inner_circle(corners), around(corners).height
    if len(pictures) != 4:
        placed = (panel(str(n), art, _fitted(art, center, radius)) for n, art in enumerate(pictures, 1))
        return tuple(Drawing(width, height, (group,)) for group in placed)
    x, y = center
    reach, room = 3 * width, D4_ROOM * width
    third = polygon(
        [center, (x - reach, y - reach / 3**0.5), (x, y - reach), (x + reach, y - reach / 3**0.5)]
    )
    faces = []
    for tops in solid.faces:
        thirds = []
        for step, top in enumerate(tops):
            art = panel(str(top + 1), pictures[top], _fitted(pictures[top], (x, 2 * room), room))
            thirds.append(Group((art,), turned(120 * step, center) if step else IDENTITY, third))
        ground = Group(thirds[0].children[:1])  # So that no hairline of paper shows between the thirds.
        faces.append(Drawing(width, height, (*_fills(ground), *thirds)))
    return tuple(faces)


def _fills(group: Group) -> list[Primitive]:
    """The first thing that a picture paints, if that is a plain fill."""
    for part in group.children:
        if isinstance(part, Path) and part.fill:
            return [Group((part._replace(origin=None),), group.transform, group.clip)]
        if isinstance(part, Group) and part.children and not part.effect:
            return [Group(tuple(_fills(part)), group.transform, group.clip)]
        if not isinstance(part, Group) or part.children:
            break
    return []


def draw_paper_die(pictures: Sequence[Drawing], width: float, write: Write) -> Drawing:
    """`pictures` are in the order of their values, and `width` is that of a face."""
    net, corners = unfold(len(pictures), width), solid_with(len(pictures)).face_outline(width)
    parts: list[Primitive] = [
        Group(face.children, at, polygon(corners))
        for face, at in zip(draw_faces(pictures, width), net.places, strict=True)
    ]
    parts += _seam_marks(net.seams, write)
    folds = [*net.hinges, *((seam.tab[0], seam.tab[-1]) for seam in net.seams)]
    rim = _joined([line for seam in net.seams for line in (seam.tab, seam.edge)])
    parts += nets.net_lines([polyline(fold) for fold in folds], [polygon(rim)])
    whole = around(rim)
    return Drawing(whole.width, whole.height, (Group(tuple(parts), moved(-whole.x, -whole.y)),))


def _seam_marks(seams: Sequence[Seam], write: Write) -> list[Primitive]:
    """Each tab with its number. Its edge's number is on the face, where it outlasts the cutting."""
    parts: list[Primitive] = [Path(polygon(seam.tab), nets.GLUE) for seam in seams]
    spots = [along(seam.edge, dist(*seam.edge) * seam.spot, -SEAM_MARK * 0.56) for seam in seams]
    discs = (ellipse(centered(spot, SEAM_MARK, SEAM_MARK)) for spot in spots)
    parts.append(Path(sum(discs, ()), WHITE))  # As one path, since low ink would make a small one solid.
    for number, (seam, spot) in enumerate(zip(seams, spots, strict=True), 1):
        label = f"{number}." if number in (6, 9) and len(seams) >= 9 else str(number)
        on_tab = sum(x for x, _ in seam.tab) / 4, sum(y for _, y in seam.tab) / 4
        for place in (on_tab, spot):
            parts += write(label, centered(place, SEAM_MARK, SEAM_MARK))
    return parts


def _joined(lines: list[Sequence[Point]]) -> list[Point]:
    """As one outline, so that a cutting machine goes round without lifting its blade."""
    points = list(lines.pop())
    while lines:
        nearest = min(lines, key=lambda line: dist(line[0], points[-1]))
        lines.remove(nearest)
        points += nearest[1:]
    return points[:-1]
