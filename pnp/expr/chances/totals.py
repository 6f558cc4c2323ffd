"""The ways to each total, and sums of dice."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from pnp.expr.chances.effort import Effort, pool_too_large, product_steps, require_printable
from pnp.model import limits
from pnp.model.scalars import Number, simplest

Die = Mapping[Number, int]  # The ways to each value.
SteppedDie = tuple[tuple[int, int], ...]  # Each value in steps up from the lowest, with its ways.
PLAIN_WAYS_BITS = 20  # No die has more faces alike, so longer numbers of ways come from a rule.


class Bounds(NamedTuple):
    """The totals from `least` to `most`. None leaves that end open."""

    least: Number | None = None
    most: Number | None = None

    def hold(self, total: Number) -> bool:
        return (self.least is None or total >= self.least) and (self.most is None or total <= self.most)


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
    def ways_or_more(self) -> dict[Number, int]:
        """The ways to each total or a higher one."""
        lower = accumulate(self.ways.values(), initial=0)
        return {total: self.outcomes - ways for total, ways in zip(self.ways, lower, strict=False)}

    def at_least(self, target: Number) -> Fraction:
        return self.within(Bounds(least=target))

    def within(self, bounds: Bounds) -> Fraction:
        return Fraction(sum(ways for total, ways in self.ways.items() if bounds.hold(total)), self.outcomes)

    def against(self) -> tuple[Fraction, Fraction, Fraction]:
        """The chances to win, tie and lose, where the total is a margin over another pool."""
        tie = self.within(Bounds(0, 0))
        return self.at_least(0) - tie, tie, 1 - self.at_least(0)


def add_up(rolled: Sequence[tuple[int, Die]], effort: Effort) -> Odds:
    """The sum of so many of each die. Totals are counted in whole steps up from the lowest one."""
    lows = [min(die) for _, die in rolled]
    lowest = sum(times * low for (times, _), low in zip(rolled, lows, strict=True))
    step = common_step([value - low for (_, die), low in zip(rolled, lows, strict=True) for value in die])
    dice: Counter[SteppedDie] = Counter()
    outcomes = 1
    for times, die in rolled:
        dice[in_steps(die, step)] += times
        outcomes *= sum(die.values()) ** times
        require_printable(outcomes.bit_length())
    highest = sum(die[-1][0] * times for die, times in dice.items())
    ways = _dense_ways(dice, outcomes) if highest < limits.POOL_TOTALS else _sparse_ways(dice, effort)
    return Odds({simplest(lowest + steps * step): ways[steps] for steps in sorted(ways)}, outcomes)


def common_step(numbers: Sequence[Number]) -> Number:
    """The largest number of which all are whole multiples."""
    numerator = gcd(*(number.numerator for number in numbers)) or 1
    return simplest(Fraction(numerator, lcm(*(number.denominator for number in numbers))))


def in_steps(die: Die, step: Number) -> SteppedDie:
    lowest = min(die)
    return tuple(((value - lowest) // step, die[value]) for value in sorted(die))


def _dense_ways(dice: Counter[SteppedDie], outcomes: int) -> dict[int, int]:
    """Write each die as one long number, with a field of digits for the ways to each of its values.

    The product of those numbers then holds the ways to each total (Kronecker substitution).
    Decimals are used because they multiply far faster than ints at millions of digits.
    """
    width, exact = len(str(outcomes)), Context(prec=MAX_PREC, Emax=MAX_EMAX)
    factors = deque([Decimal(1)])
    for die, times in dice.items():
        ways = dict(die)
        fields = (str(ways.get(value, 0)).zfill(width) for value in range(max(ways), -1, -1))
        factors.append(exact.power(Decimal("".join(fields)), times))
    while len(factors) > 1:  # In pairs, so that only the last few products are long.
        factors.append(exact.multiply(factors.popleft(), factors.popleft()))
    digits = str(factors[0])
    counts = (int(digits[max(end - width, 0) : end]) for end in range(len(digits), 0, -width))
    return {total: count for total, count in enumerate(counts) if count}


def _sparse_ways(dice: Counter[SteppedDie], effort: Effort) -> dict[int, int]:
    """Add one die at a time, for faces that lie so far apart that most totals between cannot come up."""
    ways, bits, is_plain = {0: 1}, 0, True
    for die in dice.elements():
        die_bits = sum(faces for _, faces in die).bit_length()
        is_plain = is_plain and die_bits <= PLAIN_WAYS_BITS
        if not is_plain:  # The limits on dice and totals are enough for plain dice.
            effort.spend(len(ways) * len(die) * product_steps(bits, die_bits))
        before, ways, bits = ways, {}, bits + die_bits
        for value, faces in die:
            for total, count in before.items():
                ways[total + value] = ways.get(total + value, 0) + count * faces
            if len(ways) > limits.POOL_TOTALS:
                raise pool_too_large()
    return ways
