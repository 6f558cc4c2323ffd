"""What a piece says, as text."""

from __future__ import annotations

from pnp.drawing.primitives import Drawing
from pnp.pieces.rendered import Rendered
from pnp.text.origins import markup_for, text_origins
from pnp.text.rich import as_light_markup, may_read_differently


def printed_texts(drawing: Drawing) -> list[str]:
    """In painting order, in light markup."""
    return [as_light_markup(origin.content, origin.markup) for origin in text_origins(drawing)]


def as_printed(value: str, piece: Rendered) -> str:
    """A field's value in light markup, whichever markup the piece reads it for."""
    if not may_read_differently(value):
        return value
    return as_light_markup(value, markup_for(value, *piece.sides))
