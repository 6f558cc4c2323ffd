"""The courses of rivers and roads over a grid, in cells."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import dist
from typing import Any

from pnp.drawing.geometry import Point, between
from pnp.drawing.outlines import Outline, Step
from pnp.model.diagnostics import Problem
from pnp.model.maps.cells import Cells
from pnp.model.maps.grids import SIDES, Corner, MapGrid, Spot
from pnp.model.scalars import quoted, show

Edge = tuple[Corner, Corner]
STRAYING = 0.001  # Of ways that are equally short, this picks the one nearest to a straight line.


def stops_of(course: Any) -> Sequence[Any]:
    """From a list, from text with commas or spaces, or from a row with `path`, or `from` and `to`."""
    if isinstance(course, Mapping):
        course = course.get("path") or tuple(course[end] for end in ("from", "to") if show(course.get(end)))
    if isinstance(course, tuple):
        return course
    text = show(course)
    return [stop.strip() for stop in text.split(",")] if "," in text else text.split()


class Courses:
    """Stops need not be neighbours: the shortest way fills each gap."""

    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._grid: MapGrid = cells[0].grid

    def road(self, course: Any) -> list[Point]:
        stops = [self._cells.find(stop).spot for stop in stops_of(course)]
        if len(set(stops)) < 2:
            raise Problem("bad-map", "a road needs two cells or more", "write it like A1 C2 C5")
        way = stops[:1]
        for start, end in pairwise(stops):
            is_next = end in self._grid.neighbors(start)
            way += [end] if is_next else _way(self._centers, start, end, self._grid.center)[1:]
        return list(map(self._grid.center, way))

    def river(self, course: Any) -> list[Point]:
        edges = list(map(self._edge, stops_of(course)))
        if not edges:
            raise Problem("bad-map", "a river needs an edge to run along", "write it like B2/C2 D5/se")
        point = self._grid.point

        def gap(corner: Corner, edge: Edge) -> float:
            return min(dist(point(corner), point(end)) for end in edge)

        way = sorted(edges[0], key=lambda corner: -gap(corner, edges[1]) if edges[1:] else 0)
        for edge in edges[1:]:
            near, far = sorted(edge, key=lambda corner: dist(point(corner), point(way[-1])))
            filled = _way(self._corners, way[-1], near, point)[1:] if near != way[-1] else []
            way += filled if far in filled else [*filled, far]
        return list(map(point, way))

    def _edge(self, stop: Any) -> Edge:
        first, slash, second = (part.strip() for part in show(stop).partition("/"))
        sides = list(SIDES[self._grid.shape])
        if not slash:
            hint = f"name the two cells, like B2/C2, or a cell and its side: {', '.join(sides)}"
            raise Problem("bad-map", f"{quoted(stop)} is not an edge", hint)
        spot = self._cells.find(first).spot
        if second.lower() in sides:
            return self._grid.edges(spot)[sides.index(second.lower())]
        beside = self._grid.across_sides(spot)
        is_side = any(second.lower() in names for names in SIDES.values())
        if is_side or (other := self._cells.find(second).spot) not in beside:
            labels = [show(self._cells.by_spot[n]["label"]) for n in beside if n in self._cells.by_spot]
            hint = f"after {first}/ write one of {', '.join([*labels, *sides])}"
            raise Problem("bad-map", f"there is no edge {first}/{second}", hint)
        return self._grid.edges(spot)[beside.index(other)]

    @cached_property
    def _centers(self) -> Any:
        spots = self._cells.by_spot
        return _graph(spots, ((spot, n) for spot in spots for n in self._grid.neighbors(spot) if n in spots))

    @cached_property
    def _corners(self) -> Any:
        return _graph((), (edge for cell in self._cells for edge in self._grid.edges(cell.spot)))


def _graph(nodes: Iterable[Spot], edges: Iterable[Edge]) -> Any:
    import networkx

    graph = networkx.Graph(edges)
    graph.add_nodes_from(nodes)
    return graph


def _way(graph: Any, start: Spot, end: Spot, point: Callable[[Spot], Point]) -> list[Spot]:
    import networkx

    (x, y), (end_x, end_y) = point(start), point(end)
    length = dist((x, y), (end_x, end_y)) or 1.0

    def weight(here: Spot, there: Spot, _: object) -> float:
        there_x, there_y = point(there)
        aside = abs((there_x - x) * (end_y - y) - (there_y - y) * (end_x - x)) / length
        return dist(point(here), (there_x, there_y)) + STRAYING * aside

    try:
        return list(networkx.astar_path(graph, start, end, lambda a, b: dist(point(a), point(b)), weight))
    except networkx.NetworkXNoPath:
        raise Problem(
            "bad-map", "a gap in the map parts two stops", "end it there, and start another"
        ) from None


def smoothed(points: Sequence[Point], reach: float) -> Outline:
    """A line whose bends are round, from `reach` of the way along each straight."""
    steps: list[Step] = [("M", points[0])]
    for before, bend, after in zip(points, points[1:], points[2:], strict=False):
        handles = (*between(bend, before, reach / 3), *between(bend, after, reach / 3))
        steps += [("L", between(bend, before, reach)), ("C", (*handles, *between(bend, after, reach)))]
    return (*steps, ("L", points[-1]))
