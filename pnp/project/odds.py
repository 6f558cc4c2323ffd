"""pnp odds: the chances of a pool of a game's dice, or of a draw from one of its decks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import Any, NamedTuple

from pnp.expr.chances.hands import Quota, matches_in_hand
from pnp.expr.chances.pools import Pool
from pnp.expr.chances.totals import Bounds, Odds
from pnp.expr.draws import Need, parse_need
from pnp.model.diagnostics import Problem, Report, suggest
from pnp.project.asking import asking
from pnp.project.load import Source
from pnp.resolve.game import Resolved


@dataclass(frozen=True, slots=True)
class Draw:
    """A question about a hand. It has a `where` with its bounds, or else `needs`."""

    deck: str  # A component's id, or an expression. Empty is the game's only deck.
    hand: int
    where: str
    bounds: Bounds
    needs: Sequence[str]
    turns: int
    per_turn: int


class Turn(NamedTuple):
    number: int
    cards: int
    chance: Fraction


@dataclass(frozen=True, slots=True)
class DrawOdds:
    odds: Odds  # Of the matching cards. With needs, the total is 1 if the hand meets them all, and else 0.
    deck: int
    needs: Sequence[tuple[Need, int]]  # Each with the number of cards in the deck that meet its condition.
    turns: Sequence[Turn]  # From the opening hand on.


def pool_odds(source: Source, pool: str) -> tuple[Pool, Odds]:
    with asking(source, Report()) as resolved:
        return resolved.evaluator.odds.parse(pool), resolved.evaluator.odds.of(pool)


def draw_odds(source: Source, draw: Draw) -> DrawOdds:
    with asking(source, Report()) as resolved:
        odds: DrawOdds = resolved.evaluator.run(lambda _: _answer(resolved, draw), resolved.scope)
        return odds


def _answer(resolved: Resolved, draw: Draw) -> DrawOdds:
    helpers = resolved.evaluator.draws
    needs = [parse_need(text) for text in draw.needs] or [Need(_quota(draw.bounds), draw.where)]
    kinds = helpers.sort_cards(_deck(resolved, draw.deck), [need.condition for need in needs], {})
    deck = sum(kinds.values())
    matching = [sum(cards for kind, cards in kinds.items() if kind[index]) for index in range(len(needs))]
    rows = helpers.by_turn(kinds, [need.quota for need in needs], draw.hand, draw.turns, draw.per_turn)
    turns = [Turn(row["turn"], row["cards"], Fraction(row["chance"])) for row in rows]
    odds = _yes_or_no(turns[0].chance) if draw.needs else matches_in_hand(matching[0], deck, draw.hand)
    return DrawOdds(odds, deck, list(zip(needs, matching, strict=True)), turns)


def _quota(bounds: Bounds) -> Quota:
    return Quota(max(ceil(bounds.least or 0), 0), None if bounds.most is None else floor(bounds.most))


def _yes_or_no(chance: Fraction) -> Odds:
    ways = {0: chance.denominator - chance.numerator, 1: chance.numerator}
    return Odds({total: count for total, count in ways.items() if count}, chance.denominator)


def _deck(resolved: Resolved, text: str) -> Any:
    components = resolved.game.components
    decks = [component.id for component in components if component.kind == "card"]
    if not text and len(decks) == 1:
        return resolved.scope[decks[0]]
    ids = decks + [component.id for component in components if component.id not in decks]
    if not text:
        raise Problem("undefined", "--from must name the deck to draw from", suggest(text, ids))
    for component in components:
        if text.casefold() == component.id:
            return resolved.scope[component.id]
    for component in components:
        if text.casefold() == component.title.casefold():
            return resolved.scope[component.id]
    if text.isidentifier():
        raise Problem("undefined", f"the game has no deck '{text}'", suggest(text, ids))
    return resolved.evaluator.expression(text, resolved.scope)
