"""Sets the table: each player's things at their seat, the rest in the middle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Box, centered, moved, turned
from pnp.export.table.areas import BETWEEN_COPIES, areas_of
from pnp.export.table.props import HAND, Program, Prop, built_in, props_of, seats_of
from pnp.export.tts import constants
from pnp.export.tts.dice import die_prop
from pnp.model.words import sentences

BETWEEN_AREAS = 40.0
HAND_WIDTH, HAND_DEPTH = constants.HAND[0] / constants.MM, constants.HAND[2] / constants.MM
PROGRAM = Program(die_prop, "tts-stand-in")


class Hand(NamedTuple):
    color: str
    box: Box
    turn: int


class Tabletop(NamedTuple):
    surface: Box  # Centred on 0, 0.
    props: list[Prop]
    hands: list[Hand]


def set_table(compiled: Compiled, has_rulebook: bool, shuffle: int) -> Tabletop:
    seats = seats_of(compiled)
    props = props_of(compiled, PROGRAM, seats, shuffle)
    title = compiled.world.words.say(sentences.RULES_ON_TABLE, game=compiled.game.name)
    props += [built_in("book", title)] if has_rulebook else []
    held = [prop for prop in props if prop.slot == HAND and prop.seat]
    areas = areas_of([prop for prop in props if prop not in held], compiled, seats)
    across = ceil(seats / 2)
    seat_width = max(HAND_WIDTH, *(area.width for area in areas[1:])) + BETWEEN_AREAS
    seat_depth = max(area.height for area in areas[1:])
    reach = areas[0].height / 2 + (seat_depth + BETWEEN_AREAS if seat_depth else 0.0) + BETWEEN_AREAS / 2
    placed = areas[0].place(moved(-areas[0].width / 2, -areas[0].height / 2))
    hands, colors = [], _seat_colors(props, seats)
    for index, area in enumerate(areas[1:]):  # Clockwise, from the south's right-hand seat.
        turn, row = (0, across) if index < across else (180, seats - across)
        x, side = ((row - 1) / 2 - index % across) * seat_width, turned(turn, (0.0, 0.0))
        top = reach - BETWEEN_AREAS / 2 - seat_depth
        placed += area.place(moved(x - area.width / 2, top).then(side), turn)
        hand = centered(side.point(x, reach + HAND_DEPTH / 2), HAND_WIDTH, HAND_DEPTH)
        hands.append(Hand(colors[index], hand, turn))
        placed += _fanned([prop for prop in held if prop.seat == index + 1], hands[-1])
    width = max(across * seat_width, areas[0].width + BETWEEN_AREAS) + BETWEEN_AREAS
    return Tabletop(centered((0.0, 0.0), width, 2 * (reach + HAND_DEPTH + 10)), placed, hands)


def _seat_colors(props: list[Prop], seats: int) -> list[str]:
    """A seat whose things are named for one colour, such as a Red pawn, takes that colour."""
    named: dict[int, str] = {}
    for seat in range(1, seats + 1):
        names = " ".join(prop.name for prop in props if prop.seat == seat and prop.kind != "deck")
        if len(found := {*names.title().split()} & {*constants.SEAT_COLORS}) == 1:
            named[seat] = found.pop()
    if len(set(named.values())) < len(named):
        named = {}
    rest = (color for color in constants.SEAT_COLORS if color not in named.values())
    return [named.get(seat) or next(rest) for seat in range(1, seats + 1)]


def _fanned(cards: list[Prop], hand: Hand) -> Iterator[Prop]:
    """Side by side, in as many layers as the zone needs."""
    widths = [card.width + BETWEEN_COPIES for card in cards]
    if len(set(widths)) > 1 and sum(widths) <= HAND_WIDTH:  # Each takes only its own width.
        x, y = hand.box.center
        for n, card in enumerate(cards):
            middle = sum(widths[:n]) + widths[n] / 2 - sum(widths) / 2
            yield replace(card, center=(x + middle, y), turn=hand.turn, layer=1)
        return
    step = max(widths, default=1.0)
    across, (x, y) = min(max(int(HAND_WIDTH / step), 1), len(cards)), hand.box.center
    for n, card in enumerate(cards):
        yield replace(
            card,
            center=(x + (n % across - (across - 1) / 2) * step, y),
            turn=hand.turn,
            layer=1 + n // across,
        )
