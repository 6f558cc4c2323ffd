"""Which pieces to print, and how many of each."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.model.diagnostics import UsageError, suggest
from pnp.model.further_documents import document_id
from pnp.model.game import Copies, Game
from pnp.model.worded import source_of

RULEBOOK = "rulebook"


def select(game: Game, only: Sequence[str]) -> Copies:
    """`only` holds components' ids, and items as id, name or component:item. Empty is everything."""
    everything = [(component, item) for component in game.components for item in component.items]
    chosen = set() if only else {item for _, item in everything}
    documents = ([RULEBOOK] if game.rules else []) + [document.id for document in game.documents]
    for name in only:
        key = name.strip().casefold()
        found = [item for component, item in everything if component.id == key] or [
            item
            for component, item in everything
            for own in (item.id, item.name.casefold(), source_of(item.name).casefold())
            if key in (own, f"{component.id}:{own}")
        ]
        if not found and document_id(name) not in documents:
            ids = [component.id for component in game.components] + documents
            hint = suggest(
                name, [*ids, *(item.name for _, item in everything)], f"choose from {', '.join(ids)}"
            )
            what = f"what passes {game.subset.where}" if game.subset.left_out else "the game"
            raise UsageError(f"--only {name}: {what} has no such component or item; {hint}")
        chosen.update(found)
    return {item: item.count for _, item in everything if item in chosen or item.first in chosen}
