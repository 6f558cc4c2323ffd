"""The helpers that give the exact chances of a pool, such as "2 Red + 1d6 - 1"."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pnp.expr.chances.effort import Effort
from pnp.expr.chances.faces import sides_of
from pnp.expr.chances.pools import Pool, parse_pool
from pnp.expr.chances.rolls import Term, roll
from pnp.expr.chances.totals import Bounds, Odds
from pnp.model.diagnostics import Problem
from pnp.model.records import Entries, Record
from pnp.model.scalars import Number, as_number, show, simplest


class Distribution(Entries):
    """Each `total` with its `chance`. It serves as a pool too."""

    odds: Odds


def distribution_of(odds: Odds) -> Distribution:
    rows = Distribution(
        Record({"total": total, "chance": simplest(chance)}) for total, chance in odds.distribution.items()
    )
    rows.odds = odds
    return rows


def bounds_of(at_least: Any, at_most: Any, exactly: Any) -> Bounds:
    """The totals that are asked for. None is what was not given."""
    if exactly is not None:
        if at_least is not None or at_most is not None:
            message = "'exactly' cannot go with 'at least' or 'at most'"
            raise Problem("expression", message, "for a range, give only those two")
        return Bounds(as_number(exactly), as_number(exactly))
    least, most = (None if end is None else as_number(end) for end in (at_least, at_most))
    if least is not None and most is not None and least > most:
        message = f"no total is at least {show(least)} and at most {show(most)}"
        raise Problem("expression", message, "swap the two numbers")
    return Bounds(least, most)


class OddsHelpers:
    """`odds` and `distribution` for one game's dice."""

    def __init__(self, dice: Callable[[], Sequence[Mapping[str, Any]]]) -> None:
        self._dice = dice
        self._rolled: dict[tuple[Term, ...], Odds] = {}

    def parse(self, pool: str) -> Pool:
        dice: dict[str, list[Mapping[str, Any]]] = {}
        for die in self._dice():
            dice.setdefault(show(die["name"]), []).append(die)
        return parse_pool(pool, dice)

    def of(self, pool: Any) -> Odds:
        """The odds of a pool's text, of one die, or of a draw."""
        if isinstance(pool, Distribution):
            return pool.odds
        if isinstance(pool, Mapping) and "faces" in pool:
            terms: tuple[Term, ...] = (Term(1, sides_of([pool])),)
        else:
            terms = self.parse(show(pool)).terms
        if terms not in self._rolled:
            self._rolled[terms] = roll(terms, Effort("keep fewer dice, or take dice with fewer faces"))
        return self._rolled[terms]

    def odds(self, pool: Any, at_least: Any = None, at_most: Any = None, exactly: Any = None) -> Number:
        bounds = bounds_of(at_least, at_most, exactly)
        if bounds == Bounds():
            hint = "write odds(pool, 7) for at least 7, or add at_most=7 or exactly=7"
            raise Problem("expression", "odds needs a total to reach", hint)
        return simplest(self.of(pool).within(bounds))

    def distribution(self, pool: Any) -> Entries:
        return Entries(distribution_of(self.of(pool)))
