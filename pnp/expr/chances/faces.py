"""A game's own die as numbers: its faces' values, or how often each shows a symbol."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import Number, as_number, show, simplest

# An :icon:, a word or a sign, perhaps after the number of them.
SYMBOL = re.compile(r"(?:(\d{1,9})\s*(?:[x×]\s+|×)?)?(?::([\w-]+):|([^\W\d][\w-]*|[^\w\s,:]))")
NO_SYMBOLS = "its faces are numbers; count those like 3 Red=6 or 3 Red>=5"


def plain_name(name: str) -> str:
    """A name as pools compare it: in any letter case, and with any spaces."""
    return " ".join(name.casefold().split())


def sides_of(namesakes: Sequence[Mapping[str, Any]], symbols: Sequence[str] = ()) -> tuple[Number, ...]:
    """The sides of the dice that have one name. With `symbols`, each is the number of those on it."""
    sides = [_counts(die, symbols) if symbols else _values(die) for die in namesakes]
    if len({tuple(sorted(own)) for own in sides}) > 1:
        message = f"several different dice are named '{show(namesakes[0]['name'])}'"
        raise Problem("unknown-die", message, "give each a name of its own")
    return sides[0]


def _values(die: Mapping[str, Any]) -> tuple[Number, ...]:
    return tuple(simplest(Fraction(as_number(face))) for face in die["faces"])


def _counts(die: Mapping[str, Any], symbols: Sequence[str]) -> tuple[Number, ...]:
    faces = [_symbols_on(face) for face in die["faces"]]
    known = list(dict.fromkeys(symbol for face in faces for symbol in face))
    for symbol in symbols:
        if symbol not in known:
            hint = suggest(symbol, known) if known else NO_SYMBOLS
            raise Problem("unknown-die", f"no face of '{show(die['name'])}' shows '{symbol}'", hint)
    return tuple(sum(face[symbol] for symbol in set(symbols)) for face in faces)


def _symbols_on(face: Any) -> Counter[str]:
    """A face shows its icon, its whole label, and each part of the label."""
    given = face if isinstance(face, Mapping) else {"label": face}
    label, icon = (plain_name(show(given.get(key, ""))) for key in ("label", "icon"))
    found: Counter[str] = Counter()
    for times, marked, word in SYMBOL.findall(label):
        found[marked or word] += int(times or 1)
    if label and ":" not in label:
        found[label] = max(found[label], 1)
    if icon := icon.strip(":"):
        found[icon] = max(found[icon], int(label) if re.fullmatch(r"\d{1,9}", label) else 1)
    return found if label or icon else Counter(["blank"])
