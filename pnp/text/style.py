"""How text is set. Sizes are in millimetres."""

from typing import NamedTuple

from pnp.drawing.color import BLACK, Color
from pnp.drawing.effects import Shadow
from pnp.drawing.paints import Pattern
from pnp.model.length import PT

DEFAULT_FAMILY = "Source Sans 3"
SMALLEST_TEXT = 6 * PT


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
    align: str = "start"
    valign: str = "middle"
    pattern: Pattern | None = None  # A gradient or a texture for the letters, whose mean is `color`.
    outline: tuple[Shadow, ...] = ()
    text_shadow: tuple[Shadow, ...] = ()
    zoom: float = 1.0  # How much an enclosing `design_size` enlarges all that is drawn.
