"""Lengths in any unit, and the trade's names for sizes. Inside pnp everything is millimetres."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any, NamedTuple

from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import TRUTH_WORDS, quoted, show

PT = 25.4 / 72
PX = 25.4 / 300  # A pixel of art that is made for print.
SHOP_BLEED = 25.4 / 8
DIE_RIM = 2.0  # A die is this much wider than its stickers.
UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": PT, "px": PX}
LENGTH = re.compile(r"([+-]?(?:\d+(?:\.\d*)?|\.\d+))\s*(mm|cm|in|pt|px|%)?", re.ASCII)

SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "mini-american": (41.0, 63.0),
    "mini-euro": (44.0, 68.0),
    "euro": (59.0, 92.0),
    "tarot": (69.85, 120.65),
    "square": (63.5, 63.5),
    "jumbo": (88.9, 139.7),
    "micro": (31.75, 44.45),
    "domino": (44.45, 88.9),
    "business": (50.8, 88.9),
    "us-game": (56.0, 87.0),
    "mint-tin": (52.0, 87.0),
    "euro-poker": (63.0, 88.0),
    "euro-square": (70.0, 70.0),
    # The most that fits both A4 and Letter with room for marks and a footer.
    "page": (190.0, 254.0),
    "half-page": (127.0, 190.0),
}
PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}


class Length(NamedTuple):
    mm: float
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


def as_length(value: Any, unit: str = "mm") -> Length:
    """A length such as 3, 3mm, 0.5in or 50%. A bare number is in `unit`."""
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        size = float(max(min(value, 10**9), -(10**9)))
    elif isinstance(value, str) and (match := LENGTH.fullmatch(value.strip().lower())):
        size, unit = float(match[1]), match[2] or unit
    else:
        hint = "write a number with mm, cm, in, pt, px or %, such as 12mm"
        raise Problem("wrong-type", f"a length is needed, not {quoted(value)}", hint)
    if abs(size) * UNITS.get(unit, 1) > limits.LENGTH_MM:
        raise Problem("limit", f"{quoted(value)} is over {limits.LENGTH_MM} mm", "check its unit")
    return Length(0.0, size / 100) if unit == "%" else Length(size * UNITS[unit])


def as_mm(value: Any, unit: str = "mm") -> float:
    length = as_length(value, unit)
    if length.share:
        raise Problem(
            "wrong-type", f"{quoted(value)} cannot be a percentage here", "use mm, cm, in, pt or px"
        )
    return length.mm


def as_picture_bleed(value: Any) -> float | None:
    """The bleed that a picture already has. None stands for `auto`."""
    word = show(value).strip().lower()
    if word in ("auto", ""):
        return None
    if word in (*TRUTH_WORDS, "none"):
        return SHOP_BLEED if TRUTH_WORDS.get(word) else 0.0
    if not 0 <= (bleed := as_mm(value)) <= 25.4:
        raise Problem(
            "wrong-type", f"a bleed cannot be {quoted(value)}", "write yes, no, or a length such as 3mm"
        )
    return bleed


def as_size(value: Any, names: dict[str, tuple[float, float]] = SIZES | PAPERS) -> tuple[float, ...]:
    """A name (perhaps with `landscape`), or one to three lengths joined by x. One length is a square."""
    text = show(value).strip().lower()
    name = text.removesuffix("landscape").strip()
    if name in names:
        return names[name] if name == text else names[name][::-1]
    matches = [LENGTH.fullmatch(part.strip()) for part in re.split("(?<!p)x|×", text)]
    parts = [match for match in matches if match]
    if len(parts) < len(matches) or len(parts) > 3:
        hint = suggest(name, names, f"write it like 63mm x 88mm, or use one of {', '.join(names)}")
        raise Problem("wrong-type", f"{quoted(value)} is not a size", hint)
    sides = tuple(as_mm(part[0], parts[-1][2] or "mm") for part in parts)
    if min(sides) < 3:
        raise Problem("wrong-type", f"{quoted(value)} is too small to cut", "give its unit: 2.5in x 3.5in")
    return sides * 2 if len(sides) == 1 else sides
