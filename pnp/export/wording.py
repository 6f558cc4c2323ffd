"""What a piece says, as text."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from pnp.drawing.primitives import Drawing
from pnp.model.formatted import Format
from pnp.model.game import Item
from pnp.model.scalars import show
from pnp.model.worded import as_read
from pnp.pieces.rendered import Rendered
from pnp.text.hyphens import SOFT_HYPHEN
from pnp.text.markup import Phrase
from pnp.text.origins import markup_for, text_origins
from pnp.text.rich import LINE_BREAK, as_light_markup, format_of, may_read_differently


def printed_texts(drawing: Drawing, item: Item) -> list[str]:
    """In painting order, in light markup. Cells' formats come from the item, since the cache drops them."""
    cells = {text: text for text in map(show, item.fields.values())}
    return [
        as_light_markup(cells.get(origin.content) or str.__str__(origin.content), origin.markup)
        for origin in text_origins(drawing)
    ]


def spelled_out(phrases: Iterable[Phrase]) -> str:
    """For a place with no formats. Signs stand in for those that change the meaning: ~~two~~ and x^2."""
    parts = []
    for is_struck, alike in groupby(phrases, key=lambda phrase: Format.STRUCK in format_of(phrase)):
        words = "".join(map(_spelled_out, alike))
        parts.append(f"~~{words}~~" if is_struck else words)
    return "".join(parts).replace(LINE_BREAK, "\n").replace(SOFT_HYPHEN, "")


def _spelled_out(phrase: Phrase) -> str:
    if phrase.icon:
        return f"({phrase.text})"
    is_exponent = Format.RAISED in format_of(phrase) and phrase.text[:1].isdigit()
    return f"^{phrase.text}" if is_exponent else phrase.text


def as_printed(value: str, piece: Rendered) -> str:
    """A field's value in light markup, whichever markup the piece reads it for."""
    value = as_read(value)
    if not may_read_differently(value):
        return value
    return as_light_markup(value, markup_for(value, *piece.sides))
