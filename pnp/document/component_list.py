"""component_list(): what is in the box, each with a picture and a count."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pnp.document.blocks import Block, Bullets, Prose
from pnp.document.composer import Composer
from pnp.drawing.geometry import Box, Transform, around, moved, turned
from pnp.drawing.miniatures import SMALL_TEXT, Miniatures
from pnp.drawing.primitives import Drawing, Group
from pnp.model.diagnostics import Problem, suggest
from pnp.model.game import Component, Item
from pnp.model.keys import as_choice
from pnp.model.length import as_mm
from pnp.model.records import ItemRecord
from pnp.model.scalars import quoted, show
from pnp.model.source import Span
from pnp.model.worded import source_of
from pnp.model.words import sentences
from pnp.template.stock import stock_file
from pnp.text.markup import Phrase
from pnp.text.style import SMALLEST_TEXT

USUAL_WIDTH, NARROWEST, PROPORTION = 34.0, 15.0, 0.68  # Of the room for each picture.
MOST_IN_FAN, MOST_SMALL, MOST_LARGE = 4, 6, 3
FAN_TURN, FAN_PIVOT = 11.0, 1.75  # Degrees between cards, and the pivot's depth in card heights.
SMALL_KINDS = ("token", "die", "standee", "dial")
SUPPLY_ICON = 11.0
ICONS_BY_WORD = {  # For a supply that names no icon.
    r"die|dice|\d*d\d+": "die",
    "pawn": "pawn",
    "meeple": "gi_meeple",
    "cube": "gi_cube",
    "coin": "coin",
    "pen|pencil": "gi_pencil",
    "paper|pad": "gi_notebook",
    "bag": "gi_swap_bag",
    "timer": "gi_hourglass",
    "counter|token|disc|bead": "dot",
}


@dataclass(frozen=True, slots=True)
class ComponentEntry:
    component: Component
    items: Sequence[Item]
    name: str

    @property
    def count(self) -> int:
        return sum(item.count for item in self.items)


def component_list_blocks(
    composer: Composer, span: Span, /, *chosen: Any, width: Any = "", small_text: Any = "bars", **unknown: Any
) -> list[Block]:
    """`chosen` are components' ids, which get an entry each, and items, which get one of their own."""
    if unknown:
        name = next(iter(unknown))
        raise Problem(
            "expression", f"component_list takes no '{name}'", suggest(name, ["width", "small_text"])
        )
    across = as_mm(width) if width else USUAL_WIDTH
    if across < NARROWEST:
        raise Problem("wrong-type", f"width cannot be {quoted(width)}", f"give {NARROWEST:g}mm or more")
    room = Box(0.0, 0.0, across, across * PROPORTION)
    miniatures = Miniatures(as_choice(small_text, SMALL_TEXT), SMALLEST_TEXT)
    entries = list(_chosen(composer, chosen) if chosen else _everything(composer))
    if not entries:
        raise Problem("empty", "there are no components to list", "name some, or none for all of them")
    pictures = [_in_room(_picture(composer, entry), room, miniatures) for entry in entries]
    return [Bullets([[_caption(composer, entry, span)] for entry in entries], None, pictures)]


def pictured_components(composer: Composer) -> list[tuple[ComponentEntry, Drawing]]:
    """Each entry of the whole list, with its picture at true size."""
    return [(entry, _picture(composer, entry)) for entry in _everything(composer)]


def _everything(composer: Composer) -> Iterator[ComponentEntry]:
    """Boxes and dividers hold the game, and are no part of it."""
    for component in composer.game.components:
        if component.kind not in ("box", "divider"):
            yield from _entries(component)


def _entries(component: Component) -> list[ComponentEntry]:
    if component.kind == "supply":  # Pencils and cubes have nothing in common.
        return [ComponentEntry(component, [item], item.name) for item in component.items]
    return [ComponentEntry(component, component.items, component.title)] if component.items else []


def _chosen(composer: Composer, chosen: Sequence[Any]) -> Iterator[ComponentEntry]:
    components = {component.id: component for component in composer.game.components}
    for one in chosen:
        if isinstance(one, list | tuple):
            yield from _chosen(composer, one)
        elif isinstance(one, ItemRecord):
            component = components.get(one.component)
            if component and (items := [item for item in component.items if item.record is one]):
                yield ComponentEntry(component, items, items[0].name)
        elif (id := source_of(show(one))) in components:
            yield from _entries(components[id])
        else:
            raise Problem("undefined", f"there is no component {quoted(id)}", suggest(id, components))


def _caption(composer: Composer, entry: ComponentEntry, span: Span) -> Prose:
    count = composer.direction.figures(f"{entry.count}\xa0×")
    phrases = [Phrase(count, bold=True), Phrase(" "), *composer.phrases(entry.name)]
    if entry.component.optional:
        phrases.append(Phrase(f" ({composer.words.say(sentences.OPTIONAL)})", italic=True))
    return Prose(phrases, span)


def _picture(composer: Composer, entry: ComponentEntry) -> Drawing:
    component, kind = entry.component, entry.component.kind
    if kind == "supply":
        return _supply(composer, entry.items[0])
    most = MOST_IN_FAN if kind == "card" else MOST_SMALL if kind in SMALL_KINDS else MOST_LARGE
    items = _sample(entry.items, most)
    drawings = [composer.piece_drawing(item.record, _best_side(item, kind)) for item in items]
    if kind == "card":
        if component.two_sided and entry.count > len(items):
            drawings[0] = composer.piece_drawing(items[0].record, "back")
        return _fan(drawings)
    return _rows(drawings) if kind in SMALL_KINDS else _pile(drawings)


def _sample(items: Sequence[Item], most: int) -> list[Item]:
    """From all through the list, so that each sort of piece may show. Copies make up a short list."""
    if len(items) >= most:
        return [items[index * len(items) // most] for index in range(most)]
    sample = [item for copy in range(most) for item in items if copy < item.count][:most]
    return sorted(sample, key=items.index)


def _best_side(item: Item, kind: str) -> str:
    faces = item.fields.get("faces", ()) if kind == "die" else ()
    return max(((n, str(n)) for n, face in enumerate(faces, 1) if not face["blank"]), default=(0, "front"))[1]


def _supply(composer: Composer, item: Item) -> Drawing:
    """A supply has no picture of its own, so its `icon` stands for it, in its `color`."""
    icon, color = (source_of(show(item.record.get(key, ""))) for key in ("icon", "color"))
    name = source_of(item.name).lower()
    usual = (found for words, found in ICONS_BY_WORD.items() if re.search(rf"\b({words})s?\b", name))
    color = color or next(
        (word for word in name.split() if word.isalpha() and composer.theme.is_color(word)), ""
    )
    names = {
        "icon": icon or next(usual, "gi_cardboard_box"),
        "hue": color if color and composer.theme.is_color(color) else "muted",
    }
    return composer.figure(
        stock_file("layouts/supply-icon.yaml"), names, Box(0, 0, SUPPLY_ICON, SUPPLY_ICON), item.span
    )


def _fan(cards: Sequence[Drawing]) -> Drawing:
    placed = []
    for index, card in enumerate(cards):
        turn = turned((index - (len(cards) - 1) / 2) * FAN_TURN, (0.0, card.height * FAN_PIVOT))
        placed.append((card, moved(-card.width / 2, 0.0).then(turn)))
    return _together(placed)


def _pile(boards: Sequence[Drawing]) -> Drawing:
    step = max(board.width for board in boards) / 7
    return _together([(board, moved(n * step, n * step * 0.6)) for n, board in enumerate(boards)])


def _rows(pieces: Sequence[Drawing]) -> Drawing:
    across = len(pieces) if len(pieces) < 4 else (len(pieces) + 1) // 2
    width, height = (max(piece.box[axis] for piece in pieces) * 1.08 for axis in (2, 3))
    placed = []
    for index, piece in enumerate(pieces):
        row, column = divmod(index, across)
        x = (column - min(across, len(pieces) - row * across) / 2 + 0.5) * width
        placed.append((piece, moved(x - piece.width / 2, row * height - piece.height / 2)))
    return _together(placed)


def _together(placed: Sequence[tuple[Drawing, Transform]]) -> Drawing:
    box = around(at.point(*corner) for drawing, at in placed for corner in drawing.box.corners)
    parts = (Group((drawing,), at.then(moved(-box.x, -box.y))) for drawing, at in placed)
    return Drawing(box.width, box.height, tuple(parts))


def _in_room(picture: Drawing, room: Box, miniatures: Miniatures) -> Drawing:
    """In the middle of the room, and never larger than life."""
    scale = min(1.0, room.width / picture.width, room.height / picture.height)
    at = moved((room.width - picture.width * scale) / 2, (room.height - picture.height * scale) / 2, scale)
    return Drawing(room.width, room.height, (Group((miniatures.of(picture, scale),), at),))
