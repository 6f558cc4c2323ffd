"""A piece that is printed flat, as it is once it has been put together."""

from __future__ import annotations

from dataclasses import replace

from pnp.model.folds import Dial
from pnp.model.shape import RECT, ROUND
from pnp.pieces.folding.sides import assembled
from pnp.pieces.rendered import Rendered


def put_together(piece: Rendered, step: int = 0) -> Rendered:
    """With a plain front and back, as a token has. A dial shows the face with the index `step`."""
    views = assembled(piece)
    if not views:
        return piece
    if isinstance(piece.item.fold, Dial):
        front, back, shape = views[str(step + 1)].drawing, None, ROUND
    else:
        front, back, shape = views["front"].drawing, views["back"].drawing, RECT
    item = replace(piece.item, shape=shape, size=(front.width, front.height), fold=None)
    return replace(piece, item=item, faces=(front,), back=back)
