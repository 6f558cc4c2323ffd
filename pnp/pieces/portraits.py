"""A piece as it lies on the table, for pages that show it small."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.drawing.color import WHITE, Color
from pnp.drawing.geometry import moved
from pnp.drawing.primitives import Drawing, Group, Path
from pnp.drawing.shapes import outline_of
from pnp.model.shape import Shape

EDGE = Color(120, 124, 132)
FACES_IN_A_ROW, MOST_FACES, FACE_GAP = 3, 12, 1.0


def portrait(shape: Shape, faces: Sequence[Drawing]) -> Drawing:
    """Cut out, on white. A die's faces stand in rows."""
    width, height = faces[0].width, faces[0].height
    outline = outline_of(shape, faces[0].box)
    edge, parts = Path(outline, None, EDGE, max(0.15, width / 300)), []
    for index, face in enumerate(faces[:MOST_FACES]):
        row, column = divmod(index, FACES_IN_A_ROW)
        at = moved(column * (width + FACE_GAP), row * (height + FACE_GAP))
        parts.append(Group((Path(outline, WHITE), Group((face,), clip=outline), edge), at))
    columns, rows = min(len(parts), FACES_IN_A_ROW), (len(parts) - 1) // FACES_IN_A_ROW + 1
    return Drawing(
        columns * (width + FACE_GAP) - FACE_GAP, rows * (height + FACE_GAP) - FACE_GAP, tuple(parts)
    )
