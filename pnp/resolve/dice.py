"""A die's faces, from the ways in which they are typed."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from pnp.model.diagnostics import Problem, suggest
from pnp.model.records import Entries, Face
from pnp.model.scalars import as_list, as_number, quoted, show, simplest
from pnp.resolve.keys import FACE_KEYS


def as_faces(value: Any, kind: str = "die") -> Entries:
    if not as_list(value):
        raise Problem("missing-key", f"a {kind} needs 'faces'", "add faces: [blank, 1, 1, 2, 2, 3]")
    return Entries(map(_face, value))


def _face(value: Any) -> Face:
    if isinstance(value, tuple):
        raise Problem("wrong-type", f"{quoted(value)} is not a face", "write a number, a word or {label: …}")
    given = value if isinstance(value, Mapping) else {"label": value}
    for key in given:
        if key not in FACE_KEYS and not isinstance(value, Face):
            raise Problem("unknown-key", f"a face has no key '{key}'", suggest(key, FACE_KEYS))
    label, worth, icon = (given.get(key, "") for key in FACE_KEYS)
    if show(label).lower() == "blank":
        label = ""
    elif label == "" and icon == "" and not isinstance(value, Face):
        label = worth
    if worth == "":
        worth = label if isinstance(label, int | Fraction) else 0
    return Face({"label": label, "value": as_number(worth), "icon": icon, "blank": label == "" == icon})


def mean_of(faces: Entries) -> Any:
    return simplest(Fraction(sum(face["value"] for face in faces), len(faces)))
