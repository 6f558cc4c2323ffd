"""manifest.json: what a build printed."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any

from pnp.document.compiled import Compiled
from pnp.model.digests import digest
from pnp.model.game import Copies, Item
from pnp.model.records import Face, ItemRecord
from pnp.model.scalars import show
from pnp.model.version import MANIFEST_FORMAT, VERSION

MANIFEST = "manifest.json"
CODE_LENGTH = 6


def plain_value(value: Any) -> Any:
    """A value as JSON has it. A number that JSON would spell differently, such as 007, stays text."""
    if isinstance(value, Face):
        label = "blank" if value["blank"] else value["label"]
        simple = not value["icon"] and value["value"] == (0 if isinstance(label, str) else label)
        return plain_value(label if simple else {key: value[key] for key in ("label", "value", "icon")})
    if isinstance(value, Mapping) and not isinstance(value, ItemRecord):
        return {show(key): plain_value(entry) for key, entry in value.items()}
    if isinstance(value, tuple | range):
        return [plain_value(entry) for entry in value]
    if isinstance(value, bool):
        return value
    text = str.__str__(show(value))
    if isinstance(value, int | Fraction):
        number = int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))
        return number if str(number) == text else text
    return text


def plain_fields(item: Item) -> dict[str, Any]:
    """A field that was made from a column has that column's own name too."""
    fields = {show(key): plain_value(value) for key, value in item.fields.items() if key != "count"}
    for name, key in item.record.aliases.items():
        if key in item.fields and name == getattr(key, "also", ""):
            fields.setdefault(name, plain_value(item.fields[key]))
    return fields


def listed_components(compiled: Compiled, copies: Copies | None = None) -> list[dict[str, Any]]:
    listed = []
    for component in compiled.game.components:
        items = [
            {
                "id": i.id,
                "name": i.name,
                "count": i.count,
                "fields": plain_fields(i),
                "hash": compiled.pieces[i].hash,
            }
            for i in component.items
            if copies is None or i in copies
        ]
        if items or copies is None:
            listed.append({"id": component.id, "kind": component.kind, "items": items})
    return listed


def kit_code(compiled: Compiled) -> str:
    """The short code in a kit's footers. Kits with the same pieces have the same code."""
    pieces = (
        f"{c.id} {i.id} {i.count} {compiled.pieces[i].hash}"
        for c in compiled.game.components
        for i in c.items
    )
    return digest(sorted(pieces))[:CODE_LENGTH]


def manifest_for(
    compiled: Compiled, paper: str, files: Iterable[tuple[str, str]], copies: Copies | None
) -> bytes:
    manifest = {
        "format": MANIFEST_FORMAT,
        "pnp_version": VERSION,
        "game": compiled.game.id,
        "version": compiled.game.version,
        "paper": paper,
        "files": [{"path": path, "role": role} for path, role in files],
        "components": listed_components(compiled, copies),
    }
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
