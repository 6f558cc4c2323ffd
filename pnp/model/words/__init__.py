"""pnp's own printed words, and how a language writes plurals, lists and numbers."""
