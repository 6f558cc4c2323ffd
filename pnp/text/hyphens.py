"""Where a word may be hyphenated, by the patterns of its language."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

SOFT_HYPHEN = "\xad"
LEAST_BEFORE, LEAST_AFTER = 2, 3  # Letters on each side of a hyphen.
WORD = re.compile(r"[^\W\d_]{6,}")
# pnp loads nothing that is under the GPL alone, as pyphen's patterns for these languages are.
GPL_ONLY = frozenset(["cs", "gl", "nb", "nn", "ro", "uk"])
# A bare en would get British patterns. Those of Portugal are under the GPL, and Brazil's serve as well.
STAND_INS = {"en": "en_US", "pt_PT": "pt_BR"}


@cache
def _patterns(language: str) -> Any:
    import pyphen

    name = pyphen.language_fallback(language)
    if not name or name.partition("_")[0] in GPL_ONLY:
        return None
    return pyphen.Pyphen(lang=STAND_INS.get(name, name), left=LEAST_BEFORE, right=LEAST_AFTER)


def has_patterns(language: str) -> bool:
    return bool(_patterns(language))


def hyphen_points(text: str, language: str) -> list[int]:
    """Leaves out the few breaks that would change a word's spelling."""
    patterns = _patterns(language)
    words = WORD.finditer(text) if patterns else ()
    return [word.start() + at for word in words for at in patterns.positions(word[0]) if not at.data]
