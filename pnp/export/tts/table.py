"""Sets the table: each player's things at their seat, the rest in the middle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Box, centered, moved, turned
from pnp.drawing.walks import slots_of
from pnp.export.table.areas import BETWEEN_COPIES, areas_of
from pnp.export.table.props import HAND, Program, Prop, built_in, props_of, seats_of
from pnp.export.tts import constants
from pnp.export.tts.dice import die_prop
from pnp.model.folds import Screen, Standee
from pnp.model.words import sentences

BETWEEN_AREAS, BEHIND_SCREEN = 40.0, 60.0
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
    props = [_as_figurine(prop, compiled) for prop in props_of(compiled, PROGRAM, seats, shuffle)]
    title = compiled.world.words.say(sentences.RULES_ON_TABLE, game=compiled.game.name)
    props += [built_in("book", title)] if has_rulebook else []
    held = [prop for prop in props if prop.slot == HAND and prop.seat]
    screens = {prop.seat: prop for prop in props if _is_own_screen(prop, compiled)}
    apart = {*held, *screens.values()}
    areas = areas_of([prop for prop in props if prop not in apart], compiled, seats)
    across = ceil(seats / 2)
    widths = [area.width for area in areas[1:]] + [screen.width for screen in screens.values()]
    seat_width = max(HAND_WIDTH, *widths) + BETWEEN_AREAS
    seat_depth = max(BEHIND_SCREEN if screens else 0.0, *(area.height for area in areas[1:]))
    reach = areas[0].height / 2 + (seat_depth + BETWEEN_AREAS if seat_depth else 0.0) + BETWEEN_AREAS / 2
    placed = areas[0].place(moved(-areas[0].width / 2, -areas[0].height / 2))
    hands, colors = [], _seat_colors(props, seats)
    for index, area in enumerate(areas[1:]):  # Clockwise, from the south's right-hand seat.
        turn, row = (0, across) if index < across else (180, seats - across)
        x, side = ((row - 1) / 2 - index % across) * seat_width, turned(turn, (0.0, 0.0))
        top = reach - BETWEEN_AREAS / 2 - seat_depth
        placed += area.place(moved(x - area.width / 2, top).then(side), turn)
        if screen := screens.get(index + 1):
            center = side.point(x, top - BETWEEN_AREAS / 2)
            placed.append(replace(screen, kind="screen", center=center, turn=turn, face_down=False))
        hand = centered(side.point(x, reach + HAND_DEPTH / 2), HAND_WIDTH, HAND_DEPTH)
        hands.append(Hand(colors[index], hand, turn))
        placed += _fanned([prop for prop in held if prop.seat == index + 1], hands[-1])
    width = max(across * seat_width, areas[0].width + BETWEEN_AREAS) + BETWEEN_AREAS
    return Tabletop(centered((0.0, 0.0), width, 2 * (reach + HAND_DEPTH + 10)), placed, hands)


def _can_stand(prop: Prop, fold: type, compiled: Compiled) -> bool:
    """One that has slots stays flat, so that things can lie on it."""
    if prop.kind != "tile" or not prop.item or not isinstance(prop.item.fold, fold):
        return False
    return not slots_of(compiled.pieces[prop.item].faces[0])


def _is_own_screen(prop: Prop, compiled: Compiled) -> bool:
    return bool(prop.seat) and not prop.slot and _can_stand(prop, Screen, compiled)


def _as_figurine(prop: Prop, compiled: Compiled) -> Prop:
    """A standee takes the room of its base."""
    if not _can_stand(prop, Standee, compiled):
        return prop
    side = max(prop.width, prop.height * constants.FIGURINE_BASE / constants.FIGURINE_HEIGHT)
    return replace(prop, kind="figurine", width=side, height=side)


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
