"""Finds every text of a game that prints."""

from __future__ import annotations

from pnp.model.diagnostics import Report
from pnp.model.translation import Message
from pnp.project.load import Source, load_game


def gather_messages(source: Source, report: Report) -> list[Message]:
    """Each text once, in the order of the game. Raises GameError if the game cannot be read."""
    game = load_game(source, report).game
    names = [(item.name, item.span) for component in game.components for item in component.items]
    return [
        Message(name, (span,), "A name.") for name, span in dict([(game.name, game.span), *names]).items()
    ]
