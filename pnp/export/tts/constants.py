"""What pnp relies on about Tabletop Simulator. docs/virtual-tables.md says which of it is unconfirmed."""

CARD_HEIGHT = 3.06  # In units, at scale 1, whatever the card's width.
MM = CARD_HEIGHT / 88.9  # Units in a millimetre, so that a poker card has scale 1.
TILE_SIDE = 2.0  # A tile's shorter side, at scale 1.
TABLE_TOP = 0.96
SURFACE_THICKNESS, TILE_THICKNESS = 0.4, 0.1
UPRIGHT = 180  # rotY for the south seat. It grows clockwise, seen from above.
SIDEWAYS_TURN = 90  # Clockwise: how a landscape card lies in its upright cell.
HEX_POINTS_AT_SIDES = True
TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
ROUNDED_TILE = 3
TOKEN_SIDE = 3.65  # Of a token's square image, at scale 1.
TOKEN_BORDER = 0.02  # Of that image, clear on each side, so that the game finds the outline.
TOKEN_MERGE_PIXELS = 5.0  # How closely the game follows it.
CARD_TYPES = {"rect": 0, "hex": 2, "round": 4}
HAND = (12.0, 6.0, 5.0)
SEAT_COLORS = ("White", "Red", "Green", "Blue", "Yellow", "Purple", "Orange", "Pink", "Teal", "Brown")
PAWN_WHITE = 0  # The MaterialIndex that takes a tint truly.

# Each built-in object's name, and its width and depth in units at scale 1, as far as is known.
BUILT_IN = {
    **{f"d{sides}": (f"Die_{sides}", 0.9, 0.9) for sides in (4, 8, 10, 12, 20)},
    "d6": ("Die_6", 0.75, 0.75),
    "die": ("Custom_Dice", 1.0, 1.0),
    "pawn": ("PlayerPawn", 0.8, 0.8),
    "cube": ("BlockSquare", 1.0, 1.0),
    "note": ("Notecard", 6.0, 3.6),
    "bag": ("Bag", 2.4, 2.4),
    "book": ("Custom_PDF", 4.3, 6.0),
}

# For faces 1 to 6 of a custom die: its cell's centre in the texture, its turn there, and the die's rotation.
DIE_PIXELS, DIE_CELL, DIE_MARKS = 2048, 1 / 3, 0.24
DIE_FACES = (
    ((0.157, 0.836), 180, (-90, 0, 0)),
    ((0.157, 0.497), 0, (0, 0, 0)),
    ((0.498, 0.836), 0, (0, 0, -90)),
    ((0.498, 0.497), 0, (0, 0, 90)),
    ((0.836, 0.497), 0, (0, 0, -180)),
    ((0.836, 0.836), 180, (90, 0, 0)),
)
