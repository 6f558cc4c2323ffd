"""Mixed directions, by Unicode's bidirectional algorithm (UAX 9)."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeVar

T = TypeVar("T")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\U00010800-\U00010fff]")
KNOWN_CLASSES = frozenset(
    [
        "L",
        "R",
        "AL",
        "EN",
        "ES",
        "ET",
        "AN",
        "CS",
        "NSM",
        "BN",
        "B",
        "S",
        "WS",
        "ON",
        "LRE",
        "LRO",
        "RLE",
        "RLO",
        "PDF",
    ]
)


def starts_right_to_left(text: str) -> bool | None:
    """By its first letter. None if it has no letter."""
    classes = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in classes if kind in ("L", "R", "AL")), None)


def embedding_levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level, in a paragraph of that direction. An odd one runs right to left."""
    from bidi import algorithm

    classes = [unicodedata.bidirectional(sign) for sign in text]
    base = int(right_to_left)
    storage: dict[str, Any] = algorithm.get_empty_storage()
    storage.update(base_level=base, base_dir="LR"[base])
    for index, kind in enumerate(classes):
        kind = kind if kind in KNOWN_CLASSES and kind != "B" else "ON"
        storage["chars"].append(
            {"ch": text[index], "level": base, "type": kind, "orig": kind, "index": index}
        )
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    resolved = {entry["index"]: entry["level"] for entry in storage["chars"]}
    levels: list[int] = []
    for index in range(len(text)):  # Joiners and marks of direction were dropped: they go with what precedes.
        levels.append(resolved.get(index, levels[-1] if levels else base))
    return levels


def visual_order(parts: Sequence[T], levels: Sequence[int]) -> list[T]:
    """A line's parts from left to right."""
    pairs = list(zip(parts, levels, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        runs = [(deep, list(run)) for deep, run in groupby(pairs, key=lambda pair: pair[1] >= level)]
        pairs = [pair for deep, run in runs for pair in (run[::-1] if deep else run)]
    return [part for part, _ in pairs]
