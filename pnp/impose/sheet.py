"""What imposition takes and gives: pieces, and sides of paper with pieces placed on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.drawing.geometry import Box, Point
from pnp.drawing.primitives import Drawing, Primitive
from pnp.model.shape import RECT, Shape

Segment = tuple[Point, Point]
FOOTER = 2.8  # The band that the footer takes.


class Piece(NamedTuple):
    """One thing to cut out."""

    front: Drawing
    back: Drawing | None
    owner: str  # Its component's id.
    shape: Shape | None = None  # Its own, if that says more than its batch's.


class Batch(NamedTuple):
    """Pieces of one size and shape, for one stock, all with backs or all without."""

    pieces: Sequence[Piece]
    shape: Shape = RECT
    stock: str = "card"
    together: int = 1  # So many neighbours, such as a die's faces, stay in one row.
    may_tile: bool = False


class Placement(NamedTuple):
    piece: Piece
    box: Box  # Its trim, on the page.
    turn: int
    reach: Box  # How far its bleed may go.
    shape: Shape  # Its batch's.
    is_back: bool = False

    @property
    def drawing(self) -> Drawing:
        return self.piece.back if self.is_back and self.piece.back else self.piece.front

    @property
    def own_shape(self) -> Shape:
        """Of the side that shows."""
        shape = self.piece.shape or self.shape
        return shape.mirrored if self.is_back else shape


class Tile(NamedTuple):
    """Which part of a large piece a sheet holds."""

    label: str
    whole: Box
    columns: int
    rows: int
    window: Box  # In the whole.
    turn: int


@dataclass(slots=True)
class Sheet:
    stock: str
    side: str = ""  # "front" and "back" for duplex, "fold" for both about a fold line.
    placements: list[Placement] = field(default_factory=list)
    blocks: list[list[Box]] = field(default_factory=list)  # The trims that share straight cuts.
    tile: Tile | None = None
    guides: list[Primitive] = field(default_factory=list)

    @property
    def owners(self) -> list[str]:
        return list(dict.fromkeys(placement.piece.owner for placement in self.placements))
