"""What a filter and an order, for one run or an edition, make of a game's items."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

ItemKey = tuple[str, str]  # The ids of a component and of one of its items.


class Subset(NamedTuple):
    where: str = ""  # As it was typed.
    left_out: frozenset[ItemKey] = frozenset()
    places: Mapping[ItemKey, int] = {}  # In the order of printing, for the components that are sorted.
