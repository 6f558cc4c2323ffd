"""A layout plus an item to a drawing."""
