"""The release, and the newest file formats that it knows."""

VERSION = "0.1.0"
GAME_FORMAT = 1
MANIFEST_FORMAT = 1
