"""Short hashes of text."""

import hashlib
from collections.abc import Iterable


def digest(parts: Iterable[str]) -> str:
    """Sixteen hex digits that change if any part does. Empty parts are passed over."""
    return hashlib.sha256("\0".join(filter(None, parts)).encode(errors="replace")).hexdigest()[:16]
