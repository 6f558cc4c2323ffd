"""What a piece says, as text."""

from __future__ import annotations

from pnp.drawing.primitives import Drawing, GlyphRun
from pnp.drawing.walks import walk


def printed_texts(drawing: Drawing) -> list[str]:
    """In painting order, with their markup."""
    origins = (part.origin for part, _ in walk(drawing.children) if type(part) is GlyphRun)
    return [origin.content for origin in dict.fromkeys(origins) if origin]
