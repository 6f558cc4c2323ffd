"""Finds icons by the words in their names, and the names nearest to a misspelt one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, zip_longest

from pnp.pieces.game_icons import PREFIX, usual_spelling

SHORTEST_PART = 3  # Fewer letters than this are inside too many words.
LONGEST_NAME = 80
LIKENESS = 0.75


class NameMatch(IntEnum):
    """How well a name has a word, from best to worst."""

    WORD = 0
    PLURAL = 1
    END = 2  # A broadsword is a sword, and a swordfish is not.
    START = 3
    INSIDE = 4


@lru_cache(maxsize=8192)  # Every hint goes through all the names.
def words_in(text: str) -> tuple[str, ...]:
    """The words of a name or a search, without the set's prefix."""
    return tuple(re.findall(r"[^\W_]+", usual_spelling(text.strip(": ")).removeprefix(PREFIX)))


def with_all_words(words: Sequence[str], names: Iterable[str]) -> list[str]:
    """Best matches first, and of those the shortest. Equal ones stay in their order."""
    ranks: dict[str, tuple[bool, int, int]] = {}
    for name in names:
        own = words_in(name)
        if not words or words[0].removesuffix("s").removesuffix("e") not in "".join(own):
            continue  # Most names end here, which is much quicker.
        fits = [fit for word in words if (fit := _best_fit(word, own)) is not None]
        if len(fits) == len(words):
            ranks[name] = "".join(own) != "".join(words), sum(fits), len(own)
    return sorted(ranks, key=ranks.__getitem__)


def search_icons(words: Sequence[str], names: Sequence[str]) -> list[str]:
    """The names that have all the words, or else those that have any."""
    return with_all_words(words, names) or in_turns([with_all_words([word], names) for word in words])


def in_turns(lists: Sequence[Sequence[str]]) -> list[str]:
    """The first of each list, then the second of each, and so on, with no name twice."""
    return list(dict.fromkeys(name for turn in zip_longest(*lists) for name in turn if name))


def similar_icons(name: str, names: Sequence[str]) -> list[str]:
    """The names that have this one's words, or else those that are spelt much like it."""
    words = words_in(name[:LONGEST_NAME])
    if found := with_all_words(words, names):
        return found
    by_words: dict[str, list[str]] = {}
    for known in names:
        by_words.setdefault(" ".join(words_in(known)), []).append(known)
    nearest = get_close_matches(" ".join(words), by_words, cutoff=LIKENESS)
    vocabulary = {word for spelling in by_words for word in spelling.split()}
    corrected = [(get_close_matches(word, vocabulary, 1, LIKENESS) or [word])[0] for word in words]
    whole = [known for spelling in nearest for known in by_words[spelling]]
    return in_turns([whole, with_all_words(corrected, names)])


def _best_fit(word: str, own: Sequence[str]) -> NameMatch | None:
    if word in own:
        return NameMatch.WORD
    if any(_is_plural(word, other) or _is_plural(other, word) for other in own):
        return NameMatch.PLURAL
    if len(word) < SHORTEST_PART or word not in "".join(own):
        return None
    if word in (first + second for first, second in pairwise(own)):  # So "battleaxe" finds battle_axe.
        return NameMatch.WORD
    if any(other.endswith(word) for other in own):
        return NameMatch.END
    if any(other.startswith(word) for other in own):
        return NameMatch.START
    return NameMatch.INSIDE if any(word in other for other in own) else None


def _is_plural(word: str, of: str) -> bool:
    return len(of) >= SHORTEST_PART and word in (f"{of}s", f"{of}es")
