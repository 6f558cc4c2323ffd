"""Outlines as areas, which can be joined, grown and taken from each other. shapely does the work.

It is imported by the first function that needs it, since a plain deck needs none of this.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from pnp.drawing.geometry import Box, Point
from pnp.drawing.outlines import Outline, flattened, polygon

Area = Any  # One of shapely's geometries.
CURVE_STEPS = 24  # A circle of 200 mm then strays by 0.05 mm.
SPECK = 1e-9  # Of the whole area: a smaller part is float noise.
ROOM_ROWS = 60


@lru_cache(maxsize=256)
def area_of(outline: Outline, even_odd: bool = True) -> Area:
    """What a fill of the outline covers."""
    import shapely

    rings = [ring for ring in flattened(outline, CURVE_STEPS) if len(set(ring)) > 2]
    if len(rings) == 1 and (simple := shapely.Polygon(rings[0])).is_valid:
        return simple
    # The lines divide the plane into faces, each of which is wholly inside or wholly outside.
    lines = shapely.union_all([shapely.LineString([*ring, ring[0]]) for ring in rings])
    faces = shapely.get_parts(shapely.polygonize([lines]))
    turns = [_winding(rings, *face.representative_point().coords[0]) for face in faces]
    return joined(face for face, n in zip(faces, turns, strict=True) if (n % 2 if even_odd else n))


def _winding(rings: Sequence[Sequence[Point]], x: float, y: float) -> int:
    return sum(
        1 if y2 > y1 else -1
        for ring in rings
        for (x1, y1), (x2, y2) in zip(ring, [*ring[1:], ring[0]], strict=True)
        if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    )


def area_within(points: Sequence[Point]) -> Area:
    import shapely

    return shapely.make_valid(shapely.Polygon(points))


def crosses_itself(contour: Sequence[Point]) -> bool:
    import shapely

    points = [(round(x, 6), round(y, 6)) for x, y in contour]  # So that an arc ends where it began.
    return len(set(points)) > 2 and not shapely.LinearRing(points).is_simple


def lines_of(outline: Outline) -> Area:
    """The outline as a pen draws it."""
    import shapely

    closed: list[tuple[str, tuple[float, ...]]] = []
    start: tuple[float, ...] = ()
    for verb, numbers in outline:
        start = numbers if verb == "M" else start
        closed.append(("L", start) if verb == "Z" else (verb, numbers))
    return shapely.MultiLineString([line for line in flattened(tuple(closed), CURVE_STEPS) if len(line) > 1])


def joined(areas: Iterable[Area]) -> Area:
    import shapely

    return shapely.union_all(list(areas))


def parts_of(area: Area) -> list[Area]:
    """Those that would fall apart if it were cut out."""
    import shapely

    return [part for part in shapely.get_parts(shapely.get_parts(area)) if part.area > SPECK * area.area]


def without_holes(area: Area) -> Area:
    return joined(area_within(part.exterior.coords) for part in parts_of(area))


def box_of(area: Area) -> Box:
    left, top, right, bottom = area.bounds
    return Box(left, top, right - left, bottom - top)


def outline_round(area: Area) -> Outline:
    """Holes run the other way round, so that either fill rule leaves them open."""
    import shapely

    parts = [shapely.orient_polygons(part).simplify(0) for part in parts_of(area)]
    rings = [ring.coords[:-1] for part in parts for ring in (part.exterior, *part.interiors)]
    return tuple(step for ring in rings for step in polygon((round(x, 6), round(y, 6)) for x, y in ring))


def outline_along(lines: Area) -> Outline:
    import shapely

    parts = [part for part in shapely.get_parts(shapely.line_merge(lines)) if part.length]
    return tuple(
        ("L" if index else "M", (round(x, 6), round(y, 6)))
        for part in parts
        for index, (x, y) in enumerate(part.coords)
    )


@lru_cache(maxsize=256)
def largest_box(outline: Outline) -> Box:
    """The upright box inside the outline that has most room, where a squarer one counts for more."""
    area = area_of(outline)
    whole = box_of(area)
    even = (whole.y + whole.height * row / ROOM_ROWS for row in range(ROOM_ROWS + 1))
    corners = {y for contour in flattened(outline) for _, y in contour}
    levels = sorted({round(y, 5) for y in (*even, *(corners if len(corners) < ROOM_ROWS else ()))})
    rows = [_free_stretches(area, whole, top, bottom) for top, bottom in pairwise(levels)]
    best, most = Box(*whole.center, 0.0, 0.0), 0.0
    for first, top in enumerate(levels[:-1]):
        free = [(whole.x, whole.right)]
        for row, bottom in zip(rows[first:], levels[first + 1 :], strict=True):
            free = [(max(a, c), min(b, d)) for a, b in free for c, d in row if max(a, c) < min(b, d)]
            for left, right in free:
                width, height = right - left, bottom - top
                # Lines of text want width, so a wide box wins over a tall one of the same size.
                room = width**1.1 * height * (min(width, height) / max(width, height)) ** 0.2
                if room > most * 1.0001:
                    best, most = Box(left, top, width, height), room
    return best


def _free_stretches(area: Area, whole: Box, top: float, bottom: float) -> list[tuple[float, float]]:
    """Where the area covers all of a band's height."""
    band = Box(whole.x - 1, top + 1e-5, whole.width + 2, bottom - top - 2e-5)
    blocked = sorted(part.bounds[::2] for part in parts_of(area_within(band.corners).difference(area)))
    free, left = [], band.x
    for start, end in blocked:
        if start > left:
            free.append((left, start))
        left = max(left, end)
    return free
