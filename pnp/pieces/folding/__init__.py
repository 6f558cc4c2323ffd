"""Things that are folded, turned or glued: standees, dials, screens, dividers and dice."""
