"""A game as a package for VirtualTabletop.io, with its table set."""
