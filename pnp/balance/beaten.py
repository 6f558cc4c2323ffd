"""Finds the cards that another beats outright: no worse in any number, better in one, and else the same."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.balance.cards import Card, one_line
from pnp.balance.fields import Field
from pnp.model.formatted import runs_of
from pnp.model.scalars import Number, show

MORE, LESS = 1, -1  # Which is better.
# Numbers that a player pays or suffers.
BURDEN = re.compile(r"(.*_)?(cost|price|upkeep|cooldown|delay|penalty)(_.*)?|mana|cmc|mana_value")
Profile = tuple[Number, ...]  # A card's numbers, turned so that more is better.


class Beaten(NamedTuple):
    card: Card
    by: Card  # One that nothing beats.
    better_in: tuple[Field, ...]


def beaten_cards(cards: Sequence[Card], fields: Sequence[Field], better: Mapping[str, int]) -> list[Beaten]:
    """`better` has MORE or LESS for each number that can be judged. All other fields must be equal."""
    judged = [field for field in fields if field.key in better]
    groups: dict[tuple[object, ...], dict[Profile, list[int]]] = {}
    for place, card in enumerate(cards):
        likeness = tuple(_unjudged(card, field, field.key in better) for field in fields)
        profile = tuple((field.number(card) or 0) * better[field.key] for field in judged)
        groups.setdefault(likeness, {}).setdefault(profile, []).append(place)
    found = {}
    for group in groups.values():
        for loser, winner in _losers(sorted(group, reverse=True)):
            differing = tuple(field for field, a, b in zip(judged, loser, winner, strict=True) if a != b)
            for place in group[loser]:
                found[place] = Beaten(cards[place], cards[group[winner][0]], differing)
    return [found[place] for place in sorted(found)]


def _unjudged(card: Card, field: Field, is_judged: bool) -> object:
    """What must be the same on two cards for their numbers to be compared."""
    if field.kind == "unused":
        return None
    if is_judged and field.number(card) is not None:
        return (field.symbols(card),)
    if field.kind == "list":
        return tuple(sorted(entry.casefold() for entry in field.entries(card)))
    text = show(card.cell(field.key))
    return one_line(text).casefold(), tuple(format for _, format in runs_of(text) if format)


def _losers(profiles: Sequence[Profile]) -> Iterator[tuple[Profile, Profile]]:
    """Each profile that is beaten, with the first that beats it. They come distinct, and falling.

    A set of profiles is the bits of an integer, so that no pair of cards is ever compared.
    """
    rivals = [(1 << place) - 1 for place in range(len(profiles))]  # Only an earlier one can win.
    for values in zip(*profiles, strict=True):
        no_worse = 0
        falling = sorted(range(len(values)), key=values.__getitem__, reverse=True)
        for _, run in groupby(falling, key=values.__getitem__):
            equals = list(run)
            no_worse |= sum(1 << place for place in equals)
            for place in equals:
                rivals[place] &= no_worse
    for profile, winners in zip(profiles, rivals, strict=True):
        if winners:
            lowest_bit = winners & -winners
            yield profile, profiles[lowest_bit.bit_length() - 1]
