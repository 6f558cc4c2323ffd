"""The helpers that give the exact chances of a draw from a deck."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pnp.expr.chances.effort import Effort
from pnp.expr.chances.hands import Kinds, Quota, chances_to_meet, matches_in_hand
from pnp.expr.lists import Evaluate
from pnp.expr.odds import Distribution, distribution_of
from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.records import Entries, ItemRecord, Record
from pnp.model.scalars import Number, as_list, as_whole, quoted, show, simplest

NEED = re.compile(r"\s*(\d{1,9})\s*(?:(\+)|[-–]\s*(\d{1,9}))?\s*:\s*(\S.*)", re.DOTALL)
NEED_HINT = "write \"2+: item.type == 'Land'\"; 2+ is at least two, 2 is exactly two, and 0-2 is a range"
EMPTY_HINT = "a field is empty, or text like X; pass over those with: item.cost is number and item.cost < 3"
COUNTING_STEPS_IN_ONE = 20  # Of an expression's steps, which are far slower.


class Need(NamedTuple):
    """So many cards of a hand must meet a condition."""

    quota: Quota
    condition: str


def parse_need(text: Any) -> Need:
    match = NEED.fullmatch(text) if isinstance(text, str) else None
    if not match:
        raise Problem("expression", f"{quoted(text)} is not a number of cards and a condition", NEED_HINT)
    least, is_open, most, condition = match.groups()
    if most and int(most) < int(least):
        raise Problem("expression", f"the range {least}-{most} is empty", f"write {most}-{least}")
    return Need(Quota(int(least), None if is_open else int(most or least)), condition.strip())


class DrawHelpers:
    def __init__(self, evaluate: Evaluate, spend: Callable[[int], None]) -> None:
        self._evaluate, self._spend = evaluate, spend

    def table(self) -> dict[str, Callable[..., Any]]:
        return {"draw_odds": self.draw_odds, "draw_pool": self.draw_pool, "turn_odds": self.turn_odds}

    def draw_pool(self, deck: Any, hand: Any, condition: Any, /, **names: Any) -> Distribution:
        """The number of cards in a hand that meet the condition."""
        kinds = self.sort_cards(deck, [show(condition)], names)
        odds = matches_in_hand(kinds.get((True,), 0), sum(kinds.values()), as_whole(hand))
        self._spend(len(odds.ways))
        return distribution_of(odds)

    def draw_odds(self, deck: Any, hand: Any, /, *needs: Any, **names: Any) -> Number:
        """The chance that a hand meets all the needs."""
        chance: Number = self._turns(deck, as_whole(hand), 0, 0, needs, names)[0]["chance"]
        return chance

    def turn_odds(
        self, deck: Any, hand: Any, turns: Any, /, *needs: Any, per_turn: Any = 1, **names: Any
    ) -> Entries:
        """That chance for all the cards seen by each turn. Turn 0 is the opening hand."""
        return self._turns(deck, as_whole(hand), as_whole(turns), as_whole(per_turn, 1), needs, names)

    def _turns(
        self, deck: Any, hand: int, turns: int, per_turn: int, texts: Sequence[Any], names: Mapping[str, Any]
    ) -> Entries:
        needs = [
            parse_need(text) for given in texts for text in (given if isinstance(given, tuple) else [given])
        ]
        if not needs:
            raise Problem("expression", "the hand is given no need to meet", NEED_HINT)
        kinds = self.sort_cards(deck, [need.condition for need in needs], names)
        return self.by_turn(kinds, [need.quota for need in needs], hand, turns, per_turn)

    def by_turn(self, kinds: Kinds, quotas: Sequence[Quota], hand: int, turns: int, per_turn: int) -> Entries:
        """Each `turn`, with the `cards` seen by then and the `chance` that they meet the quotas."""
        if turns > limits.DRAW_TURNS:
            raise Problem("limit", "there are too many turns", f"ask for {limits.DRAW_TURNS} at most")
        deck = sum(kinds.values())
        hands = [hand, *(min(hand + turn * per_turn, deck) for turn in range(1, turns + 1))]
        effort = Effort("draw fewer cards, or ask for fewer needs that one card can meet at once")
        chances = chances_to_meet(kinds, quotas, hands, effort)
        self._spend(effort.steps // COUNTING_STEPS_IN_ONE + max(hands))
        return Entries(
            Record({"turn": turn, "cards": hands[turn], "chance": simplest(chance)})
            for turn, chance in enumerate(chances)
        )

    def sort_cards(self, deck: Any, conditions: Sequence[str], names: Mapping[str, Any]) -> Kinds:
        """Count the deck's cards by which of the conditions they meet."""
        if len(conditions) > limits.DRAW_NEEDS:
            raise Problem("limit", "there are too many needs", f"a hand may have {limits.DRAW_NEEDS}")
        if not isinstance(deck, list | tuple | range):
            hint = "give a component's id without quotes, or a list"
            raise Problem("wrong-type", f"a deck is needed, not {quoted(deck)}", hint)
        cards = as_list(deck)
        self._spend(len(cards) * len(conditions))
        kinds: Counter[tuple[bool, ...]] = Counter()
        for card, copies in _with_copies(cards):
            if copies:
                kinds[tuple(self._meets(card, condition, names) for condition in conditions)] += copies
        return kinds

    def _meets(self, card: Any, condition: str, names: Mapping[str, Any]) -> bool:
        fields = card if isinstance(card, Mapping) else {}
        try:
            return bool(self._evaluate(condition, fields, {"item": card, "it": card, **names}))
        except Problem as problem:
            if problem.code != "wrong-type":
                raise
            hint = EMPTY_HINT if "compares" in problem.message else problem.hint
            raise Problem(
                problem.code, f"for {quoted(card)}, {problem.message}", hint, problem.span
            ) from None


def _with_copies(cards: Sequence[Any]) -> list[tuple[Any, int]]:
    """An item stands for all its copies, and any other entry for one card."""
    for item, times in Counter(card for card in cards if isinstance(card, ItemRecord)).items():
        if times > 1 and item["count"] > 1:
            message = f"{quoted(item)} is in the deck {times} times, and has {item['count']} copies"
            raise Problem("expression", message, "list each item once, without copies(): its count is used")
    return [(card, card["count"] if isinstance(card, ItemRecord) else 1) for card in cards]
