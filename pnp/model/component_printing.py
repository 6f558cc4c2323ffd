"""How one component is to be printed: the keys of its own `print:`."""

from __future__ import annotations

from typing import NamedTuple

from pnp.model.keys import Key
from pnp.model.printing import PRINT_KEYS
from pnp.model.source import Span

COMPONENT_PRINT_KEYS = {
    "shared_cuts": PRINT_KEYS["shared_cuts"],
    "seams": Key("section", "where a board that is larger than the paper is divided"),
    "precut": Key("section", "the sheet of pre-cut labels or perforated cards that it is printed on"),
}
SEAM_KEYS = {
    "x": Key("mms", "each upright seam's distance from the left edge"),
    "y": Key("mms", "each level seam's distance from the top edge"),
}
PRECUT_KEYS = {
    "columns": Key("number", "how many labels or cards lie side by side", required=True),
    "rows": Key("number", "how many lie one below another", required=True),
    "size": Key("text", "the width and height of one; by default the piece's"),
    "pitch": Key("text", "from one to the next, across x down; by default their size"),
    "left": Key("mm", "from the paper's left edge to the first column; by default they are centred"),
    "top": Key("mm", "from the paper's top edge to the first row; by default they are centred"),
    "paper": Key("text", "the sheet's size, such as a4 or letter; by default the kit's"),
}


class Seams(NamedTuple):
    x: tuple[float, ...] = ()
    y: tuple[float, ...] = ()


class Precut(NamedTuple):
    """A sheet as the designer gave it. None stands for a key's default."""

    columns: int
    rows: int
    size: tuple[float, ...] | None = None
    pitch: tuple[float, ...] | None = None
    left: float | None = None
    top: float | None = None
    paper: str = ""


class ComponentPrinting(NamedTuple):
    shared_cuts: bool | None = None  # None leaves it to the game.
    seams: Seams = Seams()
    precut: Precut | None = None
    span: Span | None = None
