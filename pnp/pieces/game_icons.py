"""The bundled game-icons.net set. Its archive is opened when the first of its icons is asked for."""

from __future__ import annotations

import io
import json
from functools import cache
from typing import TYPE_CHECKING

from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.outlines import flattened, rectangle
from pnp.drawing.path_data import parse_path
from pnp.drawing.primitives import Drawing, Group, Origin, Path
from pnp.model.bundled import TEMPLATES

if TYPE_CHECKING:
    from zipfile import ZipFile

ARCHIVE = TEMPLATES / "icons" / "game-icons.zip"
PREFIX = "gi_"
SOURCE = "game-icons.net/"  # Starts the origin of each outline, so that any drawing tells whom to credit.
THEIR_CANVAS = 512
SLACK = 0.005  # Of the side: how far an outline may leave its canvas unclipped.


def usual_spelling(name: str) -> str:
    return name.lower().replace("-", "_")


def game_icon(name: str, color: Color, side: float) -> Drawing | None:
    name = usual_spelling(name)
    if not name.startswith(PREFIX) or name not in game_icon_authors():
        return None
    data = _archive().read(name.removeprefix(PREFIX).replace("_", "-")).decode()
    # Three places are finer than the set was drawn, and keep the cache small.
    outline = tuple(
        (verb, tuple([round(number * side / THEIR_CANVAS, 3) for number in numbers]))
        for verb, numbers in parse_path(data)
    )
    path = Path(outline, color, even_odd=False, origin=Origin(None, SOURCE + name))
    canvas = Box(0, 0, side, side)
    room = canvas.grown(side * SLACK)
    # A curve keeps within its control points, so most outlines need not be flattened.
    is_inside = all(room.x <= number <= room.right for _, numbers in outline for number in numbers)
    if is_inside or all(room.holds(*point) for contour in flattened(outline) for point in contour):
        return Drawing(side, side, (path,))
    return Drawing(side, side, (Group((path,), clip=rectangle(canvas)),))  # As its SVG would clip it.


@cache
def game_icon_authors() -> dict[str, list[str]]:
    """Every icon by its usual spelling, with who drew it. The list is empty if that is not on record."""
    listed = json.loads(_archive().read("authors.json"))
    return {PREFIX + usual_spelling(name): authors for name, authors in listed.items()}


@cache
def _archive() -> ZipFile:
    from zipfile import ZipFile

    # In memory, since forked workers would share one position in an open file.
    return ZipFile(io.BytesIO(ARCHIVE.read_bytes()))
