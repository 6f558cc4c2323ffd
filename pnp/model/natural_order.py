"""The order in which people sort values."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from pnp.model.scalars import show, typed_cell, without_case_or_accents


def natural_key(value: Any) -> tuple[bool, Any]:
    """Numbers come before text. Letter case and accents do not count, and Level 2 comes before Level 10."""
    number = value if isinstance(value, int | Fraction) else typed_cell(show(value).strip())
    if not isinstance(number, str):
        return False, number
    parts = re.split(r"([0-9]{1,200})", without_case_or_accents(number))
    return True, [int(part) if index % 2 else part for index, part in enumerate(parts)]
