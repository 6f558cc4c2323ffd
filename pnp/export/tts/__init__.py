"""A game as a Tabletop Simulator save, with its table set."""
