"""Decks that were pasted from the Dvorak wiki."""
