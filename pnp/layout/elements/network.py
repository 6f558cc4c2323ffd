"""network: places, and the routes between them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import asinh, degrees, dist, inf, radians, tan
from typing import NamedTuple, Self, cast

from pnp.drawing.color import WHITE, Color
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box, Point, around, centered
from pnp.drawing.outlines import flattened, polygon, polyline, rectangle, shape_outline
from pnp.drawing.primitives import Drawing, Path, Primitive, Slot
from pnp.drawing.regions import Region, region_of
from pnp.layout.base_elements import Boxed
from pnp.layout.elements.map_marks import caption, color_in, dash_in, icon_in, ink_on, report_faults
from pnp.layout.place_names import SIDES, NameRoom
from pnp.layout.route_shapes import Walk, beside, clearances, curve, outside
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.keys import as_choice
from pnp.model.length import Length, as_length, as_mm, as_size
from pnp.model.maps.places import (
    Fields,
    Route,
    noting,
    places_by_name,
    routes_among,
    text_in,
    until_too_many,
    whole_of,
)
from pnp.model.maps.plans import require_few
from pnp.model.scalars import as_number, as_whole
from pnp.template.element import ACROSS, DOWN, Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed
from pnp.text.style import Style

PLACE_SHAPES = ("round", "rect", "hex")
INK, ROUTE = Color(38, 42, 51), Color(140, 145, 153)
LINE_WIDTH, SPACE_WIDTH, SPACE_GAP, LANE_GAP, SHORTEST_SPACE = 1.2, 4.0, 0.8, 0.6, 2.0
MOST_SET_BACK = 0.15  # Of a route's length, at each end.
SAFE_MARGIN = 3.0  # Names keep so far from the piece's edge, if they can.
NAME_MARGIN = 8.0  # With `fit`, the room that is kept round the places for their names.


class Place(NamedTuple):
    row: Fields
    x: Length
    y: Length
    size: tuple[float, ...]
    shape: str
    layout: Sequence[Element] | None
    color: Color
    icon: Drawing | None
    label: Element | None
    label_side: str


class Lane(NamedTuple):
    """A route has one lane for each of its colours."""

    route: Route
    color: Color
    width: float
    spaces: int
    bend: Length
    dash: tuple[float, ...]
    icon: Drawing | None
    label: Element | None


@keyed
class NetworkElement(Boxed):
    """`places` and `bundles` are worked out from the rows. A bundle's lanes lie side by side."""

    rows: Sequence[object] = key("list", "its places: rows with a name, x and y", default=(), main=True)
    routes: Sequence[object] = key("list", "rows with from and to", default=())
    fit: bool = key("flag", "yes scales the places' x and y to fill its box", default=False)
    place: Sequence[Sequence[Element]] | None = key("elements", "the layout of each place", default=None)
    place_size: tuple[float, ...] = key("size", "a place's size, like 8mm or 24mm x 10mm", default=(7.0, 7.0))
    place_shape: str = key("choice", "the outline at which routes end", default="round", choices=PLACE_SHAPES)
    route_color: Color | None = key("color", "the colour of a route that has none", default=ROUTE)
    route_width: float | None = key("mm", "the thickness of a route, or of its spaces", default=None)
    spaces: bool = key("flag", "no draws each route as a line, as on a small map", default=True)
    labels: bool = key("flag", "no leaves out the name beside each place", default=True)
    slots: bool = key("flag", "no leaves out the slot that each place and space has", default=True)
    places: Mapping[str, Place] | None = None
    bundles: Sequence[Sequence[Lane]] = ()

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """Text starts in the middle of its place."""
        style = cast(Style, values["text_style"])._replace(align="center", valign="middle")
        return super().of({**values, "text_style": style})

    @cached_property
    def _read(self) -> tuple[dict[str, Fields], list[Problem]]:
        require_few(max(len(self.rows), len(self.routes)))
        faults: list[Problem] = []
        return places_by_name(self.rows, faults), faults

    @cached_property
    def _is_on_globe(self) -> bool:
        rows = self._read[0].values()
        return any(text_in(row, "latitude") for row in rows) and not any(text_in(row, "x") for row in rows)

    @property
    def has_children(self) -> bool:
        return bool(self.place)

    def inner_names(self) -> Sequence[Mapping[str, object]]:
        return [{"place": row} for row in self._read[0].values()]

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        return self.replace(place=contents)

    def prepare(self, assets: Assets) -> Element:
        rows, faults = self._read[0], list(self._read[1])
        places: dict[str, Place] = {}
        for index, (name, row) in enumerate(until_too_many(rows.items(), faults)):
            with noting(faults, row):
                places[name] = self._place(name, row, self.place[index] if self.place else None, assets)
        if not self.rows:
            faults.append(Problem("bad-map", "the network has no places", "check its rows, or their filter"))
        bundles: dict[tuple[str, str, Length], list[Lane]] = {}
        known = places_by_name(whole_of(self.rows), []) | rows
        for route in routes_among(self.routes if rows else (), known, faults):
            with noting(faults, route.row):
                for lane in (
                    self._lanes(route, assets) if route.start in places and route.end in places else ()
                ):
                    back = route.end, route.start, Length(-lane.bend.mm, -lane.bend.share)
                    way = back if back in bundles else (route.start, route.end, lane.bend)
                    bundles.setdefault(way, []).append(lane)
        if sum(lane.spaces for lanes in bundles.values() for lane in lanes) > limits.ELEMENTS:
            raise Problem("limit", f"the routes have over {limits.ELEMENTS:,} spaces", "lower their spaces")
        report_faults(faults, self, assets)
        return self.replace(places=places, bundles=list(bundles.values()))

    def _place(self, name: str, row: Fields, layout: Sequence[Element] | None, assets: Assets) -> Place:
        x, y = _on_globe(row) if self._is_on_globe else _position(name, row)
        color = (color_in(row, assets) if layout is None else None) or WHITE
        style = self.text_style._replace(bold=self.bold is not False)
        side = text_in(row, "label_side")
        return Place(
            row=row,
            x=x,
            y=y,
            size=(as_size(row["place_size"]) if text_in(row, "place_size") else self.place_size)[:2],
            shape=as_choice(text_in(row, "place_shape") or self.place_shape, PLACE_SHAPES),
            layout=layout,
            color=color,
            icon=icon_in(row, ink_on(color, assets), assets) if layout is None else None,
            label=caption(self, text_in(row, "label") or _as_typed(name, row), style, assets)
            if self.labels
            else None,
            label_side=side and as_choice(side, tuple(SIDES)),
        )

    def _lanes(self, route: Route, assets: Assets) -> list[Lane]:
        row, palette = route.row, assets.world.theme.palette
        given = text_in(row, "color")
        names = (
            row["color"]
            if isinstance(row.get("color"), tuple)
            else [given]
            if "(" in given
            else given.split(",")
        )
        colors = [palette.color_or_none(str(name)) or self.route_color or ROUTE for name in names or [""]]
        count = as_whole(row["lanes"], 1) if text_in(row, "lanes") else len(colors)
        if count > limits.LANES or len(colors) not in (1, count):
            hint = f"give up to {limits.LANES} lanes, with one colour for all or one for each"
            raise Problem("bad-map", f"this route has {count} lanes and {len(colors)} colours", hint)
        spaces = as_whole(row["spaces"]) if self.spaces and text_in(row, "spaces") else 0
        usual = self.route_width or (SPACE_WIDTH if spaces else LINE_WIDTH)
        width = abs(as_mm(row["width"])) if text_in(row, "width") else usual
        bend = as_length(row["bend"] if text_in(row, "bend") else 0)
        dash = dash_in(row)
        signs = [sign.strip() for sign in text_in(row, "icon").split(",")]
        style = self.text_style._replace(color=INK, bold=True, outline=())
        label = caption(self, text_in(row, "label"), style, assets) if text_in(row, "label") else None
        lanes = []
        for number in range(count):
            color = colors[number % len(colors)]
            icon = icon_in({"icon": signs[number % len(signs)]}, ink_on(color, assets), assets)
            lanes.append(Lane(route, color, width, spaces, bend, dash, icon, label))
            label = None  # One badge serves all the lanes.
        return lanes

    def _boxes(self, places: Mapping[str, Place], box: Box) -> dict[str, Box]:
        points = {name: (place.x.of(box.width), place.y.of(box.height)) for name, place in places.items()}
        scale, (x, y) = 1.0, (box.x, box.y)
        if self.fit or self._is_on_globe:
            margin = max(max(place.size) for place in places.values()) / 2 + (
                NAME_MARGIN if self.labels else 1
            )
            extent, room = around(points.values()), box.grown(-margin)
            scales = [max(room[n], 0.0) / extent[n] for n in (2, 3) if extent[n]]
            scale = min(scales, default=1.0)
            x, y = box.center[0] - extent.center[0] * scale, box.center[1] - extent.center[1] * scale
        return {
            name: centered((x + across * scale, y + down * scale), *places[name].size)
            for name, (across, down) in points.items()
        }

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if not self.places:
            return []
        boxes, faults = self._boxes(self.places, box), list[Problem]()
        safe = box.shared(surface.trim.grown(-SAFE_MARGIN)) if surface.trim else box
        surface = surface._replace(trim=None, shape="rect")
        room = NameRoom(safe, len(boxes) + 10 * len(self.bundles))
        regions = {}
        on_top: list[Primitive] = []
        taken: dict[Point, str] = {}
        for name, place in until_too_many(self.places.items(), faults):
            # Many short sides, so that a route ends on the true curve.
            regions[name] = region_of(polygon(flattened(shape_outline(place.shape, boxes[name]), 16)[0]))
            room.add_solid(boxes[name])
            on_top += self._drawn_place(layouter, name, place, boxes[name], surface)
            with noting(faults, place.row):
                if not box.holds(*boxes[name].center):
                    hint = f"its box is {box.width:.0f} × {box.height:.0f} mm; fit: yes scales all to it"
                    raise Problem("bad-map", f"'{name}' lies outside the network's box", hint)
                if (other := taken.setdefault(boxes[name].center, name)) != name:
                    raise Problem("bad-map", f"'{name}' lies on '{other}'", "change its x or y")
        if faults:
            report_faults(faults, self, layouter.assets)
            return on_top
        parts: list[Primitive] = []
        lines = [_course(lanes[0], boxes) for lanes in self.bundles]
        clear = self._clearances(lines)
        for index, (lanes, line) in enumerate(until_too_many(zip(self.bundles, lines, strict=True), faults)):
            route = lanes[0].route
            with noting(faults, route.row):
                ends = clear[index, route.start], clear[index, route.end]
                parts += self._drawn_bundle(
                    lanes, line, (regions[route.start], regions[route.end]), ends, room
                )
                for label in filter(None, (lane.label for lane in lanes)):
                    on_top += self._badge(layouter, label, Walk(line), room, surface)
        for name, place in self.places.items():
            if place.label and not faults:
                size = _size_of(layouter, place.label, surface)
                spot = room.claim(boxes[name], place.shape != "rect", *size, place.label_side)
                on_top += place.label.draw(layouter, spot.grown(0.1), surface)
        report_faults(faults, self, layouter.assets)
        return parts + on_top

    def _clearances(self, lines: list[list[Point]]) -> dict[tuple[int, str], float]:
        """For each bundle at each of its two places."""
        leaving: dict[str, dict[int, tuple[Point, Point, float]]] = {}
        for index, (lanes, line) in enumerate(zip(self.bundles, lines, strict=True)):
            route, half, near = lanes[0].route, _width_of(lanes) / 2, max(len(line) // 8, 1)
            leaving.setdefault(route.start, {})[index] = line[0], line[near], half
            leaving.setdefault(route.end, {})[index] = line[-1], line[-1 - near], half
        return {
            (index, name): distance
            for name, ways in leaving.items()
            for index, distance in zip(ways, clearances(list(ways.values())), strict=True)
        }

    def _drawn_place(
        self, layouter: Layouter, name: str, place: Place, box: Box, surface: Surface
    ) -> list[Primitive]:
        parts: list[Primitive] = []
        origin, side = self.origin(), min(box.width, box.height)
        if place.layout is None:
            parts.append(
                Path(shape_outline(place.shape, box), place.color, INK, min(side / 12, 0.6), origin=origin)
            )
        if place.icon:
            parts.append(fitted(place.icon, centered(box.center, side * 0.62, side * 0.62), origin))
        for element in place.layout or ():
            parts += layouter.draw(element, layouter.place(element, box, surface.scale, 0.5), surface)
        if self.slots:
            parts.append(Slot(*box.center, text_in(place.row, "slot") or name, origin))
        return parts

    def _drawn_bundle(
        self,
        lanes: Sequence[Lane],
        line: list[Point],
        regions: tuple[Region, Region],
        clear: tuple[float, float],
        room: NameRoom,
    ) -> list[Primitive]:
        start, end = regions
        route, middle = lanes[0].route, outside(line, start, end)
        if not middle:
            raise Problem("bad-map", f"'{route.start}' and '{route.end}' overlap", "move them apart")
        parts: list[Primitive] = []
        if lanes[0].spaces:  # Pieces lie on them, so they keep off the next route's.
            walk = Walk(middle)
            needs = clear[0] - dist(line[0], middle[0]), clear[1] - dist(line[-1], middle[-1])
            middle = walk.trimmed(*(min(max(need, 0.0), walk.length * MOST_SET_BACK) for need in needs))
        left = _width_of(lanes) / 2
        for lane in lanes:
            aside = left - lane.width / 2
            left -= lane.width + LANE_GAP
            own = beside(line, aside)
            # Spaces of parallel lanes stay level. So does a lane that would pass by a small place.
            reaches = not lane.spaces and start.holds(*own[0]) and end.holds(*own[-1])
            own = (outside(own, start, end) if reaches else []) or beside(middle, aside)
            room.add_route(Walk(own), lane.width)
            parts += self._drawn_lane(lane, own if lane.route.start == route.start else own[::-1])
        return parts

    def _drawn_lane(self, lane: Lane, line: list[Point]) -> list[Primitive]:
        route, walk, origin = lane.route, Walk(line), self.origin()
        dark = lane.color.mixed(INK, 0.35)
        parts: list[Primitive] = []
        if not lane.spaces:
            parts.append(Path(polyline(line), None, lane.color, lane.width, lane.dash, origin=origin))
        elif walk.length < (need := lane.spaces * (SHORTEST_SPACE + SPACE_GAP) + SPACE_GAP):
            message = f"{lane.spaces} spaces need {need:.0f} mm, and this route has {walk.length:.0f}"
            hint = "move its places apart, bend it, or give it fewer spaces; spaces: no draws plain lines"
            raise Problem("overflow", message, hint)
        for center, outline in walk.spaces(lane.spaces, lane.width, SPACE_GAP) if lane.spaces else ():
            parts.append(Path(outline, lane.color, dark, 0.25, origin=origin))
            if lane.icon:
                side = 0.7 * min(lane.width, walk.length / lane.spaces - SPACE_GAP)
                parts.append(fitted(lane.icon, centered(center, side, side), origin))
            if self.slots:
                parts.append(
                    Slot(*center, text_in(route.row, "slot") or f"{route.start}-{route.end}", origin)
                )
        if route.is_one_way:
            size = lane.width * 0.6 if lane.spaces else 1.5 + 1.5 * lane.width
            at = walk.length - (SPACE_GAP + size if lane.spaces else size * 1.5)
            parts.append(Path(walk.arrowhead(at, size), dark if lane.spaces else lane.color, origin=origin))
        return parts

    def _badge(
        self, layouter: Layouter, label: Element, walk: Walk, room: NameRoom, surface: Surface
    ) -> list[Primitive]:
        width, height = _size_of(layouter, label, surface)
        box = centered(walk.at(walk.length / 2), max(width + 2, height + 0.8), height + 0.8)
        room.add_solid(box)
        disc = Path(rectangle(box, box.height / 2), WHITE, INK, 0.25, origin=self.origin())
        return [disc, *label.draw(layouter, box, surface)]


def _as_typed(name: str, row: Fields) -> str:
    """The row's own text, if that is all that its name is, since only that can be translated."""
    return typed if (typed := text_in(row, "name")) == name else name


def _position(name: str, row: Fields) -> tuple[Length, Length]:
    if not (text_in(row, "x") and text_in(row, "y")):
        hint = "give it x and y: millimetres from the top left, or percentages"
        raise Problem("bad-map", f"'{name}' has no position", hint)
    return as_length(row["x"]), as_length(row["y"])


def _on_globe(row: Fields) -> tuple[Length, Length]:
    """In Mercator's projection, which online maps have made the familiar one."""
    north, east = (as_number(row.get(field, "")) for field in ("latitude", "longitude"))
    if not (-85 <= north <= 85 and -360 <= east <= 360):
        hint = "write degrees like 52.37 and 4.9, with a latitude between -85 and 85"
        raise Problem("bad-map", "this place lies off the globe", hint)
    return Length(float(east), 0.0), Length(-degrees(asinh(tan(radians(north)))), 0.0)


def _course(lane: Lane, boxes: Mapping[str, Box]) -> list[Point]:
    start, end = boxes[lane.route.start].center, boxes[lane.route.end].center
    return curve(start, end, lane.bend.of(dist(start, end)))


def _width_of(lanes: Sequence[Lane]) -> float:
    return sum(lane.width + LANE_GAP for lane in lanes) - LANE_GAP


def _size_of(layouter: Layouter, label: Element, surface: Surface) -> tuple[float, float]:
    width, height = (label.measure(layouter, axis, inf, surface.scale) or 0.0 for axis in (ACROSS, DOWN))
    return width, height
