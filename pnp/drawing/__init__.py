"""The display list: a few primitives in millimetres from the top left."""
