"""Rolls a pool: rerolls, exploding dice, kept dice and successes."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from math import comb, gcd
from typing import NamedTuple

from pnp.expr.chances.effort import Effort, pool_too_large, product_steps, require_printable
from pnp.expr.chances.totals import Die, Odds, add_up, common_step
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.scalars import Number

COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
STEPS_FOR_A_SIDE = 5


class Target(NamedTuple):
    """A test of one die's value, such as >=8."""

    sign: str
    number: Number

    def met_by(self, value: Number) -> bool:
        return COMPARISONS[self.sign](value, self.number)


class Rules(NamedTuple):
    """What is done with a term's dice, in this order."""

    reroll: Target | None = None
    rerolls_forever: bool = False
    depth: int = 0  # The most extra rolls of an exploding die.
    keep: int | None = None
    keeps_lowest: bool = False
    success: Target | None = None

    def worth(self, value: Number) -> Number:
        return int(self.success.met_by(value)) if self.success else value


NO_RULES = Rules()


class Term(NamedTuple):
    times: int
    sides: tuple[Number, ...] | range
    rules: Rules = NO_RULES
    sign: int = 1


def roll(terms: Sequence[Term], effort: Effort) -> Odds:
    rolled: list[tuple[int, Die]] = []
    least_totals = 1
    for term in terms:
        if not term.times:
            continue
        times, die = _rolled(term, effort)
        least_totals += times * (len(die) - 1)
        if least_totals > limits.POOL_TOTALS:
            raise pool_too_large()
        rolled.append((times, {term.sign * value: ways for value, ways in die.items()}))
    return add_up(rolled, effort)


def _rolled(term: Term, effort: Effort) -> tuple[int, Die]:
    """The term as so many dice that are simply added up."""
    rules = term.rules
    die: Die = Counter(term.sides)
    if rules == NO_RULES:
        return term.times, die
    effort.spend(len(term.sides) * STEPS_FOR_A_SIDE)
    if rules.reroll:
        die = _rerolled(die, rules.reroll, rules.rerolls_forever)
    if rules.keep is None:
        return term.times, _exploded(die, rules, effort)
    if rules.depth:
        die = _exploded(die, rules, effort)
    best_first = sorted(die, reverse=not rules.keeps_lowest)
    faces = [(rules.worth(value), die[value]) for value in best_first]
    return 1, _kept(faces, term.times, rules.keep, effort)


def _rerolled(die: Die, again: Target, forever: bool) -> Die:
    staying = {value: ways for value, ways in die.items() if not again.met_by(value)}
    if forever and not staying:
        message = "every face of a die is rerolled, so the roll never ends"
        raise Problem("unknown-die", message, "leave a face that stays, or reroll once with r")
    if forever:
        return staying
    faces = sum(die.values())
    rerolled = faces - sum(staying.values())
    return {value: staying.get(value, 0) * faces + rerolled * ways for value, ways in die.items()}


def _exploded(die: Die, rules: Rules, effort: Effort) -> Die:
    """What one die is worth with its extra rolls, if it has any."""
    top, faces = max(die), sum(die.values())
    effort.spend(len(die) * (rules.depth + 1) * STEPS_FOR_A_SIDE)
    result: Counter[Number] = Counter()
    for extra in range(rules.depth + 1):
        # Rolls that are never made count too, so that all ways are equally likely.
        ways_here = die[top] ** extra * faces ** (rules.depth - extra)
        so_far = extra * rules.worth(top)
        for value, ways in die.items():
            if value != top or extra == rules.depth:
                result[so_far + rules.worth(value)] += ways_here * ways
        if len(result) > limits.POOL_TOTALS:
            raise pool_too_large()
    common = gcd(*result.values())
    return {value: ways // common for value, ways in result.items()}


def _kept(faces: Sequence[tuple[Number, int]], dice: int, keep: int, effort: Effort) -> Die:
    """The sum of the best `keep` of some dice. `faces` has each face's worth and ways, from the best down.

    Rolls are told apart by the face of the last die that is kept.
    """
    if not keep:
        return {0: 1}
    worse = sum(ways for _, ways in faces)
    bits = (worse**dice).bit_length()
    require_printable(bits)
    step = common_step([worth for worth, _ in faces])
    cost = product_steps(bits, worse.bit_length())
    better: Counter[int] = Counter()
    totals: Counter[int] = Counter()
    for worth, ways in faces:
        worse -= ways
        last = worth // step
        effort.spend(keep * product_steps(bits, bits))
        # Horner's rule: each turn lets one more of the kept dice beat the last.
        leads: dict[int, int] = {}
        for rolls in _ways_to_end_on(ways, worse, dice, keep):
            effort.spend(len(leads) * len(better) * cost)
            before, leads = leads, {0: rolls}
            for lead, count in before.items():
                for value, alike in better.items():
                    further = lead + value - last
                    leads[further] = leads.get(further, 0) + count * alike
            if len(leads) > limits.POOL_TOTALS:
                raise pool_too_large()
        totals.update({keep * last + lead: count for lead, count in leads.items()})
        if len(totals) > limits.POOL_TOTALS:
            raise pool_too_large()
        better[last] += ways
    return {total * step: count for total, count in totals.items()}


def _ways_to_end_on(same: int, worse: int, dice: int, keep: int) -> list[int]:
    """For keep - 1 better dice, down to none: the ways to choose them, and roll the others.

    The others show this face or a worse one, and no more are worse than are dropped.
    """
    dropped, found = dice - keep, []
    ways: int = (same + worse) ** dropped
    one_too_many: int = worse ** (dropped + 1)
    for others in range(dropped + 1, dice + 1):
        ways = ways * (same + worse) - comb(others - 1, dropped) * one_too_many
        one_too_many *= same
        found.append(comb(dice, others) * ways)
    return found
