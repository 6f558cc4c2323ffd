"""What imposition takes and gives: pieces, and sides of paper with pieces placed on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point, around
from pnp.drawing.primitives import Drawing, Primitive
from pnp.impose.seams import Obstacle
from pnp.model.component_printing import Seams
from pnp.model.shape import RECT, Shape

Segment = tuple[Point, Point]
FOOTER = 2.8  # The band that the footer takes.


class Piece(NamedTuple):
    """One thing to cut out."""

    front: Drawing
    back: Drawing | None
    owner: str  # Its component's id.
    shape: Shape | None = None  # Its own, if that says more than its batch's.
    is_squared: bool = False  # It is round, and is cut as the square round it.
    in_color: Drawing | None = (
        None  # Seams are chosen on this, so that tiles in low ink match those in colour.
    )


class LabelSheet(NamedTuple):
    """Where the labels or cards of a pre-cut sheet lie."""

    columns: int
    rows: int
    first: Box
    pitch: tuple[float, float]

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        return self.first._replace(
            x=self.first.x + column * self.pitch[0], y=self.first.y + row * self.pitch[1]
        )

    @property
    def whole(self) -> Box:
        return around([*self.first.corners, *self.cell(self.columns * self.rows - 1).corners])


class Batch(NamedTuple):
    """Pieces of one size and shape, for one stock, all with backs or all without."""

    pieces: Sequence[Piece]
    shape: Shape = RECT
    stock: str = "card"
    together: int = 1  # So many neighbours, such as a die's faces, stay in one row.
    may_tile: bool = False
    shares_cuts: bool = False  # Its pieces touch, whatever the gap is for others.
    labels: LabelSheet | None = None
    seams: Seams = Seams()  # Those that the designer set.


class Placement(NamedTuple):
    piece: Piece
    box: Box  # Its trim, on the page.
    turn: int
    reach: Box  # How far its bleed may go.
    shape: Shape  # Its batch's.
    is_back: bool = False
    lattice: int = 0  # Hexagons or triangles that lie edge to edge have the same number, from 1.

    @property
    def drawing(self) -> Drawing:
        return self.piece.back if self.is_back and self.piece.back else self.piece.front

    @property
    def own_shape(self) -> Shape:
        """Of the side that shows."""
        shape = self.piece.shape or self.shape
        return shape.mirrored if self.is_back else shape


class Tiling(NamedTuple):
    """How a large piece is divided. A seam is where the next tile's edge lies."""

    whole: Box
    seams: Seams
    turn: int
    crossed: tuple[Obstacle, ...]


class Tile(NamedTuple):
    """Which part of a large piece a sheet holds."""

    tiling: Tiling
    row: int
    column: int
    window: Box  # In the whole.

    @property
    def label(self) -> str:
        return tile_label(self.row, self.column)


def tile_label(row: int, column: int) -> str:
    return chr(ord("A") + row % 26) * (row // 26 + 1) + str(column + 1)


@dataclass(slots=True)
class Sheet:
    stock: str
    side: str = ""  # "front" and "back" for duplex, "fold" for both about a fold line.
    placements: list[Placement] = field(default_factory=list)
    blocks: list[list[Box]] = field(default_factory=list)  # The trims that share straight cuts.
    tile: Tile | None = None
    guides: list[Primitive] = field(default_factory=list)
    labels: LabelSheet | None = None
    groups: int = 1  # The sheet is first cut apart into so many.

    @property
    def owners(self) -> list[str]:
        return list(dict.fromkeys(placement.piece.owner for placement in self.placements))
