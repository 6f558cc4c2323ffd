"""Gradients as PDF shadings. A shading has no alpha, so a fade needs a second, grey one as a mask."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from pnp.drawing.color import Color
from pnp.drawing.effects import Gradient, Stop, Stops
from pnp.drawing.primitives import Drawing, Group, Mask, Path, with_effect


@lru_cache(maxsize=256)
def shading_entries(stops: Stops, is_radial: bool) -> str:
    steps = [(before, after) for before, after in pairwise(stops) if after.offset - before.offset >= 1e-4]
    functions = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{rgb(before.color)}]/C1[{rgb(after.color)}]>>"
        for before, after in steps
    )
    bounds = " ".join(f"{before.offset:.5f}" for before, _ in steps[1:])
    encode = "0 1 " * len(steps)
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{functions}]/Bounds[{bounds}]/Encode[{encode}]>>"
    shape = "3/Coords[0 0 0 0 0 1]" if is_radial else "2/Coords[0 0 1 0]"
    return f"/ShadingType {shape}/ColorSpace/DeviceRGB/Extend[true true]/Function{function}"


def masked_by_alpha(path: Path, gradient: Gradient) -> Group:
    """A gradient with transparent stops, as two that have none."""
    colors = tuple(Stop(offset, color.opaque) for offset, color in gradient.stops)
    greys = tuple(
        Stop(offset, Color(color.alpha, color.alpha, color.alpha)) for offset, color in gradient.stops
    )
    mask = Drawing(0.0, 0.0, (with_effect([path], replace(gradient, stops=greys)),))
    return with_effect([with_effect([path], replace(gradient, stops=colors))], Mask(mask))


@lru_cache(maxsize=1024)
def rgb(color: Color) -> str:
    return f"{color.red / 255:.4f} {color.green / 255:.4f} {color.blue / 255:.4f}"
