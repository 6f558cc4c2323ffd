"""Short hashes of text."""

import hashlib
from collections.abc import Iterable


def digest(parts: Iterable[str]) -> str:
    """Sixteen hex digits for a sequence of texts. Empty texts are skipped, so their place does not count."""
    return hashlib.sha256("\0".join(filter(None, parts)).encode(errors="replace")).hexdigest()[:16]
