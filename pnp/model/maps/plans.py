"""A map that is written as text: a rectangle, a hexagon, or a picture made of letters."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.maps.grids import MapGrid, Spot
from pnp.model.source import Span

RECTANGLE = re.compile(r"(\d{1,9}) *[x×] *(\d{1,9})")
HEXAGON = re.compile(r"hexagon +(\d{1,9})")
LETTER = re.compile(r"\S[\ufe0f\u0300-\u036f]*")
NO_CELL = "."
SPACED_PER_SLIP = 5  # Among so many spaced letters, two that touch are a slip.
NEW_ROW = "/"  # In a picture of one line, as in a polyomino.


class Planned(NamedTuple):
    spot: Spot
    fields: Mapping[str, Any]
    span: Span | None


class _Letter(NamedTuple):
    text: str
    x: int  # From 0.
    line: int  # From 1.


def require_few(count: int) -> None:
    if count > limits.MAP_CELLS:
        raise Problem("limit", f"the map has over {limits.MAP_CELLS:,} cells", "divide it into several maps")


def plan_cells(
    text: str, grid: MapGrid, legend: Mapping[str, Any] | None, span: Span
) -> tuple[MapGrid, list[Planned]]:
    """A picture may show which rows are shifted, so the grid comes back too."""
    if match := RECTANGLE.fullmatch(text.strip()):
        columns, rows = int(match[1]), int(match[2])
        require_few(max(columns * rows, rows))
        spots = [grid.spot_at(x + 1, y + 1) for y in range(rows) for x in range(columns)]
    elif match := HEXAGON.fullmatch(text.strip()):
        spots = _hexagon(int(match[1]), grid)
    elif legend is None and "\n" not in text.strip():
        hint = "write 12 x 8, hexagon 4, a picture of letters with a legend:, or a table's rows in {{ }}"
        raise Problem("bad-map", f"'{text[:40]}' is not a map", hint, span)
    else:
        return _picture(text, grid, legend, span)
    return grid, [Planned(spot, {}, span) for spot in spots]


def _hexagon(side: int, grid: MapGrid) -> list[Spot]:
    if grid.shape == "square":
        raise Problem("bad-map", "squares cannot make a hexagon", "write a rectangle, like 8 x 8")
    require_few(3 * side * (side - 1) + 1)
    steps = range(1 - side, side)
    return [(q, r) for r in steps for q in steps if abs(q + r) < side]


def _picture(
    text: str, grid: MapGrid, legend: Mapping[str, Any] | None, span: Span
) -> tuple[MapGrid, list[Planned]]:
    require_few(len(text) // 8)
    if "\n" not in text and NEW_ROW not in (legend or ()):
        text = "\n".join(row.strip() for row in text.split(NEW_ROW))
    lines = [re.findall(rf"{LETTER.pattern}|\s", line) for line in text.strip("\n").split("\n")]
    letters = [
        _Letter(sign, x, number)
        for number, line in enumerate(lines, 1)
        for x, sign in enumerate(line)
        if not sign.isspace()
    ]
    left = min((letter.x for letter in letters), default=0)
    letters = [letter._replace(x=letter.x - left) for letter in letters]
    taken = {(letter.x, letter.line) for letter in letters}
    touching = [letter for letter in letters if (letter.x + 1, letter.line) in taken]
    is_spaced = not touching
    spaced = sum((x + 2, line) in taken and (x + 1, line) not in taken for x, line in taken)
    if touching and spaced >= SPACED_PER_SLIP * len(touching):
        message = f"'{touching[0].text}' in line {touching[0].line} of the picture has no space after it"
        hint = "put one space between all letters; or between none, with a full stop for each cell left out"
        raise Problem("bad-map", message, hint, _line_of(touching[0], span))
    if is_spaced and any(letter.x % 2 for letter in letters):
        grid = _staggered(letters, grid, span)
    cells = []
    for letter in letters:
        if letter.text != NO_CELL or NO_CELL in (legend or ()):
            spot = grid.spot_at((letter.x // 2 if is_spaced else letter.x) + 1, letter.line)
            at = _line_of(letter, span)
            cells.append(Planned(spot, _fields(letter, legend, at), at))
    return grid, cells


def _staggered(letters: list[_Letter], grid: MapGrid, span: Span) -> MapGrid:
    """Every second line is indented by one, as pointy hexes lie."""
    first = (letters[0].x + letters[0].line) % 2
    if grid.shape != "pointy":
        stray = next(letter for letter in letters if letter.x % 2 != letters[0].x % 2)
        hint = "write the letters straight below each other; only pointy hexes are staggered"
    elif strays := [letter for letter in letters if (letter.x + letter.line) % 2 != first]:
        stray, hint = strays[0], "put one space between letters, and indent every second line by one"
    else:
        return grid._replace(shifted="even" if first else "odd")
    message = f"'{stray.text}' in line {stray.line} of the picture stands between two cells"
    raise Problem("bad-map", message, hint, _line_of(stray, span))


def _line_of(letter: _Letter, span: Span) -> Span:
    """A picture in a block starts on the line after its key."""
    is_block = re.search(r": *\|[-+\d]* *(#.*)?$", span.excerpt)
    return Span(span.file, span.line + letter.line) if is_block else span


def _fields(letter: _Letter, legend: Mapping[str, Any] | None, span: Span) -> Mapping[str, Any]:
    if legend is None:
        return {"kind": letter.text}
    if letter.text not in legend:
        message = f"the legend has no '{letter.text}', which is in line {letter.line} of the picture"
        hint = f"add it to legend:, which has {' '.join(legend)}; a full stop leaves a cell out"
        raise Problem("bad-map", message, hint, span)
    return legend_fields(legend[letter.text])


def legend_fields(meaning: Any) -> Mapping[str, Any]:
    return meaning if isinstance(meaning, Mapping) else {"kind": meaning}
