"""Brings a PO file's entries up to date with a game. No translation and no comment is ever dropped."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from pnp.model.bundled import GAMES
from pnp.model.translation import Message
from pnp.project.translating.matching import pair_up
from pnp.read.edits.po_entries import with_translation
from pnp.read.translations import Entry, PoFile

MOST_PLACES = 50
BUNDLED = f"{GAMES.as_posix()}/"  # Where pnp is installed is no part of a place.


class Merged(NamedTuple):
    current: list[Entry]  # One for each message, in the game's order.
    others: list[Entry]  # Obsolete, or not this game's to judge.
    added: int
    changed: list[Entry]  # Those that became stale just now.
    retired: int


def entry_for(message: Message) -> Entry:
    # gettext parts places at spaces, and marks a name that has one with these two invisible signs.
    names = ((span.file.name.removeprefix(BUNDLED), span.line) for span in message.spans)
    places = dict.fromkeys(
        f"\u2068{name}\u2069:{line}" if " " in name else f"{name}:{line}" for name, line in names
    )
    notes = tuple(line.strip() for line in message.note.splitlines() if line.strip())
    return Entry(message.text, notes=notes, places=tuple(places)[:MOST_PLACES])


def places_of(entry: Entry) -> str:
    """As people read them."""
    return ", ".join(entry.places).replace("\u2068", "").replace("\u2069", "")


def merge(
    messages: Iterable[Message], old: PoFile, is_foreign: Callable[[Entry], bool] = lambda entry: False
) -> Merged:
    """`is_foreign` tells an entry that stays in use, though the game has no such text."""
    wanted = {entry.key: entry for entry in map(entry_for, messages) if entry.source}
    unused = [entry for key, entry in old.entries.items() if key not in wanted]
    worked_on = [entry for entry in unused if entry.text or entry.comments or any(entry.plural[1:])]
    foreign = {entry.key: entry for entry in worked_on if entry.context}
    foreign |= {entry.key: entry for entry in unused if not entry.context and is_foreign(entry)}
    gone = [entry for entry in worked_on if entry.key not in foreign]
    spare = [*old.obsolete, *gone]
    # A text that is back as it was gets its own translation again.
    by_source = {(e.context, e.previous): n for n, e in enumerate(spare) if e.fuzzy and e.previous}
    by_source |= {entry.key: n for n, entry in enumerate(spare) if entry.text or entry.key not in by_source}
    current, used, new = {}, set(), []
    for key, entry in wanted.items():
        if key in old.entries:
            current[key] = replace(old.entries[key], notes=entry.notes, places=entry.places)
        elif key in by_source and by_source[key] not in used:
            used.add(by_source[key])
            current[key] = carried_over(spare[by_source[key]], entry)
        else:
            current[key] = entry
            new.append(entry)
    donors = [(n, entry) for n, entry in enumerate(spare) if n not in used and entry.text]
    # Of several cards with one text, one may have changed.
    shared = (entry for key, entry in old.entries.items() if key in wanted and entry.text)
    donors += [(-1, e) for e in shared if _place_count(e) > _place_count(wanted[e.key])]
    changed = []
    for new_index, old_index in sorted(pair_up(new, [entry for _, entry in donors]).items()):
        number, donor = donors[old_index]
        used.add(number)
        changed.append(carried_over(donor, new[new_index]))
    current |= {entry.key: entry for entry in changed}
    left = [entry for n, entry in enumerate(spare) if n not in used]
    retired = sum(not entry.obsolete for entry in left)
    others = [*foreign.values(), *as_obsolete(left, current)]
    return Merged(list(current.values()), others, len(new) - len(changed), changed, retired)


def carried_over(old: Entry, new: Entry) -> Entry:
    """The old entry's work under the new one's source. It is stale unless it was made for that source."""
    kept = replace(old, source=new.source, notes=new.notes, places=new.places, obsolete=False)
    if old.source == new.source:
        return kept
    made_for = old.previous if old.fuzzy and old.previous else old.source
    kept = with_translation(kept, old.text)
    return kept if made_for == new.source else replace(kept, fuzzy=True, previous=made_for)


def as_obsolete(entries: Iterable[Entry], in_use: Iterable[tuple[str, str]]) -> list[Entry]:
    """gettext refuses a source that is there twice, so an earlier one is set apart by a context."""
    taken, found = set(in_use), []
    for entry in reversed(list(entries)):
        number = 1
        while entry.key in taken:
            entry, number = replace(entry, context=f"earlier {number}"), number + 1
        taken.add(entry.key)
        found.append(replace(entry, obsolete=True, notes=(), places=()))
    return found[::-1]


def state_of(entry: Entry) -> str:
    if not entry.text.strip():
        return "untranslated"
    return "stale" if entry.fuzzy else "translated"


def _place_count(entry: Entry) -> int:
    return len(" ".join(entry.places).split())
