"""Pairs each new text with the old one that it was probably rewritten from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.read.translations import Entry

LEAST_LIKENESS = 0.55
SAME_PLACE = 0.3  # Added to the likeness. It is not enough alone, since a new row moves all later ones.
OBSOLETE = 0.01  # Taken from it, so that the newer of two equals wins.
MOST_SHARING = 40  # Three letters that more texts share are not searched for, which keeps the time linear.
MOST_TRIED = 8


def pair_up(new: Sequence[Entry], old: Sequence[Entry]) -> dict[int, int]:
    """Indexes into `old` by indexes into `new`. The best pairs come first, and each text is in one."""
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for _, new_index, old_index in sorted(_candidates(new, old)):
        if new_index not in pairs and old_index not in taken:
            pairs[new_index] = old_index
            taken.add(old_index)
    return pairs


def _candidates(new: Sequence[Entry], old: Sequence[Entry]) -> Iterator[tuple[float, int, int]]:
    old_marks = [_Marks(entry) for entry in old] if new else []
    holders: dict[str, list[int]] = {}
    for index, marks in enumerate(old_marks):
        for key in marks.keys:
            holders.setdefault(key, []).append(index)
    for new_index, entry in enumerate(new if old else ()):
        marks = _Marks(entry)
        sharing = (holders.get(key, []) for key in marks.keys)
        votes = Counter(index for indexes in sharing if len(indexes) <= MOST_SHARING for index in indexes)
        tried = set(sorted(votes, key=lambda index: (-votes[index], index))[:MOST_TRIED])
        tried.update(
            index for key in (marks.words, *marks.places) for index in holders.get(key, [])[:MOST_TRIED]
        )
        for index in tried:
            likeness = marks.likeness(old_marks[index]) - (OBSOLETE if old[index].obsolete else 0)
            if likeness >= LEAST_LIKENESS:
                yield -likeness, new_index, index


class _Marks:
    """What a text is known by."""

    def __init__(self, entry: Entry) -> None:
        text = f" {' '.join(entry.source.casefold().split())} "
        self.words = re.sub(r"\d+", "0", text)
        self.triples = {text[start : start + 3] for start in range(len(text) - 2)}
        self.places = set(entry.places)
        # In a large deck every triple is common, and only runs of words tell its texts apart.
        words = text.split()
        runs = {" ".join(words[start : start + length]) for length in (2, 4) for start in range(len(words))}
        self.keys = {self.words, *self.triples, *runs, *self.places}

    def likeness(self, other: _Marks) -> float:
        shared = 2 * len(self.triples & other.triples) / max(len(self.triples) + len(other.triples), 1)
        only_numbers_differ = self.words == other.words
        return shared + (1 if only_numbers_differ else 0) + (SAME_PLACE if self.places & other.places else 0)
