"""The outline of an icon, as one piece that can be cut out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from pnp.drawing.areas import (
    Area,
    area_of,
    area_within,
    box_of,
    joined,
    lines_of,
    outline_round,
    parts_of,
    without_holes,
)
from pnp.drawing.geometry import Box, Transform, moved
from pnp.drawing.lettering import Lettering
from pnp.drawing.outlines import Outline, transformed
from pnp.drawing.primitives import Drawing, Image, Path
from pnp.drawing.shapes import in_unit_box
from pnp.drawing.walks import walk
from pnp.read.thumbnails import SIDE, thumbnail

RIMS = (0.03, 0.05, 0.08, 0.12, 0.2)  # Shares of its longer side, tried in turn until its parts join.
SMOOTH = 0.0005  # Of its longer side: how far the outline may stray, to have fewer corners.
FINE, INTRICATE = 0.06, 0.05  # Shares of its longer side, and of its area.
OPAQUE = 128


@lru_cache(maxsize=256)
def icon_outline(icon: Drawing, box: Box) -> Outline:
    """As large as fits the box, and given for a box of 1 by 1. It is empty if the icon is."""
    area = without_holes(joined(_inks(icon)))
    if area.is_empty:
        return ()
    side = max(box_of(area)[2:])
    area = _in_one_piece(area, side).simplify(SMOOTH * side)
    ink = box_of(area)
    target = box.fitting(ink.width, ink.height)
    at = moved(-ink.x, -ink.y).then(moved(target.x, target.y, target.width / ink.width))
    return in_unit_box(transformed(outline_round(area), at), box)


def _in_one_piece(area: Area, side: float) -> Area:
    """An icon that is in parts, or too fine to cut, gets a rim, as a sticker has."""
    if len(parts_of(area)) == 1 and not _is_intricate(area, FINE * side):
        return area
    for rim in RIMS:
        rimmed = without_holes(area.buffer(2 * rim * side)).buffer(-rim * side)
        if len(parts_of(rimmed.buffer(-rim * side / 2))) == len(parts_of(rimmed)) == 1:  # No thin neck.
            return rimmed
    return area.convex_hull


def _is_intricate(area: Area, width: float) -> bool:
    """Whether much of it is spikes and gaps that are narrower than this."""
    filled, blunted = (area.buffer(reach).buffer(-reach) for reach in (width / 2, -width / 2))
    return bool(filled.area - blunted.area > INTRICATE * area.area)


def _inks(icon: Drawing) -> Iterator[Area]:
    for part, at in walk(Lettering().outlined(icon).children, deep=True):
        if isinstance(part, Image):
            yield _opaque_part(part, at)
        elif isinstance(part, Path):
            outline = transformed(part.outline, at)
            if part.fill:
                yield area_of(outline, part.even_odd)
            if part.stroke:
                yield lines_of(outline).buffer(part.stroke_width * at.scale / 2)


def _opaque_part(image: Image, at: Transform) -> Area:
    alpha, box, runs = thumbnail(image.picture).getchannel("A").tobytes(), image.box, []
    for row in range(SIDE):
        column = 0
        for is_opaque, pixels in groupby(level >= OPAQUE for level in alpha[row * SIDE : (row + 1) * SIDE]):
            length = len(list(pixels))
            if is_opaque:
                runs.append(area_within(Box(column, row, length, 1).corners))
            column += length
    # Growing it and shrinking it again, and then dropping corners, takes out the steps of its pixels.
    smooth = joined(runs).buffer(2).buffer(-2).simplify(0.8)
    to_box = Transform(box.width / SIDE, 0.0, 0.0, box.height / SIDE, box.x, box.y)
    return area_of(transformed(outline_round(smooth), to_box.then(at)))
