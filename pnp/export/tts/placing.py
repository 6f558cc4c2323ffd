"""Where an object is in the game's space, and which way up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pnp.export.table.props import Prop
from pnp.export.tts import constants

DROP, LAYER = 0.2, 0.25  # Loose things start this far above the table, and above each other.
CARD_THICKNESS = 0.01
FLAT = ("deck", "board", "sheet", "tile", "book")


def placed(prop: Prop, made: Mapping[str, Any], scale: float, turn: int) -> dict[str, float]:
    """The Transform of the object that was made for a prop. `turn` is how far its image is turned already."""
    x, y = (length * constants.MM for length in prop.center)
    if prop.kind == "screen":  # A tile on its lower edge, with its front away from its player.
        height = constants.TABLE_TOP + prop.height * constants.MM / 2
        return transform_of(x, height, -y, prop.turn + 180, scale=(scale, 1.0, scale)) | {"rotX": 90.0}
    flat = prop.kind in FLAT
    if not made["Locked"]:
        rest = DROP + (len(prop.cards) * CARD_THICKNESS / 2 if flat else scale / 2)
    elif made["Name"] == "Custom_Token":  # A token's position is its middle, and a tile's is its underside.
        rest = constants.TILE_THICKNESS / 2
    else:
        rest = constants.TILE_THICKNESS if prop.face_down else 0.0
    height, size = constants.TABLE_TOP + rest + prop.layer * LAYER, (scale, 1.0 if flat else scale, scale)
    return transform_of(x, height, -y, prop.turn - turn, prop.face_down and flat, size)


def transform_of(
    x: float, y: float, z: float, turn: int = 0, face_down: bool = False, scale: tuple[float, ...] = (1, 1, 1)
) -> dict[str, float]:
    numbers = x, y, z, 0, (constants.UPRIGHT + turn) % 360, 180 if face_down else 0, *scale
    keys = (kind + axis for kind in ("pos", "rot", "scale") for axis in "XYZ")
    return {key: round(float(number), 4) + 0.0 for key, number in zip(keys, numbers, strict=True)}
