"""Exact chances for pools of dice, such as "2 Red + 1d6 - 1"."""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import gcd, lcm, prod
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
MOST_TERMS = 2 * limits.POOL_DICE  # Room for a number beside each die.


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

    @property
    def or_more(self) -> dict[Number, Fraction]:
        """The chance of each total or a higher one."""
        lower = accumulate(self.ways.values(), initial=0)
        return {
            total: Fraction(self.outcomes - ways, self.outcomes)
            for total, ways in zip(self.ways, lower, strict=False)
        }

    def at_least(self, target: Number) -> Fraction:
        return Fraction(sum(ways for total, ways in self.ways.items() if total >= target), self.outcomes)


def parse_pool(pool: str, dice: Mapping[str, Callable[[], Sequence[Number]]]) -> list[Term]:
    """The pool's terms. `dice` gives each named die's sides; a name may hold digits, + and -."""
    names = {" ".join(name.casefold().split()): name for name in dice}
    rest = " ".join(pool.casefold().split())
    terms: list[Term] = []
    dice_count, least_totals = 0, 1
    while rest or not terms:
        sign = -1 if rest.startswith("-") else 1
        rest = rest[1:].lstrip() if rest.startswith(("+", "-")) else rest
        for times, name, after in _readings(rest, names):
            term, rest = Term(times, tuple(dice[names[name]]())), after
            break
        else:
            term, rest = _standard_term(rest, pool, list(dice))
        terms.append(Term(term.times, tuple(sign * side for side in term.sides)))
        dice_count += 0 if term.times == len(term.sides) == 1 else term.times  # A number is no die.
        least_totals += term.times * (len(set(term.sides)) - 1)
        if dice_count > limits.POOL_DICE or least_totals > limits.POOL_TOTALS or len(terms) > MOST_TERMS:
            raise _too_large()
    return terms


def _too_large() -> Problem:
    most = f"{limits.POOL_DICE:,} dice and {limits.POOL_TOTALS:,} totals"
    return Problem("limit", "the pool is too large", f"a pool may have {most}")


def _readings(text: str, names: Mapping[str, str]) -> Iterator[tuple[int, str, str]]:
    counted = COUNT.match(text)
    for times, rest in [(1, text), *([(int(counted[1]), text[counted.end() :])] if counted else [])]:
        for name in sorted(names, key=len, reverse=True):
            if match := re.match(re.escape(name) + END, rest):
                yield times, name, rest[match.end() :]


def _standard_term(text: str, pool: str, names: list[str]) -> tuple[Term, str]:
    if (match := STANDARD.match(text)) and int(match[2]) > 0:
        if int(match[2]) > limits.POOL_TOTALS:
            raise _too_large()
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
    """Count the ways to each total. Totals are counted in whole steps up from the lowest one."""
    rolled = [(term.times, sorted(term.sides)) for term in terms if term.times]
    lowest = sum(times * sides[0] for times, sides in rolled)
    step = _common_step([side - sides[0] for _, sides in rolled for side in sides])
    dice: Counter[tuple[int, ...]] = Counter()
    for times, sides in rolled:
        dice[tuple((side - sides[0]) // step for side in sides)] += times
    outcomes = prod(len(die) ** times for die, times in dice.items())
    if outcomes.bit_length() > limits.NUMBER_BITS:
        raise _too_large()
    highest = sum(die[-1] * times for die, times in dice.items())
    ways = _dense_ways(dice, outcomes) if highest < limits.POOL_TOTALS else _sparse_ways(dice)
    return Odds({simplest(lowest + steps * step): ways[steps] for steps in sorted(ways)}, outcomes)


def _common_step(numbers: Sequence[Number]) -> Number:
    """The largest number of which all are whole multiples."""
    numerator = gcd(*(number.numerator for number in numbers)) or 1
    return simplest(Fraction(numerator, lcm(*(number.denominator for number in numbers))))


def _dense_ways(dice: Counter[tuple[int, ...]], outcomes: int) -> dict[int, int]:
    """Write each die as one long number, with a field of digits for the ways to each of its values.

    The product of those numbers then holds the ways to each total (Kronecker substitution).
    Decimals are used because they multiply far faster than ints at millions of digits.
    """
    width, exact = len(str(outcomes)), Context(prec=MAX_PREC, Emax=MAX_EMAX)
    factors = deque([Decimal(1)])
    for die, times in dice.items():
        ways = Counter(die)
        fields = (str(ways[value]).zfill(width) for value in range(die[-1], -1, -1))
        factors.append(exact.power(Decimal("".join(fields)), times))
    while len(factors) > 1:  # In pairs, so that only the last few products are long.
        factors.append(exact.multiply(factors.popleft(), factors.popleft()))
    digits = str(factors[0])
    counts = (int(digits[max(end - width, 0) : end]) for end in range(len(digits), 0, -width))
    return {total: count for total, count in enumerate(counts) if count}


def _sparse_ways(dice: Counter[tuple[int, ...]]) -> dict[int, int]:
    """Add one die at a time, for faces that lie so far apart that most totals between cannot come up."""
    ways = {0: 1}
    for die in dice.elements():
        before, ways = ways, {}
        for value, faces in Counter(die).items():
            for total, count in before.items():
                ways[total + value] = ways.get(total + value, 0) + count * faces
            if len(ways) > limits.POOL_TOTALS:
                raise _too_large()
    return ways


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
