"""The one size for each text with `same_size`: the least that any piece of its component needs."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.pieces.rendered import Rendered
from pnp.text.style import DeckSizes


def deck_sizes(pieces: Iterable[Rendered]) -> dict[str, DeckSizes]:
    """By component. One whose pieces agree already is left out."""
    found: dict[str, dict[str, set[float]]] = {}
    for piece in pieces:
        for place, size in piece.log.sizes:
            found.setdefault(piece.component.id, {}).setdefault(place, set()).add(size)
    return {
        component: tuple(sorted((place, min(sizes)) for place, sizes in texts.items()))
        for component, texts in found.items()
        if any(len(sizes) > 1 for sizes in texts.values())
    }
