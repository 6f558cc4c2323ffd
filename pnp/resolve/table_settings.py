"""The keys under `table:`, which say where an item starts on a virtual table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.model.keys import as_choice
from pnp.model.scalars import as_flag, as_number, as_whole, show
from pnp.resolve.keys import TABLE_KEYS


def as_table_setting(key: str, value: Any) -> Any:
    if key == "deal":
        if not isinstance(value, Mapping):
            raise Problem("wrong-type", "deal needs slots and numbers", "write it like deal: {market: 4}")
        return {slot: as_whole(number) for slot, number in value.items()}
    words = {"seat": ("each", "middle"), "order": ("listed", "shuffled")}.get(key, TABLE_KEYS[key].choices)
    if key in ("seat", "order") and not isinstance(value, str):
        return as_whole(value, 1) if key == "seat" else as_number(value)
    return as_choice(value, words) if words else as_flag(value) if key == "bag" else show(value)
