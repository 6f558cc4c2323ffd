"""Marked-up text to glyph runs."""
