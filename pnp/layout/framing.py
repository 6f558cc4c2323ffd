"""Which part of a picture shows where: cropped round a focus, stretched, or sliced as a frame."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from pnp.drawing.geometry import Box, Point, around
from pnp.drawing.primitives import Image
from pnp.layout.finished_pictures import lost_share

SEAM = 0.02  # Slices overlap by this much, so that no line shows between them.
MIDDLE = (0.5, 0.5)


def covering(image: Image, focus: Point = MIDDLE, zoom: float = 1.0) -> Box:
    """Where all of the picture lies, if it covers its box with the focus as near the middle as it can be."""
    picture, box = image.picture, image.box
    if (
        zoom == 1
        and lost_share(picture.width, picture.height, box) * max(picture.width, picture.height) < 1.5
    ):
        return box  # Less than a pixel a side is only rounding.
    scale = max(box.width / picture.width, box.height / picture.height) * zoom
    width, height = picture.width * scale, picture.height * scale
    return Box(
        _start(box.x, box.width, width, focus[0]), _start(box.y, box.height, height, focus[1]), width, height
    )


def _start(start: float, room: float, size: float, focus: float) -> float:
    if size <= room:
        return start + room / 2 - size / 2
    return min(max(start + room / 2 - size * focus, start + room - size), start)


def shown_in(image: Image, whole: Box, bled: Box) -> Image:
    """Past the trim it shows what was cropped, and then repeats its edge."""
    box = image.box
    wanted = around([*bled.corners, *box.corners])
    shown = whole.shared(wanted)
    crop = Box(
        (shown.x - whole.x) / whole.width,
        (shown.y - whole.y) / whole.height,
        shown.width / whole.width,
        shown.height / whole.height,
    )
    reach = (shown.y - wanted.y, wanted.right - shown.right, wanted.bottom - shown.bottom, shown.x - wanted.x)
    # A picture that is zoomed out leaves a margin, which stays empty.
    margins = (shown.y - box.y, box.right - shown.right, box.bottom - shown.bottom, shown.x - box.x)
    bleed = tuple(
        0.0 if margin > SEAM else round(length, 6) for length, margin in zip(reach, margins, strict=True)
    )
    return image._replace(box=shown, crop=crop, bleed=bleed)


def nine_slices(image: Image, cuts: Sequence[float], widths: Sequence[float], bled: Box) -> Iterator[Image]:
    """`cuts` are shares of the picture, and `widths` are what they print at: top, right, bottom and left."""
    box, (top, right, bottom, left) = image.box, widths
    # Corners that would overlap all shrink together.
    factor = min(1.0, box.width / (left + right or 1), box.height / (top + bottom or 1))
    xs = box.x, box.x + left * factor, box.right - right * factor, box.right
    ys = box.y, box.y + top * factor, box.bottom - bottom * factor, box.bottom
    columns = zip(pairwise(xs), pairwise((0.0, cuts[3], 1 - cuts[1], 1.0)), strict=True)
    rows = zip(pairwise(ys), pairwise((0.0, cuts[0], 1 - cuts[2], 1.0)), strict=True)
    for ((y0, y1), (v0, v1)), ((x0, x1), (u0, u1)) in product(rows, columns):
        if min(x1 - x0, y1 - y0, u1 - u0, v1 - v0) > 1e-6:
            bleed = (
                box.y - bled.y if y0 == box.y else 0.0,
                bled.right - box.right if x1 == box.right else 0.0,
                bled.bottom - box.bottom if y1 == box.bottom else 0.0,
                box.x - bled.x if x0 == box.x else 0.0,
            )
            place, crop = Box(x0, y0, x1 - x0, y1 - y0).grown(SEAM), Box(u0, v0, u1 - u0, v1 - v0)
            yield image._replace(box=place, crop=crop, bleed=bleed, is_slice=True, finished=False)
