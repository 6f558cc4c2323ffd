"""Ids for items, which stay the same however a list is sorted."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from pnp.model.scalars import show


def slug(name: str) -> str:
    """The name as a part of an id or a file name, on any system."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    return "-".join(words)[:48].strip("-")


def item_ids(names: Iterable[str], contents: Iterable[str]) -> list[str]:
    """Ids that no sorting changes: from the name, and from the content too where names are shared."""
    pairs = list(zip(names, contents, strict=True))
    uses = Counter(name for name, _ in pairs)
    rivals = Counter(slug(name) for name in uses)
    ids, seen = [], Counter[str]()
    for name, content in pairs:
        stem = slug(name)
        if not stem or rivals[stem] > 1 or uses[name] > 1:
            mark = hashlib.sha256(
                (name + content if uses[name] > 1 else name).encode(errors="replace")
            ).hexdigest()[:6]
            stem = f"{stem or 'item'}_{mark}"
        seen[stem] += 1
        ids.append(stem if seen[stem] == 1 else f"{stem}_{seen[stem]}")
    return ids


def content_of(fields: Mapping[str, Any]) -> str:
    """What tells two items apart, whatever their counts."""
    return repr(sorted((key, show(value)) for key, value in fields.items() if key != "count" and show(value)))
