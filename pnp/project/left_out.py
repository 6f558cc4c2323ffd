"""Takes the pieces that a filter leaves out from a compiled game."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import replace

from pnp.document.compiled import Compiled
from pnp.model.game import Game, Item
from pnp.pieces.rendered import DrawLog, Rendered
from pnp.resolve.subsets import is_left_out, narrowed

Pieces = Mapping[Item, Rendered]


def left_out_pieces(game: Game, pieces: Pieces) -> Pieces:
    return {item: piece for item, piece in pieces.items() if is_left_out(game, piece.component, item)}


def unseen(left_out: Pieces, shown: Set[Item]) -> set[Item]:
    """Those that no document and no other piece shows. Their faults stop nothing."""
    return {item for item in left_out if (item.first or item) not in shown}


def without_faults(piece: Rendered) -> Rendered:
    log = DrawLog(piece.log.reads, is_complete=piece.log.is_complete)
    return replace(piece, log=log, legibility_faults=())


def with_subset_alone(compiled: Compiled) -> Compiled:
    if (game := narrowed(compiled.game)) is compiled.game:
        return compiled
    pieces = {item: replace(compiled.pieces[item], component=c) for c in game.components for item in c.items}
    return replace(compiled, game=game, pieces=pieces)
