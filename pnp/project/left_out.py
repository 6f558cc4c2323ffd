"""Takes the pieces that a filter leaves out from a compiled game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pnp.document.compiled import Compiled
from pnp.drawing.primitives import Drawing
from pnp.model.game import Game, Item
from pnp.pieces.rendered import DrawLog, Rendered
from pnp.resolve.subsets import is_left_out, narrowed

Pieces = Mapping[Item, Rendered]


def left_out_pieces(game: Game, pieces: Pieces) -> Pieces:
    return {item: piece for item, piece in pieces.items() if is_left_out(game, piece.component, item)}


def unseen(left_out: Pieces, pieces: Pieces, documents: Iterable[Drawing]) -> set[Item]:
    """Those that no document and no other piece shows. Their faults stop nothing."""
    kept = (side for item, piece in pieces.items() if item not in left_out for side in piece.sides)
    waiting = [*documents, *kept] if left_out else []
    shown: set[Drawing] = set()
    while waiting:
        if (drawing := waiting.pop()) not in shown:
            shown.add(drawing)
            waiting += drawing.encoded.drawings
    # A piece that folds is shown by its panels, which cannot be traced back to it.
    return {
        item
        for item, piece in left_out.items()
        if shown.isdisjoint(piece.faces) and not item.fold and piece.component.kind not in ("die", "box")
    }


def without_faults(piece: Rendered) -> Rendered:
    log = DrawLog(piece.log.reads, is_complete=piece.log.is_complete)
    return replace(piece, log=log, legibility_faults=())


def with_subset_alone(compiled: Compiled) -> Compiled:
    if (game := narrowed(compiled.game)) is compiled.game:
        return compiled
    pieces = {item: replace(compiled.pieces[item], component=c) for c in game.components for item in c.items}
    return replace(compiled, game=game, pieces=pieces)
