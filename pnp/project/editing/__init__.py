"""What the editor does to the files of a game."""
