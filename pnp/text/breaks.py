"""Where a line may break: by Unicode's rules (UAX 14), which leave Thai to a model of its words."""

from __future__ import annotations

import re
from functools import cache
from itertools import pairwise
from typing import Any

from unicode_segmentation_rs import line_break_units

THAI = re.compile("[\u0e01-\u0e5b]{3,}")
# Thai marks and following vowels start no word, and leading vowels end none.
WORD_START = re.compile("(?<![\u0e40-\u0e44])[\u0e01-\u0e2e\u0e40-\u0e44]")


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


def unbreakable_units(text: str) -> list[str]:
    units = line_break_units(text)
    if text.isascii() or not THAI.search(text):
        return units
    return [unit[start:end] for unit in units for start, end in pairwise([0, *_thai_breaks(unit), len(unit)])]


def _thai_breaks(unit: str) -> list[int]:
    breaks = []
    for run in THAI.finditer(unit):
        position = run.start()
        for word in _thai_parser().parse(run[0])[:-1]:
            position += len(word)
            breaks += [position] if WORD_START.match(unit, position) else []
    return breaks
