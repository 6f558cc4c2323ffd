"""Compiles a game, and does all the writing: builds, exports and the manifest."""
