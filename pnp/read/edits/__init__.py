"""Edits of YAML and CSV that change only what they must. Each is a function from text to text."""
