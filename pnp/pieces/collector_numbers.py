"""Each item's number in its component, which layouts read as `collector`."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.expr.tracking import Deferred, Outcome
from pnp.model.game import Component, Item
from pnp.model.reads import Read
from pnp.model.records import Record

SHOWS_ITS_NUMBER = Read("number")


class CollectorNumbers:
    """Copies of an item share its number."""

    def __init__(self, components: Iterable[Component]) -> None:
        self._places = {item: (n, len(c.items)) for c in components for n, item in enumerate(c.items, 1)}

    def label(self, item: Item) -> str:
        """Like 007/120."""
        number, total = self._places[item]
        return f"{number:0{len(str(total))}}/{total}"

    def name_for(self, item: Item) -> Deferred:
        def compute() -> Outcome[Record]:
            number, total = self._places[item]
            record = Record({"number": number, "total": total, "label": self.label(item)})
            return Outcome(record, frozenset([SHOWS_ITS_NUMBER]), reusable=True)

        return Deferred(compute)
