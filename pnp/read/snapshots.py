"""Earlier states of a game: the manifest of a kit, or a release in the game's folder."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.model.diagnostics import Problem
from pnp.model.file_names import portable_name
from pnp.model.source import SourceFile, Span
from pnp.model.version import MANIFEST_FORMAT
from pnp.read.folder import Folder

RELEASES = "releases"


class Printed(NamedTuple):
    """An item as it was."""

    component: str
    id: str
    name: str
    copies: int
    fields: Mapping[str, Any]
    hash: str
    is_supply: bool = False  # It was listed, and not printed.


class Snapshot(NamedTuple):
    game: str
    version: str
    pnp_version: str
    items: list[Printed]
    number: int = 0  # A release's place in the order of all, from 1.
    where: str = ""  # The filter that chose a kit's items.
    taken_out: list[Printed] | None = None  # For an expansion without its base: the base's pieces that go.
    lang: str = ""  # The language that was asked for.


def _release_folder(edition: str) -> str:
    """Each edition of a game has releases of its own."""
    return f"{RELEASES}/editions/{portable_name(edition)}" if edition else RELEASES


def release_file(version: str, edition: str = "") -> str:
    return f"{_release_folder(edition)}/{portable_name(version.replace('/', '-')).lstrip('.')}.json"


def parse_snapshot(data: bytes, name: str) -> Snapshot:
    span = Span(SourceFile(name), 1)
    try:
        given = json.loads(data)
        if given["format"] > MANIFEST_FORMAT:
            raise Problem("bad-manifest", f"a newer pnp wrote {name}", "install that one", span)
        items = _all_printed(given["components"])
        taken_out = _all_printed(given["take_out"]) if "take_out" in given else None
        game, version, where, lang = (str(given.get(key, "")) for key in ("game", "version", "where", "lang"))
        return Snapshot(
            game,
            version,
            str(given["pnp_version"]),
            items,
            int(given.get("release", 0)),
            where,
            taken_out,
            lang,
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        hint = "restore it from git or from a backup"
        raise Problem(
            "bad-manifest", f"{name} cannot be read as one of pnp's manifests", hint, span
        ) from None


def _all_printed(components: list[Any]) -> list[Printed]:
    return [_printed(component, item) for component in components for item in component["items"]]


def _printed(component: Mapping[str, Any], item: Mapping[str, Any]) -> Printed:
    names = str(component["id"]), str(item["id"]), str(item["name"])
    is_supply = component.get("kind") == "supply"
    return Printed(
        *names,
        int(item["count"]),
        {**item["fields"], **item.get("translated", {})},
        str(item["hash"]),
        is_supply,
    )


def release_names(folder: Folder, edition: str = "") -> list[str]:
    home = _release_folder(edition)
    return sorted(f"{home}/{path.name}" for path in (folder.root / home).glob("[!.]*.json"))


def read_releases(folder: Folder, edition: str = "") -> list[Snapshot]:
    """The oldest first."""
    snapshots = [
        parse_snapshot(folder.read(folder.find(name)), name) for name in release_names(folder, edition)
    ]
    return sorted(snapshots, key=lambda snapshot: snapshot.number)
