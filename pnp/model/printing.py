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
    "paper": Key("text", "a4, letter, a3, a5, a6, legal, tabloid, or a size such as 200mm x 300mm"),
    "backs": choice("how backs are printed", "none", "duplex", "fold"),
    "flip": choice("the edge on which the printer turns the paper over", "long", "short"),
    "back_offset": Key("texts", "moves the backs right and down, as pnp calibrate tells: 1.5,-0.5"),
    "bleed": Key("mm", "how far the colour runs past each cut"),
    "gap": Key("mm", "room between pieces"),
    "margin": Key("mm", "the paper's edge that the printer cannot reach"),
    "marks": choice("the cut marks", "corners", "lines", "none"),
    "shared_cuts": Key("flag", "yes prints round tokens as squares, and hexagons and triangles edge to edge"),
    "precut": Key("flag", "no prints on plain sheets what is meant for pre-cut labels or cards"),
    "low_ink": Key("flag", "yes for black outlines and text, without fills and art"),
    "booklet": Key("flag", "yes to impose the rulebook for folding and stapling"),
    "cubes": Key("flag", "yes to print six-sided dice as paper cubes, instead of stickers"),
    "paper_dice": Key("flag", "yes to print dice of every shape as nets to fold, instead of stickers"),
    "sticker_size": Key("mm", "the side of the stickers for dice"),
    "cut_files": Key("flag", "yes to write an SVG of outlines for each page, for a cutting machine"),
    "preset": Key("text", "the shop for pnp export shop"),
}
MOST_BLEED = 4.0  # Layouts run this far past the trim.
RANGES = {"bleed": (0, MOST_BLEED), "gap": (0, 30), "margin": (0, 30), "sticker_size": (6, 60)}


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
    paper_dice: bool = False
    sticker_size: float | None = None
    cut_files: bool = False
    preset: str = ""
    shared_cuts: bool = False
    precut: bool = True
    # The settings that were given for this run, and win over a component's.
    flags: frozenset[str] = frozenset()

    @property
    def page(self) -> tuple[float, float]:
        """Width and height. Pages are always upright, and pieces turn instead."""
        sides = as_size(self.paper, PAPERS)
        return min(sides[:2]), max(sides[:2])

    @property
    def paper_title(self) -> str:
        return self.paper.capitalize() if self.paper in PAPERS else self.paper

    def replace(self, settings: Mapping[str, Any]) -> PrintOptions:
        changes = {name: print_setting(name, value) for name, value in settings.items()}
        if "bleed" in changes and self.gap is None:  # Whoever asks for bleed wants it round each piece.
            changes.setdefault("gap", 2 * changes["bleed"])
        return replace(self, **changes)


def print_setting(name: str, value: Any) -> Any:
    """One setting, checked, from the command line or from `print:`."""
    key = PRINT_KEYS[name]
    if key.kind == "choice":
        return as_choice(value, key.choices)
    if key.kind == "flag":
        return as_flag(value)
    if name == "paper":
        sides = as_size(value, PAPERS)
        if len(sides) > 2 or not 100 <= min(sides) <= max(sides) <= 5000:
            hint = "give a width and a height, each from 100mm to 5000mm"
            raise Problem("wrong-type", f"the paper cannot be {quoted(value)}", hint)
        return show(value).strip().lower()
    if name == "back_offset":
        parts = value if isinstance(value, list | tuple) else show(value).split(",")
        if len(parts) != 2:
            raise Problem("wrong-type", f"{quoted(value)} is not an offset", "write right and down: 1.5,-0.5")
        return tuple(_within(part, -15, 15, name) for part in parts)
    return _within(value, *RANGES[name], name) if name in RANGES else show(value)


def _within(value: Any, least: float, most: float, name: str) -> float:
    length = as_mm(str(value) if isinstance(value, float) else value)
    if not least <= length <= most + 1e-9:
        raise Problem("wrong-type", f"{name} cannot be {quoted(value)}", f"use {least}mm to {most}mm")
    return length
