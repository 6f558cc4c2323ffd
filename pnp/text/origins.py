"""Finds the texts in a drawing, and the markup that each was read for."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.drawing.primitives import Drawing, GlyphRun, Origin
from pnp.drawing.walks import walk


def text_origins(drawing: Drawing) -> Iterator[Origin]:
    """Each text's once, in painting order."""
    origins = (part.origin for part, _ in walk(drawing.children) if type(part) is GlyphRun)
    return filter(None, dict.fromkeys(origins))


def markup_for(value: str, *drawings: Drawing) -> str:
    """The markup of the first text that shows a field's value."""
    origins = (origin for drawing in drawings for origin in text_origins(drawing))
    return next((origin.markup for origin in origins if value in origin.content), "basic")
