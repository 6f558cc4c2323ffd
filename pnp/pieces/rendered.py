"""What drawing a layout or an item gives back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pnp.drawing.primitives import Drawing
from pnp.model.diagnostics import Finding, Problem
from pnp.model.game import Component, Item
from pnp.model.reads import Reads
from pnp.model.shape import NET, Shape
from pnp.pieces.panels import panels_in
from pnp.pieces.true_shapes import true_shape
from pnp.template.faults import Fault
from pnp.text.style import DeckSizes


class DrawLog(NamedTuple):
    """What a layout read, and what went wrong, while it was drawn."""

    reads: Reads = frozenset()
    faults: tuple[Fault, ...] = ()
    problems: tuple[Problem, ...] = ()
    findings: tuple[Finding, ...] = ()
    is_complete: bool = True  # No element was left out for a fault.
    sizes: DeckSizes = ()  # Those that fit this piece alone.
    ran_onto: str = ""  # With `card`, the faces are its cards. With `back`, its front goes on there.


@dataclass(frozen=True, slots=True, eq=False)
class Rendered:
    """An item as it prints."""

    component: Component
    item: Item
    faces: tuple[Drawing, ...]  # One front, a die's faces, or nothing for a supply item.
    back: Drawing | None
    hash: str  # Of how it looks, less any stamps, for the manifest.
    stamped_hash: str  # Of all of how it looks.
    log: DrawLog
    legibility_faults: tuple[Fault, ...]  # What would print, but badly.

    @property
    def sides(self) -> tuple[Drawing, ...]:
        return (*self.faces, self.back) if self.back else self.faces

    @property
    def panels(self) -> dict[str, Drawing]:
        """What its layouts drew, upright and apart.

        A standee has front, back and base; a screen front and back; and a dial wheel and cover. A die has a
        picture for each face, by its number from 1.
        """
        if self.component.kind == "die" and not self.item.fold:
            return {str(number): face for number, face in enumerate(self.faces, 1)}
        return panels_in(self.sides)

    @property
    def shape(self) -> Shape:
        """As its front sees it, with all that its layouts cut."""
        return true_shape(NET if self.component.kind == "box" else self.item.shape, self.faces, self.back)
