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
FIGURINE_HEIGHT, FIGURINE_BASE = 2.0, 1.5  # Of its picture, and across its base, at scale 1.
TOKEN_SIDE = 3.7  # Of a token's square image, at scale 1.
TOKEN_BORDER = 0.02  # Of that image, clear on each side, so that the game finds the outline.
TOKEN_MERGE_PIXELS = 5.0  # How closely the game follows it.
CARD_TYPES = {"rect": 0, "hex": 2, "round": 4}
HAND = (12.0, 6.0, 5.0)
SEAT_COLORS = {
    "White": (1.0, 1.0, 1.0),
    "Red": (0.856, 0.1, 0.094),
    "Green": (0.192, 0.701, 0.168),
    "Blue": (0.118, 0.53, 1.0),
    "Yellow": (0.905, 0.898, 0.172),
    "Purple": (0.627, 0.125, 0.941),
    "Orange": (0.956, 0.392, 0.113),
    "Pink": (0.96, 0.439, 0.807),
    "Teal": (0.129, 0.694, 0.607),
    "Brown": (0.443, 0.231, 0.09),
}
PAWN_WHITE = 0  # The MaterialIndex that takes a tint truly.

# Each built-in object's name, and its width and depth in units at scale 1, as far as is known.
# A custom die is as large as the built-in one of its shape.
BUILT_IN = {
    **{f"d{sides}": (f"Die_{sides}", 0.9, 0.9) for sides in (4, 8, 10, 12, 20)},
    "d6": ("Die_6", 0.66, 0.66),
    "pawn": ("PlayerPawn", 0.8, 0.8),
    "cube": ("BlockSquare", 1.0, 1.0),
    "note": ("Notecard", 6.0, 3.6),
    "bag": ("Bag", 2.4, 2.4),
    "book": ("Custom_PDF", 4.3, 6.0),
}

DIE_PIXELS = 2048
