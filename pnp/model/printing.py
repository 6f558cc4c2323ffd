"""How a kit is to be printed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.model.keys import Key, as_choice, choice
from pnp.model.length import PAPERS, as_mm, as_size
from pnp.model.scalars import as_flag, quoted, show

PRINT_KEYS = {
    "paper": Key("text", "a4, letter, a3, legal, tabloid, or a size such as 200mm x 300mm"),
    "backs": choice("how backs are printed", "none", "duplex", "fold"),
}
MOST_BLEED = 3.175


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: str = "a4"
    backs: str = ""  # Empty: duplex for two-sided components, and no backs for the rest.
    flip: str = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 2.0
    gap: float | None = None  # None: shared cuts, or room for bleed where that costs no piece.
    margin: float = 5.0
    marks: str = "corners"
    low_ink: bool = False
    booklet: bool = False
    cubes: bool = False

    @property
    def page(self) -> tuple[float, float]:
        """Width and height. Pages are always upright, and pieces turn instead."""
        sides = as_size(self.paper, PAPERS)
        return min(sides[:2]), max(sides[:2])

    @property
    def paper_title(self) -> str:
        return self.paper.capitalize() if self.paper in PAPERS else self.paper

    def changed(self, settings: Mapping[str, Any]) -> PrintOptions:
        return replace(self, **{name: print_setting(name, value) for name, value in settings.items()})


def print_setting(name: str, value: Any) -> Any:
    """One setting, checked, from the command line or from `print:`."""
    key = PRINT_KEYS[name]
    if key.kind == "choice":
        return as_choice(value, key.choices)
    if key.kind == "flag":
        return as_flag(value)
    if name == "paper":
        if min(as_size(value, PAPERS)) < 100:
            raise Problem(
                "wrong-type", f"paper {quoted(value)} is too small", "each side needs 100mm or more"
            )
        return show(value).strip().lower()
    if name == "back_offset":
        parts = value if isinstance(value, list | tuple) else show(value).split(",")
        if len(parts) != 2:
            raise Problem("wrong-type", f"{quoted(value)} is not an offset", "write right and down: 1.5,-0.5")
        return tuple(_within(part, -15, 15, name) for part in parts)
    return _within(value, 0, MOST_BLEED if name == "bleed" else 30, name)


def _within(value: Any, least: float, most: float, name: str) -> float:
    length = as_mm(str(value) if isinstance(value, float) else value)
    if not least <= length <= most + 1e-9:
        raise Problem("wrong-type", f"{name} cannot be {quoted(value)}", f"use {least}mm to {most}mm")
    return length
