"""SVG path data to an outline."""

import re
from functools import lru_cache

from pnp.drawing.outlines import Outline, OutlinePen
from pnp.model.diagnostics import Problem
from pnp.model.scalars import quoted


@lru_cache(maxsize=4096)
def parse_path(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path as parse

    pen = OutlinePen()
    try:
        if not re.fullmatch(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\deE\s,.+-]*", data):
            raise ValueError(data)
        parse(data, pen)
        if any(not abs(number) < 1e6 for _, numbers in pen.steps for number in numbers):
            raise ValueError(data)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise Problem(
            "wrong-type", f"{quoted(data)} is not a path", "write SVG path data: M0 0 L10 5 Z"
        ) from None
    return tuple(pen.steps)
