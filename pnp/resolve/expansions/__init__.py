"""A game that extends another: its chain of bases, and how each is laid over the one before."""
