"""hexes and squares: a map of cells, with rivers along their edges and roads between their centres."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from math import inf
from typing import Any, ClassVar, NamedTuple, Self, cast

from pnp.drawing.color import WHITE, Color
from pnp.drawing.compose import fitted
from pnp.drawing.effects import Shadow
from pnp.drawing.geometry import Box, Point, Transform, around, centered, moved
from pnp.drawing.outlines import Outline, ellipse, polygon, polyline
from pnp.drawing.paints import flat_color
from pnp.drawing.primitives import Drawing, Group, Path, Primitive, Slot
from pnp.layout.base_elements import Boxed
from pnp.layout.elements.image import ImageElement
from pnp.layout.elements.map_marks import caption, color_in, dash_in, icon_in, ink_on, report_faults
from pnp.layout.elements.rect import RectElement
from pnp.layout.map_lines import Courses, smoothed
from pnp.model.diagnostics import Problem
from pnp.model.length import PT, as_mm
from pnp.model.maps.cells import Cell, Cells, MapPlan, as_label_style, cells_of, make_cells
from pnp.model.maps.grids import SHIFTS, MapGrid
from pnp.model.maps.places import noting, text_in, until_too_many
from pnp.model.scalars import TRUTH_WORDS, as_list, show
from pnp.template.element import ACROSS, DOWN, Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed
from pnp.text.style import SMALLEST_TEXT, Style

RULE, RIVER, ROAD = Color(30, 34, 43, 110), Color(31, 102, 168), Color(110, 62, 28)
VERGE = Color(255, 250, 235, 170)  # A pale rim, so that a line shows on dark ground too.
# In cells.
RIVER_WIDTH, ROAD_WIDTH, VERGE_WIDTH, ICON_SIDE, NAMED_ICON_SIDE = 0.1, 0.055, 0.05, 0.5, 0.4
LABEL_TOP = {"pointy": 0.41, "flat": 0.44, "square": 0.44}  # Above the centre.
RIVER_BEND, ROAD_BEND = 0.4, 0.5
SLACK, HALO = 0.01, 0.45


class CellLook(NamedTuple):
    """`ground` lies under rivers and roads, and the rest over them."""

    color: Color | None
    ground: Sequence[Element]
    content: Sequence[Element]
    icon: Drawing | None
    name: Element | None
    label: Element | None
    seen: Color  # What its ground comes to.


class MapLine(NamedTuple):
    points: list[Point]
    color: Color
    width: float | None  # In millimetres. None leaves it to `share`.
    share: float  # Of a cell.
    dash: tuple[float, ...]
    bend: float
    is_river: bool = False


@keyed
class SquaresElement(Boxed):
    """`looks` and `lines` are worked out from the cells."""

    cell_name: ClassVar[str] = "square"

    source: object = key(
        "any", "a table's rows, a size like 12 x 8, or a picture of letters", default=(), main=True
    )
    legend: Mapping[str, object] | None = key("names", "each letter's kind, or its fields", default=None)
    cell: Sequence[Sequence[Element]] | None = key("elements", "the layout of each cell", default=None)
    cell_size: float | None = key(
        "mm", "a cell from side to side; without it the map fills its box", default=None
    )
    labels: str = key("text", "yes prints each cell's label; B7 or 0304 chooses the style too", default="")
    label_size: float = key("points", "the size of the labels", default=6 * PT)
    slots: bool = key("flag", "no leaves out the slot that each cell has", default=True)
    rule: Color | None = key("color", "the lines between cells, or none", default=RULE)
    rule_width: float = key("mm", "their thickness", default=0.2)
    rivers: Sequence[object] = key("list", "lines along edges, each like B2/C2 D5/se", default=())
    river_color: Color | None = key("color", "the rivers' colour", default=RIVER)
    river_width: float | None = key("mm", "the rivers' thickness", default=None)
    roads: Sequence[object] = key("list", "lines between centres, each like A1 C2 C5", default=())
    road_color: Color | None = key("color", "the roads' colour", default=ROAD)
    road_width: float | None = key("mm", "the roads' thickness", default=None)
    looks: Sequence[CellLook] = ()
    lines: Sequence[MapLine] = ()

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """Text starts in the middle of its cell, where there is most room."""
        style = cast(Style, values["text_style"])._replace(align="center", valign="middle")
        return super().of({**values, "text_style": style})

    def _grid(self) -> MapGrid:
        return MapGrid("square")

    def _check_table(self, grid: MapGrid) -> None:
        if grid.shape != "square":
            raise Problem("bad-map", "this table is a map of hexes", "draw it with hexes:")

    @cached_property
    def _label_style(self) -> str:
        return "" if self.labels.lower() in ("", *TRUTH_WORDS) else as_label_style(self.labels)

    @cached_property
    def _read(self) -> tuple[Cells, list[Problem]]:
        faults: list[Problem] = []
        style = self._label_style or "B7"
        if isinstance(self.source, str | int):
            plan = MapPlan(show(self.source), self.legend, self.span)
            return make_cells(plan, (), self._grid(), style, faults), faults
        if self.legend is not None:
            raise Problem("unknown-key", "legend: is for a picture of letters", "put it beside the picture")
        cells = cells_of(as_list(self.source), self._grid(), style, faults)
        if cells:
            self._check_table(cells[0].grid)
        return cells, faults

    @property
    def has_children(self) -> bool:
        return bool(self.cell)

    def inner_names(self) -> Sequence[Mapping[str, object]]:
        return [{self.cell_name: cell} for cell in self._read[0]]

    def with_children(self, contents: tuple[tuple[Element, ...], ...]) -> Element:
        return self.replace(cell=contents)

    def prepare(self, assets: Assets) -> Element:
        cells, faults = self._read[0], list(self._read[1])
        line_faults: list[Problem] = []
        lines = self._lines(Courses(cells), line_faults, assets) if cells and not faults else []
        on_roads = {point for line in lines for point in line.points}
        looks = []
        for index, cell in enumerate(until_too_many(cells, faults)):
            with noting(faults, cell):
                layout = self.cell[index] if self.cell else None
                looks.append(self._look(cell, layout, cell.grid.center(cell.spot) in on_roads, assets))
        if not cells and not faults:
            faults.append(Problem("bad-map", "the map has no cells", "check its rows, or their filter"))
        if self.cell_size is not None and self.cell_size <= 0:
            faults.append(
                Problem("bad-map", "cell_size must be over 0", "remove it, and the map fills its box")
            )
        report_faults(faults + line_faults, self, assets)
        return self.replace(looks=looks if len(looks) == len(cells) else (), lines=lines)

    def _look(self, cell: Cell, layout: Sequence[Element] | None, has_road: bool, assets: Assets) -> CellLook:
        elements = layout or ()
        count = next((n for n, element in enumerate(elements) if not _is_ground(element)), len(elements))
        paints = [e.fill or e.paint for e in elements[:count] if isinstance(e, RectElement)]
        # A layout with a ground of its own may mean something else by `color`.
        color = None if count else color_in(cell, assets)
        ground = flat_color(self.fill).over(WHITE) if self.fill else WHITE
        for paint in filter(None, (color, *paints)):
            ground = flat_color(paint).over(ground)
        ink = ink_on(ground, assets)
        style = self.text_style if self.color else self.text_style._replace(color=ink)
        if has_road and not style.outline:
            style = style._replace(outline=(Shadow(ground, spread=HALO),))
        icon = name = label = None
        if layout is None:
            title = text_in(cell, "name")
            icon = icon_in(cell, ink if title else ink.mixed(ground, 0.5), assets)
            size = self.size or 7 * PT
            bold = style._replace(bold=self.bold is not False, size=size, min_size=min(size, SMALLEST_TEXT))
            name = caption(self, title, bold, assets) if title else None
        if self._label_style or TRUTH_WORDS.get(self.labels.lower()):
            small = style._replace(size=self.label_size, min_size=self.label_size, markup="none")
            label = caption(self, self._label(cell), small, assets)
        return CellLook(color, elements[:count], elements[count:], icon, name, label, ground)

    def _label(self, cell: Cell) -> str:
        label = text_in(cell, "label")
        return (
            cell.labels[self._label_style] if self._label_style and label in cell.labels.values() else label
        )

    def _lines(self, courses: Courses, faults: list[Problem], assets: Assets) -> list[MapLine]:
        lines = []

        def add(given: Sequence[Any], follow: Callable[[Any], list[Point]], usual: MapLine) -> None:
            for course in until_too_many(given, faults):
                with noting(faults, course):
                    row = course if isinstance(course, Mapping) else {}
                    color = color_in(row, assets) or usual.color
                    width = abs(as_mm(row["width"])) if text_in(row, "width") else usual.width
                    dash = dash_in(row)
                    lines.append(usual._replace(points=follow(course), color=color, width=width, dash=dash))

        river = MapLine([], self.river_color or RIVER, self.river_width, RIVER_WIDTH, (), RIVER_BEND, True)
        add(self.rivers, courses.river, river)
        add(
            self.roads,
            courses.road,
            MapLine([], self.road_color or ROAD, self.road_width, ROAD_WIDTH, (), ROAD_BEND),
        )
        return lines

    @cached_property
    def _extent(self) -> Box:
        return around(cell.grid.point(c) for cell in self._read[0] for c in cell.grid.corners(cell.spot))

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        if not self.looks or (other == inf and not self.cell_size):
            return None
        sides = self._extent[2:]
        return sides[axis] * (self.cell_size or other / sides[1 - axis])

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if not self.looks:
            return []
        extent = self._extent
        size = self.cell_size or min(box.width / extent.width, box.height / extent.height)
        for axis, what in ((ACROSS, "map's width"), (DOWN, "map's height")):
            need = extent[2 + axis] * max(size, 1.0)
            if need > box[2 + axis] + SLACK:
                return self.overflowing(layouter, what, axis, need, box, surface)
        at = moved(box.center[0] - extent.center[0] * size, box.center[1] - extent.center[1] * size, size)
        under: list[Primitive] = []
        over: list[Primitive] = []
        inner, origin = surface._replace(trim=None, shape="rect"), self.origin()
        for cell, look in zip(self._read[0], self.looks, strict=True):
            corners = [at.point(*cell.grid.point(corner)) for corner in cell.grid.corners(cell.spot)]
            outline, room = polygon(corners), around(corners)
            if look.color:
                under.append(Path(outline, look.color, origin=origin))
            if ground := _drawn(layouter, look.ground, room, inner):
                under.append(Group(tuple(ground), clip=outline, origin=origin))
            if look.icon and not look.name:  # It is terrain, which roads cross.
                side, drop = size * ICON_SIDE, size * (0.05 if look.label else 0.0)
                under.append(
                    fitted(look.icon, centered((room.center[0], room.center[1] + drop), side, side), origin)
                )
            content = _drawn(layouter, look.content, room, inner)
            if content := content + self._marks(layouter, look, room, cell.grid.shape, inner):
                over.append(Group(tuple(content), clip=outline, origin=origin))
            if self.slots:
                over.append(Slot(*room.center, text_in(cell, "slot") or self._label(cell), origin))
        return [*under, *self._rules(at), *self._drawn_lines(at, size), *over]

    def _marks(
        self, layouter: Layouter, look: CellLook, room: Box, shape: str, surface: Surface
    ) -> list[Primitive]:
        parts: list[Primitive] = []
        (x, y), size = room.center, min(room.width, room.height)
        if look.icon and look.name:
            place = centered((x, y - size * 0.04), size * NAMED_ICON_SIDE, size * NAMED_ICON_SIDE)
            if self.lines:  # Roads end at a town, and do not show through it.
                parts.append(Path(ellipse(place.grown(size * 0.03)), look.seen, origin=self.origin()))
            parts.append(fitted(look.icon, place, self.origin()))
        if look.name:
            middle, height = (y + size * 0.25, size * 0.24) if look.icon else (y, size * 0.5)
            parts += look.name.draw(layouter, centered((x, middle), size * 0.86, height), surface)
        if look.label:
            line = Box(room.x, y - size * LABEL_TOP[shape], room.width, self.label_size * 1.3)
            parts += look.label.draw(layouter, line.inset(-line.height, 0, -line.height, 0), surface)
        return parts

    def _rules(self, at: Transform) -> list[Primitive]:
        """One path with each edge once, so that a translucent line is as dark inside the map as round it."""
        if not self.rule:
            return []
        cells = self._read[0]
        grid = cells[0].grid
        edges = dict.fromkeys(tuple(sorted(edge)) for cell in cells for edge in grid.edges(cell.spot))
        steps = (step for edge in edges for step in polyline(at.point(*grid.point(end)) for end in edge))
        return [Path(tuple(steps), None, self.rule, self.rule_width, round=True, origin=self.origin())]

    def _drawn_lines(self, at: Transform, size: float) -> list[Primitive]:
        """All verges come first, so that lines which meet run into each other."""
        verges: list[Primitive] = []
        cores: list[Primitive] = []
        for line in self.lines:
            outline: Outline = smoothed([at.point(*point) for point in line.points], line.bend)
            width, origin = line.width or line.share * size, self.origin()
            verges.append(Path(outline, None, VERGE, width + VERGE_WIDTH * size, round=True, origin=origin))
            origin = origin._replace(is_river=line.is_river)
            cores.append(Path(outline, None, line.color, width, line.dash, not line.dash, origin=origin))
        return verges + cores


@keyed
class HexesElement(SquaresElement):
    """A table that is a map has its own shape, and then these keys may only agree with it."""

    cell_name: ClassVar[str] = "hex"

    shape: str = key("choice", "a corner or a side at the top", default="", choices=("pointy", "flat"))
    shifted: str = key("choice", "the rows or columns that are half a cell on", default="", choices=SHIFTS)

    def _grid(self) -> MapGrid:
        return MapGrid(self.shape or "pointy", self.shifted or "even")

    def _check_table(self, grid: MapGrid) -> None:
        if grid.shape == "square":
            raise Problem("bad-map", "this table is a map of squares", "draw it with squares:")
        for name, own, given in (("shape", self.shape, grid.shape), ("shifted", self.shifted, grid.shifted)):
            if own and own != given:
                hint = f"write {name}: in the table alone, so that checks see the same map"
                raise Problem("bad-map", f"the table has {name}: {given}, and this has {own}", hint)


def _is_ground(element: Element) -> bool:
    """A colour or a picture that fills the whole cell."""
    is_placed = any(axis.start or axis.end or axis.is_natural or axis.margins for axis in element.axis_keys)
    return isinstance(element, RectElement | ImageElement) and not is_placed


def _drawn(layouter: Layouter, elements: Sequence[Element], room: Box, surface: Surface) -> list[Primitive]:
    return [
        part
        for element in elements
        for part in layouter.draw(element, layouter.place(element, room, surface.scale, 0.5), surface)
    ]
