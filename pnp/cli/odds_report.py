"""How `pnp odds` prints its answers. It is imported only when that command runs."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pnp.cli.terminal import amount, say, say_json
from pnp.expr.arithmetic import percent
from pnp.expr.chances.pools import Pool
from pnp.expr.chances.totals import Bounds, Odds
from pnp.model.scalars import show
from pnp.project.odds import Draw, DrawOdds, Turn

BAR_LENGTH = 40
MOST_ROWS = 60


def show_pool(pool: Pool, odds: Odds, bounds: Bounds, at_least: int | None, as_json: bool) -> None:
    if as_json:
        say_json(_as_data(odds, bounds, at_least))
        return
    _show_totals(odds, bounds, digits=1)
    if pool.is_opposed:
        for outcome, chance in zip(("wins", "ties", "loses"), odds.against(), strict=True):
            say(f"The first pool {outcome}: {chance} ({percent(chance, 1)})")
    for note in pool.notes:
        say(note)


def show_draw(draw: Draw, found: DrawOdds, at_least: int | None, as_json: bool) -> None:
    if as_json:
        data = _as_data(found.odds, draw.bounds, at_least)
        if draw.needs:
            data["chance"] = str(found.turns[0].chance)
        if draw.turns:
            data["turns"] = [
                {"turn": turn.number, "cards": turn.cards, "chance": str(turn.chance)} for turn in found.turns
            ]
        say_json(data)
        return
    say(f"Drawing {draw.hand} of {amount(found.deck, 'card')}:")
    for need, cards in found.needs:
        wanted = f"{_in_words(Bounds(*need.quota))} of the " if draw.needs else ""
        say(f"  {wanted}{amount(cards, 'card')} where {need.condition}")
    say("")
    if draw.needs:
        say(f"Chance: {found.turns[0].chance} ({percent(found.turns[0].chance, 2)})")
    else:
        _show_totals(found.odds, draw.bounds, digits=2)
    if draw.turns:
        _show_turns(found.turns)


def _as_data(odds: Odds, bounds: Bounds, at_least: int | None) -> dict[str, Any]:
    data = {
        "mean": str(odds.mean),
        "distribution": {str(total): str(chance) for total, chance in odds.distribution.items()},
        "at_least": None if at_least is None else str(odds.at_least(at_least)),
    }
    return data if bounds.most is None else {**data, "chance": str(odds.within(bounds))}


def _in_words(bounds: Bounds) -> str:
    least, most = bounds
    if most is None:
        return f"at least {least}"
    if least is None:
        return f"at most {most}"
    return f"exactly {least}" if least == most else f"{least} to {most}"


def _show_totals(odds: Odds, bounds: Bounds, digits: int) -> None:
    _show_chart(odds)
    mean = odds.mean
    say(f"\nMean: {mean}" + (f" ({show(mean)})" if mean.denominator > 1 else ""))
    if bounds != Bounds():
        chance = odds.within(bounds)
        say(f"{_in_words(bounds).capitalize()}: {chance} ({percent(chance, digits)})")


def _show_chart(odds: Odds) -> None:
    ways, ways_or_more = odds.ways, odds.ways_or_more
    tallest = max(ways.values())
    shown = [total for total in ways if len(ways) <= MOST_ROWS or ways[total] * BAR_LENGTH * 2 >= tallest]
    say(f"{'total':>6} {'exactly':>8} {'or more':>8}")
    for total in shown:
        exactly = percent(Fraction(ways[total], odds.outcomes), 1)
        or_more = percent(Fraction(ways_or_more[total], odds.outcomes), 1)
        say(f"{show(total):>6} {exactly:>8} {or_more:>8}  {_bar(Fraction(ways[total], tallest))}".rstrip())
    if len(shown) < len(ways):
        say(f"Totals run from {show(min(ways))} to {show(max(ways))}; --json lists the rare ones too.")


def _show_turns(turns: Sequence[Turn]) -> None:
    say(f"\n{'turn':>6} {'cards':>8} {'chance':>8}")
    for turn in turns:
        say(f"{turn.number:>6} {turn.cards:>8} {percent(turn.chance, 2):>8}  {_bar(turn.chance)}".rstrip())


def _bar(share: Fraction) -> str:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    return block * round(share * BAR_LENGTH)
