"""The origins of the lines that are drawn over a net, by which cut files and low ink find them."""

from pnp.drawing.primitives import Origin

FOLD_LINES, CUT_LINES = Origin(None, "fold"), Origin(None, "cut")
