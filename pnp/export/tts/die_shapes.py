"""Where the game's custom dice have their faces, and how each die lies when a face is up.

Places are shares of the texture's side, measured on the makers' templates. Rotations are from real saves.
"""

from __future__ import annotations

from typing import NamedTuple


class TextureFace(NamedTuple):
    x: float  # The middle of the box round it.
    y: float
    turn: int
    rotation: tuple[int, int, int]


class DieShape(NamedTuple):
    type: int
    box: tuple[float, float]  # Round one face; on a d6, round the part of it that is safe to mark.
    faces: tuple[TextureFace, ...]  # From 1.


# A d4 shows three numbers on each of its triangles: the one that is upright, and then clockwise.
D4_NUMBERS = ((2, 3, 1), (3, 4, 1), (2, 4, 3), (2, 1, 4))

SHAPES = {
    4: DieShape(
        0,
        (0.44, 0.398),
        (
            TextureFace(0.247, 0.31, 0, (18, -241, -120)),
            TextureFace(0.754, 0.307, 180, (-90, -60, 0)),
            TextureFace(0.247, 0.778, 0, (18, -121, 0)),
            TextureFace(0.755, 0.78, 0, (18, 0, -240)),
        ),
    ),
    6: DieShape(
        1,
        (0.24, 0.24),
        (
            TextureFace(0.157, 0.836, 180, (-90, 0, 0)),
            TextureFace(0.157, 0.497, 0, (0, 0, 0)),
            TextureFace(0.498, 0.836, 0, (0, 0, -90)),
            TextureFace(0.498, 0.497, 0, (0, 0, 90)),
            TextureFace(0.836, 0.497, 0, (0, 0, -180)),
            TextureFace(0.836, 0.836, 180, (90, 0, 0)),
        ),
    ),
    8: DieShape(
        2,
        (0.31, 0.283),
        (
            TextureFace(0.184, 0.839, 0, (-33, 0, 90)),
            TextureFace(0.569, 0.486, 0, (-33, 0, 180)),
            TextureFace(0.378, 0.435, 180, (33, 180, -180)),
            TextureFace(0.814, 0.812, 180, (33, 180, 90)),
            TextureFace(0.757, 0.438, 180, (33, 180, -90)),
            TextureFace(0.394, 0.814, 180, (33, 180, 0)),
            TextureFace(0.184, 0.486, 0, (-33, 0, 0)),
            TextureFace(0.606, 0.832, 0, (-33, 0, -90)),
        ),
    ),
    10: DieShape(
        3,
        (0.234, 0.313),
        (
            TextureFace(0.141, 0.371, 0, (-38, 0, 234)),
            TextureFace(0.578, 0.271, 180, (38, 180, -233)),
            TextureFace(0.428, 0.379, 0, (-38, 0, 20)),
            TextureFace(0.86, 0.69, 180, (38, 180, -17)),
            TextureFace(0.43, 0.804, 0, (-38, 0, 90)),
            TextureFace(0.287, 0.271, 180, (38, 180, -161)),
            TextureFace(0.144, 0.805, 0, (-38, 0, 307)),
            TextureFace(0.285, 0.698, 180, (38, 180, -304)),
            TextureFace(0.724, 0.801, 0, (-38, 0, 163)),
            TextureFace(0.572, 0.699, 180, (38, 180, -90)),
        ),
    ),
    12: DieShape(
        4,
        (0.237, 0.227),
        (
            TextureFace(0.857, 0.865, 0, (27, 0, 72)),
            TextureFace(0.279, 0.417, 0, (27, 0, 144)),
            TextureFace(0.275, 0.865, 0, (27, 0, -72)),
            TextureFace(0.567, 0.871, 0, (-27, 180, 180)),
            TextureFace(0.424, 0.23, 180, (90, 180, 0)),
            TextureFace(0.139, 0.231, 180, (27, 0, -144)),
            TextureFace(0.708, 0.228, 180, (-27, 180, 36)),
            TextureFace(0.708, 0.682, 180, (-90, 180, 0)),
            TextureFace(0.139, 0.681, 180, (27, 0, 0)),
            TextureFace(0.423, 0.687, 180, (-27, 180, 108)),
            TextureFace(0.569, 0.416, 0, (-27, 108, -36)),
            TextureFace(0.859, 0.414, 0, (-27, 36, -108)),
        ),
    ),
    20: DieShape(
        5,
        (0.198, 0.173),
        (
            TextureFace(0.512, 0.669, 180, (-11, 60, 17)),
            TextureFace(0.877, 0.102, 180, (52, -60, -17)),
            TextureFace(0.513, 0.38, 180, (-11, -180, 90)),
            TextureFace(0.256, 0.669, 180, (-11, -180, 162)),
            TextureFace(0.763, 0.38, 180, (-11, -60, 234)),
            TextureFace(0.26, 0.38, 180, (-11, -180, 306)),
            TextureFace(0.137, 0.102, 180, (52, -60, 55)),
            TextureFace(0.632, 0.102, 180, (52, -60, 198)),
            TextureFace(0.387, 0.102, 180, (52, -60, 127)),
            TextureFace(0.766, 0.669, 180, (52, -180, -90)),
            TextureFace(0.879, 0.736, 0, (308, 0, 90)),
            TextureFace(0.635, 0.736, 0, (306, -240, -52)),
            TextureFace(0.757, 0.164, 0, (-52, -240, 18)),
            TextureFace(0.508, 0.164, 0, (307, 120, 233)),
            TextureFace(0.13, 0.736, 0, (11, 120, -234)),
            TextureFace(0.13, 0.448, 0, (11, 0, 54)),
            TextureFace(0.385, 0.448, 0, (11, -120, -17)),
            TextureFace(0.639, 0.448, 0, (11, 0, -90)),
            TextureFace(0.264, 0.164, 0, (-52, -240, -198)),
            TextureFace(0.384, 0.736, 0, (11, 0, -162)),
        ),
    ),
}
