"""Which markup a drawn text was read for, so that an export can read it the same way."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.drawing.primitives import Drawing, GlyphRun, Origin
from pnp.drawing.walks import walk

# One of these follows the fields in the origin of a text that is not basic. No field has such a name.
MARKUP_LABELS = {"rich": "{markup: rich}", "none": "{markup: none}"}


def with_markup(fields: tuple[str, ...], markup: str) -> tuple[str, ...]:
    return fields if markup == "basic" else (*fields, MARKUP_LABELS[markup])


def markup_of(origin: Origin) -> str:
    return next((markup for markup, label in MARKUP_LABELS.items() if label in origin.fields), "basic")


def text_origins(drawing: Drawing) -> Iterator[Origin]:
    """Each text's once, in painting order."""
    origins = (part.origin for part, _ in walk(drawing.children) if type(part) is GlyphRun)
    return filter(None, dict.fromkeys(origins))


def markup_for(value: str, *drawings: Drawing) -> str:
    """The markup of the first text that shows a field's value."""
    origins = (origin for drawing in drawings for origin in text_origins(drawing))
    return next((markup_of(origin) for origin in origins if value in origin.content), "basic")
