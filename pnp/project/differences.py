"""What differs between an earlier kit and the game as it is now."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pnp.document.compiled import Compiled
from pnp.model.diagnostics import UsageError
from pnp.model.file_names import portable_name
from pnp.model.game import Copies, Item
from pnp.model.version import MANIFEST_FORMAT, VERSION
from pnp.project.manifest import CODE_LENGTH, MANIFEST, plain_fields
from pnp.project.writing import STATE

# Tried in this order. A name counts too, since the ids of items that share a name follow their content.
MATCHED_BY = (("hash", "id"), ("id",), ("hash", "name"), ("name",))


class Printed(NamedTuple):
    """An item as a manifest has it."""

    component: str
    id: str
    name: str
    copies: int
    fields: Mapping[str, Any]
    hash: str


class Base(NamedTuple):
    items: list[Printed]
    same_pnp: bool  # Hashes of different versions cannot be compared.


class Change(NamedTuple):
    component: str
    name: str
    copies: int  # To print or to take out.
    item: Item | None = None
    fields: Mapping[str, tuple[Any, Any]] = {}


class Changes(NamedTuple):
    added: list[Change]
    changed: list[Change]
    removed: list[Change]

    @property
    def to_print(self) -> Copies:
        return {change.item: change.copies for change in (*self.added, *self.changed) if change.item}


def history_files(game: str, code: str, manifest: bytes) -> dict[str, bytes]:
    """What a full build keeps, so that a later one can name it."""
    return {f"{STATE}/kits/{code}.json": manifest, f"{STATE}/last/{portable_name(game)}.json": manifest}


def read_base(base: str, folder: Path, game: str) -> Base:
    if base == "last":
        paths = [
            folder / STATE / "last" / f"{portable_name(game)}.json",
            # Where pnp 0.1 kept it, even if Windows reserves the game's name.
            folder / STATE / "last" / f"{game}.json",
            *(
                [folder.parent / game / STATE / "last" / f"{game}.json"]
                if folder.name == portable_name(game)
                else []
            ),
            *([folder / MANIFEST] if not (folder / STATE).exists() else []),
        ]
        missing = f"{folder} holds no earlier build of {game}; build it once without --since"
    else:
        is_code = bool(re.fullmatch(f"[0-9a-fA-F]{{{CODE_LENGTH}}}", base))
        paths = [
            *([folder / STATE / "kits" / f"{base.lower()}.json"] if is_code else []),
            Path(base),
            Path(base) / MANIFEST,
        ]
        missing = f"it is not last, a manifest, or the code in the footer of a kit that was built in {folder}"
    try:
        if path := next((path for path in paths if path.is_file()), None):
            return _parsed(json.loads(path.read_bytes()), base)
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        missing = "it cannot be read as one of pnp's manifests"
    raise UsageError(f"--since {base}: {missing}")


def _parsed(manifest: Any, base: str) -> Base:
    if manifest["format"] > MANIFEST_FORMAT:
        raise UsageError(f"--since {base}: a newer pnp wrote this manifest; install that one")
    items = [
        Printed(
            str(c["id"]), str(i["id"]), str(i["name"]), int(i["count"]), dict(i["fields"]), str(i["hash"])
        )
        for c in manifest["components"]
        for i in c["items"]
    ]
    return Base(items, manifest["pnp_version"] == VERSION)


def compare(base: Base, compiled: Compiled) -> Changes:
    if not base.same_pnp:
        message = "another version of pnp made the earlier kit, so fields are compared, and not looks"
        compiled.report.note(
            "other-version", message, None, "if a layout or a value changed, print with --only"
        )
    now = [(component.id, item) for component in compiled.game.components for item in component.items]
    earlier = _matched(base.items, now, compiled)
    changes = Changes([], [], [])
    for component, item in now:
        old = earlier.get(item)
        if old is None:
            changes.added.append(Change(component, item.name, item.count, item))
            continue
        before, after = {**old.fields, "count": old.copies}, {**plain_fields(item), "count": item.count}
        for name, key in item.record.aliases.items():  # A column under two names is one field.
            if name in before and (key not in before or key == "count"):
                before[key] = before[name] if key != "count" else old.copies
            before.pop(name, None)
            after.pop(name, None)
        pairs = {key: (before.get(key, ""), after.get(key, "")) for key in {**before, **after}}
        fields = {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
        if old.hash != compiled.pieces[item].hash and (base.same_pnp or fields.keys() - {"count"}):
            changes.changed.append(Change(component, item.name, item.count, item, fields))
        elif item.count > old.copies:
            changes.added.append(Change(component, item.name, item.count - old.copies, item))
        elif item.count < old.copies:
            changes.removed.append(Change(component, item.name, old.copies - item.count))
    kept = set(map(id, earlier.values()))
    changes.removed.extend(Change(o.component, o.name, o.copies) for o in base.items if id(o) not in kept)
    return changes


def _matched(old: list[Printed], now: list[tuple[str, Item]], compiled: Compiled) -> dict[Item, Printed]:
    """The earlier entry for each item that has one."""
    matched: dict[Item, Printed] = {}
    for fields in MATCHED_BY:
        taken = set(map(id, matched.values()))
        free: dict[tuple[str, ...], list[Printed]] = {}
        for entry in reversed(old):
            if id(entry) not in taken:
                key = entry.component, *(getattr(entry, field) for field in fields)
                free.setdefault(key, []).append(entry)
        for component, item in now:
            facts = {"hash": compiled.pieces[item].hash, "id": item.id, "name": item.name}
            key = component, *(facts[field] for field in fields)
            if item not in matched and free.get(key):
                matched[item] = free[key].pop()
    return matched
