"""manifest.json: what a build printed."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any

from pnp.document.compiled import Compiled
from pnp.model.digests import digest
from pnp.model.game import Copies, Game
from pnp.model.plain_values import plain_fields, translated_fields
from pnp.model.version import MANIFEST_FORMAT, VERSION
from pnp.model.worded import source_of

MANIFEST = "manifest.json"
CODE_LENGTH = 6


def listed_components(compiled: Compiled, copies: Copies | None = None) -> list[dict[str, Any]]:
    listed = []
    for component in compiled.game.components:
        items = [
            {
                "id": i.id,
                "name": i.name,
                "count": i.count,
                "fields": plain_fields(i),
                **({"translated": translated_fields(i)} if compiled.game.catalog else {}),
                "hash": compiled.pieces[i].hash,
            }
            for i in component.items
            if copies is None or i in copies
        ]
        if items or copies is None:
            listed.append({"id": component.id, "kind": component.kind, "items": items})
    return listed


def listed_take_out(compiled: Compiled) -> dict[str, Any]:
    """For an expansion without its base, the base's pieces that go, listed as components are."""
    if compiled.taken_out is None:
        return {}
    by_component: dict[str, list[dict[str, Any]]] = {}
    for old in compiled.taken_out:
        item = {"id": old.id, "name": old.name, "count": old.copies, "fields": old.fields, "hash": old.hash}
        by_component.setdefault(old.component, []).append(item)
    return {"take_out": [{"id": id, "items": items} for id, items in by_component.items()]}


def kit_code(compiled: Compiled) -> str:
    """The short code in a kit's footers. Kits with the same pieces have the same code."""
    pieces = compiled.pieces.items()
    return code_of((piece.component.id, item.id, item.count, piece.hash) for item, piece in pieces)


def code_of(pieces: Iterable[tuple[str, str, int, str]]) -> str:
    """From each item's component, id, count and hash."""
    return digest(sorted(" ".join(map(str, piece)) for piece in pieces))[:CODE_LENGTH]


def manifest_for(
    compiled: Compiled, paper: str, files: Iterable[tuple[str, str]], copies: Copies | None
) -> bytes:
    manifest = {
        "format": MANIFEST_FORMAT,
        "pnp_version": VERSION,
        "game": compiled.game.id,
        "version": source_of(compiled.game.version),
        **choices_of(compiled.game),
        "paper": paper,
        "files": [{"path": path, "role": role} for path, role in files],
        "components": listed_components(compiled, copies),
        **listed_take_out(compiled),
    }
    return as_json(manifest)


def choices_of(game: Game) -> dict[str, str]:
    """The edition, the filter and the language, if there are any."""
    choices = {"edition": game.edition, "where": game.subset.where, "lang": game.lang}
    return {key: text for key, text in choices.items() if text}


def as_json(manifest: Mapping[str, Any]) -> bytes:
    """With a line for each item, so that git can show which have changed."""
    text = json.dumps(manifest, ensure_ascii=False)  # An indent would take Python's slow encoder.
    return (text.replace('{"id": ', '\n{"id": ') + "\n").encode(errors="backslashreplace")


def is_from_a_build(path: Path) -> bool:
    """Whether a file that the ledger does not know is one of pnp's, which nothing has saved since."""
    if path.name == MANIFEST:
        return b'"pnp_version"' in path.read_bytes()
    if path.suffix == ".pdf":
        with (
            path.open("rb") as file,
            suppress(ValueError),
            mmap(file.fileno(), 0, access=ACCESS_READ) as data,
        ):
            # A program that adds to a PDF gives it a second index; one that rewrites it, another producer.
            is_rewritten = data.find(b"/Producer (ReportLab") < 0 or data.find(b"/Creator (pnp ") < 0
            return not is_rewritten and data.find(b"startxref") == data.rfind(b"startxref") > len(data) - 40
        return False
    # A build writes its manifest last, so a page that is newer has been edited.
    for manifest in (path.parent / MANIFEST, path.parent.parent / MANIFEST):
        listed = json.dumps(path.relative_to(manifest.parent).as_posix(), ensure_ascii=False).encode()
        if manifest.is_file() and listed in manifest.read_bytes():
            return path.stat().st_mtime_ns <= manifest.stat().st_mtime_ns
    return False
