"""Exact chances for pools of dice, such as "2 Red + 1d6 - 1"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.records import Entries, Record
from pnp.model.scalars import Number, as_number, show, simplest

EXAMPLE = 'write a pool like "3d6 + 2", or with the names of the game\'s dice'
END = r"\s*(?=[+-]|$)"
STANDARD = re.compile(r"(\d{0,9})\s*d(\d{1,9})" + END)
CONSTANT = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)" + END)
COUNT = re.compile(r"(\d{1,9})\s*(?:[x×*]\s+|[×*])?")


class Term(NamedTuple):
    times: int
    sides: tuple[Number, ...]


@dataclass(frozen=True, slots=True)
class Odds:
    ways: Mapping[Number, int]  # By total, ascending.
    outcomes: int

    @property
    def distribution(self) -> dict[Number, Fraction]:
        return {total: Fraction(ways, self.outcomes) for total, ways in self.ways.items()}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.outcomes)

    def at_least(self, target: Number) -> Fraction:
        return Fraction(sum(ways for total, ways in self.ways.items() if total >= target), self.outcomes)


def parse_pool(pool: str, dice: Mapping[str, Callable[[], Sequence[Number]]]) -> list[Term]:
    """The pool's terms. `dice` gives each named die's sides; a name may hold digits, + and -."""
    names = {" ".join(name.casefold().split()): name for name in dice}
    rest = " ".join(pool.casefold().split())
    terms: list[Term] = []
    while rest or not terms:
        sign = -1 if rest.startswith("-") else 1
        rest = rest[1:].lstrip() if rest.startswith(("+", "-")) else rest
        for times, name, after in _readings(rest, names):
            term, rest = Term(times, tuple(dice[names[name]]())), after
            break
        else:
            term, rest = _standard_term(rest, pool, list(dice))
        terms.append(Term(term.times, tuple(sign * side for side in term.sides)))
    return terms


def _readings(text: str, names: Mapping[str, str]) -> Iterator[tuple[int, str, str]]:
    counted = COUNT.match(text)
    for times, rest in [(1, text), *([(int(counted[1]), text[counted.end() :])] if counted else [])]:
        for name in sorted(names, key=len, reverse=True):
            if match := re.match(re.escape(name) + END, rest):
                yield times, name, rest[match.end() :]


def _standard_term(text: str, pool: str, names: list[str]) -> tuple[Term, str]:
    if (match := STANDARD.match(text)) and 0 < int(match[2]) <= limits.POOL_TOTALS:
        return Term(int(match[1] or 1), tuple(range(1, int(match[2]) + 1))), text[match.end() :]
    if match := CONSTANT.match(text):
        return Term(1, (simplest(Fraction(match[1])),)), text[match.end() :]
    word = re.sub(r"^\d+\s+", "", text.split("+")[0].strip())
    if not word:
        raise Problem("unknown-die", f"the pool '{pool}' is incomplete", EXAMPLE)
    hint = suggest(word, names, EXAMPLE + (f": {', '.join(names)}" if names else ""))
    if re.search("[<>=]", word):
        hint = "a pool is only dice; for a target use --at-least 7, or odds(pool, 7) in an expression"
    raise Problem("unknown-die", f"the pool '{pool}' names no known die with '{word}'", hint)


def roll(terms: Sequence[Term]) -> Odds:
    import icepool

    spread = sum(term.times * (len(set(term.sides)) - 1) for term in terms)
    if sum(term.times for term in terms) > limits.POOL_DICE or spread > limits.POOL_TOTALS:
        most = f"{limits.POOL_DICE:,} dice and {limits.POOL_TOTALS:,} totals"
        raise Problem("limit", "the pool is too large", f"a pool may have {most}")
    total: Any = icepool.Die([0])
    for term in terms:
        if term.times:
            total = total + term.times @ icepool.Die(list(term.sides))
    return Odds({simplest(outcome): ways for outcome, ways in total.items()}, total.denominator())


class OddsHelpers:
    """`odds` and `distribution` for one game's dice."""

    def __init__(self, dice: Callable[[], Sequence[Mapping[str, Any]]]) -> None:
        self._dice = dice
        self._rolled: dict[tuple[Term, ...], Odds] = {}

    def of(self, pool: Any) -> Odds:
        """The odds of a pool's text, or of one die."""
        if isinstance(pool, Mapping) and "faces" in pool:
            terms: tuple[Term, ...] = (Term(1, _sides(pool)),)
        else:
            dice: dict[str, list[Mapping[str, Any]]] = {}
            for die in self._dice():
                dice.setdefault(show(die["name"]), []).append(die)
            terms = tuple(
                parse_pool(show(pool), {name: partial(_one_die, alike) for name, alike in dice.items()})
            )
        if terms not in self._rolled:
            self._rolled[terms] = roll(terms)
        return self._rolled[terms]

    def odds(self, pool: Any, at_least: Any) -> Number:
        return simplest(self.of(pool).at_least(as_number(at_least)))

    def distribution(self, pool: Any) -> Entries:
        chances = self.of(pool).distribution
        return Entries(Record({"total": total, "chance": simplest(chances[total])}) for total in chances)


def _sides(die: Mapping[str, Any]) -> tuple[Number, ...]:
    return tuple(simplest(Fraction(as_number(face))) for face in die["faces"])


def _one_die(namesakes: Sequence[Mapping[str, Any]]) -> tuple[Number, ...]:
    if len({tuple(sorted(_sides(die))) for die in namesakes}) > 1:
        message = f"several different dice are named '{show(namesakes[0]['name'])}'"
        raise Problem("unknown-die", message, "give each a name of its own")
    return _sides(namesakes[0])
