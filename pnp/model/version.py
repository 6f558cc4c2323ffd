"""The release, and the newest file formats that it knows."""

VERSION = "0.2.0"
GAME_FORMAT = 1
MANIFEST_FORMAT = 1
