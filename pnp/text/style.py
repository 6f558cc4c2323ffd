"""How text is set. Sizes are in millimetres."""

from typing import NamedTuple

from pnp.drawing.color import BLACK, Color
from pnp.drawing.effects import Shadow
from pnp.drawing.paints import Pattern
from pnp.model.length import PT

DEFAULT_FAMILY = "Source Sans 3"
SMALLEST_TEXT = 6 * PT
# The size for each text with `same_size`, by its place in a layout.
DeckSizes = tuple[tuple[str, float], ...]


class Position(NamedTuple):
    """A place in a shaped text."""

    paragraph: int = 0
    unit: int = 0


class Leg(NamedTuple):
    """One of the sides over which a piece's long texts run."""

    number: int  # From 1.
    total: int
    step: int  # How far the running texts have shrunk.
    starts: tuple[tuple[str, Position], ...]  # Where each text goes on.


class Style(NamedTuple):
    font: str = DEFAULT_FAMILY
    size: float = 9 * PT
    min_size: float = 5 * PT
    color: Color = BLACK
    bold: bool = False
    italic: bool = False
    caps: bool = False
    tracking: float = 0.0  # In ems.
    leading: float = 1.2
    underline: bool = False
    strike: bool = False
    small_caps: bool = False
    markup: str = "basic"
    markup_is_chosen: bool = False  # The component names one, which a stock layout then leaves alone.
    paragraph_gap: float | None = None  # In ems. None leaves it to the markup.
    hyphens: bool = False
    condense: float = 1.0  # The least share of their width that letters keep.
    keywords: bool = True
    reminders: bool = False
    same_size: bool = False
    deck_sizes: DeckSizes = ()
    run_on: str = ""  # Where the component lets an item's `text` run on to.
    leg: Leg | None = None
    align: str = "start"
    valign: str = "middle"
    pattern: Pattern | None = None  # A gradient or a texture for the letters, whose mean is `color`.
    outline: tuple[Shadow, ...] = ()
    text_shadow: tuple[Shadow, ...] = ()
    zoom: float = 1.0  # How much an enclosing `design_size` enlarges all that is drawn.
