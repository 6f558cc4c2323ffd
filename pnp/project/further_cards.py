"""Makes a piece of its own of each further card that a text has run on to.

How many there are is known only after layout. From here on each is an item that follows its first card, so
the kit, the manifest and the exports treat it as any other. Expressions never see one.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import isclose

from pnp.document.composer import Composer
from pnp.model.game import FURTHER_CARD, Component, Game, Item
from pnp.pieces.findings import Subject
from pnp.pieces.rendered import DrawLog, Rendered
from pnp.resolve.sizes import BOX_DEPTH_ROOM, CARD_THICKNESS, SLEEVED_THICKNESS

Pieces = Mapping[Item, Rendered]


def with_further_cards(game: Game, pieces: Pieces, composer: Composer) -> tuple[Game, Pieces]:
    """The game as it prints. It is the same game if no text has run on."""
    if not any(piece.log.ran_onto for piece in pieces.values()):
        return game, pieces
    printed = {c.id: list(_pieces_of(c, pieces, composer)) for c in game.components}
    components: list[Component] = []
    all_pieces: dict[Item, Rendered] = {}
    for component in game.components:
        own = printed[component.id]
        if deck := _deck_in(component, game):
            count = sum(piece.item.count for piece in printed[deck.id])
            own = [_deepened(piece, deck.count, count, composer) for piece in own]
        is_two_sided = component.two_sided or any(piece.log.ran_onto == "back" for piece in own)
        components.append(
            replace(component, items=tuple(piece.item for piece in own), two_sided=is_two_sided)
        )
        all_pieces |= {piece.item: replace(piece, component=components[-1]) for piece in own}
    return replace(game, components=tuple(components)), all_pieces


def _pieces_of(component: Component, pieces: Pieces, composer: Composer) -> Iterator[Rendered]:
    own = [pieces[item] for item in component.items]
    needs_backs = any(piece.log.ran_onto == "back" for piece in own)
    for piece in own:
        item, back = piece.item, piece.back
        if needs_backs and back is None:
            back, draw_log = composer.renderer.render_back(item)
            composer.take(draw_log, Subject(item.span, item))
        if piece.log.ran_onto != "card":
            yield piece if back is piece.back else composer.renderer.with_sides(piece, piece.faces, back)
            continue
        yield composer.renderer.with_sides(piece, piece.faces[:1], back)
        for number, face in enumerate(piece.faces[1:], 2):
            name, id = f"{item.name} ({number}/{len(piece.faces)})", f"{item.id}{FURTHER_CARD}{number}"
            further = replace(item, id=id, name=name, first=item, card=number)
            # The first card has the faults of them all.
            faultless = replace(piece, item=further, log=DrawLog(), legibility_faults=())
            yield composer.renderer.with_sides(faultless, (face,), back)


def _deck_in(box: Component, game: Game) -> Component | None:
    keys = game.item_sources[box.id].component.value if box.id in game.item_sources else None
    if box.kind != "box" or not isinstance(keys, dict) or "holds" not in keys:
        return None
    return next((deck for deck in game.components if deck.id == keys["holds"].value), None)


def _deepened(box: Rendered, listed: int, printed: int, composer: Composer) -> Rendered:
    """A box whose depth came from its deck's list gets room for the further cards too."""
    width, height, depth = box.item.size
    for thickness in (CARD_THICKNESS, SLEEVED_THICKNESS):
        if printed > listed and isclose(depth, listed * thickness + BOX_DEPTH_ROOM):
            item = replace(box.item, size=(width, height, printed * thickness + BOX_DEPTH_ROOM))
            return composer.renderer.render_further(box.component, item)
    return box
