"""What differs between an earlier kit and the game as it is now.

What to print and what to take out follows from counting looks alone. Names and ids only pair an old piece
with its successor, for the telling.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from pnp.document.compiled import Compiled
from pnp.model.game import FURTHER_CARD, Copies, Game, Item
from pnp.model.plain_values import changed_fields, plain_fields
from pnp.model.version import VERSION
from pnp.pieces.rendered import Rendered
from pnp.read.snapshots import Printed, Snapshot

MOST_PICTURED = 15  # Of a component that goes whole. They fill a page.
MOST_CANDIDATES = 50  # Of old pieces that are tried for the closest successor.


class Change(NamedTuple):
    component: str
    name: str
    copies: int  # To print, or for a removal to take out.
    item: Item | None = None
    fields: Mapping[str, tuple[Any, Any]] = {}
    old: Printed | None = None  # With the number of its copies that are to be taken out.


class Changes(NamedTuple):
    added: list[Change]
    changed: list[Change]
    removed: list[Change]

    @property
    def to_print(self) -> Copies:
        return {change.item: change.copies for change in (*self.added, *self.changed) if change.item}

    @property
    def to_take_out(self) -> list[Printed]:
        return [change.old for change in (*self.changed, *self.removed) if change.old]


@dataclass(slots=True, eq=False)
class _Stack:
    """The copies of an old or a new item, and how many of them have no match on the other side yet."""

    entry: Printed
    left: int
    item: Item | None = None


Key = Callable[[Printed], Hashable]


def compare(base: Snapshot, compiled: Compiled) -> Changes:
    old = [_Stack(entry, entry.copies) for entry in comparable_items(base, compiled.game)]
    new = [_Stack(snapshot_entry(item, piece), item.count, item) for item, piece in compiled.pieces.items()]
    for key in (_look_and_id, _look_and_name, _look):
        _match(old, new, key)
    if base.pnp_version != VERSION:  # Hashes of different versions cannot be compared.
        message = "another version of pnp made the earlier kit, so fields are compared, and not looks"
        compiled.report.note(
            "other-version", message, None, "if a layout or a value changed, print with --only"
        )
        for key in (_id, _name):
            _match(old, new, key, needs_same_fields=True)
    successors = _successors([s for s in old if s.left], [s for s in new if s.left == s.entry.copies])
    changes = Changes([], [], [])
    for stack in new:
        if before := successors.get(stack):
            changes.changed.append(_change(before, stack))
        elif stack.left:
            changes.added.append(Change(stack.entry.component, stack.entry.name, stack.left, stack.item))
    replaced = set(successors.values())
    for stack in old:
        if stack.left and stack not in replaced:
            entry = stack.entry._replace(copies=stack.left)
            changes.removed.append(Change(entry.component, entry.name, entry.copies, old=entry))
    return changes


def comparable_items(base: Snapshot, game: Game) -> list[Printed]:
    """What a filter leaves out is not gone. Under the same filter as before, it no longer belongs."""
    if base.where == game.subset.where:
        return base.items
    left_out = game.subset.left_out
    return [old for old in base.items if (old.component, old.id.partition(FURTHER_CARD)[0]) not in left_out]


def wholly_replaced(base: Snapshot, changes: Changes) -> dict[str, int]:
    """The large components of which no old piece stays, with their numbers of pieces."""
    had, going = Counter[str](), Counter[str]()
    for counts, entries in ((had, base.items), (going, changes.to_take_out)):
        for entry in entries:
            counts[entry.component] += entry.copies
    kinds = Counter(entry.component for entry in base.items)
    return {id: count for id, count in going.items() if count == had[id] and kinds[id] > MOST_PICTURED}


def snapshot_entry(item: Item, piece: Rendered) -> Printed:
    is_supply = piece.component.kind == "supply"
    return Printed(
        piece.component.id, item.id, item.name, item.count, plain_fields(item), piece.hash, is_supply
    )


def _look(entry: Printed) -> Hashable:
    """Supplies have no look, so their names tell them apart."""
    return entry.component, entry.hash, entry.name if entry.is_supply else ""


def _look_and_id(entry: Printed) -> Hashable:
    return entry.component, entry.hash, entry.id


def _look_and_name(entry: Printed) -> Hashable:
    return entry.component, entry.hash, entry.name


def _id(entry: Printed) -> Hashable:
    return entry.component, entry.id


def _name(entry: Printed) -> Hashable:
    return entry.component, entry.name


def _grouped(stacks: Sequence[_Stack], key: Key) -> dict[Hashable, deque[_Stack]]:
    groups: dict[Hashable, deque[_Stack]] = {}
    for stack in stacks:
        if stack.left:
            groups.setdefault(key(stack.entry), deque()).append(stack)
    return groups


def _match(old: Sequence[_Stack], new: Sequence[_Stack], key: Key, needs_same_fields: bool = False) -> None:
    """Old copies stay on the table for the new ones with the same key."""
    groups = _grouped(old, key)
    for stack in new:
        waiting = groups.get(key(stack.entry))
        while waiting and stack.left and stack.item:
            if needs_same_fields and changed_fields(waiting[0].entry.fields, stack.item):
                break
            kept = min(waiting[0].left, stack.left)
            waiting[0].left -= kept
            stack.left -= kept
            if not waiting[0].left:
                waiting.popleft()


def _successors(old: list[_Stack], new: list[_Stack]) -> dict[_Stack, _Stack]:
    """The old stack that each new one replaces. Of several with its name, that is the most similar."""
    found: dict[_Stack, _Stack] = {}
    for key in (_id, _name, _unnamed):
        taken = set(found.values())
        groups = _grouped([stack for stack in old if stack not in taken], key)
        for stack in new:
            if stack not in found and (waiting := groups.get(key(stack.entry))):
                candidates = list(islice(waiting, MOST_CANDIDATES))
                best = max(candidates, key=partial(_fields_alike, stack))
                if key is not _unnamed or _fields_alike(stack, best):
                    found[stack] = best
                    waiting.remove(best)
    return found


def _unnamed(entry: Printed) -> Hashable:
    """A name that is a row's number changes whenever a row is inserted above."""
    return entry.component, entry.name.isdecimal() or entry.name


def _fields_alike(new: _Stack, old: _Stack) -> int:
    fields = new.entry.fields.items()
    return sum(key != "name" and value != "" and old.entry.fields.get(key) == value for key, value in fields)


def _change(old: _Stack, new: _Stack) -> Change:
    assert new.item
    fields = changed_fields(old.entry.fields, new.item)
    if old.left != new.left:
        fields["count"] = old.left, new.left
    return Change(
        new.entry.component, new.entry.name, new.left, new.item, fields, old.entry._replace(copies=old.left)
    )
