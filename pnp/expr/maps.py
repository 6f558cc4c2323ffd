"""Helpers that ask about a map: a list of cells, or a list of places with a list of routes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

from pnp.expr.lists import Verdict
from pnp.model.diagnostics import Problem
from pnp.model.maps.cells import Cell, Cells, cells_of
from pnp.model.maps.grids import MapGrid
from pnp.model.maps.places import (
    Fields,
    as_name,
    places_by_name,
    routes_among,
    span_of,
    unknown_place,
    whole_of,
)
from pnp.model.records import Entries
from pnp.model.scalars import Number, as_list, as_number, quoted, show, simplest, some_of

Each = Callable[[Any, Any], Sequence[Any]]
MOST_KEPT = 16


class Atlas:
    """A map as a graph. Its nodes are spots or names."""

    def __init__(self, rows: Sequence[Any], routes: Sequence[Any] | None) -> None:
        import networkx

        self.graph = networkx.MultiDiGraph()
        self.places: dict[Hashable, Fields] = {}
        self.searches: dict[Hashable, tuple[dict[Hashable, Number], dict[Hashable, list[Hashable]]]] = {}
        self.costed: list[Fields] = []  # The cells, or the routes. Each edge has an index into it.
        self._cells: Cells | None = None
        self._names: Mapping[str, Fields] = {}
        faults: list[Problem] = []
        if routes is None:
            self._add_cells(rows, faults)
        else:
            self._add_routes(rows, routes, faults)
        if faults:
            raise faults[0]

    def _add_cells(self, rows: Sequence[Any], faults: list[Problem]) -> None:
        if not all(isinstance(row, Cell) or (isinstance(row, Mapping) and "q" in row) for row in rows):
            hint = "give the routes too, or write shape: pointy, flat or square in the table"
            raise Problem("bad-map", "these rows do not say which of them are neighbours", hint)
        cells = cells_of(rows, MapGrid(), "B7", faults)
        self._cells = cells_of(whole_of(cells), MapGrid(), "B7", faults)
        self.places, self.costed = {cell.spot: cell for cell in cells}, list(cells)
        self.graph.add_nodes_from(self.places)
        index = {cell.spot: number for number, cell in enumerate(cells)}
        for cell in cells:
            for spot in filter(index.__contains__, cell.grid.neighbors(cell.spot)):
                self.graph.add_edge(cell.spot, spot, index[spot])

    def _add_routes(self, rows: Sequence[Any], routes: Sequence[Any], faults: list[Problem]) -> None:
        self._names = places_by_name(whole_of(rows), faults)
        self.places.update(places_by_name(rows, faults))
        self.graph.add_nodes_from(self.places)
        for route in routes_among(routes, self._names, faults):
            if route.start in self.places and route.end in self.places:
                self.graph.add_edge(route.start, route.end, len(self.costed))
                if not route.is_one_way:
                    self.graph.add_edge(route.end, route.start, len(self.costed))
                self.costed.append(route.row)

    def node(self, reference: Any) -> Hashable:
        """It may be a place that a filter has left out of the graph."""
        if self._cells:
            return self._cells.find(reference).spot
        if (name := as_name(reference)) not in self._names:
            raise unknown_place(name, self._names)
        return name

    def title(self, node: Hashable) -> str:
        return self._cells.find(node).title if self._cells else str(node)


class MapHelpers:
    def __init__(self, each: Each, spend: Callable[[int], None]) -> None:
        self._each, self._spend = each, spend
        # Each entry holds its lists, so that no other list gets their ids.
        self._kept: dict[tuple[int, int], tuple[Atlas, object, object]] = {}

    def _atlas(self, places: Any, routes: Any) -> Atlas:
        key = id(places), id(routes)
        if key not in self._kept:
            rows, ways = as_list(places), None if routes is None else as_list(routes)
            self._spend(len(rows) + len(ways or ()))
            if len(self._kept) >= MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = Atlas(rows, ways), places, routes
        return self._kept[key][0]

    def neighbors(self, places: Any, place: Any, routes: Any = None) -> Entries:
        atlas = self._atlas(places, routes)
        if not atlas.places:
            return Entries()
        node = atlas.node(place)
        if node in atlas.places:
            return Entries(atlas.places[other] for other in atlas.graph.successors(node))
        whole = self._atlas(whole_of(list(atlas.places.values())), routes)
        return Entries(atlas.places[n] for n in whole.graph.successors(node) if n in atlas.places)

    def _search(
        self, atlas: Atlas, start: Hashable, cost: Any
    ) -> tuple[dict[Any, Number], dict[Any, list[Any]]]:
        """The distance to all that can be reached, and the step before each."""
        import networkx

        costs = self._costs(atlas, cost) if cost else ()
        if (start, costs) not in atlas.searches:

            def weight(here: Hashable, there: Hashable, edges: Iterable[int]) -> Number | None:
                return min((c for n in edges if (c := costs[n]) is not None), default=None) if costs else 1

            self._spend(len(atlas.places))
            if len(atlas.searches) >= MOST_KEPT:
                del atlas.searches[next(iter(atlas.searches))]
            before, lengths = networkx.dijkstra_predecessor_and_distance(atlas.graph, start, weight=weight)
            atlas.searches[start, costs] = lengths, before
        return atlas.searches[start, costs]

    def _costs(self, atlas: Atlas, cost: Any) -> tuple[Number | None, ...]:
        """None where the cost is empty, which bars the way."""
        costs: list[Number | None] = []
        for row, value in zip(atlas.costed, self._each(atlas.costed, cost), strict=True):
            try:
                costs.append(as_number(value) if show(value) else None)
                if (costs[-1] or 0) < 0:
                    raise Problem("wrong-type", f"a cost cannot be {quoted(value)}", "write 0 or more")
            except Problem as problem:
                problem.span = problem.span or span_of(row)
                raise
        return tuple(costs)

    def shortest_path(self, places: Any, start: Any, end: Any, routes: Any = None, cost: Any = "") -> Entries:
        atlas = self._atlas(places, routes)
        first, last = atlas.node(start), atlas.node(end)
        lengths, before = self._search(atlas, first, cost) if first in atlas.places else ({}, {})
        path = [last] if last in lengths else []
        while path and path[-1] != first:
            path.append(before[path[-1]][0])
        return Entries(atlas.places[node] for node in reversed(path))

    def distance(self, places: Any, start: Any, end: Any, routes: Any = None, cost: Any = "") -> Number:
        atlas = self._atlas(places, routes)
        first, last = atlas.node(start), atlas.node(end)
        lengths = self._search(atlas, first, cost)[0] if first in atlas.places else {}
        if last not in lengths:
            message = f"no way leads from {atlas.title(first)} to {atlas.title(last)}"
            raise Problem("bad-map", message, "join them, or first ask whether shortest_path() gives any")
        return simplest(lengths[last])

    def connected(self, places: Any, routes: Any = None, among: Any = None) -> bool | Verdict:
        import networkx

        atlas = self._atlas(places, routes)
        nodes = list(atlas.places)
        if isinstance(among, str):
            kept = self._each(list(atlas.places.values()), among)
            nodes = [node for node, keep in zip(nodes, kept, strict=True) if keep]
        elif among is not None:
            nodes = list(map(atlas.node, as_list(among)))
        if not nodes:
            return Verdict("there is no place to reach")
        parts = networkx.strongly_connected_components(atlas.graph)
        part_of = {node: number for number, part in enumerate(parts) for node in part}
        groups: dict[object, list[Hashable]] = {}
        for node in nodes:
            groups.setdefault(part_of.get(node, node), []).append(node)
        main = max(groups.values(), key=len)
        cut_off = [atlas.title(node) for group in groups.values() if group is not main for node in group]
        verb = "are" if cut_off[1:] else "is"
        return Verdict(f"{some_of(cut_off)} {verb} cut off from {atlas.title(main[0])}") if cut_off else True

    def apart(self, places: Any, routes: Any = None) -> bool | Verdict:
        atlas = self._atlas(places, routes)
        verb = "touches" if routes is None else "is joined to"
        pairs = atlas.graph.to_undirected().edges()
        touching = dict.fromkeys(f"{atlas.title(one)} {verb} {atlas.title(other)}" for one, other in pairs)
        return Verdict(some_of(list(touching))) if touching else True

    def table(self) -> dict[str, Callable[..., Any]]:
        helpers = self.apart, self.connected, self.distance, self.neighbors, self.shortest_path
        return {helper.__name__: helper for helper in helpers}
