"""Plain values to a validated game."""
