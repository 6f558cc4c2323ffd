"""The figures of a deck: counts, curves, the fit of its costs, and how they moved."""
