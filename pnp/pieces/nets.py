"""Nets that fold into boxes, trays and cubes. Cuts are solid, and folds dashed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box, Point, Transform, around, centered, into, moved
from pnp.drawing.net_lines import CUT_LINES, FOLD_LINES
from pnp.drawing.outlines import Outline, polygon, polyline, rectangle, transformed
from pnp.drawing.primitives import Drawing, Group, Path, Primitive
from pnp.drawing.walks import walk

Edge = tuple[Point, Point]
TOP, RIGHT, BOTTOM, LEFT = range(4)
CUT, FOLD, GLUE = Color(30, 30, 30), Color(140, 140, 140), Color(225, 225, 225)
TUCK, GLUE_TAB = 14.0, 9.0


class Panel(NamedTuple):
    """A wall that a layout decorates, or a plain `flap` or `glue` tab."""

    name: str
    corners: tuple[Point, ...]
    hinge: Edge | None = None
    turn: int = 0  # Of its artwork.

    @property
    def box(self) -> Box:
        return around(self.corners)

    @property
    def edges(self) -> list[Edge]:
        return list(pairwise([*self.corners, self.corners[0]]))


def _beside(parent: Panel, side: int, name: str, depth: float, turn: int = 0) -> Panel:
    """A panel hinged on one side of another. Flaps and tabs taper."""
    (ax, ay), (bx, by) = hinge = parent.box.corners[side], parent.box.corners[(side + 1) % 4]
    length = abs(bx - ax) + abs(by - ay)
    ux, uy = (bx - ax) / length, (by - ay) / length
    taper = min(depth / 4, length / 5) if name in ("flap", "glue") else 0.0
    far = [
        (x + uy * depth + ux * t, y - ux * depth + uy * t) for x, y, t in ((ax, ay, taper), (bx, by, -taper))
    ]
    return Panel(name, ((ax, ay), *far, (bx, by)), hinge, turn)


def tuck_box(width: float, height: float, depth: float) -> list[Panel]:
    front = Panel("front", Box(0, 0, width, height).corners)
    left, right = _beside(front, LEFT, "side", depth, -90), _beside(front, RIGHT, "side", depth, 90)
    back = _beside(right, RIGHT, "back", width)
    lid, base = _beside(back, TOP, "top", depth, 180), _beside(front, BOTTOM, "top", depth)
    dust = min(depth + TUCK / 2, width / 2, TUCK)
    return [
        *(front, left, right, back, lid, base),
        _beside(back, RIGHT, "glue", min(GLUE_TAB, depth * 0.9)),
        _beside(lid, TOP, "flap", min(TUCK, height / 3)),
        _beside(base, BOTTOM, "flap", min(TUCK, height / 3)),
        *(_beside(side, end, "flap", dust) for side in (left, right) for end in (TOP, BOTTOM)),
    ]


def tray(width: float, height: float, depth: float) -> list[Panel]:
    """Folded with the print inside, so that its floor can be labelled."""
    base = Panel("base", Box(0, 0, width, height).corners)
    walls = [_beside(base, side, "side", depth, 90 * side) for side in range(4)]
    tab = min(depth, height / 2) - 1
    return [
        base,
        *walls,
        *(_beside(walls[wall], end, "glue", tab) for wall in (TOP, BOTTOM) for end in (LEFT, RIGHT)),
    ]


def cube(side: float) -> list[Panel]:
    """Faces 1 to 6, with opposite ones adding up to seven."""
    one = Panel("1", Box(0, 0, side, side).corners)
    two = _beside(one, LEFT, "2", side)
    five = _beside(one, RIGHT, "5", side)
    six = _beside(five, RIGHT, "6", side)
    walls = [one, two, five, six, _beside(one, TOP, "3", side), _beside(one, BOTTOM, "4", side)]
    tabs = [_beside(wall, end, "glue", side / 3) for wall in (two, five, six) for end in (TOP, BOTTOM)]
    return [*walls, *tabs, _beside(six, RIGHT, "glue", side / 3)]


def draw_net(panels: list[Panel], decorate: Callable[[str, float, float], Drawing]) -> Drawing:
    """The net, with each wall's artwork from `decorate(name, width, height)`."""
    parts: list[Primitive] = []
    for panel in panels:
        if panel.name in ("flap", "glue"):
            parts += glue_tab(panel.corners) if panel.name == "glue" else ()
            continue
        box = panel.box
        width, height = (box.height, box.width) if panel.turn % 180 else box[2:]
        art = Group(decorate(panel.name, width, height).children, into(box, width, height, panel.turn))
        parts.append(Group((art,), clip=rectangle(box)))
    folds = {_key(panel.hinge): panel.hinge for panel in panels if panel.hinge}
    cuts = {_key(edge): edge for panel in panels for edge in panel.edges if _key(edge) not in folds}
    parts += net_lines(map(polyline, folds.values()), map(polyline, cuts.values()))
    whole = around(corner for panel in panels for corner in panel.corners)
    return Drawing(whole.width, whole.height, (Group(tuple(parts), moved(-whole.x, -whole.y)),))


def net_lines(folds: Iterable[Outline], cuts: Iterable[Outline]) -> list[Primitive]:
    """The lines that are drawn over a net."""
    creases, edges = (tuple(step for line in lines for step in line) for lines in (folds, cuts))
    paths = (
        Path(creases, None, FOLD, 0.2, (1.6, 1.2), origin=FOLD_LINES),
        Path(edges, None, CUT, 0.25, round=True, origin=CUT_LINES),
    )
    return [path for path in paths if path.outline]


def lines_in(net: Drawing, at: Transform) -> list[tuple[str, Outline]]:
    """What `net_lines` drew, each with the word fold or cut."""
    return [
        (part.origin.content, transformed(part.outline, to))
        for part, to in walk(net.children, at)
        if isinstance(part, Path) and part.origin and part.origin in (FOLD_LINES, CUT_LINES)
    ]


def glue_tab(corners: Sequence[Point]) -> list[Primitive]:
    """Its cross still shows where low ink has dropped the grey."""
    box = around(corners)
    side = min(*box[2:], 8.0) / 3
    a, b, c, d = centered(box.center, side, side).corners
    return [Path(polygon(corners), GLUE), Path(polyline([a, c]) + polyline([b, d]), None, CUT, 0.2)]


def _key(edge: Edge) -> frozenset[Point]:
    return frozenset((round(x, 4), round(y, 4)) for x, y in edge)
