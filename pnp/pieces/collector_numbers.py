"""What layouts read as `collector`: an item's number, its copy's, and the version that last changed it."""

from __future__ import annotations

from collections import Counter

from pnp.expr.tracking import Deferred, Outcome
from pnp.model.diagnostics import Problem
from pnp.model.game import Game, Item
from pnp.model.plain_values import changed_fields
from pnp.model.reads import Read
from pnp.model.records import Record
from pnp.read.folder import Folder
from pnp.read.layered_folder import LayeredFolder
from pnp.read.snapshots import Printed, read_releases

SHOWS_ITS_NUMBER = Read("number")
Release = tuple[str, dict[tuple[str, str], Printed]]  # A version, and its items by component and id.


class CollectorNumbers:
    """Copies of an item share its number."""

    def __init__(self, game: Game, folder: Folder) -> None:
        self._game, self._folder = game, folder
        self._releases: dict[Folder, list[Release]] = {}
        self._places: dict[Item, tuple[str, int, int, int]] = {}
        for component in game.components:
            copies = Counter(item.record for item in component.items)
            numbers = {record: number for number, record in enumerate(copies, 1)}
            for item in component.items:
                heritage = item.record.heritage
                place = (
                    (heritage.number, heritage.total) if heritage else (numbers[item.record], len(numbers))
                )
                self._places[item] = component.id, *place, copies[item.record]

    def add_like(self, item: Item, other: Item) -> None:
        self._places[item] = self._places[other]

    def description(self, item: Item) -> str:
        """It changes whenever anything in `collector` does."""
        try:
            return repr(self._facts(item))
        except Problem:  # The piece is drawn again, and then reports it.
            return ""

    def name_for(self, item: Item) -> Deferred:
        return Deferred(
            lambda: Outcome(Record(self._facts(item)), frozenset([SHOWS_ITS_NUMBER]), reusable=True)
        )

    def _facts(self, item: Item) -> dict[str, object]:
        component, number, total, copies = self._places[item]
        label = f"{number:0{len(str(total))}}/{total}"
        facts = {
            "number": number,
            "total": total,
            "label": label,
            "changed_in": self._changed_in(component, item),
        }
        return {**facts, "copy": item.copy, "copies": copies} if item.copy else facts

    def _changed_in(self, component: str, item: Item) -> str:
        """The earliest release since which the item's fields have been as they are now."""
        version, folder, heritage = self._game.version, self._folder, item.record.heritage
        if heritage and self._game.expansion and isinstance(folder, LayeredFolder):
            version, folder = self._game.expansion.versions[heritage.depth], folder.layers[heritage.depth]
        for released, items in reversed(self._releases_in(folder)):
            old = items.get((component, item.id))
            if old is None or changed_fields(old.fields, item).keys() - (
                {"name"} if old.name.isdecimal() else set()
            ):
                break
            version = released
        return version

    def _releases_in(self, folder: Folder) -> list[Release]:
        if folder not in self._releases:
            self._releases[folder] = [
                (snapshot.version, {(old.component, old.id): old for old in snapshot.items})
                for snapshot in read_releases(folder)
            ]
        return self._releases[folder]
