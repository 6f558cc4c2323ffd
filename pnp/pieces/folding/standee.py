"""A standee: a strip that folds at the figure's head, with two feet and a sole that joins them."""

from __future__ import annotations

from pnp.drawing.color import WHITE
from pnp.drawing.geometry import Box, into
from pnp.drawing.outlines import polyline, rectangle
from pnp.drawing.primitives import Drawing, Path, Primitive
from pnp.model.folds import Standee
from pnp.pieces import nets
from pnp.pieces.panels import Canvas, DrawPanel, panel

RIM = 0.2


def draw_standee(standee: Standee, width: float, height: float, draw: DrawPanel) -> Drawing:
    """From the top: the far foot, the back upside down, the front, the near foot, and the sole."""
    figure, foot = Canvas(width, height), standee.base / 2
    strip = [
        (side, draw(side, figure, {"panel": side}), turn) for side, turn in (("back", 180), ("front", 0))
    ]
    if foot:
        base = draw("standee-base", Canvas(width, foot), {"panel": "base"})
        strip = [("base", base, 180), *strip, ("base", base, 0)]
    parts: list[Primitive] = []
    creases, y = [], 0.0
    for place, (name, art, turn) in enumerate(strip):
        at = into(Box(0.0, y, width, art.height), width, art.height, turn)
        # Each bleeds where it is cut, and stops where it folds.
        ends_strip = place == 0 or not foot
        reach = art.box.inset(0.0, -figure.bleed, -figure.bleed if ends_strip else 0.0, -figure.bleed)
        parts.append(panel(name, art, at, rectangle(reach)))
        y += art.height
        creases.append(y)
    if foot:
        parts += nets.glue_tab(Box(0.0, y, width, standee.base).corners)
    whole = Box(0.0, 0.0, width, y + standee.base)
    # A line of paper just outside the cut, which would not show on a dark bleed.
    parts.append(Path(rectangle(whole.grown(RIM)), None, WHITE, RIM))
    folds = [polyline([(0.0, y), (width, y)]) for y in (creases if foot else creases[:-1])]
    return Drawing(whole.width, whole.height, (*parts, *nets.net_lines(folds, [rectangle(whole)])))
