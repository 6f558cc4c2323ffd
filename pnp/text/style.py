"""How text is set. Sizes are in millimetres."""

from typing import NamedTuple

from pnp.drawing.color import BLACK, Color
from pnp.model.length import PT

DEFAULT_FAMILY = "Source Sans 3"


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
