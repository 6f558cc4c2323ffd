"""A player's screen: a middle and two wings, whose tops slope down."""

from __future__ import annotations

from fractions import Fraction

from pnp.drawing.outlines import Outline, polygon, polyline
from pnp.drawing.primitives import Drawing
from pnp.model.folds import Screen
from pnp.pieces import nets
from pnp.pieces.panels import Canvas, DrawPanel, panel

DROP = 0.2  # How much lower a wing is at its end, as a share of the height.


def screen_outline(screen: Screen, width: float, height: float) -> Outline:
    """`width` is that of the middle."""
    wing, whole, drop = screen.wings, width + 2 * screen.wings, height * DROP
    top = [(0.0, drop), (wing, 0.0), (wing + width, 0.0), (whole, drop)]
    return polygon([*top, (whole, height), (0.0, height)])


def draw_screen(screen: Screen, width: float, height: float, side: str, draw: DrawPanel) -> Drawing:
    """The front is the outside, and has the lines. The back keeps its bleed, as printers shift backs."""
    whole, outline = width + 2 * screen.wings, screen_outline(screen, width, height)
    art = draw(side, Canvas(whole, height), {"panel": side, "wings": Fraction(f"{screen.wings:.4f}")})
    if side == "back":
        return Drawing(whole, height, (panel(side, art),))
    folds = [polyline([(x, 0.0), (x, height)]) for x in (screen.wings, screen.wings + width)]
    return Drawing(whole, height, (panel(side, art, clip=outline), *nets.net_lines(folds, [outline])))
