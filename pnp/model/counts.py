"""How many copies of an item there are."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.scalars import quoted, show, typed

TIMES = re.compile(r"[x×] ?(\d+)|(\d+) ?[x×]", re.IGNORECASE)


def as_count(value: Any) -> int:
    if isinstance(value, str) and not value.strip():
        return 1
    number = value
    if isinstance(value, str):
        times = TIMES.fullmatch(value.strip())
        number = typed(times[1] or times[2] if times else value.strip())
    if not isinstance(number, int | Fraction) or number < 0 or number.denominator != 1:
        hint = "write a whole number; empty is 1, and 0 leaves the item out"
        raise Problem("bad-count", f"its count cannot be {quoted(value)}", hint)
    if re.fullmatch(r"[1-9]\d{0,2}\.000", show(value)):
        hint = "write it with no point and no separator of thousands"
        raise Problem("bad-count", f"its count {show(value)} could be {int(number)} or {number * 1000}", hint)
    if number > limits.COPIES:
        raise Problem("limit", f"a count of {show(value)} is over {limits.COPIES:,}", "print the kit twice")
    return int(number)
